import { readFileSync } from "node:fs";
import * as config from "@swale/config";
import * as install from "@swale/install";
import { expect, test, vi } from "vitest";
import { site } from "./site.ts";

test("the README's example prints what it says", async () => {
  const [, code] = /```js\n(.*?)```/s.exec(readFileSync(new URL("../README.md", import.meta.url), "utf8"));
  const { directory, mirror, unpacked } = site();
  for (const version of ["1.2.0", "2.0.0"]) unpacked(version);
  const log = vi.fn();
  const scope = {
    ...config,
    ...install,
    process: { argv: ["node", "example.mjs", directory, mirror] },
    console: { log },
  };
  await (async () => {}).constructor(...Object.keys(scope), code.replace(/^import .*/gm, ""))(...Object.values(scope));
  expect(log.mock.calls).toEqual([[/; \/\/ (.*)/.exec(code)[1]]]);
});
