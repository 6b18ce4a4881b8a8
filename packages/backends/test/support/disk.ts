import { open } from "node:fs/promises";
import { onTestFinished, vi } from "vitest";

/**
 * Sends every write, sync and truncate of an open file through `intercept(call, run, args)`, until the returned
 * function is called or the test ends.
 */
export async function interceptDisk(intercept) {
  const sample = await open(import.meta.filename, "r");
  const prototype = Object.getPrototypeOf(sample);
  await sample.close();
  const spies = ["write", "writeFile", "datasync", "sync", "truncate"].map((call) => {
    const original = prototype[call];
    return vi.spyOn(prototype, call).mockImplementation(function (...args) {
      return intercept(call, (...given) => original.apply(this, given.length > 0 ? given : args), args);
    });
  });
  const stop = () => spies.forEach((spy) => spy.mockRestore());
  onTestFinished(stop);
  return stop;
}

export const diskFull = () => Object.assign(new Error("ENOSPC: no space left on device"), { code: "ENOSPC" });
