import { constantScope, evaluate } from "@swale/eval";
import { isIdentifier, parseFile, positionAt, readAttributes, type Diagnostic } from "@swale/syntax";
import { isMapping, types, values, type Type, type Value } from "@swale/values";
import { problem, Refusal, type FunctionDefinition } from "../in-process/definition.ts";
import { Speller } from "./spell.ts";

export function builtinFunctions(): Record<string, FunctionDefinition> {
  const { string, dynamic } = types;
  return {
    decode_tfvars: define("Parses the text of a .tfvars file into an object.", "src", string, dynamic, decodeTfvars),
    encode_expr: define("Writes a value as an expression.", "value", dynamic, string, encodeExpr),
    encode_tfvars: define("Writes an object as the text of a .tfvars file.", "value", dynamic, string, encodeTfvars),
  };
}

function define(
  summary: string,
  name: string,
  type: Type,
  returns: Type,
  call: FunctionDefinition["call"],
): FunctionDefinition {
  const parameters = [{ name, type, allowNull: false, allowUnknown: false, description: "" }];
  return { schema: { parameters, returns, summary, description: summary }, call };
}

function invalid(detail: string): Refusal {
  return new Refusal(problem("Invalid function argument", detail));
}

function decodeTfvars(source: Value): Value {
  const file = parseFile(source.kind === "string" ? source.value : "", "<decode_tfvars argument>");
  refuseErrors(file.diagnostics);
  const { attributes, diagnostics } = readAttributes(file.body);
  refuseErrors(diagnostics);
  const scope = constantScope();
  return values.object(
    Array.from(attributes, ([name, attribute]): [string, Value] => {
      const outcome = evaluate(attribute.expression, scope);
      refuseErrors(outcome.diagnostics);
      return [name, outcome.value];
    }),
  );
}

/** Gives the summary and the line alone: a detail may quote the text, which may be sensitive. */
function refuseErrors(diagnostics: readonly Diagnostic[]): void {
  const error = diagnostics.find(({ severity }) => severity === "error");
  if (error === undefined) return;
  const place = error.subject ? ` on line ${positionAt(error.subject.file, error.subject.start).line}` : "";
  throw invalid(`The text is not a valid .tfvars file${place}: ${error.summary}.`);
}

function encodeTfvars(object: Value): Value {
  if (!isMapping(object)) throw invalid("An object is required, with an attribute for each variable.");
  const speller = new Speller();
  for (const [name, value] of object.entries) {
    if (!isIdentifier(name)) throw invalid("Each attribute's name must be an identifier, as that of a variable is.");
    speller.write(speller.line(name), value);
  }
  return values.string([...speller.finish(), ""].join("\n"));
}

function encodeExpr(value: Value): Value {
  const speller = new Speller();
  speller.write(speller.line(), value);
  return values.string(speller.finish().join("\n"));
}
