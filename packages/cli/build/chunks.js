// V8 pays for every function that a script declares at its top, whether or not it runs. So the command line is split
// where it has an `import()`, and each chunk becomes a function that is compiled and run when it is first needed.
// They stay in one script, which has one cache of compiled code.
import { posix } from "node:path";
import ts from "typescript";
import { edited } from "./rewrite.js";

const PRELUDE = `
  const loadedChunks = new Map();
  function chunk(name) {
    if (!loadedChunks.has(name)) loadedChunks.set(name, CHUNKS[name]());
    return loadedChunks.get(name);
  }
  async function importChunk(name) {
    SWALE_TRAITS.add(name);
    return chunk(name);
  }
  async function importPackage(name) {
    const exported = require(name);
    return Object.create(exported, { default: { value: exported } });
  }`;

const isChunk = ({ text }) => text.startsWith("./");
const nameOf = (path) => JSON.stringify(posix.basename(path, ".js"));
const replace = (node, text) => [{ start: node.getStart(), end: node.end, text }];

/** An import becomes a copy, which is the same since the linter allows no `export let`. */
function importDeclaration(node) {
  if (!ts.isImportDeclaration(node)) return [];
  const { importClause, moduleSpecifier: from } = node;
  const source = isChunk(from) ? `chunk(${nameOf(from.text)})` : `require(${from.getText()})`;
  const { name, namedBindings: named } = importClause ?? {};
  const members = named?.elements?.map((each) => `${(each.propertyName ?? each.name).text}:${each.name.text}`);
  const patterns = [name?.text, named?.name?.text, members && `{${members.join()}}`].filter(Boolean);
  return replace(node, patterns.map((pattern) => `var ${pattern}=${source};`).join("") || `${source};`);
}

/** esbuild ends a chunk with its only `export`. */
function exportDeclaration(node) {
  if (!ts.isExportDeclaration(node)) return [];
  const members = node.exportClause.elements.map(
    (each) => `${each.name.text}:${(each.propertyName ?? each.name).text}`,
  );
  return replace(node, `return{${members.join()}};`);
}

/** node:vm has no `import()`. A package gives what Node would: its exports by name, and all of them as the default. */
function importCall(node) {
  if (!ts.isCallExpression(node) || node.expression.kind !== ts.SyntaxKind.ImportKeyword) return [];
  const [from] = node.arguments;
  return replace(node, isChunk(from) ? `importChunk(${nameOf(from.text)})` : `importPackage(${from.getText()})`);
}

/** Statements that run `entry`, one of the ES modules that esbuild made. They need `require` and `SWALE_TRAITS`. */
export function joinChunks(files, entry) {
  const members = files.map(
    ({ path, text }) => `${nameOf(path)}(){${edited(text, [importDeclaration, exportDeclaration, importCall])}}`,
  );
  return `${PRELUDE}\nconst CHUNKS={${members.join(",\n")}};\nchunk(${nameOf(entry)});`;
}
