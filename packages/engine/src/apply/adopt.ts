import { formatInstance, formatResourceName, type InstanceAddress, type InstanceKey } from "@swale/addresses";
import type { State, StateEdit, StateStore } from "@swale/state";
import { error, type Diagnostic } from "@swale/syntax";
import { isWhollyKnown } from "@swale/values";
import type { PlanOptions } from "../model/requests.ts";
import { importObject } from "../objects/reading.ts";
import { toStored } from "../objects/storage.ts";
import { Draft } from "../plan/draft.ts";
import { PLAN_CANCELLED } from "../plan/make-plan.ts";
import { outputValue } from "../plan/result/outputs.ts";
import { RefreshPhase } from "../plan/refresh-phase.ts";
import { StoredObjects } from "../plan/removal/stored-objects.ts";
import { blockOf } from "../static/lookup.ts";
import { Selection } from "../static/selection.ts";
import { isConcealedOutput } from "../secrets/recorded.ts";
import { StoredPhase } from "../stored/phase.ts";
import { Report } from "../support/report.ts";
import { UNKNOWN_EXPANSION, type Repeater } from "../walk/contents/expansion.ts";
import type { ProviderChoice } from "../walk/contents/provider-choice.ts";
import type { Reader } from "../walk/evaluation/reader.ts";
import { described } from "../walk/identity.ts";
import type { Phase } from "../walk/phase.ts";
import { FROM_STATE } from "../walk/policies.ts";
import { Trace } from "../walk/trace.ts";
import { Walk, type Context } from "../walk/walk.ts";
import { Recorder } from "./recorder.ts";

/** Which existing object to put into which state, and at what address. */
export interface ImportOptions extends Pick<PlanOptions, "variables" | "parallelism"> {
  readonly address: InstanceAddress;
  readonly id: string;
  readonly store: StateStore;
}

/**
 * Puts one existing object into the state, without a plan. Only what leads to its provider is evaluated, so the rest
 * of the configuration may wait for objects that are not imported yet.
 */
export async function adoptObject(context: Context, options: ImportOptions, report: Report): Promise<void> {
  const { address, id, store, variables, parallelism } = options;
  if (report.addAndHasErrors(checkAddress(context, store.state, address))) return;
  const selection = new Selection(context.graph, [], []);
  const stored = store.state.clone();
  const settings = { mode: "destroy", refresh: false } as const;
  const draft = new Draft({
    options: settings,
    report,
    selection,
    history: undefined,
    beforeRefresh: stored,
    moved: new Map(),
    deferredTogether: new Map(),
    readNow: new Set(),
    beforeRenewals: new Map(),
  });
  const fromState = new RefreshPhase(draft, new StoredObjects(draft));
  const phase: Phase = {
    policies: FROM_STATE,
    instance: fromState.instance.bind(fromState),
    whenKeysUnknown: () => UNKNOWN_EXPANSION,
  };
  const timestamp = new Date(context.host.now()).toISOString();
  const walk = new Walk(context, { phase, report, variables, parallelism, timestamp });
  const recorder = new Recorder(store, report);
  try {
    for (const variable of walk.root.config.variables.values()) walk.root.named(variable).start();
    const trace = new Trace(described(formatInstance(address)));
    const choice = await walk.compute(trace, (reader) => chooseProvider(walk, reader, address));
    await walk.runner.idle();
    if (!choice || report.addAndHasErrors(choice.diagnostics) || report.failed || !choice.bound) return;
    const { bound } = choice;
    if (bound.hasUnknownSettings || !bound.usable) {
      const detail = `The provider of ${trace.name} is configured with values that are not known yet. Apply or import what they come from first.`;
      report.add([error("Invalid provider configuration", detail, bound.config?.range)]);
      return;
    }
    const client = walk.clientFor({ address }, bound, blockOf(context.configuration.root, address));
    if (client.isCancelled) {
      report.add([PLAN_CANCELLED]);
      return;
    }
    const found = await importObject(client, { id });
    if (report.addAndHasErrors(client.diagnostics) || !found) return;
    const object = toStored(client.schema, found, { skipDestroy: client.resource?.lifecycle.destroy === false });
    if (!(await recorder.commit([{ kind: "put", address, provider: bound.address, object }]))) return;
  } finally {
    await walk.finish();
  }
  if (await recorder.commit(await outputEdits(context, options, timestamp))) await recorder.flush();
}

function checkAddress({ configuration }: Context, state: State, address: InstanceAddress): Diagnostic[] {
  const name = formatInstance(address);
  const block = blockOf(configuration.root, address);
  if (address.mode !== "managed")
    return [error("A managed resource address is required", `${name} is only ever read, so it needs no import.`)];
  if (!block) {
    const detail = `The resource address "${name}" does not exist in the configuration. Declare it first, as in:\n\n  resource "${address.type}" "${address.name}" {\n    # arguments\n  }`;
    return [error("Configuration for import target does not exist", detail)];
  }
  if (!state.object(address)) return [];
  const detail = `The state already has an object for ${name}. To import another, first remove that with "swale state rm".`;
  return [error("Resource already managed", detail, block.range)];
}

const KEY_TYPES = { count: "number", for_each: "string", enabled: "undefined" };

/** An expansion that is not known may have any key of the right type. */
function mayHave(reader: Reader, repeater: Repeater | undefined, key: InstanceKey): boolean {
  if (!repeater) return key === undefined;
  const expansion = reader.read(repeater.node);
  return expansion?.shape === "unknown" ? typeof key === KEY_TYPES[repeater.repetition.kind] : !!expansion?.has(key);
}

function chooseProvider(walk: Walk, reader: Reader, address: InstanceAddress): ProviderChoice {
  const detail = `The configuration has no instance ${formatInstance(address)}. Check its keys against count and for_each.`;
  const missing = { bound: undefined, diagnostics: [error("Configuration for import target does not exist", detail)] };
  let module = walk.root;
  for (const { name, key } of address.module) {
    const call = module.config.calls.get(name);
    if (!call || !mayHave(reader, module.call(call).repeater, key)) return missing;
    module = module.call(call).child(key);
  }
  const resource = module.config.resources.get(formatResourceName(address));
  const block = resource && module.block(resource);
  if (!block || !mayHave(reader, block.repeater, address.key)) return missing;
  return walk.providerChooser.readForBinding(reader, block.instance(address.key).frame, block.resource.provider);
}

/** Brings up to date the outputs that the state now settles. A mistake in one is for the next plan to report. */
async function outputEdits(
  context: Context,
  { store, variables }: ImportOptions,
  timestamp: string,
): Promise<StateEdit[]> {
  const fromState = new StoredPhase(store.state);
  const phase: Phase = {
    policies: FROM_STATE,
    instance: fromState.instance.bind(fromState),
    whenKeysUnknown: () => UNKNOWN_EXPANSION,
  };
  const walk = new Walk(context, { phase, report: new Report(), variables, timestamp });
  const outputs = [...walk.root.config.outputs.values()].filter((output) => !output.ephemeral);
  for (const output of outputs) walk.root.named(output).start();
  await walk.finish();
  return outputs.flatMap((output): StateEdit[] => {
    const { name, sensitive } = output;
    const { value } = walk.root.named(output).node;
    if (!value || value.kind === "handle" || value.kind === "null" || !isWhollyKnown(value)) return [];
    const stored = store.state.outputs.get(name);
    const concealed = (!sensitive && isConcealedOutput(context.secrets, value, stored)) || undefined;
    return [{ kind: "setOutput", name, sensitive, concealed, value: outputValue(walk, value, stored, false) }];
  });
}
