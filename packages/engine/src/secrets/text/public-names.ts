import type { Configuration } from "@swale/config";
import type { VariableValues } from "../../model/requests.ts";
import { textsAndKeysIn } from "./spellings.ts";
import { QUOTED, termsOf } from "./text-shapes.ts";

/** The words that a configuration has in plain text. The key of a secret map tells nothing if it is made of these. */
export class PublicNames {
  readonly #configuration: Configuration;
  readonly #variables = new Set<VariableValues>();
  #words: ReadonlySet<string> | undefined;

  constructor(configuration: Configuration) {
    this.#configuration = configuration;
  }

  /** Takes the values of the root variables. Those that are not sensitive count too. */
  addVariables(variables: VariableValues): void {
    if (variables.size === 0 || this.#variables.has(variables)) return;
    this.#variables.add(variables);
    this.#words = undefined;
  }

  /** Whether a text stands there whole, or is made of such words with hyphens or underscores between them. */
  has(text: string): boolean {
    const words = (this.#words ??= this.#collect());
    return words.has(text) || (/\p{L}/u.test(text) && text.split(/[-_]/).every((word) => words.has(word)));
  }

  #collect(): Set<string> {
    const { root, modules } = this.#configuration;
    const declarations = modules.flatMap(({ resources, variables, locals, outputs, calls }) =>
      [resources, variables, locals, outputs, calls].flatMap((each) => [...each.values()]),
    );
    const files = new Set(declarations.map(({ range }) => range.file));
    const given = [...this.#variables].flatMap((variables) =>
      [...variables].flatMap(([name, { value }]) => (root.variables.get(name)?.sensitive ? [] : textsAndKeysIn(value))),
    );
    const sources = Array.from(files, ({ text }) => text);
    const quoted = sources.flatMap((text) => text.match(QUOTED) ?? []).map((text) => text.slice(1, -1));
    const words = new Set([...quoted, ...given, ...[...sources, ...given].flatMap(termsOf)]);
    for (const { sensitive, default: value } of modules.flatMap(({ variables }) => [...variables.values()]))
      for (const text of sensitive && value ? textsAndKeysIn(value) : []) words.delete(text);
    return words;
  }
}
