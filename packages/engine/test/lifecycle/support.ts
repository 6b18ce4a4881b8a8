import { formatInstance } from "@swale/addresses";
import { expect } from "vitest";
import { short, World } from "../world.ts";

/** A semicolon is a line break, and `S.` stands for `sim_thing.`. */
export const hcl = (text) => `${text.replaceAll(";", "\n").replaceAll(/\bS\./g, "sim_thing.")}\n`;
export const lifecycle = (...lines) => hcl(`lifecycle {;${lines.join(";")};}`);
export const moved = (from, to) => hcl(`moved {;from = ${from};to = ${to};}`);
export const removed = (from, destroy, ...lines) =>
  hcl(`removed {;from = ${from};${lifecycle(`destroy = ${destroy}`)}${lines.join(";")};}`);
export const imports = (to, ...lines) => hcl(`import {;to = ${to};${lines.join(";")};}`);
export const condition = (kind, test, message = "No.") =>
  hcl(`${kind} {;condition = ${test};error_message = "${message}";}`);
export const farewell = (command) => hcl(`provisioner "note" {;when = destroy;command = "${command}";}`);
export const FIRST = lifecycle("create_before_destroy = true");

export const nameOf = (address) => short(formatInstance(address));
export const movesOf = ({ changes }) =>
  changes.flatMap(({ address, previousAddress }) =>
    previousAddress ? `${nameOf(previousAddress)} -> ${nameOf(address)}` : [],
  );
export const statusesOf = (results) =>
  Object.fromEntries(results.map(({ address, status }) => [short(address), status]));

/** A world in which these files have been applied. */
export async function applied(files, options) {
  const world = new World(options);
  expect((await world.apply(files)).problems).toEqual([]);
  return world;
}

/** The state has each object of the cloud once, and nothing is left to do. */
export async function expectSettled(world, files, untracked = 0) {
  const stored = [...world.store.state.objects()].filter(({ address }) => address.mode === "managed");
  const ids = new Set(stored.map(({ object }) => object.attributes.id).filter((id) => world.cloud.find(id)));
  expect([ids.size, world.cloud.objects().length]).toEqual([stored.length, stored.length + untracked]);
  const { plan, actions } = await world.plan(files);
  expect([plan.errored, actions, movesOf(plan), plan.deferred]).toEqual([false, [], [], []]);
}
