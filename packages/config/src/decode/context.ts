import {
  describeRange,
  error,
  isIdentifier,
  readBody,
  warning,
  type Block,
  type Body,
  type BodyContent,
  type BodySchema,
  type Diagnostic,
  type Expression,
  type SourceRange,
} from "@swale/syntax";
import type { Folder } from "../files/folder.ts";
import type { Draft } from "../model/draft.ts";
import type { DormantMistake, Module } from "../model/module.ts";
import type { Formula, ProviderFunction, Reference, Uses } from "../model/reference.ts";
import { resolveFunction } from "../references/functions.ts";
import type { OutputUse } from "../references/outputs.ts";
import { resolveName, type Place } from "../references/resolve.ts";
import { scan } from "../references/scan.ts";

export interface UseRules extends Place {
  /** The expression is never evaluated, as in `depends_on`. */
  readonly unevaluated?: boolean;
  /** The expression is itself part of something deprecated. */
  readonly deprecated?: boolean;
  /** Set where a run may never reach the expression, to what finds a name in it that means nothing. */
  readonly errorIn?: DormantMistake["errorIn"] | undefined;
  /** Only a plan of an instance finds a `count` or `each` that means nothing. Other names are as ever. */
  readonly checksKeysInPlan?: boolean;
}

/** What was made of each block, with the mistakes that were found in it. */
export type DecodedBlocks<T> = WeakMap<Block, { readonly result: T; readonly diagnostics: readonly Diagnostic[] }>;

/** One module while it is decoded. Names are resolved by `link`, once all that they could name is declared. */
export class Context {
  readonly module: Draft<Module>;
  readonly folder: Folder;
  readonly outputUses: OutputUse[] = [];
  readonly #diagnostics: Diagnostic[];
  readonly #ofReferences: Diagnostic[];
  readonly #pending: (() => void)[] = [];

  constructor(module: Draft<Module>, folder: Folder, diagnostics: Diagnostic[], ofReferences = diagnostics) {
    this.module = module;
    this.folder = folder;
    this.#diagnostics = diagnostics;
    this.#ofReferences = ofReferences;
  }

  report(diagnostics: readonly Diagnostic[]): void {
    for (const diagnostic of diagnostics) this.#diagnostics.push(diagnostic);
  }

  error(summary: string, detail: string, subject: SourceRange): undefined {
    this.#diagnostics.push(error(summary, detail, subject));
  }

  warn(summary: string, detail: string, subject: SourceRange): void {
    this.#diagnostics.push(warning(summary, detail, subject));
  }

  read(body: Body, schema: BodySchema, options: { readonly partial?: boolean } = {}): BodyContent {
    const content = readBody(body, schema, options);
    this.report(content.diagnostics);
    return content;
  }

  /**
   * Decodes a block once for all calls of its module, and for all loads that share its syntax tree. Its mistakes are
   * reported each time. `decode` must depend on nothing but the block.
   */
  once<T>(decoded: DecodedBlocks<T>, block: Block, decode: () => T): T {
    const earlier = decoded.get(block);
    if (earlier) {
      this.report(earlier.diagnostics);
      return earlier.result;
    }
    const start = this.#diagnostics.length;
    const result = decode();
    decoded.set(block, { result, diagnostics: this.#diagnostics.slice(start) });
    return result;
  }

  /** A label that must be usable in a reference. */
  label(block: Block, index: number, what: string): string {
    const name = block.labels[index] ?? "";
    if (!isIdentifier(name)) {
      const detail = `${JSON.stringify(name)} is no valid name. Start with a letter or underscore, and go on with letters, digits, underscores and dashes.`;
      this.error(`Invalid ${what}`, detail, block.labelRanges[index] ?? block.headerRange);
    }
    return name;
  }

  /** The one block of a type, if any. */
  single(blocks: readonly Block[], type: string): Block | undefined {
    const [first, ...others] = blocks.filter((block) => block.type === type);
    for (const other of others) {
      const detail = `There is already a "${type}" block at ${describeRange(first?.headerRange ?? other.headerRange)}. Only one is allowed.`;
      this.error(`Duplicate ${type} block`, detail, other.headerRange);
    }
    return first;
  }

  /** Adds a declaration unless its name is taken. */
  declare<T extends { readonly range: SourceRange }>(all: Map<string, T>, key: string, item: T, what: string): void {
    const first = all.get(key);
    if (!first) all.set(key, item);
    else {
      const detail = `The ${what} "${key}" is already declared at ${describeRange(first.range)}. Rename or remove one of the two.`;
      this.error(`Duplicate ${what}`, detail, item.range);
    }
  }

  /** Runs during `link`, after the uses that were asked for before it are filled. */
  later(job: () => void): void {
    this.#pending.push(job);
  }

  link(): void {
    // A job may add jobs, which the iterator then reaches too.
    for (const job of this.#pending) job();
    this.#pending.length = 0;
  }

  /** The lists stay empty until `link`. */
  usesOf(nodes: readonly (Expression | Body)[], rules: UseRules): Uses {
    const references: Reference[] = [];
    const providerFunctions: ProviderFunction[] = [];
    this.later(() => this.#resolve(nodes, rules, references, providerFunctions));
    return { references, providerFunctions };
  }

  formula(expression: Expression, rules: UseRules): Formula {
    return { expression, ...this.usesOf([expression], rules) };
  }

  #resolve(
    nodes: readonly (Expression | Body)[],
    rules: UseRules,
    references: Reference[],
    functions: ProviderFunction[],
  ): void {
    const { module } = this;
    const { names, calls } = scan(nodes);
    for (const free of names) {
      const found = resolveName(free, module, rules);
      const isKey = free.node.name === "count" || free.node.name === "each";
      const errorIn =
        isKey && rules.checksKeysInPlan ? "plan" : (rules.errorIn ?? (free.isGenerated ? "evaluation" : undefined));
      if ("severity" in found) {
        const isEcho = "undeclared" in found && this.folder.mayHaveLost(found.undeclared);
        if (isEcho || free.mayBeComment) continue;
        if (errorIn) module.dormantMistakes.set(free.node, { diagnostic: found, errorIn });
        else this.#ofReferences.push(found);
        continue;
      }
      const resolved = errorIn ? { ...found, mayGoUnreached: true } : found;
      references.push(resolved);
      module.references.set(free.node, resolved);
      if (resolved.kind !== "module") continue;
      // The peers know nothing of a repeated module's outputs until an instance of this expression reads them.
      const needsInstance = resolved.call.repetition && (rules.repetition ?? module.parent);
      const mayGoUnseen = free.guarded || rules.unevaluated === true || (needsInstance ?? errorIn) !== undefined;
      this.outputUses.push({ reference: resolved, mayGoUnseen, warnsOfDeprecation: !rules.deprecated });
    }
    for (const call of calls) {
      const resolved = resolveFunction(call.node, module);
      if (!resolved) continue;
      const mayGoUnreached = call.guarded || rules.errorIn !== undefined;
      if (!("severity" in resolved)) {
        functions.push(resolved);
        if (!mayGoUnreached || !module.providerFunctions.has(resolved.name))
          module.providerFunctions.set(resolved.name, { ...resolved, mayGoUnreached });
      } else if (!mayGoUnreached) this.#ofReferences.push(resolved);
    }
  }
}
