import type { Module } from "@swale/config";
import type { Console } from "@swale/engine";
import { builtinFunctions } from "@swale/eval";
import { hasErrors, isIdentifier, parseExpression } from "@swale/syntax";
import { isMapping } from "@swale/values";

/** A reference being typed at the end of a line, with any literal keys in it. */
const WORD = /(?:[\p{L}\p{N}_.-]|\[(?:\d+|"[^"\\$%]*")\])*$/u;

function declaredNames({ variables, locals, calls, resources }: Module): string[] {
  const prefixed = (prefix: string, names: Iterable<string>): string[] => Array.from(names, (name) => prefix + name);
  return [
    ...prefixed("var.", variables.keys()),
    ...prefixed("local.", locals.keys()),
    ...prefixed("module.", calls.keys()),
    ...resources.keys(),
    ...prefixed("path.", ["cwd", "module", "root"]),
    "terraform.workspace",
    ...["type", ...builtinFunctions.all().keys()].map((name) => `${name}(`),
  ];
}

/** The attributes of what comes before the word's last dot. Those of a sensitive value stay hidden. */
async function attributeNames(session: Console, word: string): Promise<string[]> {
  const owner = word.slice(0, Math.max(word.lastIndexOf("."), 0));
  const { expression, diagnostics } = parseExpression(owner);
  if (hasErrors(diagnostics)) return [];
  const { value } = await session.evaluate(expression);
  const names = isMapping(value)
    ? value.entries.keys()
    : value.type.kind === "object"
      ? value.type.attributes.keys()
      : [];
  return value.marks === 0 ? [...names].filter(isIdentifier).map((name) => `${owner}.${name}`) : [];
}

/** The candidates for the end of a line, and the text that they would replace, as readline wants them. */
export async function complete(session: Console, root: Module, line: string): Promise<[string[], string]> {
  const word = WORD.exec(line)?.[0] ?? "";
  const fitting = (names: string[]): string[] => names.filter((name) => name.startsWith(word)).sort();
  if (word === "") return [[], word];
  const declared = fitting(declaredNames(root));
  return [declared.length > 0 ? declared : fitting(await attributeNames(session, word)), word];
}
