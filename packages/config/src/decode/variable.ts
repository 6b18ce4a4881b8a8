import { discardedAttributes, typeConstraint } from "@swale/eval";
import { asLiteral, type Attribute, type Block, type BodySchema } from "@swale/syntax";
import { isPrimitiveType, types, values, type Value } from "@swale/values";
import type { Draft } from "../model/draft.ts";
import type { Variable } from "../model/named-values.ts";
import { scan } from "../references/scan.ts";
import { conform } from "../variables/prepare.ts";
import { constant, constantBool, constantString } from "./constants.ts";
import type { Context, DecodedBlocks } from "./context.ts";
import { decodeConditions } from "./meta-arguments.ts";

export const VARIABLE: BodySchema = {
  attributes: ["description", "default", "type", "sensitive", "ephemeral", "nullable", "const", "deprecated"],
  blocks: [{ type: "validation" }],
};

// A module block could not set a variable with one of these names.
const RESERVED = new Set("source version providers provider count for_each depends_on lifecycle locals _".split(" "));

type Settings = Omit<Variable, "module" | "validations">;

/** What a `variable` block says whichever module it is in, and its nested blocks. */
interface Written {
  readonly settings: Settings;
  readonly blocks: readonly Block[];
}

const decoded: DecodedBlocks<Written> = new WeakMap();

/** A default that is wrong becomes an unknown, so that the variable is not reported as missing too. */
function decodeDefault(context: Context, variable: Settings, { expression }: Attribute): Value {
  const written = constant(context, expression);
  if (!written) return values.dynamic;
  const converted = conform(written, variable.type, variable.defaults, variable.sensitive);
  if (typeof converted !== "string" && (converted.kind !== "null" || variable.nullable)) {
    if (!variable.sensitive) context.report(discardedAttributes(asLiteral(expression), variable.type));
    return converted;
  }
  const reason = typeof converted === "string" ? converted : 'it is null, and "nullable" is false';
  const subject = variable.sensitive ? variable.range : expression.range;
  context.error(
    "Invalid default value for variable",
    `The default does not suit var.${variable.name}: ${reason}.`,
    subject,
  );
  return values.dynamic;
}

function checkValidations(context: Context, { name, validations }: Variable): void {
  for (const { condition } of validations) {
    const testsVariable = scan([condition]).names.some(
      ({ node, steps: [step] }) => node.name === "var" && step?.kind === "attribute" && step.name === name,
    );
    if (testsVariable || condition.kind === "invalid") continue;
    const detail = `This condition does not refer to var.${name}, so it cannot test its value. Make it do so.`;
    context.error("Invalid variable validation condition", detail, condition.range);
  }
}

function decodeWritten(context: Context, block: Block): Written {
  const name = context.label(block, 0, "variable name");
  if (RESERVED.has(name)) {
    const detail = `"${name}" has a meaning of its own in module blocks. Choose another name.`;
    context.error("Invalid variable name", detail, block.labelRanges[0] ?? block.headerRange);
  }
  const { attributes, blocks } = context.read(block.body, VARIABLE);
  const typeAttribute = attributes.get("type");
  const constraint = typeAttribute && typeConstraint(typeAttribute.expression);
  context.report(constraint?.diagnostics ?? []);

  const settings: Draft<Settings> = {
    kind: "variable",
    name,
    range: block.headerRange,
    bodyRange: block.body.range,
    description: constantString(context, attributes.get("description")),
    type: constraint?.type ?? types.dynamic,
    defaults: constraint?.defaults,
    default: undefined,
    nullable: constantBool(context, attributes.get("nullable")) ?? true,
    sensitive: constantBool(context, attributes.get("sensitive")) ?? false,
    ephemeral: constantBool(context, attributes.get("ephemeral")) ?? false,
    const: constantBool(context, attributes.get("const")) ?? false,
    deprecated: constantString(context, attributes.get("deprecated")),
    parsing: !constraint || isPrimitiveType(constraint.type) ? "literal" : "expression",
  };
  const defaultAttribute = attributes.get("default");
  if (defaultAttribute) settings.default = decodeDefault(context, settings, defaultAttribute);
  for (const flag of ["sensitive", "ephemeral"] as const) {
    if (!settings.const || !settings[flag]) continue;
    context.error(`Const variable cannot be ${flag}`, `Remove either "const" or "${flag}".`, settings.range);
  }
  return { settings, blocks };
}

export function decodeVariable(context: Context, block: Block): Variable {
  const { settings, blocks } = context.once(decoded, block, () => decodeWritten(context, block));
  const validations = decodeConditions(context, blocks, "validation", {});
  const variable = { module: context.module, validations, ...settings };
  checkValidations(context, variable);
  return variable;
}
