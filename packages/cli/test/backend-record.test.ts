import { expect, test } from "vitest";
import { folder, WORD } from "./support/folder.ts";
import { backendBlock } from "./support/state-server.ts";

const RECORD = ".terraform/terraform.tfstate";
/** What Terraform 1.15.5 and OpenTofu 1.11.5 compute for a local backend with `path = "a"`. */
const HASH = 1772262770;
const local = (settings) => backendBlock("local", settings) + WORD;
const peerRecord = (config) => JSON.stringify({ version: 3, backend: { type: "local", config, hash: HASH } });

test.for([
  ["a peer's record", { path: "a", workspace_dir: "given" }],
  ["a peer's record with another path", { path: "given", workspace_dir: null }],
  ["swale's record with a peer's hash", { path: "given" }],
])("%s is followed until an argument is deleted from the block", ([, config]) => {
  const { ok, fails, has, write } = folder({ "main.tf": local({ path: "a" }), [RECORD]: peerRecord(config) });
  ok("apply -auto-approve");
  expect(has(config.path)).toBe(true);
  write("main.tf", local());
  expect(fails("plan")).toContain("Backend initialization required");
  expect(fails("init")).toContain("Backend configuration changed");
});

test("an argument that moves from the block to -backend-config needs an init, and no migration", () => {
  const { ok, has } = folder({ "main.tf": local(), [RECORD]: peerRecord({ path: "a", workspace_dir: null }) });
  ok("init -backend-config=path=a");
  ok("apply -auto-approve");
  expect(has("a")).toBe(true);
});

test("init records the peers' hash of the block, and leaves a peer's record that is still true", () => {
  const { ok, read, write } = folder({ "main.tf": local({ path: "a" }) });
  ok("init -backend-config=path=given");
  expect(JSON.parse(read(RECORD)).backend).toEqual({ type: "local", config: { path: "given" }, hash: HASH });

  const theirs = peerRecord({ path: "given", workspace_dir: null });
  write(RECORD, theirs);
  ok("init -backend-config=path=given");
  expect(read(RECORD)).toBe(theirs);
});
