import { normalizeLegacyObject } from "@swale/provider";
import { isWhollyKnown, SENSITIVE, unmarkDeep, values, withMarks, type Path, type Value } from "@swale/values";
import type { Importing } from "../model/plan.ts";
import { markLike, markObject, sensitiveIn } from "../secrets/marks.ts";
import { withCopies } from "../secrets/derived.ts";
import { isRemoteState } from "../secrets/recorded.ts";
import type { LiveObject, ObjectClient } from "./client.ts";

/** Asks what an object is like now. The value is null if it is gone. */
export async function refreshObject(client: ObjectClient, object: LiveObject): Promise<LiveObject | undefined> {
  const { type, providerMeta, schema } = client;
  client.tellOfRefresh("refresh-start", object.value);
  const { private: bytes, identity } = object;
  const request = { type, providerMeta, state: unmarkDeep(object.value), private: bytes, identity };
  const reply = await client.ask((offer) => client.provider.read({ ...request, ...offer }));
  const isAccepted = client.checkReply(reply, object.value);
  if (!isAccepted || !isWhollyKnown(reply.state)) {
    client.tellOfRefresh("refresh-failed", object.value);
    return isAccepted
      ? client.blame("Provider produced invalid object", "read an object with unknown values")
      : undefined;
  }
  const value =
    reply.state.kind === "null"
      ? client.none
      : markLike(schema.block, normalizeLegacyObject(schema.block, reply.state), object.value);
  client.tellOfRefresh("refresh-complete", value);
  return { value, private: reply.private, identity: reply.identity };
}

export async function validateObject(client: ObjectClient, config: Value): Promise<boolean> {
  const { type, mode } = client.address;
  return client.checkReply(await client.provider.validateResource({ mode, type, config: unmarkDeep(config) }), config);
}

/** What a data source gave, and the parts of it that hold an unmarked secret. */
export interface DataResult {
  readonly value: Value;
  /** A `terraform_remote_state` has a list even if that is empty, which tells its record from one that a peer wrote. */
  readonly concealedPaths: readonly Path[] | undefined;
}

/** `concealed` are the arguments that are known to come from an unmarked secret. */
export async function readDataSource(
  client: ObjectClient,
  config: Value,
  step: number | undefined,
  concealed: readonly Path[] = [],
): Promise<DataResult | undefined> {
  const { type, providerMeta, schema } = client;
  client.conceal(config, concealed);
  if (!(await validateObject(client, config))) return undefined;
  const event = { operation: "read", step } as const;
  client.tellOfOperation("operation-start", event, client.none);
  const reply = await client.ask((offer) =>
    client.provider.readDataSource({ type, address: client.name, providerMeta, config: unmarkDeep(config), ...offer }),
  );
  // A plan may be given the outputs that another root module's plan is going to store.
  const mayBeUnknown = step === undefined && isRemoteState(client.address);
  let value: Value | undefined;
  if (!client.checkReply(reply, config)) value = undefined;
  else if (reply.state.kind === "null") client.blame("Provider produced null object", "read no object");
  else if (!isWhollyKnown(reply.state) && !mayBeUnknown)
    client.blame("Provider produced invalid object", "read an object with unknown values");
  else {
    // Only `terraform_remote_state` answers with marks. In the peers, what reads it gets none.
    client.secrets.learn(reply.state);
    value = markLike(schema.block, unmarkDeep(reply.state), config);
  }
  client.tellOfOperation(value ? "operation-complete" : "operation-failed", event, value ?? client.none);
  if (!value) return undefined;
  const found = [...sensitiveIn(reply.state), ...quotedSecrets(client, config, value)];
  const paths = [...found, ...withCopies(value, concealed)];
  return { value, concealedPaths: paths.length > 0 || isRemoteState(client.address) ? paths : undefined };
}

/** The parts of a data source's result that have the text of a secret. */
function quotedSecrets({ secrets, address }: ObjectClient, config: Value, result: Value): Path[] {
  if (secrets.pathsIn(config).length > 0) return secrets.pathsIn(result);
  // It may read back what an object was given. Another state says by itself which of its outputs are sensitive.
  return isRemoteState(address) ? [] : secrets.pathsInAnyValue(result);
}

/** What a provider finds an object by. */
export interface ImportKey extends Importing {
  readonly sensitive?: boolean | undefined;
}

/** What a plan and its events may say of it. */
export function shownImport({ id, identity, sensitive }: ImportKey): Importing {
  return sensitive ? { id: "(sensitive value)" } : { id, identity };
}

/** Fetches an object that exists already, and that the state does not hold yet. */
export async function importObject(client: ObjectClient, key: ImportKey): Promise<LiveObject | undefined> {
  const { id, identity, sensitive } = key;
  const { type, schema } = client;
  client.host.emit({ type: "import-prepare", ...client.about(), id: shownImport(key).id });
  const reply = await client.ask((offer) => client.provider.importState({ type, id, identity, ...offer }));
  const sent = withMarks(identity ?? values.string(id ?? ""), sensitive ? SENSITIVE : 0);
  client.secrets.learn(sent);
  if (!client.checkReply(reply, sent)) return undefined;
  const [found, ...others] = reply.objects.filter((object) => object.type === type && object.state.kind !== "null");
  if (others.length > 0) {
    return client.fail(
      "Multiple import states not supported",
      `The import to ${client.name} found several objects. Use an id that names one.`,
    );
  }
  const object = found && (await refreshObject(client, { ...found, value: markObject(schema.block, found.state, []) }));
  if (found && object?.value.kind !== "null") return object;
  const detail = `The provider found no object to import to ${client.name}. Check the id, and that the provider is set to the right region or endpoint.`;
  return client.fail("Cannot import non-existent remote object", detail);
}
