import {
  EPHEMERAL,
  friendlyName,
  isMapping,
  isPrimitiveType,
  isSequence,
  numbers,
  quote,
  SENSITIVE,
} from "@swale/values";
import type { Type, Value } from "@swale/values";

function formatNull(type: Type): string {
  if (type.kind === "dynamic") return "null";
  if (isPrimitiveType(type)) return `to${type.kind}(null)`;
  return "element" in type ? `to${type.kind}(null) /* of ${friendlyName(type.element)} */` : `null /* ${type.kind} */`;
}

function heredoc(text: string, indent: string): string {
  const lines = text.split("\n");
  const taken = new Set(lines.map((line) => line.trim()));
  let marker = "EOT";
  while (taken.has(marker)) marker += "_";
  return [`<<${indent ? "-" : ""}${marker}`, ...lines.map((line) => indent + line), indent + marker].join("\n");
}

function format(value: Value, indent: string): string {
  if (value.kind === "unknown") return "(known after apply)";
  if (value.marks & SENSITIVE) return "(sensitive value)";
  if (value.marks & EPHEMERAL) return "(ephemeral value)";
  const inner = `${indent}  `;
  const block = (open: string, lines: readonly string[], close: string): string => {
    const literal =
      lines.length === 0
        ? open + close
        : `${open}\n${lines.map((line) => `${inner}${line}\n`).join("")}${indent}${close}`;
    return value.kind === "tuple" || value.kind === "object" ? literal : `to${value.kind}(${literal})`;
  };
  if (isSequence(value))
    return block(
      "[",
      value.elements.map((element) => `${format(element, inner)},`),
      "]",
    );
  if (isMapping(value))
    return block(
      "{",
      Array.from(value.entries, ([key, part]) => `${quote(key)} = ${format(part, inner)}`),
      "}",
    );
  switch (value.kind) {
    case "null":
      return formatNull(value.type);
    case "bool":
      return String(value.value);
    case "number":
      return numbers.format(value.value);
    case "string":
      return value.value.includes("\n") ? heredoc(value.value, indent) : quote(value.value);
  }
}

/** A value as `terraform console` and `terraform output` print it. Sensitive and ephemeral parts are hidden. */
export function formatValue(value: Value): string {
  return format(value, "");
}
