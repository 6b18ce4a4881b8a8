import { emptyValue, proposedNew } from "@swale/provider";
import { convert, fromPlain, values } from "@swale/values";
import { expect } from "vitest";

export async function succeed(call) {
  const reply = await call;
  expect(reply.diagnostics).toEqual([]);
  return reply;
}

/** The object that a body with these arguments decodes to. */
export function configOf(block, written = {}) {
  const entries = Array.from(emptyValue(block).entries, ([name, empty]) => {
    if (!(name in written)) return [name, empty];
    const converted = convert(fromPlain(written[name]), empty.type);
    if (!converted.ok) throw new Error(`${name}: ${converted.error.message}`);
    return [name, converted.value];
  });
  return values.object(entries);
}

export async function blockOf(provider, mode, type) {
  const { schema } = await succeed(provider.schema());
  return schema.resource(mode, type).block;
}

/** Plans a change from `before`, an earlier reply to apply, and gives the request that would apply it. */
export async function planChange(provider, type, written, before = { state: values.null() }) {
  const block = await blockOf(provider, "managed", type);
  const config = configOf(block, written);
  const { state: prior, ...companions } = before;
  const plan = await succeed(
    provider.plan({ ...companions, type, prior, config, proposed: proposedNew(block, prior, config) }),
  );
  return { ...plan, block, type, prior, config };
}
