import type { Configuration } from "@swale/config";
import type { VariableValues } from "../model/requests.ts";
import { entry } from "../support/collections.ts";
import { textsAndKeysIn } from "./spellings.ts";
import { termsOf } from "./text-shapes.ts";

const writtenTerms = new WeakMap<Configuration, ReadonlySet<string>>();

/** The words that a configuration has in plain text. The key of a secret map that is made of these alone tells nothing. */
export class PublicNames {
  readonly #configuration: Configuration;
  readonly #variables: VariableValues;
  #givenTerms: ReadonlySet<string> | undefined;

  /** The values of the variables that are not sensitive count too. */
  constructor(configuration: Configuration, variables: VariableValues = new Map()) {
    this.#configuration = configuration;
    this.#variables = variables;
  }

  has(text: string): boolean {
    const written = entry(writtenTerms, this.#configuration, termsInFiles);
    const given = (this.#givenTerms ??= this.#termsInVariables());
    return termsOf(text).every((term) => written.has(term) || given.has(term));
  }

  #termsInVariables(): Set<string> {
    const { variables } = this.#configuration.root;
    const open = [...this.#variables].filter(([name]) => !variables.get(name)?.sensitive);
    return new Set(open.flatMap(([, { value }]) => textsAndKeysIn(value)).flatMap(termsOf));
  }
}

function termsInFiles({ modules }: Configuration): Set<string> {
  const declarations = modules.flatMap(({ resources, variables, locals, outputs, calls }) =>
    [resources, variables, locals, outputs, calls].flatMap((each) => [...each.values()]),
  );
  const files = new Set(declarations.map(({ range }) => range.file));
  return new Set([...files].flatMap(({ text }) => termsOf(text)));
}
