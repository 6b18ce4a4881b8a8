// Bundles the command line, with its siblings' source, into the file that bin/swale.js loads.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { joinChunks } from "./chunks.js";
import { noticesFor } from "./notices.js";
import { bundle, bundledFiles, bundleSource, inPackage, publish } from "./output.js";
import { pastIndexes } from "./past-indexes.js";

const libraries = new Map();
const chunks = await bundleSource("src/main.ts", libraries, {
  splitting: true,
  plugins: [pastIndexes()],
  outdir: "dist",
  // The bundle is one function for node:vm, which has no `import.meta`. `createRequire` takes a path as well as a URL.
  define: { "import.meta.url": "__filename" },
});
const code = `(function (require, __filename, SWALE_TRAITS) {"use strict";${joinChunks(chunks, "main")}})`;
// The launcher reads it as Latin-1, which needs no decoding. esbuild escapes all but regular expressions.
const text = code.replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
await Promise.all([...libraries].map(async ([name, entry]) => publish(`${name}.cjs`, (await bundle(entry))[0].text)));
publish("THIRD-PARTY-LICENSES.txt", noticesFor(bundledFiles));

// The first line ties compiled code to this bundle.
publish("swale.cjs", `// ${createHash("sha256").update(text).digest("hex")}\n${text}`);
execFileSync(process.execPath, [inPackage("bin/swale.js"), "version"], { stdio: ["ignore", "ignore", "inherit"] });
