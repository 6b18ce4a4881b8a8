import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { nextTick } from "vue";
import { Archive } from "../src/playground/project/archive.ts";
import { decodeWork, encodeWork } from "../src/playground/project/record.ts";
import { encodeFiles } from "../src/playground/project/share.ts";
import { Shelf } from "../src/playground/project/shelf.ts";
import { commands } from "../src/worker/commands.ts";

class MemoryStorage extends Map {
  isFull = false;
  get length() {
    return this.size;
  }
  key = (index) => [...this.keys()][index] ?? null;
  getItem = (key) => this.get(key) ?? null;
  removeItem = (key) => this.delete(key);
  setItem(key, text) {
    if (this.isFull) throw new Error("QuotaExceededError");
    this.set(key, text);
  }
}

const open = (storage) => new Shelf(new Archive(storage));
const textsIn = (shelf) => shelf.drafts.value.map(({ files }) => files[0].text);
async function type(shelf, text) {
  shelf.current.value.files = [{ name: "main.tf", text }];
  await nextTick();
}

test("a project of version 1 opens with its files, its state and its cloud", async () => {
  const work = decodeWork("project-a", readFileSync(new URL("fixtures/project-1.json", import.meta.url), "utf8"));
  expect(work.origin.title).toBe("Project 1");
  expect((await commands.plan(work)).summary).toBe("No changes.");
  expect((await commands.console(work, "sim_record.a.value")).text).toBe('"one"');
});

test("any text and any bytes come back from their record", () => {
  const property = fc.property(fc.string({ unit: "binary" }), fc.uint8Array(), (text, state) => {
    const files = [{ name: "main.tf", text }];
    const cloud = { serial: 1, objects: [{ type: "sim_thing", state, password: text }] };
    const world = { state: text, rootStates: new Map([[text, text]]), cloud };
    const work = { origin: { id: "a", title: text, note: "", files }, files, open: "main.tf", world, stateText: text };
    expect(decodeWork("a", encodeWork(work))).toEqual(work);
  });
  fc.assert(property, { seed: 24, numRuns: 40 });
});

test("two tabs that edit one project unaware of each other keep both texts", async () => {
  const storage = new MemoryStorage();
  const [first, second] = [open(storage), open(storage)];
  await type(first, "first");
  await type(second, "second");
  expect(textsIn(open(storage))).toEqual(expect.arrayContaining(["first", "second"]));
});

test("a record of a later version is not written over", async () => {
  const storage = new MemoryStorage([["swale-playground/project/one-output", '{"version":2}']]);
  await type(open(storage), "mine");
  expect([...storage.values()]).toContain('{"version":2}');
});

test("a full storage is noticed, and the next edit that fits is stored", async () => {
  const storage = new MemoryStorage();
  const shelf = open(storage);
  storage.isFull = true;
  await type(shelf, "one");
  expect([...shelf.unsaved.value]).toEqual(["one-output"]);
  storage.isFull = false;
  await type(shelf, "two");
  expect([shelf.unsaved.value.size, textsIn(open(storage))[0]]).toEqual([0, "two"]);
});

test.for(["remove", "reset"])("what a full storage refused is stored after a %s makes room", async (makeRoom) => {
  const storage = new MemoryStorage();
  const shelf = open(storage);
  storage.isFull = true;
  await type(shelf, "mine");
  shelf.addBlank();
  storage.isFull = false;
  shelf[makeRoom]();
  expect([shelf.unsaved.value.size, textsIn(open(storage))[0]]).toEqual([0, "mine"]);
});

test("a damaged project is told from one that is in another browser", async () => {
  const shelf = open(new MemoryStorage([["swale-playground/project/project-a", '{"version":1,"fi']]));
  expect(await shelf.follow("#project-a")).toContain("damaged");
  expect(await shelf.follow("#project-b")).toContain("not in this browser");
});

test("a link opens one project beside the others, and a deleted project stays deleted", async () => {
  const storage = new MemoryStorage();
  const shelf = open(storage);
  const { fragment } = await encodeFiles([{ name: "main.tf", text: "shared" }]);
  const own = () =>
    textsIn(open(storage))
      .filter((text) => text === "shared" || text === "edited")
      .sort();
  await shelf.follow(fragment);
  await shelf.follow(fragment);
  await type(shelf, "edited");
  await shelf.follow(fragment);
  expect(own()).toEqual(["edited", "shared"]);
  shelf.remove();
  expect(own()).toEqual(["edited"]);
});
