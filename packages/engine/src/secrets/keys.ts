// An unmarked secret may be used as a `for_each` key, since nothing refuses it. It is then part of addresses.
import { BUILTIN_PROVIDER, configResourceOf, formatConfigResource, sameProviderSource } from "@swale/addresses";
import type { InstanceAddress, InstanceKey } from "@swale/addresses";
import type { PlacedObject, State } from "@swale/state";
import type { UnmarkedSecrets } from "./unmarked-secrets.ts";

/** Those of some keys that have the text of a secret, or of what a function has made of one. Any of them may have it by chance. */
export function keysLikeSecrets(secrets: UnmarkedSecrets, keys: readonly InstanceKey[]): string[] {
  if (secrets.isEmpty) return [];
  return keys.filter((key) => typeof key === "string").filter((key) => secrets.isRevealedBy(key));
}

/** The `for_each` keys in an address, those of its modules included. */
export function keysOf({ module, key }: InstanceAddress): string[] {
  return [...module.map((step) => step.key), key].filter((each) => typeof each === "string");
}

/** Whether its state shows an object to hold an unmarked secret. */
function holdsUnmarkedSecret({ provider, object }: PlacedObject): boolean {
  const isBuiltIn = sameProviderSource(provider.source, BUILTIN_PROVIDER);
  return Boolean(object.concealedPaths?.length) || (isBuiltIn && object.sensitivePaths.length > 0);
}

/** The blocks of such objects, as `dependencies` spells them. */
export function secretBlocksIn(state: State): Set<string> {
  const holding = [...state.objects()].filter(holdsUnmarkedSecret);
  return new Set(holding.map(({ address }) => formatConfigResource(configResourceOf(address))));
}

/** Whether an object may have read one of these blocks. A state does not say what a data source depends on. */
export function mayRead({ address, object }: PlacedObject, blocks: ReadonlySet<string>): boolean {
  return address.mode === "data" || object.dependencies.some((block) => blocks.has(block));
}

/**
 * The secret keys of each object that has any: those that the state records, and those that have the text of a secret
 * where the object depends on a block that could have given it.
 */
function* secretKeysByObject(state: State, secrets: UnmarkedSecrets): Iterable<[PlacedObject, string[]]> {
  const sources = secrets.isEmpty ? undefined : secretBlocksIn(state);
  for (const placed of state.objects()) {
    const recorded = placed.object.secretKeys;
    const isReader = sources !== undefined && mayRead(placed, sources);
    if (!recorded && !isReader) continue;
    const keys = keysOf(placed.address);
    const found = isReader ? keysLikeSecrets(secrets, keys) : [];
    // An object that has moved may record a key that it no longer has.
    const secret = [...new Set(keys)].filter((key) => recorded?.includes(key) || found.includes(key));
    if (recorded || secret.length > 0) yield [placed, secret];
  }
}

/** The keys in a state that hold a secret. */
export function secretKeysIn(state: State, secrets: UnmarkedSecrets): string[] {
  return [...secretKeysByObject(state, secrets)].flatMap(([, keys]) => keys);
}

/** A state in which each object records its secret keys, since an apply may change their source and leave the object. */
export function withSecretKeys(state: State, secrets: UnmarkedSecrets): State {
  const found = [...secretKeysByObject(state, secrets)];
  if (found.length === 0) return state;
  const recording = state.clone();
  for (const [{ address, deposed, provider, object }, keys] of found) {
    const secretKeys = keys.length > 0 ? keys : undefined;
    recording.apply({ kind: "put", address, deposed, provider, object: { ...object, secretKeys } });
  }
  return recording;
}
