import type { InstanceAddress } from "@swale/addresses";
import type { State } from "@swale/state";
import { values } from "@swale/values";
import { blockOf } from "../static/lookup.ts";
import type { Repeater } from "../walk/contents/expansion.ts";
import { keyedBlocksTo } from "../walk/instance-at.ts";
import type { Walk } from "../walk/walk.ts";
import type { Replay } from "./replay.ts";

/**
 * Takes from a state's record the keys of secret maps that the user has made public since: by `nonsensitive()`, or by
 * spelling them out. The replay has followed the marks of secrets.
 */
export function dropPublicKeys(state: State, { walk }: Replay): void {
  const recording = [...state.objects()].filter(({ object }) => object.secretKeys?.length);
  const secret = new Set(
    recording.flatMap(
      ({ address, object }) => object.secretKeys?.filter((key) => !isMadePublic(walk, address, key)) ?? [],
    ),
  );
  for (const { object, ...slot } of recording) {
    const secretKeys = object.secretKeys?.filter((key) => secret.has(key));
    if (secretKeys?.length !== object.secretKeys?.length)
      state.apply({ kind: "put", ...slot, object: { ...object, secretKeys } });
  }
}

/** That no mark arrives at a key is not enough, since its source may only have been forgotten. */
function isMadePublic(walk: Walk, address: InstanceAddress, key: string): boolean {
  const { configuration, secrets, publicNames } = walk.context;
  if (!blockOf(configuration.root, address) || secrets.pathsIn(values.string(key)).length > 0) return false;
  const [isMapKey, isName] = [secrets.maps.mayReveal(key), secrets.maps.isName(key, publicNames)];
  const isPublic = (repeater: Repeater | undefined): boolean => {
    const given = repeater?.gives(key);
    return given === "openly" ? isMapKey || isName : given === "marked" && isMapKey && isName;
  };
  return keyedBlocksTo(walk, address).every((level) => level.key !== key || isPublic(level.repeater));
}
