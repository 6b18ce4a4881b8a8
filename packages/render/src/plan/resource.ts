import type { ResourceName } from "@swale/addresses";
import type { Action, Invocation, ResourceChange, Schemas } from "@swale/engine";
import { quote, values } from "@swale/values";
import { resourceDelta } from "../diff/blocks.ts";
import type { Delta } from "../diff/delta.ts";
import { pathTree, revealed, type PathTree } from "../diff/pair.ts";
import { DeltaPrinter } from "../diff/printer.ts";
import { schemaOf } from "../objects/stored.ts";
import { paint, type Style } from "../text/style.ts";

/** The three columns before a resource. */
export function actionSign(action: Action, style: Style): string {
  const plus = paint(style, "green", "+");
  const minus = paint(style, "red", "-");
  switch (action) {
    case "no-op":
      return "   ";
    case "create":
      return `  ${plus}`;
    case "read":
      return ` ${paint(style, "cyan", "<=")}`;
    case "update":
      return `  ${paint(style, "yellow", "~")}`;
    case "delete":
      return `  ${minus}`;
    case "delete-then-create":
      return `${minus}/${plus}`;
    case "create-then-delete":
      return `${plus}/${minus}`;
    case "forget-then-create":
      return `${paint(style, "red", ".")}/${plus}`;
    case "forget":
      return ` ${paint(style, "red", ".")}`;
  }
}

export function blockHeader({ mode, type, name }: ResourceName): string {
  return `${mode === "managed" ? "resource" : mode} ${quote(type)} ${quote(name)}`;
}

/** One item of a plan. Its text is made only if it is wanted. */
export interface PlanEntry {
  readonly name: string;
  readonly text: () => string;
}

/** Prints resource changes, each as its comments and its block. */
export class ChangePrinter {
  readonly style: Style;
  readonly #schemas: Schemas;
  readonly #printer: DeltaPrinter;

  constructor(schemas: Schemas, style: Style) {
    this.style = style;
    this.#schemas = schemas;
    this.#printer = new DeltaPrinter(style, true);
  }

  delta(change: ResourceChange, relevant?: PathTree): Delta {
    const { replacePaths } = change;
    const before = revealed(change.before, this.style);
    // A forgotten object stays as it is.
    const after = change.action === "forget" ? before : revealed(change.after, this.style);
    const forcing = replacePaths.length > 0 ? pathTree(replacePaths) : undefined;
    const publicAfter = change.publicAfter && pathTree(change.publicAfter);
    return resourceDelta({ before, after, forcing, relevant, publicAfter }, schemaOf(change, this.#schemas)?.block);
  }

  /** Starts with an empty line. */
  comments(lines: readonly string[], margin = "  "): string {
    return lines.reduce((text, line) => `${text}${margin}# ${line}\n`, "\n");
  }

  /** An action's block. Its arguments have no signs, since there is nothing that they change. */
  invocation({ address, provider, config }: Invocation): string {
    const sides = { before: values.null(config.type), after: revealed(config, this.style) };
    const delta = resourceDelta(sides, schemaOf({ address, provider }, this.#schemas)?.block);
    const body = new DeltaPrinter(this.style, true, false).value(delta, { depth: 1, whole: true, toNull: true });
    return `    ${blockHeader(address)} {\n        config ${body}\n    }\n`;
  }

  print(change: ResourceChange, comments: readonly string[], delta = this.delta(change)): string {
    const body = this.#printer.value(delta, { depth: 0, whole: change.importing !== undefined, toNull: true });
    const above = this.comments(comments, change.action === "forget" ? " " : "  ");
    return `${above}${actionSign(change.action, this.style)} ${blockHeader(change.address)} ${body}\n`;
  }
}
