import { defineBlock, emptyValue, proposedNew } from "@swale/provider";
import { convert, formatPath, fromPlain, isMapping, isSequence, toPlain, types, values } from "@swale/values";
import { expect } from "vitest";

/** Stands for an unknown in plain data. */
export const UNKNOWN = values.dynamic;

/** An object of this schema from plain data, in which all that is left out is absent. */
export function objectOf(block, data) {
  const empty = emptyValue(block);
  if (data === null || data === UNKNOWN) return typed(data, empty.type);
  const entries = Array.from(empty.entries, ([name, absent]) => {
    if (!(name in data)) return [name, absent];
    const nest = block.blocks.get(name) ?? block.attributes.get(name).nested;
    return [
      name,
      nest && data[name] !== null && data[name] !== UNKNOWN ? nestOf(nest, data[name]) : typed(data[name], absent.type),
    ];
  });
  return values.object(entries);
}

function nestOf({ nesting, block }, data) {
  const { type } = emptyValue(block);
  if (nesting === "single" || nesting === "group") return objectOf(block, data);
  if (nesting === "map") {
    const entries = Object.entries(data).map(([key, each]) => [key, objectOf(block, each)]);
    return type.hasDynamic ? values.object(entries) : values.map(type, entries);
  }
  const objects = data.map((each) => objectOf(block, each));
  return type.hasDynamic ? values.tuple(objects) : values[nesting](type, objects);
}

function typed(data, type) {
  const converted = convert(fromPlain(data), type);
  if (!converted.ok) throw new Error(converted.error.message);
  return converted.value;
}

/** Plain data with "?" for an unknown and without null attributes. */
export function plain(value) {
  if (value.kind === "unknown") return "?";
  if (isSequence(value)) return value.elements.map(plain);
  if (!isMapping(value)) return toPlain(value);
  return Object.fromEntries(
    [...value.entries].filter(([, part]) => part.kind !== "null").map(([key, part]) => [key, plain(part)]),
  );
}

export const shown = (violations) => violations.map(({ path, message }) => `${formatPath(path)}: ${message}`);

/** `key` is the user's, `id` the provider's, and `size` either's. */
export const part = defineBlock({
  attributes: {
    key: { type: types.string, optional: true },
    id: { type: types.string, computed: true },
    size: { type: types.number, optional: true, computed: true },
  },
});

/** A schema whose `x` holds parts, as a nested block or a nested attribute. */
export function holding(form, nesting, flags = {}, block = part) {
  return form === "block"
    ? defineBlock({ blocks: { x: { nesting, block } } })
    : defineBlock({ attributes: { x: { nested: { nesting, block }, optional: true, ...flags } } });
}

export const NESTS = ["block", "attribute"].flatMap((form) =>
  ["single", "list", "set", "map", ...(form === "block" ? ["group"] : [])].map((nesting) => ({
    form,
    nesting,
    schema: holding(form, nesting),
    around: (object) => ({ x: { list: [object], set: [object], map: { k: object } }[nesting] ?? object }),
  })),
);

export async function succeed(call) {
  const reply = await call;
  expect(reply.diagnostics).toEqual([]);
  return reply;
}

export async function configFor(provider, mode, type, data) {
  return objectOf((await provider.schema()).schema.resource(mode, type).block, data);
}

/** Plans a change, and gives the request that would apply it. Null `data` deletes. */
export async function planChange(provider, type, data, prior = values.null()) {
  const { block } = (await provider.schema()).schema.resource("managed", type);
  const config = objectOf(block, data);
  const proposed = data === null ? config : proposedNew(block, prior, config);
  return { ...(await succeed(provider.plan({ type, prior, config, proposed }))), block, type, prior, config };
}

export async function change(provider, type, data, prior) {
  return (await succeed(provider.apply(await planChange(provider, type, data, prior)))).state;
}
