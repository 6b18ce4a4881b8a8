import type { InstanceAddress } from "@swale/addresses";
import type { State } from "@swale/state";
import { blockOf } from "../static/lookup.ts";
import { resourceInstanceAt } from "../walk/instance-at.ts";
import type { Walk } from "../walk/walk.ts";
import type { Replay } from "./replay.ts";

/**
 * Takes from a state's record the secret keys that every block which has them now gives openly, as after `nonsensitive()`.
 * The replay has followed the marks of secrets.
 */
export function dropPublicKeys(state: State, { walk }: Replay): void {
  const recording = [...state.objects()].filter(({ object }) => object.secretKeys?.length);
  const secret = new Set(
    recording.flatMap(
      ({ address, object }) => object.secretKeys?.filter((key) => !isGivenOpenly(walk, address, key)) ?? [],
    ),
  );
  for (const { object, ...slot } of recording) {
    const secretKeys = object.secretKeys?.filter((key) => secret.has(key));
    if (secretKeys?.length !== object.secretKeys?.length)
      state.apply({ kind: "put", ...slot, object: { ...object, secretKeys } });
  }
}

function isGivenOpenly(walk: Walk, address: InstanceAddress, key: string): boolean {
  if (!blockOf(walk.context.configuration.root, address)) return false;
  const calls = address.module.map((step, depth) => ({
    key: step.key,
    repeater: walk.moduleInstanceAt(address.module.slice(0, depth + 1)).caller?.repeater,
  }));
  const levels = [...calls, { key: address.key, repeater: resourceInstanceAt(walk, address).block.repeater }];
  return levels.every((level) => level.key !== key || level.repeater?.givesOpenly(key));
}
