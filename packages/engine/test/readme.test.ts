import { readFileSync } from "node:fs";
import { loadConfiguration, memoryFiles } from "@swale/config";
import { Engine } from "@swale/engine";
import { builtinProvider } from "@swale/provider";
import { MemoryStore } from "@swale/state";
import { expect, test, vi } from "vitest";

test("the README's example applies its plan", async () => {
  const code = /```js\n(?:import .*\n)+([^]*?)```/.exec(readFileSync("README.md", "utf8"))[1];
  const names = { loadConfiguration, memoryFiles, Engine, builtinProvider, MemoryStore, console: { log: vi.fn() } };
  const AsyncFunction = (async () => {}).constructor;
  await AsyncFunction(...Object.keys(names), code)(...Object.values(names));
  expect(names.console.log.mock.calls).toEqual([[2]]);
});
