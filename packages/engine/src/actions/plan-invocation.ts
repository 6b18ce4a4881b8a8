import { FAILED } from "@swale/graph";
import { error, hasErrors } from "@swale/syntax";
import { isWhollyKnown, unmarkDeep } from "@swale/values";
import { formatInvocation, runsBefore, type Invocation } from "../model/actions.ts";
import { validateObject } from "../objects/reading.ts";
import { markObject } from "../secrets/marks.ts";
import { gatherInputs, type Inputs } from "../walk/contents/inputs.ts";
import type { ResourceInstance } from "../walk/contents/resource-block.ts";
import { described } from "../walk/identity.ts";
import { Trace, type Node } from "../walk/trace.ts";
import { callerOf, undecidedAttributes } from "./callers.ts";
import { gatherActionInputs } from "./inputs.ts";

/** The cell that evaluates an action's arguments for one invocation, and has its provider check them. */
export function invocationCell(
  action: ResourceInstance,
  occasion: Pick<Invocation, "trigger" | "caller">,
): Node<Invocation> {
  const { walk, address, resource, block } = action;
  const trace = new Trace(described(formatInvocation({ address, ...occasion })), block.vertex);
  // An action before a change must not wait for that change. It reads the object as it has been planned.
  const changing = runsBefore(occasion) ? callerOf(action, occasion) : undefined;
  const planned = changing?.node.value?.value;

  const plan = async ({ provider: { bound }, config, diagnostics }: Inputs): Promise<Invocation | typeof FAILED> => {
    if (walk.report.addAndHasErrors(diagnostics) || !bound) return FAILED;
    const lacksCaller = changing && planned && !isWhollyKnown(config);
    if (lacksCaller && walk.report.addAndHasErrors(undecidedAttributes(resource, changing, planned))) return FAILED;
    if (!occasion.trigger && trace.followsOperation && (bound.hasUnknownSettings || !isWhollyKnown(config))) {
      const detail = `${action.trace.name} needs an object that does not exist yet, and -invoke creates none. Run "swale apply" first.`;
      walk.report.add([error("Partially applied configuration", detail, resource.range)]);
      return FAILED;
    }
    const client = walk.clientFor(action, bound, resource);
    if (client.isCancelled) return FAILED;
    if (!trace.deferral && (await validateObject(client, config))) {
      const reply = await client.provider.planAction({ type: address.type, config: unmarkDeep(config) });
      // A provider whose own configuration is not known yet is not believed when it fails.
      if (!bound.provisional || !hasErrors(reply.diagnostics)) client.checkReply(reply, config);
    }
    if (walk.report.addAndHasErrors(client.diagnostics)) return FAILED;
    trace.markAsOperation();
    return { address, provider: bound.address, config: markObject(client.schema.block, config, []), ...occasion };
  };

  return walk.evaluatedNode<Inputs, Invocation>(
    trace,
    (reader) => (planned ? gatherInputs(action, reader, planned) : gatherActionInputs(action, occasion, reader)),
    (inputs) => walk.limiter.run(() => plan(inputs)),
  );
}
