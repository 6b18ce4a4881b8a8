import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { temporaryDirectory } from "./fixture.ts";

/** Makes a program that imports this package into a file that Node can run. */
export async function bundle(contents) {
  const outfile = join(temporaryDirectory(), "program.mjs");
  const stdin = { contents, resolveDir: fileURLToPath(new URL(".", import.meta.url)) };
  await build({
    stdin,
    outfile,
    bundle: true,
    platform: "node",
    format: "esm",
    conditions: ["swale-source"],
    logLevel: "error",
  });
  return outfile;
}
