import { FAILED } from "@swale/graph";
import { impliedType, plannedDataObject } from "@swale/provider";
import { isWhollyKnown, unknownAsNull, unmarkDeep, values, type Value } from "@swale/values";
import type { ActionReason, ResourceChange } from "../../model/plan.ts";
import { markLike } from "../../secrets/marks.ts";
import { readDataSource, validateObject } from "../../objects/reading.ts";
import type { ObjectClient } from "../../objects/client.ts";
import { recordCheckFailures } from "../../walk/contents/check.ts";
import type { Inputs } from "../../walk/contents/inputs.ts";
import type { ResourceInstance } from "../../walk/contents/resource-block.ts";
import type { InstanceValue } from "../../walk/phase.ts";
import { providerDeferral } from "../deferral/provider-causes.ts";
import type { Draft } from "../draft.ts";

/**
 * Reads a data source, or plans to read it during apply. `postponed` says that a change it depends on is pending. Undefined
 * where its provider's answer defers it.
 */
export async function planData(
  draft: Draft,
  instance: ResourceInstance,
  client: ObjectClient,
  { config, provider }: Inputs,
  postponed: boolean,
): Promise<InstanceValue | typeof FAILED | undefined> {
  const { trace, resource, walk } = instance;
  const dependencies = walk.context.rules.dependencies(resource);
  const readLater = (change: ResourceChange): InstanceValue => {
    draft.changes.push({ change, trace, provider: provider.node, stored: undefined, dependencies, deletesLast: false });
    trace.recordChange(change);
    return { value: change.after };
  };
  if (!isWhollyKnown(config) || postponed) {
    await validateObject(client, config);
    // The stored result is removed, so that nothing mistakes it for that of the postponed read.
    draft.afterRefresh.apply({ kind: "remove", address: client.address });
    const reason = isWhollyKnown(config) ? "read_because_dependency_pending" : "read_because_config_unknown";
    return draft.report.addAndHasErrors(client.diagnostics)
      ? FAILED
      : readLater(plannedRead(draft, client, config, reason));
  }

  const { value, concealedPaths } = (await readDataSource(client, config, undefined)) ?? {};
  const unknown = { value: values.unknown(impliedType(client.schema.block)) };
  const cause = providerDeferral(client);
  if (cause) {
    trace.defer(cause);
    return undefined;
  }
  if (draft.report.addAndHasErrors(recordCheckFailures(instance, client.diagnostics))) return FAILED;
  // Only a `terraform_remote_state` answers with unknowns: the outputs that its root module has yet to compute.
  if (value && !isWhollyKnown(value)) {
    draft.afterRefresh.apply({ kind: "remove", address: client.address });
    const read = plannedRead(draft, client, config, "read_because_dependency_pending");
    return readLater({ ...read, after: value, concealed: concealedPaths });
  }
  draft.put(client, { value: value ?? objectAfterFailedRead(client, config) }, { concealedPaths });
  draft.read.push(trace.name);
  // A check looks at the world as the apply leaves it, so its data source is read once more.
  if (resource.check)
    readLater({ ...plannedRead(draft, client, config, "read_because_check_nested"), ...(value && { after: value }) });
  return value ? { value } : unknown;
}

export function plannedRead(draft: Draft, client: ObjectClient, config: Value, reason: ActionReason): ResourceChange {
  return draft.describeChange(client, "read", undefined, { value: expectedObject(client, config) }, { reason });
}

function expectedObject({ schema: { block } }: ObjectClient, config: Value): Value {
  return markLike(block, plannedDataObject(block, unmarkDeep(config)), config);
}

/** What the state has of a check's data source that could not be read: its arguments, and no older result. */
function objectAfterFailedRead(client: ObjectClient, config: Value): Value {
  return unknownAsNull(expectedObject(client, config));
}
