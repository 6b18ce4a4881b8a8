import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative, resolve, sep } from "node:path";
import ts from "typescript";
import { LAYERS } from "./layers.js";

/** Says what is wrong with one import in a package's source, or returns undefined. */
function faultOf(specifier, file, layer, sourceFolder) {
  if (specifier.startsWith(".")) {
    const inside = resolve(dirname(file), specifier).startsWith(resolve(sourceFolder) + sep);
    return inside ? undefined : "leaves the package's source; import the other package by its name";
  }
  if (isBuiltin(specifier) || specifier.startsWith("node:")) {
    return layer.pure ? `is part of Node, and ${layer.name} must run in a browser` : undefined;
  }
  const target = LAYERS.find(({ name }) => specifier === name || specifier.startsWith(`${name}/`));
  if (!target) return specifier.startsWith("@swale/") ? "is not in the package table" : undefined;
  if (specifier !== target.name) return `reaches past the index of ${target.name}`;
  if (layer.alone) return `is a sibling, and ${layer.name} imports none`;
  return LAYERS.indexOf(target) > LAYERS.indexOf(layer) ? undefined : "points up the package table";
}

function violationsIn(root, layer) {
  const sourceFolder = join(root, "packages", layer.folder, "src");
  const files = readdirSync(sourceFolder, { recursive: true }).filter((name) => /\.[cm]?[jt]s$/.test(name));
  return files.flatMap((name) => {
    const file = join(sourceFolder, name);
    const text = readFileSync(file, "utf8");
    return ts.preProcessFile(text, true, true).importedFiles.flatMap(({ fileName: specifier, pos }) => {
      const fault = faultOf(specifier, file, layer, sourceFolder);
      return fault ? [`${relative(root, file)}:${text.slice(0, pos).split("\n").length}: "${specifier}" ${fault}`] : [];
    });
  });
}

/** One line for each import under `root`/packages that breaks the package table. */
export function importViolations(root) {
  const folders = readdirSync(join(root, "packages"), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders.flatMap(({ name }) => {
    const layer = LAYERS.find(({ folder }) => folder === name);
    return layer ? violationsIn(root, layer) : [`packages/${name}: add it to the table in scripts/imports/layers.js`];
  });
}
