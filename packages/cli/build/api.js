// Bundles what `import "swale"` gives, with its declarations. It shares the libraries that bundle.js sets apart.
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";
import { bundleSource, inPackage, publish } from "./output.js";

/** Writes the declarations of a file in src/api, and of all that they name. */
function declare(name, done) {
  if (done.has(name)) return;
  done.add(name);
  const source = readFileSync(inPackage(`src/api/${name}`), "utf8");
  const { outputText, diagnostics } = ts.transpileDeclaration(source, { fileName: name, reportDiagnostics: true });
  for (const { messageText } of diagnostics)
    throw new Error(`${name}: ${ts.flattenDiagnosticMessageText(messageText)}`);
  for (const { fileName } of ts.preProcessFile(outputText).importedFiles) {
    const target = posix.join(posix.dirname(name), fileName);
    if (!fileName.startsWith(".") || target.startsWith(".."))
      throw new Error(`The public types in src/api/${name} need "${fileName}", whose types the package does not ship.`);
    declare(target, done);
  }
  publish(`types/${name.replace(/\.ts$/, ".d.ts")}`, outputText.replaceAll('.ts";', '.js";'));
}

declare("index.ts", new Set());
const banner =
  'import { createRequire as requireFrom } from "node:module";\nconst require = requireFrom(import.meta.url);';
const [{ text }] = await bundleSource("src/api/index.ts", new Map(), {
  banner: { js: banner },
  // Each becomes a `require`, since Node cannot name the exports of a library set apart.
  supported: { "dynamic-import": false },
});
publish("api.js", text);
