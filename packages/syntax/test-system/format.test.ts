import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { AS_THE_PEERS, UNLIKE_THE_PEERS } from "../test/format-cases.ts";

const directory = mkdtempSync(join(tmpdir(), "swale-format-"));
afterAll(() => rmSync(directory, { recursive: true }));

function tofuFormat(source: string) {
  const path = join(directory, "main.tf");
  writeFileSync(path, source);
  execFileSync(`${process.env.SWALE_PEERS}/bin/tofu`, ["fmt"], { cwd: directory });
  return readFileSync(path, "utf8");
}

test.for(AS_THE_PEERS)("tofu agrees: %s", ([, source, expected]) => {
  expect(tofuFormat(source)).toBe(expected);
});

test.for(UNLIKE_THE_PEERS)("tofu still differs: %s", ([, source, expected]) => {
  expect(tofuFormat(source)).not.toBe(expected);
});
