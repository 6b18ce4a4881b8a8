// An instance that was deferred while an object was replaced is planned with that object's final values, which may equal
// the old ones. To find out whether it is attached to the object, those values are made unknown again.
import { isUndecided } from "@swale/state";
import { replaces } from "../model/later-destroys.ts";
import type { Arguments } from "../objects/unknown-parts.ts";
import type { Planned } from "../plan/make-plan.ts";
import { RenewedArguments } from "./renewed-arguments.ts";
import { notedRenewals } from "./renewed-values.ts";

/** For each undecided instance that a plan may keep, by name, the arguments that take an unknown from a renewed object. */
export async function argumentsBeforeRenewals({ plan, walk, orderInputs }: Planned): Promise<Map<string, Arguments>> {
  const { state: stored, changes } = orderInputs;
  const undecided = changes.flatMap(({ change: { action, address }, trace, candidate }) => {
    const mayStay = !replaces(action) || candidate !== undefined;
    return trace && mayStay && isUndecided(stored.object(address)) ? [address] : [];
  });
  const found = new Map<string, Arguments>();
  let follower: RenewedArguments | undefined;
  for (const { renewed, addresses } of notedRenewals(stored, undecided)) {
    if (renewed.length === 0) continue;
    follower ??= await RenewedArguments.of(walk.context, plan, stored);
    for (const [name, taken] of await follower.follow(renewed, addresses)) found.set(name, taken);
  }
  return found;
}
