// esbuild puts all that a package's index names into the chunks of whoever imports one thing from it. So in the bundle,
// an import of a sibling package goes straight to the file that the index names. Files that import each other may then
// run in another order than from source; test/bundle.test.ts checks that none minds.
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const PACKAGES = fileURLToPath(new URL("../..", import.meta.url));
const parse = (file) => ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest);

/** Pairs of a name that an index passes on, and the file that exports it under that name. */
function reexportsOf(index) {
  return parse(index).statements.flatMap((node) => {
    if (!ts.isExportDeclaration(node) || node.isTypeOnly || !node.moduleSpecifier?.text.startsWith(".")) return [];
    const file = resolve(dirname(index), node.moduleSpecifier.text);
    if (!node.exportClause) return reexportsOf(file);
    return (node.exportClause.elements ?? []).flatMap(({ name, propertyName }) =>
      propertyName ? [] : [[name.text, file]],
    );
  });
}

export function pastIndexes() {
  const origins = new Map();
  const originOf = (sibling, name) => {
    if (!origins.has(sibling)) origins.set(sibling, new Map(reexportsOf(resolve(PACKAGES, sibling, "src/index.ts"))));
    return origins.get(sibling).get(name) ?? `@swale/${sibling}`;
  };
  const direct = (_, members, sibling) =>
    members
      .split(",")
      .map((member) => member.trim())
      .filter((member) => member !== "" && !member.startsWith("type "))
      .map((member) => `import { ${member} } from ${JSON.stringify(originOf(sibling, member.split(" ")[0]))};`)
      .join("");
  return {
    name: "past-indexes",
    setup(build) {
      build.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
        contents: readFileSync(path, "utf8").replace(/^import \{([^}]*)\} from "@swale\/(\w+)";/gm, direct),
        loader: "ts",
      }));
    },
  };
}
