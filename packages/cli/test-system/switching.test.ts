import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { blocksIn } from "../test/support/examples.ts";
import { BIN, folder, OFFLINE } from "../test/support/folder.ts";

const GUIDE = new URL("../../../apps/docs/guide/switching.md", import.meta.url);

test.for(["terraform", "tofu"])("the manual's way from %s to swale and back works", (peer) => {
  const { root } = folder({ "main.tf": blocksIn(GUIDE, "hcl")[0] });
  const PEER = join(process.env.SWALE_PEERS, "bin", peer);
  const unattended = { CHECKPOINT_DISABLE: "1", TF_CLI_ARGS: "-no-color", TF_CLI_ARGS_apply: "-auto-approve" };
  const env = { PATH: process.env.PATH, HOME: root, BIN, PEER, ...unattended, ...OFFLINE };
  const script = `swale() { "$BIN" "$@"; }\nterraform() { "$PEER" "$@"; }\n${blocksIn(GUIDE, "sh").join("")}`;
  const output = execFileSync("sh", ["-ec", script], { cwd: root, env, encoding: "utf8" });
  expect(output.match(/\d+ added|No changes|\d+ of \d+ waits dropped/g)).toEqual([
    "4 added",
    "No changes",
    "2 of 4 waits dropped",
    "2 added",
    "No changes",
  ]);
});
