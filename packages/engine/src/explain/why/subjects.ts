import { ANY_KEY, type InstanceAddress } from "@swale/addresses";
import type { Resource } from "@swale/config";
import { formatSlot, type Slot } from "@swale/state";
import { actionBlockOf } from "../../actions/inputs.ts";
import { formatInvocation, type Invocation } from "../../model/actions.ts";
import type { Deferral, HeldDelete, OutputChange, ResourceChange } from "../../model/plan.ts";
import type { Replay } from "../../replay/replay.ts";
import { entry } from "../../support/collections.ts";
import { formatIdentity, type CellIdentity } from "../../walk/identity.ts";
import type { Pattern } from "./names.ts";

/** Something that can be asked about, with all that the plan and its replay have on it. */
export interface Subject {
  readonly name: string;
  /** What an address is matched with. A deposed object has that of its instance. */
  readonly identity: CellIdentity;
  /** `block` is a repeated block or call without instances. */
  readonly kind: "instance" | "ephemeral" | "value" | "block" | "action";
  change?: ResourceChange;
  held?: HeldDelete;
  deferral?: Deferral;
  output?: OutputChange;
  /** For an action, its block, and the run of it that this stands for, if the plan has any. */
  actionBlock?: Resource;
  invocation?: Invocation;
  /** Its index among the replay's cells. */
  cell?: number;
  /** Its indexes in the plan's order. */
  readonly steps: number[];
}

/** Changes come first, in the plan's order. */
export function subjectsOf({ plan, walk, instances }: Replay): Subject[] {
  const subjects = new Map<string, Subject>();
  const at = (kind: Subject["kind"], identity: CellIdentity, name = formatIdentity(identity)): Subject =>
    entry(subjects, name, () => ({ kind, name, identity, steps: [] }));
  const of = (slot: Slot): Subject => at("instance", { kind: "instance", address: slot.address }, formatSlot(slot));

  for (const change of plan.changes) of(change).change = change;
  for (const held of plan.held) Object.assign(of(held.change), { held, change: held.change });
  for (const deferral of plan.deferred) {
    const { address, existing } = deferral;
    of({ address, deposed: existing?.deposed }).deferral = deferral;
  }
  for (const { address } of plan.priorState.objects()) of({ address });
  for (const output of plan.outputs)
    at("value", { kind: "value", subject: { module: [], kind: "output", name: output.name } }).output = output;
  const uninvoked = new Set(walk.context.configuration.modules.flatMap(({ actions }) => [...actions.values()]));
  for (const invocation of plan.invocations ?? []) {
    const actionBlock = actionBlockOf(walk.root.config, invocation);
    uninvoked.delete(actionBlock);
    const subject = at("action", { kind: "instance", address: invocation.address }, formatInvocation(invocation));
    Object.assign(subject, { actionBlock, invocation });
  }
  for (const action of uninvoked) {
    const module = action.module.path.map((name) => ({ name, key: undefined }));
    const address: InstanceAddress = { ...action.address, module, key: action.repetition && ANY_KEY };
    at("action", { kind: "instance", address }).actionBlock = action;
  }
  for (const [cell, { label, status }] of walk.nodes.entries()) {
    const kind = label.stepSubject?.kind;
    if (instances.has(label)) at("instance", label.identity).cell = cell;
    else if (label.isEphemeral && status === "done") at("ephemeral", label.identity).cell = cell;
    else if (kind === "local" || kind === "variable" || kind === "output") at("value", label.identity).cell = cell;
    else if (kind && label.keys?.length === 0) at("block", label.identity).cell = cell;
  }
  for (const [index, step] of plan.order.steps.entries()) {
    const found = subjects.get(step.name);
    const isOwn =
      step.kind === "value" ? found?.kind !== "instance" && step.subject.kind !== "validation" : step.kind !== "join";
    if (isOwn) found?.steps.push(index);
  }
  return [...subjects.values()];
}

/** A module stands for the resources in it, not for its values. */
export function matching(subjects: readonly Subject[], pattern: Pattern): Subject[] {
  const found = subjects.filter(({ identity }) => pattern.matches(identity));
  const resources = pattern.isModule ? found.filter(({ kind }) => kind !== "value") : [];
  return resources.length > 0 ? resources : found;
}
