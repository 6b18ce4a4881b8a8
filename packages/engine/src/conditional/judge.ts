// A replacement that only unknown values force is conditional: apply holds its delete until they are known, and keeps
// the object if they are the old ones. This decides which replacements can wait in that way.
import { stronglyConnected } from "@swale/graph";
import type { Order } from "../model/order.ts";
import type { OutrightReason, Plan, ResourceChange } from "../model/plan.ts";
import { buildOrder, type OrderInputs } from "../order/build.ts";
import { waitsIfKept } from "../order/if-kept.ts";
import type { PlannedChange } from "../order/planned-change.ts";
import type { Planned } from "../plan/make-plan.ts";
import { Report } from "../support/report.ts";
import { NewObjects } from "./new-objects.ts";
import { withOldValues } from "./old-values.ts";
import { reliedOn } from "./relied-on.ts";
import { suspectOf, type Suspect } from "./suspects.ts";
import { Sources } from "./upstream.ts";

/** Gives a plan without errors its conditional replacements, and the order that holds their deletes. */
export async function withConditionalReplacements(made: Planned): Promise<Plan> {
  const { plan, orderInputs } = made;
  const outright = new Map<PlannedChange, OutrightReason>();
  const found: Promise<Suspect>[] = [];
  for (const planned of orderInputs.changes) {
    if (!planned.candidate) continue;
    const { provisioners, lifecycle } = planned.candidate.instance.resource;
    if (provisioners.length > 0) outright.set(planned, "provisioner");
    else if (lifecycle.actionTriggers.length > 0) outright.set(planned, "actions");
    else found.push(suspectOf(planned, planned.candidate));
  }

  // Each replacement that turns out to be outright may make others so, and the judging then starts again.
  let suspects = await Promise.all(found);
  for (;;) {
    const judged = await judge(made, suspects);
    if ("order" in judged) {
      const conditional = new Map(judged.suspects.map(({ planned, condition }) => [planned, condition]));
      const changes = orderInputs.changes.map((planned): ResourceChange => {
        const [condition, reason] = [conditional.get(planned), outright.get(planned)];
        return condition
          ? { ...planned.change, condition }
          : reason
            ? { ...planned.change, outright: reason }
            : planned.change;
      });
      return { ...plan, changes, outputs: judged.outputs, order: judged.order };
    }
    for (const { planned } of judged.outright) outright.set(planned, judged.reason);
    suspects = suspects.filter((suspect) => !judged.outright.has(suspect));
  }
}

type Judged =
  | { readonly outright: ReadonlySet<Suspect>; readonly reason: OutrightReason }
  | (Pick<Plan, "order" | "outputs"> & { readonly suspects: readonly Suspect[] });

/** Gives some suspects that must be outright, or the order if there are none. The cheaper tests come first. */
async function judge({ plan, walk, orderInputs }: Planned, suspects: readonly Suspect[]): Promise<Judged> {
  if (suspects.length === 0) return { order: plan.order, outputs: plan.outputs, suspects };
  const mayStay = new Map(
    suspects.map(({ planned, forcing, condition }) => [planned.change, { forcing, lasting: condition.lasting }]),
  );
  const newObjects = new NewObjects(walk.context, { changes: plan.changes, stored: orderInputs.state, mayStay });
  const sources = new Sources(walk, newObjects, suspects);
  const attached = new Set(suspects.filter((suspect) => isAttachedToNew(sources, suspect)));
  if (attached.size > 0) return { outright: attached, reason: "source" };

  const exposed = suspects.filter(({ deciding }) => {
    const upstream = sources.upstreamOf(deciding);
    return upstream.new || upstream.partlyNew;
  });
  if (exposed.length > 0) {
    const replayed = await withOldValues(walk.context, plan, newObjects);
    const forced = new Set(exposed.filter(({ planned }) => replayed.forced.has(planned.change)));
    if (forced.size > 0) return { outright: forced, reason: "source" };
  }

  const conditional = new Map(suspects.map(({ planned, deciding }) => [planned, deciding]));
  // The plan's first order has given its warnings already.
  const order = buildOrder({ ...orderInputs, conditional, report: new Report() });
  const stalled = inCycles(order, orderInputs, suspects);
  if (stalled.size > 0) return { outright: stalled, reason: "cycle" };

  const { needed, outputs } = await reliedOn(walk.context, plan, suspects);
  if (needed.size > 0) return { outright: needed, reason: "read" };
  const marked = suspects.map((suspect) => {
    const upstream = sources.upstreamOf(suspect.deciding);
    const followsAnother = upstream.conditional || upstream.undecidedElsewhere;
    return followsAnother ? { ...suspect, condition: { ...suspect.condition, followsAnother } } : suspect;
  });
  return { order, outputs, suspects: marked };
}

/** Whether no operation settles a suspect's unknowns, or its provider is configured from what may be a new object. */
function isAttachedToNew(sources: Sources, { deciding, planned: { provider, plannedBy, change } }: Suspect): boolean {
  // An unknown that no operation settles comes from a function such as `uuid()`.
  if (!deciding.followsOperation) return true;
  const host = provider && sources.upstreamOf(provider.label);
  if (!host) return false;
  // The provider waits for all of another root's outputs, but one that it knows comes from no new object.
  if (plannedBy?.hasUnknownSettings && (host.partlyNew || host.undecidedElsewhere)) return true;
  return host.new || (change.usesFormerProvider === true && !host.conditional);
}

/**
 * The suspects whose decision would wait for something that waits for it. Of those in one cycle, only the ones whose
 * held delete closes it are given, since the others may be able to wait once these are outright.
 */
function inCycles(order: Order, { changes }: OrderInputs, suspects: readonly Suspect[]): Set<Suspect> {
  const { steps, reconsiderations = [] } = order;
  const waits = waitsIfKept(order);
  const cycles = stronglyConnected(waits.keys(), (task) => waits[task] ?? []).filter(({ length }) => length > 1);
  const heldBy = new Map(reconsiderations.flatMap((each) => each.replacing.map((step) => [step, each] as const)));
  const stalled = cycles.flatMap((members) => {
    const inside = new Set(members);
    const closing = members.flatMap((task) =>
      (waits[task] ?? []).flatMap((wait) => {
        const holder = inside.has(wait) ? heldBy.get(wait) : undefined;
        return holder && holder.maker !== task ? [holder] : [];
      }),
    );
    return closing.length > 0 ? closing : members.flatMap((task) => reconsiderations[task - steps.length] ?? []);
  });
  const byChange = new Map(suspects.map((suspect) => [suspect.planned, suspect]));
  return new Set(
    stalled.flatMap(({ maker }) => {
      const step = steps[maker];
      const planned = step && "change" in step ? changes[step.change] : undefined;
      return (planned && byChange.get(planned)) || [];
    }),
  );
}
