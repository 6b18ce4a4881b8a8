import { isPrimitiveType, type Type } from "@swale/values";

function listing(open: string, members: readonly string[], close: string, indent: string): string {
  return members.length === 0
    ? open + close
    : `${open}\n${members.map((member) => `${indent}    ${member},\n`).join("")}${indent}${close}`;
}

/** A type as the peers' console lays it out. */
export function typeText(type: Type, indent = ""): string {
  const inner = (part: Type): string => typeText(part, `${indent}    `);
  switch (type.kind) {
    case "object":
      return listing(
        "object({",
        [...type.attributes].map(([name, part]) => `${name}: ${inner(part)}`),
        "})",
        indent,
      );
    case "tuple":
      return listing("tuple([", type.elements.map(inner), "])", indent);
    case "list":
    case "set":
    case "map": {
      const isLeaf = isPrimitiveType(type.element) || type.element.kind === "dynamic";
      return isLeaf
        ? `${type.kind}(${type.element.kind})`
        : listing(`${type.kind}(`, [inner(type.element)], ")", indent);
    }
    default:
      return type.kind;
  }
}
