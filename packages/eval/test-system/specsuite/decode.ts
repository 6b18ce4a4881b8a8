// Decodes a body by the suite's schema language (`.hcldec`), as far as the suite uses it.
import { constantScope, createScope, evaluate, typeConstraint } from "@swale/eval";
import { error, readAttributes, readBody, type Block, type Body, type Diagnostic } from "@swale/syntax";
import { convert, types, values, type Value } from "@swale/values";
import { expect } from "vitest";

function expressionIn(body: Body, name: string) {
  return body.attributes.find((attribute) => attribute.name === name)?.expression;
}

/** The value of an attribute in one of the suite's own files. */
export function constantIn(body: Body, name: string) {
  const expression = expressionIn(body, name);
  if (!expression) return undefined;
  const { value, diagnostics } = evaluate(expression, constantScope());
  expect(diagnostics).toEqual([]);
  return value;
}

export function typeIn(body: Body, name: string) {
  const expression = expressionIn(body, name);
  if (!expression) return undefined;
  const { type, diagnostics } = typeConstraint(expression);
  expect(diagnostics).toEqual([]);
  return type;
}

const blockTypeOf = (spec: Block) => constantIn(spec.body, "block_type")?.value ?? spec.labels[0];
const leavesOf = (spec: Block): Block[] => (spec.type === "object" ? spec.body.blocks.flatMap(leavesOf) : [spec]);

function schemaOf(spec: Block) {
  const leaves = leavesOf(spec);
  return {
    attributes: leaves.filter(({ type }) => type === "attr").map(({ labels }) => labels[0]),
    blocks: leaves
      .filter(({ type }) => type.startsWith("block"))
      .map((leaf) => ({ type: blockTypeOf(leaf), labels: leaf.type === "block_map" ? ["key"] : [] })),
  };
}

export function decode(root: Body, specFile: Body): { value: Value; diagnostics: Diagnostic[] } {
  const variables = new Map<string, Value>();
  for (const { body } of specFile.blocks.filter(({ type }) => type === "variables")) {
    for (const name of readAttributes(body).attributes.keys()) variables.set(name, constantIn(body, name));
  }
  const scope = createScope({ variables });
  const diagnostics: Diagnostic[] = [];

  function decodeBody(body: Body, spec: Block): Value {
    const content = readBody(body, schemaOf(spec));
    diagnostics.push(...content.diagnostics);
    return decodeSpec(content, spec);
  }

  function decodeSpec(content: ReturnType<typeof readBody>, spec: Block): Value {
    if (spec.type === "literal") return constantIn(spec.body, "value");
    if (spec.type === "object")
      return values.object(new Map(spec.body.blocks.map((each) => [each.labels[0], decodeSpec(content, each)])));
    if (spec.type === "attr") {
      const type = typeIn(spec.body, "type");
      const attribute = content.attributes.get(spec.labels[0]);
      if (!attribute) return values.null(type);
      const outcome = evaluate(attribute.expression, scope);
      diagnostics.push(...outcome.diagnostics);
      const converted = convert(outcome.value, type);
      if (converted.ok) return converted.value;
      diagnostics.push(error("Incorrect attribute value type", converted.error.message, attribute.expression.range));
      return values.unknown(type);
    }
    const blocks = content.blocks.filter(({ type }) => type === blockTypeOf(spec));
    const decoded = blocks.map(({ body }) => decodeBody(body, spec.body.blocks[0]));
    const element = decoded[0]?.type ?? types.dynamic;
    if (spec.type === "block") return decoded[0] ?? values.null();
    if (spec.type === "block_list") return values.list(element, decoded);
    if (spec.type === "block_map")
      return values.map(element, new Map(blocks.map(({ labels }, index) => [labels[0], decoded[index]])));
    throw new Error(`This runner does not know the spec "${spec.type}".`);
  }

  const value = decodeBody(
    root,
    specFile.blocks.find(({ type }) => type !== "variables"),
  );
  return { value, diagnostics };
}
