import type { Removed, Resource } from "@swale/config";
import type { Turn } from "@swale/graph";
import { formatSlot, type Intent } from "@swale/state";
import { unknownAsNull, unmarkDeep } from "@swale/values";
import type { ResourceChange } from "../model/plan.ts";
import { ObjectClient } from "../objects/client.ts";
import { toStored } from "../objects/storage.ts";
import type { BoundProvider } from "../providers/bound.ts";
import { removalOf } from "../refactoring/removals.ts";
import { markLike } from "../secrets/marks.ts";
import { blockOf } from "../static/lookup.ts";
import type { SecretFollower } from "../stored/secrets/follower.ts";
import { required } from "../support/collections.ts";
import { described } from "../walk/identity.ts";
import { Trace } from "../walk/trace.ts";
import type { Walk } from "../walk/walk.ts";
import { provision } from "./provision.ts";
import type { Recorder } from "./recorder.ts";
import { mayStart } from "./turn.ts";

export interface Deleting {
  readonly walk: Walk;
  readonly change: ResourceChange;
  /** The key of the object, if it is deposed by now. */
  readonly deposed: string | undefined;
  readonly step: number;
  readonly turn: Turn;
  readonly recorder: Recorder;
  readonly follower: SecretFollower;
  /** Set where the change has `usesFormerProvider`. */
  readonly formerProvider: BoundProvider | undefined;
}

/** Runs an object's destroy-time provisioners, deletes it and takes it out of the state. */
export async function deleteObject(deleting: Deleting): Promise<boolean> {
  const { walk, change, deposed, step, turn, recorder, formerProvider } = deleting;
  const { address } = change;
  const resource = blockOf(walk.context.configuration.root, address);
  const trace = new Trace(described(formatSlot({ address, deposed })));
  const choice = formerProvider
    ? { bound: formerProvider, diagnostics: [] }
    : await walk.compute(trace, (reader) => walk.providerChooser.readForStored(reader, change.provider, trace.name));
  if (!choice || walk.report.addAndHasErrors(choice.diagnostics) || !choice.bound) return false;

  const client = walk.clientFor({ address, deposed }, choice.bound, resource);
  client.conceal(change.before, recorder.state.object(address, deposed)?.concealedPaths);
  const event = { operation: "delete", step } as const;
  const intent: Intent = { address, deposed, action: "delete" };
  const owner = ownerOfProvisioners(deleting, client);
  if (!(await mayStart(client, turn, recorder, owner ? undefined : intent))) return false;
  client.tellOfOperation("operation-start", event, change.before);
  // Provisioners may take long, and until they have run the object is not at risk.
  const mayDelete = !owner || ((await runProvisioners(deleting, client, owner)) && (await recorder.begin(intent)));
  const done = mayDelete && (await carryOut(deleting, client, intent));
  client.tellOfOperation(done ? "operation-complete" : "operation-failed", event, client.none);
  walk.report.add(client.diagnostics);
  return done;
}

/** The block whose provisioners are to run, if any are. */
function ownerOfProvisioners({ walk, recorder }: Deleting, client: ObjectClient): Resource | Removed | undefined {
  const { address, deposed, resource } = client;
  const owner = resource ?? removalOf(walk.context.configuration.root, address);
  // As in the peers, an object that was never set up, or that has been succeeded already, is not torn down.
  const runs = owner?.provisioners.length && deposed === undefined && !recorder.state.object(address)?.tainted;
  return runs ? owner : undefined;
}

function runProvisioners(
  { walk, change, follower }: Deleting,
  client: ObjectClient,
  owner: Resource | Removed,
): Promise<boolean> {
  const { address } = client;
  const module = walk.moduleInstanceAt(address.module.slice(0, owner.module.path.length));
  return provision(
    client,
    { module, vertex: undefined, precision: "standard", key: address.key, self: change.before },
    owner,
    "destroy",
    follower,
  );
}

async function carryOut({ change, turn, recorder }: Deleting, client: ObjectClient, intent: Intent): Promise<boolean> {
  const { address, deposed, type, providerMeta, none, schema } = client;
  const stored = required(recorder.state.object(address, deposed), "the object to delete");

  // A replacement's own bytes belong to the new object.
  const bytes = change.action === "delete" ? change.private : stored.private;
  const prior = unmarkDeep(change.before);
  const reply = await client.provider.apply({
    type,
    providerMeta,
    prior,
    planned: none,
    config: none,
    private: bytes,
    identity: change.beforeIdentity,
  });
  const succeeded = client.checkReply(reply, change.before);
  if (reply.state.kind === "null" && succeeded) {
    const edits = [{ kind: "remove", address, deposed } as const];
    const recorded =
      deposed === undefined ? recorder.commitChange(address, edits, intent) : recorder.commit(edits, intent);
    turn.handOver();
    return recorded;
  }
  if (reply.state.kind === "null") {
    if (!reply.unanswered) await recorder.commit([], intent);
    return false;
  }
  if (succeeded)
    client.blame("Provider returned invalid result object after apply", "returned an object from a delete");
  const value = markLike(schema.block, unknownAsNull(reply.state), change.before);
  const object = toStored(
    schema,
    { value, private: reply.private, identity: reply.identity ?? change.beforeIdentity },
    stored,
  );
  await recorder.commit([{ kind: "put", address, deposed, provider: client.bound.address, object }], intent);
  return false;
}
