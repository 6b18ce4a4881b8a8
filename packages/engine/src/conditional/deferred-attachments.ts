// An instance that was deferred while an object was replaced is planned with that object's final values, which may equal
// the old ones. To find out whether it is attached to the object, those values are made unknown again.
import type { InstanceAddress } from "@swale/addresses";
import { replaces } from "../model/later-destroys.ts";
import type { Arguments } from "../objects/unknown-parts.ts";
import type { Planned } from "../plan/make-plan.ts";
import { append } from "../support/collections.ts";
import { RenewedArguments } from "./renewed-arguments.ts";

/** For each undecided instance that a plan may keep, by name, the arguments that take an unknown from a renewed object. */
export async function argumentsBeforeRenewals({ plan, walk, orderInputs }: Planned): Promise<Map<string, Arguments>> {
  const { state: stored, changes } = orderInputs;
  const bySince = new Map<number, InstanceAddress[]>();
  for (const { change, trace, candidate } of changes) {
    const object = stored.object(change.address);
    const mayStay = !replaces(change.action) || candidate !== undefined;
    if (trace && mayStay && object?.replacementOwed === "undecided")
      append(bySince, object.undecidedSince ?? 0, change.address);
  }
  const found = new Map<string, Arguments>();
  let follower: RenewedArguments | undefined;
  for (const [since, undecided] of bySince) {
    const objects = [...stored.objects()].flatMap(({ address, deposed, object: { renewal } }) =>
      deposed === undefined && renewal && renewal.number >= since ? [{ address, attributes: renewal.attributes }] : [],
    );
    if (objects.length === 0) continue;
    follower ??= await RenewedArguments.of(walk.context, plan, stored);
    for (const [name, taken] of await follower.follow({ objects }, undecided)) found.set(name, taken);
  }
  return found;
}
