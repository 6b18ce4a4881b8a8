import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { loadOnUse } from "./load-on-use.js";
import { rewrittenForV8 } from "./rewrite.js";
import { setApart } from "./set-apart.js";

export const inPackage = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const manifest = JSON.parse(readFileSync(inPackage("package.json"), "utf8"));

/** Every file that has gone into a bundle. */
export const bundledFiles = new Set();

export async function bundle(entry, options = {}) {
  const { outputFiles, metafile } = await build({
    entryPoints: [entry],
    absWorkingDir: inPackage("."),
    bundle: true,
    write: false,
    metafile: true,
    platform: "node",
    format: "cjs",
    target: "node20.19",
    // ssh2 tries two native accelerators, and works without them.
    external: ["cpu-features", "*.node"],
    // CommonJS has no `import.meta`, and `createRequire` takes a path as well as a URL.
    define: { SWALE_VERSION: JSON.stringify(manifest.version), "import.meta.url": "__filename" },
    // Names stay, so that the stack in a bug report can be read.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 400,
    logLevel: "warning",
    ...options,
  }).catch(() => process.exit(1));
  for (const input of Object.keys(metafile.inputs)) bundledFiles.add(inPackage(input));
  return outputFiles;
}

/** The rename keeps a command that starts meanwhile from reading half a file. */
export function publish(name, text) {
  const target = inPackage(`dist/${name}`);
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(`${target}.${process.pid}`, text);
  renameSync(`${target}.${process.pid}`, target);
}

/** Bundles a file of this package with its siblings' source, as ES modules. Libraries left out are added to `apart`. */
export async function bundleSource(entry, apart, { define, plugins = [], ...options }) {
  const files = await bundle(inPackage(entry), {
    conditions: ["swale-source"],
    alias: { koffi: "./build/koffi.js" },
    format: "esm",
    plugins: [...plugins, loadOnUse, setApart(apart)],
    define: { SWALE_VERSION: JSON.stringify(manifest.version), ...define },
    ...options,
  });
  return files.map(({ path, text }) => ({ path, text: rewrittenForV8(text) }));
}
