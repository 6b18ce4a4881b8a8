// Bundles the command line, with its siblings' source, into the file that bin/swale.js loads.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { loadOnUse } from "./load-on-use.js";
import { setApart } from "./set-apart.js";

const inPackage = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const manifest = JSON.parse(readFileSync(inPackage("package.json"), "utf8"));

async function bundle(entry, options = {}) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    absWorkingDir: inPackage("."),
    bundle: true,
    write: false,
    platform: "node",
    format: "cjs",
    target: "node20.19",
    // ssh2 tries two native accelerators, and works without them.
    external: [...Object.keys(manifest.optionalDependencies), "cpu-features", "*.node"],
    // CommonJS has no `import.meta`, and `createRequire` takes a path as well as a URL.
    define: { SWALE_VERSION: JSON.stringify(manifest.version), "import.meta.url": "__filename" },
    // Names stay, so that the stack in a bug report can be read.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 400,
    logLevel: "warning",
    ...options,
  }).catch(() => process.exit(1));
  return outputFiles[0].text;
}

/** The rename keeps a command that starts meanwhile from reading half a file. */
function publish(name, text) {
  const target = inPackage(`dist/${name}.cjs`);
  mkdirSync(inPackage("dist"), { recursive: true });
  writeFileSync(`${target}.${process.pid}`, text);
  renameSync(`${target}.${process.pid}`, target);
}

const libraries = new Map();
const text = await bundle(inPackage("src/main.ts"), {
  conditions: ["swale-source"],
  plugins: [loadOnUse, setApart(libraries)],
  // The bundle is one function for node:vm, which has no `import()`.
  supported: { "dynamic-import": false },
  banner: { js: '(function (require, __filename) {"use strict";' },
  footer: { js: "})" },
});
await Promise.all([...libraries].map(async ([name, entry]) => publish(name, await bundle(entry))));

// The first line ties compiled code to this bundle, and the first start saves that code.
publish("swale", `// ${createHash("sha256").update(text).digest("hex")}\n${text}`);
execFileSync(process.execPath, [inPackage("bin/swale.js"), "version"], { stdio: ["ignore", "ignore", "inherit"] });
