import { evaluate, type Outcome, type Scope } from "@swale/eval";
import { emptyValue, impliedType, nestedBlockType, type BlockSchema } from "@swale/provider";
import { error, hasErrors, type Body, type Diagnostic, type Expression, type SourceRange } from "@swale/syntax";
import {
  convert,
  deepMarks,
  formatPath,
  formatType,
  lengthBounds,
  holdsInfinity,
  LimitError,
  tooLargeToStore,
  types,
  values,
  withAttributes,
  withMarks,
} from "@swale/values";
import type { Marks, Value } from "@swale/values";
import { checkCollection, iterations, iteratorValue, withIterator, type Generator } from "./dynamic.ts";
import {
  checkCount,
  isStatic,
  layoutOf,
  type Argument,
  type BlocksOfType,
  type Layout,
  type Source,
} from "./layout.ts";
import { skipped } from "./skipped.ts";

/** How many blocks the `dynamic` blocks of one body may generate, at all levels together. */
const MAX_GENERATED_BLOCKS = 100_000;

/** One decoded block. */
interface Item {
  readonly value: Value;
  readonly label: string | undefined;
  readonly header: SourceRange;
}

/** One evaluation of a body. */
class Decoder {
  /** A set, since content that is generated many times brings the same structural mistakes each time. */
  #diagnostics: Set<Diagnostic> | undefined;
  #generated = 0;

  get diagnostics(): readonly Diagnostic[] {
    return this.#diagnostics ? [...this.#diagnostics] : [];
  }

  /** `marks` are those of the collection that generated this block. As in the peers, they go on its arguments. */
  object(layout: Layout, scope: Scope, marks: Marks): Value {
    this.#report(layout.diagnostics);
    const empty = emptyValue(layout.schema);
    if (layout.arguments.length === 0 && layout.groups.length === 0) return empty;
    const names = layout.arguments.map(({ attribute }) => attribute.name);
    const items = layout.arguments.map((argument) => withMarks(this.#argument(argument, scope), marks));
    for (const group of layout.groups) {
      const value = this.#group(group, scope);
      if (!value) continue;
      names.push(group.name);
      items.push(value);
    }
    return withAttributes(empty, names, items);
  }

  #report(diagnostics: readonly Diagnostic[]): void {
    if (diagnostics.length === 0) return;
    this.#diagnostics ??= new Set();
    for (const diagnostic of diagnostics) this.#diagnostics.add(diagnostic);
  }

  #fail(summary: string, detail: string, subject: SourceRange): undefined {
    this.#report([error(summary, detail, subject)]);
  }

  #evaluate(expression: Expression, scope: Scope): Value {
    const { value, diagnostics } = evaluate(expression, scope);
    this.#report(diagnostics);
    return value;
  }

  #argument({ attribute: { name, nameRange, expression }, schema, constraint }: Argument, scope: Scope): Value {
    const given = this.#evaluate(expression, scope);
    const excess = tooLargeToStore(given);
    if (excess) {
      this.#fail("Limit exceeded", excess, expression.range);
      return values.unknown(schema.type);
    }
    const converted = convert(given, constraint);
    if (!converted.ok) {
      const { path, message } = converted.error;
      // A key within a secret is secret too.
      const reason = deepMarks(given) !== 0 ? `it must be of type ${formatType(schema.type)}` : message;
      const place = deepMarks(given) !== 0 || path.length === 0 ? "" : ` at ${name}${formatPath(path)}`;
      this.#fail(
        "Incorrect attribute value type",
        `Inappropriate value for attribute "${name}"${place}: ${reason}.`,
        expression.range,
      );
    } else if (given.kind === "null" && schema.required) {
      this.#fail(
        "Missing required argument",
        `The argument "${name}" is required, but it is null. Give it a value.`,
        expression.range,
      );
    } else if (given.kind !== "null" && given.kind !== "unknown" && schema.computed && !schema.optional) {
      this.#fail(
        "Value for unconfigurable attribute",
        `"${name}" is read-only: the provider decides it. Remove it.`,
        nameRange,
      );
    } else if (holdsInfinity(converted.value)) {
      const detail = `"${name}" holds an infinite number, which cannot be stored. Look for a division by zero.`;
      this.#fail("Infinite number", detail, expression.range);
    } else return converted.value;
    return values.unknown(schema.type);
  }

  /** Undefined where there are no blocks, so that an attribute written as blocks stays null. */
  #group(group: BlocksOfType, scope: Scope): Value | undefined {
    const items: Item[] = [];
    let known = true;
    for (const source of group.sources) {
      const { block, layout, generator } = source;
      if (generator) known = this.#generate(source, generator, scope, items) && known;
      else items.push({ value: this.object(layout, scope, 0), label: block.labels[0], header: block.headerRange });
    }
    if (!known) return values.unknown(nestedBlockType(group.nested));
    const problem = isStatic(group)
      ? undefined
      : checkCount(
          group,
          items.map(({ header }) => header),
        );
    if (problem) this.#report([problem]);
    return items.length === 0 ? undefined : this.#collect(group, items);
  }

  #collect({ name, nested, within }: BlocksOfType, items: readonly Item[]): Value | undefined {
    const element = impliedType(nested.block);
    const objects = items.map(({ value }) => value);
    switch (nested.nesting) {
      case "single":
      case "group":
        return objects[0];
      case "list":
        return element.hasDynamic ? values.tuple(objects) : values.list(element, objects);
      case "set": {
        if (!element.hasDynamic) return values.set(element, objects);
        const unified = convert(values.tuple(objects), types.set(element));
        if (unified.ok) return unified.value;
        const detail = `Each argument must have the same type in all "${name}" blocks.`;
        return this.#fail(`Inconsistent argument types in ${name} blocks`, detail, within);
      }
      case "map": {
        const entries = new Map<string, Value>();
        for (const { label = "", value, header } of items) {
          if (!entries.has(label)) entries.set(label, value);
          else
            this.#fail(
              `Duplicate ${name} block`,
              `There is already one labelled ${JSON.stringify(label)}. Rename one of the two.`,
              header,
            );
        }
        return element.hasDynamic ? values.object(entries) : values.map(element, entries);
      }
    }
  }

  /** Adds the generated blocks to `items`. False where it is not known which there are. */
  #generate(source: Source, generator: Generator, scope: Scope, items: Item[]): boolean {
    const collection = this.#evaluate(generator.collection, scope);
    const problem = checkCollection(collection, generator);
    if (problem) this.#report([problem]);
    if (problem || collection.kind === "unknown") {
      this.#preview(source, generator, scope);
      return false;
    }
    this.#generated += lengthBounds(collection).max;
    if (this.#generated > MAX_GENERATED_BLOCKS) {
      throw new LimitError(`The dynamic blocks of one body may generate at most ${MAX_GENERATED_BLOCKS} blocks.`);
    }
    const each = iterations(collection);
    if (each.length === 0) {
      const { names, warnings } = skipped(source);
      this.#report(warnings);
      for (const name of names) scope.unreached?.(name, false);
    }
    let known = true;
    for (const iterator of each) {
      const inner = withIterator(scope, generator.iterator, iterator);
      const label = generator.label && this.#label(generator.label, inner);
      if (generator.label && label === undefined) known = false;
      items.push({
        value: this.object(source.layout, inner, collection.marks),
        label,
        header: source.block.headerRange,
      });
    }
    return known;
  }

  /** Reads what the content would read. Its values may never be needed, so only structural mistakes count. */
  #preview(source: Source, generator: Generator, scope: Scope): void {
    const { names, errors } = skipped(source);
    this.#report(errors);
    if (scope.cycle && !scope.cycle.readsOnSpeculation()) {
      for (const name of names) scope.unreached?.(name, true);
      return;
    }
    const inner = withIterator(scope, generator.iterator, iteratorValue(values.dynamic, values.dynamic));
    const trial = new Decoder();
    trial.#generated = this.#generated;
    if (generator.label) trial.#evaluate(generator.label, inner);
    trial.object(source.layout, inner, 0);
    this.#generated = trial.#generated;
  }

  /** Undefined where it is unknown or wrong. */
  #label(expression: Expression, scope: Scope): string | undefined {
    const { value, diagnostics } = evaluate(expression, scope);
    this.#report(diagnostics);
    if (hasErrors(diagnostics) || value.kind === "unknown") return undefined;
    const converted = convert(value, types.string);
    if (converted.ok && converted.value.kind === "string" && value.marks === 0) return converted.value.value;
    const detail = "A label must be a string that is neither null, sensitive nor ephemeral.";
    return this.#fail("Invalid dynamic block label", detail, expression.range);
  }
}

/**
 * Evaluates a body into an object of the schema's type. An argument that is wrong becomes an unknown, and all
 * independent mistakes are reported. Those that do not depend on values are the same objects in every call.
 * A `layout` that lists only part of the body leaves the rest unset.
 */
export function decodeBody(body: Body, schema: BlockSchema, scope: Scope, layout = layoutOf(body, schema)): Outcome {
  const decoder = new Decoder();
  try {
    return { value: decoder.object(layout, scope, 0), diagnostics: decoder.diagnostics };
  } catch (thrown) {
    if (!(thrown instanceof LimitError)) throw thrown;
    const diagnostics = [
      ...decoder.diagnostics,
      error("Limit exceeded", thrown.message, { ...body.range, end: body.range.start + 1 }),
    ];
    return { value: values.unknown(impliedType(schema)), diagnostics };
  }
}
