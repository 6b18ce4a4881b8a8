import { describeRange, hasErrors, isIdentifier, parseTemplate } from "@swale/syntax";
import type { Diagnostic, ParsedExpression } from "@swale/syntax";
import { convert, isMapping, isPrimitiveType, LimitError, quote, types, values } from "@swale/values";
import type { Value } from "@swale/values";
import { referencesOf } from "../../analysis/references.ts";
import { evaluateLazily, rethrowLimit } from "../evaluate.ts";
import { force } from "../evaluation.ts";
import { createScope } from "../scopes.ts";
import { MAX_TEMPLATE_DEPTH } from "../../limits.ts";
import { PARTLY_KNOWN, wrongType } from "../../functions/arguments.ts";
import { type CallContext, defineFunction, FunctionError, param } from "../../functions/definition.ts";
import { readFile } from "../../functions/files/read.ts";

const MAX_CACHED = 64;
const parsed = new Map<string, ParsedExpression>();

/** Every instance of a block renders the same template, so recent ones are parsed only once. */
function parse(text: string, name: string): ParsedExpression {
  const cached = parsed.get(name);
  if (cached?.expression.range.file.text === text) return cached;
  if (parsed.size >= MAX_CACHED) parsed.clear();
  const template = parseTemplate(text, name);
  parsed.set(name, template);
  return template;
}

function firstError(diagnostics: readonly Diagnostic[]): string {
  const [{ summary, detail, subject } = { summary: "", detail: "" }] = diagnostics.filter(
    ({ severity }) => severity === "error",
  );
  return `${subject ? `${describeRange(subject)}: ` : ""}${summary}; ${detail}`;
}

/** How many renderings are open. Evaluation is synchronous, so one counter serves every caller. */
let depth = 0;

function tooDeep(): LimitError {
  return new LimitError(`Templates may call one another at most ${MAX_TEMPLATE_DEPTH} levels deep.`);
}

function render(load: () => string, name: string, variables: Value, context: CallContext): Value {
  // A template that calls itself ends in an untaken branch, which is still evaluated.
  if (depth > 0 && context.untaken) return values.unknown(types.string);
  if (depth >= MAX_TEMPLATE_DEPTH) throw tooDeep();
  const { expression, diagnostics } = parse(load(), name);
  if (hasErrors(diagnostics)) throw new FunctionError(firstError(diagnostics), 0);
  if (!isMapping(variables)) throw wrongType(variables, "a map or object", 1);
  for (const key of variables.entries.keys()) {
    if (!isIdentifier(key))
      throw new FunctionError(
        `${quote(key)} cannot name a variable: it must start with a letter, and hold only letters, digits, - and _`,
        1,
      );
  }
  for (const { variable } of referencesOf(expression)) {
    if (variables.entries.has(variable.name)) continue;
    throw new FunctionError(
      `vars map does not contain key ${quote(variable.name)}, referenced at ${describeRange(variable.range)}`,
      1,
    );
  }

  const { host, precision, discardsErrors } = context;
  const scope = createScope({
    variables: variables.entries,
    host,
    precision,
    lookupFunction: (called) => context.lookupFunction(called),
    noteComputed: context.noteComputed,
  });
  depth++;
  try {
    const outcome = evaluateLazily(expression, scope, { discardsErrors });
    rethrowLimit(outcome.diagnostics);
    if (hasErrors(outcome.diagnostics)) throw new FunctionError(firstError(outcome.diagnostics));
    return force(outcome.operand);
  } catch (thrown) {
    // Templates that each nest deeply can fill the stack before there are too many of them.
    throw thrown instanceof RangeError && depth > 1 ? tooDeep() : thrown;
  } finally {
    depth--;
  }
}

function decode(bytes: Uint8Array, path: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new FunctionError(
      `the contents of ${quote(path)} are not valid UTF-8; save the template in that encoding`,
      0,
    );
  }
}

const VARIABLES = param("vars", types.dynamic, PARTLY_KNOWN);

export const templatefile = defineFunction({
  description: "Renders a file as a template, with the given variables.",
  params: [param("path", types.string), VARIABLES],
  returns: types.dynamic,
  purity: "reads files",
  mayReturnNull: true,
  call: (path, variables, context) =>
    render(() => decode(readFile(context.host, path), path), path, variables, context),
});

export const templatestring = defineFunction({
  description: "Renders a string as a template, with the given variables.",
  params: [param("template", types.string), VARIABLES],
  returns: types.string,
  // The template may call any function.
  purity: "reads files",
  mayReturnNull: true,
  call(template, variables, context) {
    const result = render(() => template, "<template>", variables, context);
    // Terraform makes a string of a lone interpolation, and refuses where it cannot. OpenTofu then gives the value.
    const converted = convert(result, isPrimitiveType(result.type) ? types.string : types.dynamic);
    return converted.ok ? converted.value : result;
  },
});
