import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";

test("the README's example prints what its comments say", async () => {
  const readme = readFileSync(join(import.meta.dirname, "../README.md"), "utf8");
  const [, code] = /```js\n([^]*?)```/.exec(readme);
  // Inside the package, so that its imports resolve.
  const folder = mkdtempSync(join(import.meta.dirname, ".readme-"));
  const [log, cwd] = [vi.spyOn(console, "log").mockImplementation(() => {}), process.cwd()];
  onTestFinished(() => {
    log.mockRestore();
    process.chdir(cwd);
    rmSync(folder, { recursive: true });
  });
  writeFileSync(join(folder, "example.js"), code);
  process.chdir(folder);
  await import(join(folder, "example.js"));
  expect(log.mock.calls.map(String)).toEqual(Array.from(code.matchAll(/; \/\/ (.*)/g), (match) => match[1]));
});
