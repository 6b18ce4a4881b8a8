import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { importViolations } from "../imports/violations.js";

function repository(folder, source) {
  const root = mkdtempSync(join(tmpdir(), "swale-imports-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, "packages", folder, "src"), { recursive: true });
  writeFileSync(join(root, "packages", folder, "src/index.ts"), `// first line\n${source}\n`);
  return root;
}

test.for([
  ["config", `import { Engine } from "@swale/engine";`, "points up"],
  ["config", `import type { Plan } from "@swale/engine";`, "points up"],
  ["config", `export * from "swale";`, "points up"],
  ["config", `const lazy = () => import("@swale/render");`, "points up"],
  ["engine", `import { x } from "@swale/config/src/x.ts";`, "past the index"],
  ["engine", `import { x } from "../../config/src/index.ts";`, "leaves the package"],
  ["engine", `import { readFileSync } from "node:fs";`, "must run in a browser"],
  ["engine", `import "path";`, "must run in a browser"],
  ["values", `import { error } from "@swale/syntax";`, "imports none"],
  ["newcomer", ``, "add it to the table"],
])("%s may not have: %s", ([folder, source, fault]) => {
  expect(importViolations(repository(folder, source))).toEqual([expect.stringContaining(fault)]);
});

test.for([
  ["engine", `import { x } from "@swale/config"; import "./model/plan.ts"; import "some-library";`],
  ["plugin", `import "node:fs";`],
  ["syntax", `// import "node:fs";`],
])("%s may have: %s", ([folder, source]) => {
  expect(importViolations(repository(folder, source))).toEqual([]);
});

test("the command fails, and names the line", () => {
  const script = fileURLToPath(new URL("../check-imports.js", import.meta.url));
  const { status, stderr } = spawnSync(process.execPath, [script, repository("eval", `import "node:fs";`)]);
  expect(status).toBe(1);
  expect(String(stderr)).toContain(join("packages", "eval", "src", "index.ts:2"));
});
