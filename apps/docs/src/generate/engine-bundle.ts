import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "esbuild";
import { SITE } from "./packages.ts";

/**
 * The tables of the East Asian character sets would be a quarter of the download, and serve two rare functions.
 * `@exodus/bytes` requires them on first use, so they can be fetched then.
 */
const CHARSET_TABLES = /[\\/]multi-byte\.encodings\.json$/;

/** The worker as one file. Vite would bundle it twice, for the browser and for the server, and far more slowly. */
export async function engineBundle(): Promise<{ code: string; charsets: string }> {
  let charsets: string | undefined;
  const setApart: Plugin = {
    name: "charset-tables",
    setup: (bundler) =>
      bundler.onLoad({ filter: CHARSET_TABLES }, ({ path }) => {
        charsets = readFileSync(path, "utf8");
        return {
          contents: 'module.exports = require("./charsets.ts").fetchCharsets()',
          resolveDir: join(SITE, "src/worker"),
        };
      }),
  };
  const { outputFiles } = await build({
    entryPoints: [join(SITE, "src/worker/main.ts")],
    conditions: ["swale-source"],
    plugins: [setApart],
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2023",
    write: false,
  });
  if (charsets === undefined) throw new Error("@exodus/bytes no longer has its tables where the bundle expects them.");
  return { code: outputFiles.map(({ text }) => text).join(""), charsets };
}
