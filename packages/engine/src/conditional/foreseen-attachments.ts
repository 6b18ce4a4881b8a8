// A later round replaces a deferred instance that is attached to a replaced object. The plan that defers the instance
// has to say so, and to heed its `prevent_destroy`, before anything is changed.
import { formatInstance, type InstanceAddress } from "@swale/addresses";
import { replaces } from "../model/later-destroys.ts";
import type { Plan, ResourceChange } from "../model/plan.ts";
import { unknownAttributes } from "../objects/unknown-parts.ts";
import type { PreviewedObject } from "../plan/deferral/previews.ts";
import type { Planned } from "../plan/make-plan.ts";
import { cannotDestroyAttached } from "../plan/removal/protections.ts";
import type { Report } from "../support/report.ts";
import { createsAgain } from "./new-objects.ts";
import { RenewedArguments } from "./renewed-arguments.ts";
import { readsFromOtherRoots, type Elsewhere } from "./renewed-reads.ts";
import { notedRenewals, renewedBy, type PassingOn, type RenewedSource } from "./renewed-values.ts";
import { forcingArguments } from "./suspects.ts";

/** A deferred instance that its provider replaces if one of the `forcing` arguments comes from a renewed object. */
interface Attachable {
  readonly object: PreviewedObject;
  readonly replacement: ResourceChange;
  readonly forcing: readonly string[];
}

/** Previews the deferred attachments of a plan as replaced. `plan` is the made one, with its conditional replacements. */
export async function withForeseenAttachments(made: Planned, plan: Plan, report: Report): Promise<Plan> {
  const { walk, orderInputs, previewed, protections } = made;
  if (previewed.size === 0) return plan;
  const [possible, certain] = [renewalsOf(made, plan, "possible"), renewalsOf(made, plan, "certain")];
  const replacements = new Map<string, ResourceChange>();
  const everyAddress = Array.from(previewed.values(), ({ address }) => address);
  let follower: RenewedArguments | undefined;
  for (const { renewed: noted, addresses } of notedRenewals(orderInputs.state, everyAddress)) {
    if (noted.length + possible.length === 0) continue;
    follower ??= await RenewedArguments.of(walk.context, plan, orderInputs.state);
    const attachables = await attachablesAmong(made, follower, [...noted, ...possible], addresses);
    const attached = await attachedTo([...noted, ...possible], attachables, follower);
    for (const { object, replacement } of attached) replacements.set(formatInstance(object.address), replacement);

    const isGuarded = ({ object }: Attachable): boolean => protections.guards(object.resource, object.address);
    if (!attached.some(isGuarded)) continue;
    const refused = (await attachedTo([...noted, ...certain], attached, follower)).filter(isGuarded);
    await Promise.all(
      refused.map(async ({ object }) => {
        // An attachment may have gone with an object that was deleted earlier, and is then only created again.
        if (!(await walk.limiter.run(() => object.isGone())))
          report.add([cannotDestroyAttached(object.resource, object.address)]);
      }),
    );
  }
  if (replacements.size === 0) return plan;
  const deferred = plan.deferred.map((deferral) => {
    const { address, preview, existing } = deferral;
    const replacement = existing?.deposed === undefined ? replacements.get(formatInstance(address)) : undefined;
    return replacement && preview && !replaces(preview.action) ? { ...deferral, preview: replacement } : deferral;
  });
  return { ...plan, deferred };
}

/** What a plan renews, or reads from what other root modules renew. A conditional replacement is only possible. */
function renewalsOf(
  { walk: { context }, orderInputs }: Planned,
  plan: Plan,
  which: "certain" | "possible",
): RenewedSource[] {
  const renews = (change: ResourceChange): boolean =>
    (replaces(change.action) && (which === "possible" || !change.condition)) || createsAgain(change, orderInputs.state);
  const elsewhere: Elsewhere = (data, address) => context.host.newObjectsBehind?.(data, address);
  return [
    ...plan.changes.filter(renews).map(renewedBy),
    ...readsFromOtherRoots(context, plan, elsewhere, "certain"),
    ...(which === "possible" ? readsFromOtherRoots(context, plan, elsewhere, "possible") : []),
  ];
}

/**
 * Asks the providers which instances some renewals could replace. Only the answers tell which instances pass a renewal on,
 * so the search for those to ask about assumes that all do.
 */
async function attachablesAmong(
  { walk, previewed }: Planned,
  follower: RenewedArguments,
  renewed: readonly RenewedSource[],
  addresses: readonly InstanceAddress[],
): Promise<Attachable[]> {
  const reached = await follower.follow(renewed, addresses, (name) => (previewed.has(name) ? "all" : []));
  const answers = Array.from(reached, async ([name, taken]): Promise<Attachable[]> => {
    const object = previewed.get(name);
    const replacement = object && (await walk.limiter.run(() => object.replacementFor(taken)));
    if (!replacement) return [];
    return [{ object, replacement, forcing: forcingArguments(replacement, [...taken.keys()]) }];
  });
  return (await Promise.all(answers)).flat();
}

/** Those of some instances that these renewals do replace, directly or through each other. */
async function attachedTo(
  renewed: readonly RenewedSource[],
  attachables: readonly Attachable[],
  follower: RenewedArguments,
): Promise<Attachable[]> {
  if (attachables.length === 0) return [];
  const byName = new Map(attachables.map((each) => [formatInstance(each.object.address), each]));
  const forcedBy = (name: string, taken: Iterable<string>): Attachable | undefined => {
    const attachable = byName.get(name);
    return [...taken].some((argument) => attachable?.forcing.includes(argument)) ? attachable : undefined;
  };
  const passesOn: PassingOn = (name, taken) => {
    const forced = forcedBy(name, taken);
    return forced ? unknownAttributes(forced.replacement.after) : [];
  };
  const addresses = attachables.map(({ object }) => object.address);
  const reached = await follower.follow(renewed, addresses, passesOn);
  return [...reached].flatMap(([name, taken]) => forcedBy(name, taken.keys()) ?? []);
}
