import type { Provisioner } from "@swale/engine";
import { defineBlock, type Clock, type SimulatedCloud } from "@swale/provider";
import { isMapping, types } from "@swale/values";

const TIMEOUT_SECONDS = 60;

/** Stands in for a script that polls for something outside the configuration's references. */
export function waitFor(cloud: SimulatedCloud, clock: Clock): Provisioner {
  return {
    schema: defineBlock({ attributes: { name: { type: types.string, required: true } } }),
    async run({ config }) {
      const name = isMapping(config) ? config.entries.get("name") : undefined;
      for (let second = 0; second < TIMEOUT_SECONDS; second++) {
        await clock.sleep(1000);
        if (name?.kind === "string" && cloud.find(name.value)) return [];
      }
      // The name is not quoted, since it may be sensitive.
      const detail = `No object of this name appeared within ${TIMEOUT_SECONDS} seconds.`;
      return [{ severity: "error", summary: "Timed out", detail }];
    },
  };
}
