import type { Scope } from "@swale/eval";
import { asKeyword, asList, error, hasErrors, readBody } from "@swale/syntax";
import type { Block, Body, BodySchema, Diagnostic, Expression } from "@swale/syntax";
import { friendlyName, isMapping, isPrimitiveType, isSequence, values, withMarks, type Value } from "@swale/values";

/** The parts of a `dynamic` block. */
export interface Generator {
  readonly collection: Expression;
  readonly iterator: string;
  /** Present exactly where the generated blocks take a label. */
  readonly label: Expression | undefined;
  readonly content: Body;
}

/** What the body of a `dynamic` block holds, where the generated blocks take no label. */
export const DYNAMIC_BLOCK: BodySchema = {
  attributes: [{ name: "for_each", required: true }, "iterator"],
  blocks: [{ type: "content" }],
};
const LABELLED: BodySchema = {
  attributes: [{ name: "for_each", required: true }, "iterator", { name: "labels", required: true }],
  blocks: [{ type: "content" }],
};

/** Undefined after a mistake, which is added to `diagnostics`. */
export function readDynamic(block: Block, labelled: boolean, diagnostics: Diagnostic[]): Generator | undefined {
  const { attributes, blocks, diagnostics: found } = readBody(block.body, labelled ? LABELLED : DYNAMIC_BLOCK);
  const problems = [...found];
  const [content, extra] = blocks;
  if (!content) {
    const detail = 'Put the arguments of the generated blocks in a nested "content" block.';
    problems.push(error("Missing dynamic content block", detail, block.headerRange));
  } else if (extra) {
    problems.push(
      error("Extraneous dynamic content block", 'A dynamic block has one "content" block.', extra.headerRange),
    );
  }
  const named = attributes.get("iterator")?.expression;
  const iterator = named ? asKeyword(named) : block.labels[0];
  if (iterator === undefined) {
    problems.push(error("Invalid dynamic iterator name", "Write a single name, without quotes.", named?.range));
  }
  const labels = attributes.get("labels")?.expression;
  const items = labels && asList(labels);
  if (labels && items?.length !== 1) {
    problems.push(
      error("Invalid dynamic block labels", "These blocks take one label. Write a list of one item.", labels.range),
    );
  }
  diagnostics.push(...problems);
  const collection = attributes.get("for_each")?.expression;
  if (hasErrors(problems) || !collection || !content || iterator === undefined) return undefined;
  return { collection, iterator, label: items?.[0], content: content.body };
}

export function checkCollection(value: Value, { collection }: Generator): Diagnostic | undefined {
  if (value.kind !== "null" && !isPrimitiveType(value.type)) return undefined;
  const given = value.kind === "null" ? "null" : `a ${friendlyName(value.type)}`;
  const detail = `"for_each" must be a list, set or map, but it is ${given}. For no blocks, use an empty list.`;
  return error("Invalid dynamic for_each value", detail, collection.range);
}

export function iteratorValue(key: Value, value: Value): Value {
  return values.object(new Map<string, Value>().set("key", key).set("value", value));
}

/** The iterator for each element of a known collection. The key of a set's member is the member. */
export function iterations(collection: Value): Value[] {
  const each = (key: Value, value: Value): Value => withMarks(iteratorValue(key, value), collection.marks);
  if (isMapping(collection)) return Array.from(collection.entries, ([key, value]) => each(values.string(key), value));
  if (!isSequence(collection)) return [];
  return collection.elements.map((value, index) =>
    each(collection.kind === "set" ? value : values.number(index), value),
  );
}

/** A scope that adds one name to another. */
export function withIterator(outer: Scope, name: string, operand: Value): Scope {
  const { cycle } = outer;
  return {
    precision: outer.precision,
    host: outer.host,
    resolve: (variable) => (variable.name === name ? { operand, consumed: 0 } : outer.resolve(variable)),
    lookupFunction: (called) => outer.lookupFunction(called),
    unreached: (variable, mayBeRead) => (variable.name === name ? undefined : outer.unreached?.(variable, mayBeRead)),
    noteComputed: outer.noteComputed,
    noteExtraAttribute: (conditional) => outer.noteExtraAttribute?.(conditional),
    dropsAttributes: outer.dropsAttributes,
    shared: (expression, discardsErrors, looping) => outer.shared?.(expression, discardsErrors, looping),
    ...(cycle && {
      cycle: {
        includes: (variable) => variable.name !== name && cycle.includes(variable),
        readsOnSpeculation: () => cycle.readsOnSpeculation(),
        suspend: (element, compute) => cycle.suspend(element, (scope) => compute(withIterator(scope, name, operand))),
      },
    }),
  };
}
