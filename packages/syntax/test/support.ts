import { readFileSync } from "node:fs";
import { describeRange, type Diagnostic, type Expression, type Step } from "@swale/syntax";

export const sample = (name: string) => readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8");

/** Each diagnostic as "1,5-6 Summary". */
export const brief = (diagnostics: readonly Diagnostic[]) =>
  diagnostics.map(({ subject, summary }) => (subject ? `${describeRange(subject).split(":")[1]} ${summary}` : summary));

function showStep(step: Step): string {
  if (step.kind === "attribute") return `.${step.name}`;
  return step.kind === "index" ? `[${show(step.key)}]` : `*<${step.each.map(showStep).join("")}>`;
}

const form = (...parts) =>
  `(${parts.flatMap((part) => (part ? [typeof part === "string" ? part : show(part)] : [])).join(" ")})`;

/** An expression with its structure spelled out. */
export function show(node: Expression): string {
  switch (node.kind) {
    case "null":
    case "invalid":
      return node.kind;
    case "bool":
    case "string":
      return JSON.stringify(node.value);
    case "number":
      return node.text;
    case "variable":
      return node.name;
    case "traversal":
      return show(node.source) + node.steps.map(showStep).join("");
    case "template":
      return form("template", ...node.parts);
    case "wrap":
    case "parentheses":
      return form(node.kind, node.expression);
    case "templateIf":
    case "conditional":
      return form(node.kind, node.condition, node.whenTrue, node.whenFalse);
    case "templateFor":
      return form(node.kind, node.keyName, node.valueName, node.collection, node.body);
    case "tuple":
      return form("tuple", ...node.items);
    case "object":
      return form("object", ...node.items.flatMap(({ key, value }) => [key, value]));
    case "call":
      return form(node.name, ...node.args, node.expandFinal && "...");
    case "for":
      return form(
        "for",
        node.keyName,
        node.valueName,
        node.collection,
        node.key,
        node.value,
        node.grouped && "...",
        node.condition,
      );
    case "unary":
      return form(node.operator, node.operand);
    case "binary":
      return form(node.first, ...node.rest.flatMap(({ operator, operand }) => [operator, operand]));
  }
}
