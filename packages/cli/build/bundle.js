// Bundles the command line, with its siblings' source, into the one file that bin/swale.js loads.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { loadOnUse } from "./load-on-use.js";

const inPackage = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const manifest = JSON.parse(readFileSync(inPackage("package.json"), "utf8"));

const result = await build({
  entryPoints: [inPackage("src/main.ts")],
  absWorkingDir: inPackage("."),
  bundle: true,
  write: false,
  platform: "node",
  format: "cjs",
  target: "node20.19",
  conditions: ["swale-source"],
  plugins: [loadOnUse],
  // ssh2 tries two native accelerators, and works without them.
  external: [...Object.keys(manifest.optionalDependencies), "cpu-features", "*.node"],
  // The bundle is one function for node:vm, which has neither `import()` nor `import.meta`. `createRequire` takes a
  // path as well as a URL.
  supported: { "dynamic-import": false },
  define: { SWALE_VERSION: JSON.stringify(manifest.version), "import.meta.url": "__filename" },
  banner: { js: '(function (require, __filename, __dirname) {"use strict";' },
  footer: { js: "})" },
  // Names stay, so that the stack in a bug report can be read.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 400,
  logLevel: "warning",
}).catch(() => process.exit(1));

const [{ text }] = result.outputFiles;
const target = inPackage("dist/swale.cjs");
const partial = `${target}.${process.pid}`;
mkdirSync(inPackage("dist"), { recursive: true });
// The first line ties cached code to this bundle. The rename keeps a command that starts meanwhile from reading half.
writeFileSync(partial, `// ${createHash("sha256").update(text).digest("hex")}\n${text}`);
renameSync(partial, target);
// The first start saves the compiled code.
execFileSync(process.execPath, [inPackage("bin/swale.js"), "version"], { stdio: ["ignore", "ignore", "inherit"] });
