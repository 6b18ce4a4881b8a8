import { ANY_KEY, formatInstance, type InstanceAddress, type InstanceKey } from "@swale/addresses";
import { FAILED } from "@swale/graph";
import type { StoredInstance } from "@swale/state";
import { hasErrors } from "@swale/syntax";
import { blockOf } from "../../static/lookup.ts";
import { required } from "../../support/collections.ts";
import type { Repeater } from "../../walk/contents/expansion.ts";
import { ResourceInstance } from "../../walk/contents/resource-block.ts";
import type { Reader } from "../../walk/evaluation/reader.ts";
import { described } from "../../walk/identity.ts";
import { Trace } from "../../walk/trace.ts";
import type { Walk } from "../../walk/walk.ts";
import type { Draft } from "../draft.ts";
import type { ManagedInputs } from "../instances/managed.ts";
import type { PlanPhase } from "../phase.ts";
import { previewUnderUnknownKeys } from "./previews.ts";

interface StandIn {
  /** Evaluates the block with the object's key, in the module instance that stands for the object's own. */
  readonly instance: ResourceInstance;
  /** False where the configuration lacks a key of its address, as far as it is known. */
  readonly mayStay: boolean;
}

/** Lists a stored instance among the deferred, because it is not known yet whether the configuration keeps its key. */
export function deferStored(walk: Walk, draft: Draft, phase: PlanPhase, { address, current }: StoredInstance): void {
  draft.deferredObjects.push(address);
  const trace = new Trace(described(formatInstance(address)));
  if (!current || address.mode !== "managed" || draft.history?.planned.has(trace.name)) return;

  const evaluate = (reader: Reader): StandIn & { inputs: ManagedInputs | undefined } => {
    const standIn = findStandIn(walk, address, reader);
    const canEvaluate = standIn.mayStay && !reader.attempt.incomplete;
    return { ...standIn, inputs: canEvaluate ? phase.gather(standIn.instance, reader, address) : undefined };
  };
  const node = walk.node<true>(trace, (attempt) =>
    walk.evaluate(trace, attempt, evaluate, ({ instance, inputs }) =>
      walk.limiter.run(async () => {
        const provider = required(draft.beforeRefresh.providerOf(address), "a stored object's provider");
        const unconfigured = {
          provider: walk.context.providers.any(provider.source),
          config: undefined,
          provisional: false,
        };
        // The stored key may be one that the expansion will lack, so errors in its arguments are ignored.
        const validInputs = inputs && !hasErrors(inputs.diagnostics) ? inputs : undefined;
        const bound = { ...(validInputs?.provider.bound ?? { ...unconfigured, usable: false }), address: provider };
        const client = walk.clientFor({ address }, bound, instance.resource);
        if (client.isCancelled) return FAILED;
        const previewed = await previewUnderUnknownKeys(draft, instance, client, current, validInputs);
        const requested = inputs?.replaceReason === "replace_by_request";
        draft.defer(address, trace, { direct: true, requested, ...previewed });
        return true as const;
      }),
    ),
  );
  walk.runner.start(node);
}

/** Whether an expansion has a key. A block that is not repeated has only the key `undefined`. */
function presenceOf(
  key: InstanceKey,
  repeater: Repeater | undefined,
  reader: Reader,
): "present" | "absent" | "unknown" {
  if (!repeater) return key === undefined ? "present" : "absent";
  const expansion = reader.read(repeater.node);
  if (expansion?.shape === "unknown") return "unknown";
  return expansion?.has(key) ? "present" : "absent";
}

/** The instance that evaluates a stored object's block, whether or not the keys on the way to it are known. */
export function findStandIn(walk: Walk, address: InstanceAddress, reader: Reader): StandIn {
  let mayStay = true;
  let module = walk.root;
  for (const { name, key } of address.module) {
    const call = module.call(required(module.config.calls.get(name), "a stored object's module call"));
    const presence: ReturnType<typeof presenceOf> = mayStay ? presenceOf(key, call.repeater, reader) : "absent";
    mayStay = presence !== "absent";
    module = call.child(presence === "present" ? key : ANY_KEY);
  }
  const block = module.block(required(blockOf(walk.root.config, address), "a stored object's block"));
  mayStay &&= presenceOf(address.key, block.repeater, reader) !== "absent";
  return { instance: new ResourceInstance(block, address.key), mayStay };
}
