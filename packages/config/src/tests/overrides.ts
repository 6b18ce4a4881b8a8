import { formatResourceName, formatTarget, modulePathOf, type Target } from "@swale/addresses";
import { asKeyword, describeRange, warning } from "@swale/syntax";
import type { Attribute, Block, BodySchema, Diagnostic } from "@swale/syntax";
import type { Context } from "../decode/context.ts";
import { descend } from "../decode/refactoring.ts";
import type { Configuration } from "../model/module.ts";
import { decodeTarget } from "./addresses.ts";
import type { During, Override } from "./model.ts";

const TARGETS = new Map([
  ["override_resource", { kind: "managed", example: "a resource, such as aws_instance.web" }],
  ["override_data", { kind: "data", example: "a data source, such as data.aws_ami.base" }],
  ["override_ephemeral", { kind: "ephemeral", example: "an ephemeral resource, such as ephemeral.random_password.db" }],
  ["override_module", { kind: "module", example: "a module call, such as module.network" }],
]);

export const OVERRIDE_BLOCKS = Array.from(TARGETS.keys(), (type) => ({ type }));

/** `argument` is the one that gives the values. */
export function overrideSchema(argument: "outputs" | "values"): BodySchema {
  return { attributes: [{ name: "target", required: true }, argument, "override_during"] };
}

/** One of a few bare words. In JSON, and in OpenTofu, it is written in quotes. */
export function decodeWord<Word extends string>(
  context: Context,
  attribute: Attribute | undefined,
  words: readonly Word[],
): Word | undefined {
  if (!attribute) return undefined;
  const { name, expression } = attribute;
  const written = expression.kind === "string" ? expression.value : asKeyword(expression);
  const word = words.find((each) => each === written);
  return word ?? context.error(`Invalid "${name}" keyword`, `Write ${words.join(" or ")}.`, expression.range);
}

export function decodeDuring(context: Context, attributes: ReadonlyMap<string, Attribute>, otherwise: During): During {
  return decodeWord(context, attributes.get("override_during"), ["plan", "apply"]) ?? otherwise;
}

/** The `override_` blocks among these. */
export function decodeOverrides(context: Context, blocks: readonly Block[], during: During): Override[] {
  const found = new Map<string, Override>();
  for (const block of blocks) {
    const wanted = TARGETS.get(block.type);
    if (!wanted) continue;
    const argument = wanted.kind === "module" ? "outputs" : "values";
    const { attributes } = context.read(block.body, overrideSchema(argument));
    const expression = attributes.get("target")?.expression;
    const target = expression && decodeTarget(context, expression);
    if (!target) continue;
    const { range } = expression;
    const name = formatTarget(target);
    const first = found.get(name);
    if ((target.kind === "module" ? "module" : target.mode) !== wanted.kind) {
      context.error("Invalid override target", `The target of ${block.type} must be ${wanted.example}.`, range);
    } else if (first) {
      const detail = `${name} is already overridden at ${describeRange(first.range)}. Remove one of the two.`;
      context.error(`Duplicate ${block.type} block`, detail, range);
    } else {
      const values = attributes.get(argument)?.expression;
      found.set(name, { target, values, during: decodeDuring(context, attributes, during), range });
    }
  }
  return [...found.values()];
}

function exists(target: Target, { root }: Configuration): boolean {
  const module = descend(root, modulePathOf(target.module));
  return module !== undefined && (target.kind === "module" || module.resources.has(formatResourceName(target)));
}

/** A warning for each override whose target is in none of the configurations. */
export function strayOverrides(overrides: readonly Override[], configurations: readonly Configuration[]): Diagnostic[] {
  return overrides
    .filter(({ target }) => !configurations.some((configuration) => exists(target, configuration)))
    .map(({ target, range }) => {
      const detail = `The configuration under test has no ${formatTarget(target)}. Correct the address, or remove the override.`;
      return warning("Invalid override target", detail, range);
    });
}
