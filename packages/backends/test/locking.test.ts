import { mkdirSync } from "node:fs";
import { localBackend } from "@swale/backends";
import { expect, test } from "vitest";
import { applied, create, folder, intent, names, PLAN, READ, STATE } from "./support/world.ts";

const waiting = (more) => ({ access: "write", lock: { operation: "OperationTypeApply", timeoutMs: 50_000, ...more } });

test("a second run is refused, and told who holds the lock", async () => {
  const place = folder();
  const holder = await place.open();
  const { ID } = place.json(".terraform.tfstate.lock.info");
  await expect(place.open(PLAN)).rejects.toThrow(new RegExp(`lock.*${ID}[^]*OperationTypeApply`));
  await expect(place.open(waiting({ timeoutMs: 30 }))).rejects.toThrow(ID);
  await holder.close();
  await (await place.open(PLAN)).close();
  expect(place.files()).toEqual([]);
});

test("a wait can be called off", async () => {
  const place = folder();
  await place.open();
  const stop = new AbortController();
  await expect(place.open(waiting({ signal: stop.signal, onWait: () => stop.abort() }))).rejects.toThrow(/lock/);
});

test("eight runs that start at once take turns, and lose nothing", async () => {
  const place = folder();
  const run = async (_, index) => {
    const session = await place.open(waiting());
    // Every other run leaves no state, so some waiters hold a file that is then removed.
    if (index % 2) await create(session, `x[${index}]`);
    await session.close();
  };
  await Promise.all(Array.from({ length: 8 }, run));
  expect(names(await place.open(READ))).toEqual(["x[1]", "x[3]", "x[5]", "x[7]"]);
  expect(place.json().serial).toBe(4);
});

test("a reader sees a running apply's progress, takes it for no crash, and leaves its lock alone", async () => {
  const place = await applied(folder(), "a");
  const holder = await place.open();
  await create(holder, "b");
  await holder.begin(intent("c"));
  const reader = await place.open(READ);
  await reader.close();
  expect([names(reader), reader.warnings]).toEqual([["a", "b"], []]);
  await expect(place.open(PLAN)).rejects.toThrow(/lock/);
});

test("a write needs no lock under -lock=false", async () => {
  const place = folder();
  const session = await place.open({ access: "write" });
  await create(session, "a");
  await session.close();
  expect([place.files(), place.json().serial]).toEqual([[STATE], 1]);
});

test("a path that is not a file gets a diagnostic", async () => {
  const place = folder();
  mkdirSync(place.path(STATE));
  await expect(place.open()).rejects.toHaveProperty("diagnostic.detail", expect.stringContaining("EISDIR"));
  await expect(place.open(READ)).rejects.toHaveProperty("diagnostic.summary", "Failed to read the state");
});

test("a local lock cannot be forced", async () => {
  await expect(localBackend().forceUnlock("default", "id")).rejects.toThrow(/cannot be unlocked by another process/);
});
