import fs from "node:fs";
import { open } from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import { onTestFinished } from "vitest";

const sample = await open(import.meta.filename, "r");
const prototype = Object.getPrototypeOf(sample);
await sample.close();

/** Until the test ends, syncs return at once. A test that copies a folder as its "kill" gains nothing from the wait. */
export function skipSyncs() {
  const { sync, datasync } = prototype;
  prototype.sync = prototype.datasync = async () => {};
  onTestFinished(() => void Object.assign(prototype, { sync, datasync }));
}

/**
 * Sends every write, sync and truncate of an open file through `intercept(call, run, args)`, until the returned
 * function is called or the test ends. A "write" is synchronous.
 */
export function interceptDisk(intercept) {
  const calls = ["writeFile", "datasync", "sync", "truncate"];
  let originals = Object.fromEntries(calls.map((call) => [call, prototype[call]]));
  for (const [call, original] of Object.entries(originals)) {
    prototype[call] = async function (...args) {
      return intercept(call, () => original.apply(this, args), args);
    };
  }
  const { writeSync } = fs;
  fs.writeSync = (descriptor, ...args) => {
    const run = (...given) => writeSync(descriptor, ...(given.length > 0 ? given : args));
    // Node's own writes, such as those of the test, name no position.
    return typeof args[3] === "number" ? intercept("write", run, args) : run();
  };
  syncBuiltinESMExports();
  const stop = () => {
    Object.assign(prototype, originals);
    originals = {};
    fs.writeSync = writeSync;
    syncBuiltinESMExports();
  };
  onTestFinished(stop);
  return stop;
}

export const diskFull = () => Object.assign(new Error("ENOSPC: no space left on device"), { code: "ENOSPC" });
