import type { Resource } from "@swale/config";
import { evaluate } from "@swale/eval";
import { writeOnlyPaths } from "@swale/provider";
import { error, hasErrors, type Diagnostic } from "@swale/syntax";
import { deepMarks, EPHEMERAL, formatPath, markedPaths, pathStartsWith, values, type Value } from "@swale/values";
import { decodeBody, locate } from "../../blocks/index.ts";
import { partsOfResource } from "../../static/vertex.ts";
import { joined } from "../../support/collections.ts";
import { judge, PASSED, type Verdict } from "../evaluation/conditions.ts";
import { waitForNamed } from "../evaluation/depends-on.ts";
import type { Frame } from "../evaluation/frame.ts";
import type { Reader } from "../evaluation/reader.ts";
import type { ProviderChoice } from "./provider-choice.ts";
import { evaluateProvisioner } from "./provisioners.ts";
import type { ResourceInstance } from "./resource-block.ts";

/** All that an instance needs before its provider can be asked about it. */
export interface Inputs {
  readonly provider: ProviderChoice;
  /** With its marks. */
  readonly config: Value;
  readonly preconditions: Verdict;
  /** Whether its arguments or its create-time provisioners hold an ephemeral value. */
  readonly takesEphemeral: boolean;
  /** All diagnostics, with those of the preconditions. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Evaluates an instance's block. For an action, `triggeringObject` is the resource that its `caller` symbol reads. */
export function gatherInputs(instance: ResourceInstance, reader: Reader, triggeringObject?: Value): Inputs {
  const { block, resource, walk } = instance;
  block.module.waitForOpening(reader);
  // The precision comes from the expansion, so that must be there first.
  if (block.repeater) reader.read(block.repeater.node, block.repeater.repetition.expression.range);
  const frame = triggeringObject ? { ...instance.frame, self: triggeringObject } : instance.frame;
  block.repeater?.waitForKey(reader, frame, () => partsOfResource(resource));
  const provider = walk.providerChooser.readForBinding(reader, frame, resource.provider);
  reader.requestSingleResources(frame, resource.references);
  if (reader.attempt.incomplete)
    return { provider, config: values.dynamic, preconditions: PASSED, takesEphemeral: false, diagnostics: [] };
  const dependsOnMistakes = waitForNamed(reader, frame, resource.dependsOn);
  const preconditions = judge(reader, frame, resource.lifecycle.preconditions, "Resource precondition failed");
  const { value: config, diagnostics } = decodeBody(
    resource.body,
    block.schema.block,
    reader.scope(frame, resource.references),
  );
  // Apply too evaluates the provisioners before it creates the object. If an ephemeral resource that one reads cannot
  // be opened, nothing is created. To find that out afterwards would leave a tainted object.
  const provisioning = resource.provisioners
    .filter(({ when }) => when === "create")
    .map((provisioner) => evaluateProvisioner(reader, frame, provisioner, resource.connection));
  if (walk.policies.tracksWaits) rehearse(resource, reader, frame);
  const sent = [config, ...provisioning.flatMap((each) => [each.config, each.connection ?? values.null()])];
  const takesEphemeral = sent.some((value) => deepMarks(value) & EPHEMERAL);

  // A precondition often guards the very mistake that the arguments would run into.
  const own = hasErrors(preconditions.diagnostics) ? [] : joined(diagnostics, ephemeralMisuses(instance, config));
  const earlier = joined(joined(provider.diagnostics, dependsOnMistakes), preconditions.diagnostics);
  return { provider, config, preconditions, takesEphemeral, diagnostics: joined(earlier, own) };
}

export function judgePostconditions({ resource, frame }: ResourceInstance, reader: Reader, self: Value): Verdict {
  return judge(reader, { ...frame, self }, resource.lifecycle.postconditions, "Resource postcondition failed");
}

/**
 * Evaluates postconditions, destroy-time provisioners and triggers only to record their waits. Their mistakes are reported
 * when they are evaluated for use.
 */
function rehearse(resource: Resource, reader: Reader, frame: Frame): void {
  const { lifecycle, provisioners } = resource;
  // The verdict is discarded, so its error needs no summary.
  judge(reader, frame, lifecycle.postconditions, "");
  for (const provisioner of provisioners)
    if (provisioner.when === "destroy") evaluateProvisioner(reader, frame, provisioner, resource.connection);
  if (provisioners.length === 0) reader.noteReferences(frame, resource.connection?.references ?? []);
  if (typeof lifecycle.preventDestroy !== "boolean") reader.noteReferences(frame, lifecycle.preventDestroy.references);
  for (const { expression, references } of lifecycle.replaceTriggeredBy)
    evaluate(expression, reader.scope(frame, references));
}

function ephemeralMisuses({ resource, block }: ResourceInstance, config: Value): Diagnostic[] {
  if (!(deepMarks(config) & EPHEMERAL) || resource.mode === "ephemeral" || resource.mode === "list") return [];
  const schema = block.schema.block;
  const allowed = writeOnlyPaths(schema, config);
  return markedPaths(config, EPHEMERAL)
    .filter((path) => !allowed.some((writeOnly) => pathStartsWith(path, writeOnly)))
    .map((path) => {
      const detail = `The value of ${formatPath(path.slice(0, 1)).slice(1)} is ephemeral, but this argument is stored in the ${resource.mode === "action" ? "plan" : "state"}. Only a write-only argument can take it.`;
      return error("Invalid use of ephemeral value", detail, locate(resource.body, schema, path) ?? resource.range);
    });
}
