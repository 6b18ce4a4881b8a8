// A later round replaces a deferred instance that is attached to a replaced object. The plan that defers the instance
// has to say so, and to heed its `prevent_destroy`, before anything is changed.
import { formatInstance } from "@swale/addresses";
import type { State } from "@swale/state";
import type { Host } from "../model/host.ts";
import { replaces } from "../model/later-destroys.ts";
import type { Deferral, Plan, ResourceChange } from "../model/plan.ts";
import type { Planned } from "../plan/make-plan.ts";
import type { Report } from "../support/report.ts";
import type { Context } from "../walk/walk.ts";
import { createsAgain } from "./new-objects.ts";
import { RenewedArguments, unknownAttributes, type Renewed, type RenewedObject } from "./renewed-arguments.ts";
import { forcingArguments } from "./suspects.ts";

/** Gives the deferred instances of a plan their `attachedBy`. `plan` is the made one, with its conditional replacements. */
export async function withForeseenAttachments(made: Planned, plan: Plan, report: Report): Promise<Plan> {
  const { walk, orderInputs, staying, protections } = made;
  const { context } = walk;
  const { state: stored } = orderInputs;
  if (staying.size === 0) return plan;
  const renewing = plan.changes.filter((change) => replaces(change.action) || createsAgain(change, stored));
  const possible: Renewed = { objects: renewing.map(renewedBy), elsewhere: atWorst(context.host) };
  const readsOtherRoot =
    context.host.newObjectsBehind !== undefined && plan.changes.some(({ action }) => action === "read");
  if (renewing.length === 0 && !readsOtherRoot) return plan;

  // Only its provider knows whether an instance passes a renewal on, so at first every one that may is taken to.
  const follower = await RenewedArguments.of(context, plan, stored);
  const addresses = [...staying.values()].map(({ address }) => address);
  const reached = await follower.follow({ ...possible, passesOn: (name) => staying.has(name) }, addresses);
  const candidates = await Promise.all(
    plan.deferred.map(async (deferral): Promise<Deferral> => {
      const name = formatInstance(deferral.address);
      const [object, taken] = [staying.get(name), reached.get(name)];
      const replacement = object && taken && (await walk.limiter.run(() => object.replacementFor(taken)));
      if (!replacement || !deferral.preview) return deferral;
      const preview = replaces(deferral.preview.action) ? deferral.preview : replacement;
      return { ...deferral, preview, attachedBy: forcingArguments(replacement, [...taken.keys()]) };
    }),
  );
  const attached = await attachedAmong(candidates, follower, possible);

  const guarded = ({ address }: Deferral): boolean =>
    protections.mayGuard(staying.get(formatInstance(address))?.resource, address);
  if ([...attached].some(guarded)) {
    const objects = renewing.filter(({ condition }) => !condition).map(renewedBy);
    const certain = await attachedAmong([...attached], follower, { objects, elsewhere: knownSoFar(context.host) });
    for (const { address } of certain)
      report.add(protections.refusalsOfLaterDestroy(staying.get(formatInstance(address))?.resource, address));
  }
  const deferred = plan.deferred.map((deferral, index) => {
    const candidate = candidates[index];
    return candidate && attached.has(candidate) ? candidate : deferral;
  });
  return { ...plan, deferred };
}

/** The previews of the deferred instances that the new objects of other root modules force to be replaced. */
export async function attachedElsewhere(context: Context, plan: Plan, stored: State): Promise<ResourceChange[]> {
  if (!plan.deferred.some(({ attachedBy }) => attachedBy)) return [];
  const follower = await RenewedArguments.of(context, plan, stored);
  const attached = await attachedAmong(plan.deferred, follower, {
    objects: [],
    elsewhere: knownSoFar(context.host),
  });
  return [...attached].flatMap(({ preview }) => preview ?? []);
}

/** Those of some deferred instances that take an argument of their `attachedBy` from these renewals. */
async function attachedAmong(
  deferrals: readonly Deferral[],
  follower: RenewedArguments,
  renewed: Renewed,
): Promise<Set<Deferral>> {
  const byName = new Map(
    deferrals.filter(({ attachedBy }) => attachedBy).map((each) => [formatInstance(each.address), each]),
  );
  if (byName.size === 0) return new Set();
  const passesOn = (name: string, argument: string): boolean =>
    byName.get(name)?.attachedBy?.includes(argument) ?? false;
  const addresses = [...byName.values()].map(({ address }) => address);
  const reached = await follower.follow({ ...renewed, passesOn }, addresses);
  const isAttached = (name: string): boolean =>
    [...(reached.get(name)?.keys() ?? [])].some((each) => passesOn(name, each));
  return new Set([...byName].flatMap(([name, deferral]) => (isAttached(name) ? [deferral] : [])));
}

function renewedBy({ address, after }: ResourceChange): RenewedObject {
  return { address, attributes: unknownAttributes(after) };
}

function knownSoFar(host: Host): Renewed["elsewhere"] {
  return (data, address) => host.newObjectsBehind?.(data, address);
}

/** Where another root module has yet to decide on a replacement, all that a read's plan leaves unknown may be new. */
function atWorst(host: Host): Renewed["elsewhere"] {
  return (data, address) => {
    const behind = host.newObjectsBehind?.(data, address);
    return behind?.mayGrow ? { ...behind, outputs: new Map() } : behind;
  };
}
