import { type BackendArguments, type BackendDescriptor } from "@swale/backends";
import type { Module } from "@swale/config";
import type { Outcome } from "@swale/eval";
import { closestName, error, hasErrors, readBody } from "@swale/syntax";
import type { Block, Body, Diagnostic, Expression, SourceRange } from "@swale/syntax";
import { convert, deepMarks, droppedAttributes, isMapping, isWhollyKnown, toPlain, values } from "@swale/values";
import type { Plain, Type, Value } from "@swale/values";
import { Refusal, refuse } from "../failures/refusal.ts";
import { backendType, type BackendSettings } from "./kinds.ts";

/** What a root module says about its state. */
export interface StateBlocks extends Pick<Module, "backend" | "cloud" | "encryption"> {
  readonly evaluate: (expression: Expression) => Outcome;
}

/** An argument of a backend, before it is converted to its type. */
export interface GivenArgument {
  readonly name: string;
  readonly value: Value;
  readonly range?: SourceRange;
}

/** A null argument is one that is not set, at any depth. */
export function plainArguments(entries: Iterable<readonly [string, Value]>): Record<string, Plain> {
  const given = [...entries].filter(([, value]) => value.kind !== "null");
  return Object.fromEntries(
    given.map(([name, value]) => [name, isMapping(value) ? plainArguments(value.entries) : toPlain(value)]),
  );
}

function noSuchArgument(name: string, known: Iterable<string>, owner = "The backend"): string {
  const nearest = closestName(name, known);
  return `${owner} has no argument "${name}".${nearest ? ` Did you mean "${nearest}"?` : ""}`;
}

/** The value at its type, or what is wrong with it. */
function converted({ name, value }: GivenArgument, known: ReadonlyMap<string, Type>): Value | string {
  const type = known.get(name);
  if (!type) return noSuchArgument(name, known.keys());
  if (deepMarks(value) !== 0 || !isWhollyKnown(value)) {
    return `"${name}" is recorded before planning, so it must be known, and neither sensitive nor ephemeral.`;
  }
  const [dropped] = droppedAttributes(value, type);
  if (dropped && type.kind === "object") return noSuchArgument(dropped.name, type.attributes.keys(), `"${name}"`);
  const result = convert(value, type);
  return result.ok ? result.value : `Unsuitable "${name}": ${result.error.message}.`;
}

/** Converts arguments to their types. Of two with one name, the later counts. */
export function convertArguments(type: BackendDescriptor, given: readonly GivenArgument[]): BackendArguments {
  const known = type.arguments;
  const results = new Map<string, Value>();
  const diagnostics: Diagnostic[] = [];
  for (const argument of given) {
    const value = converted(argument, known);
    if (typeof value === "string") diagnostics.push(error("Invalid backend configuration", value, argument.range));
    else results.set(argument.name, value);
  }
  if (diagnostics.length > 0) throw new Refusal(diagnostics);
  return plainArguments(results);
}

type Evaluate = StateBlocks["evaluate"];

function attributesIn(content: ReturnType<typeof readBody>, evaluate: Evaluate): GivenArgument[] {
  const given = [...content.attributes.values()].map(({ name, expression }) => {
    return { name, range: expression.range, ...evaluate(expression) };
  });
  const diagnostics = [...content.diagnostics, ...given.flatMap((each) => each.diagnostics)];
  if (hasErrors(diagnostics)) throw new Refusal(diagnostics);
  return given;
}

/** A nested block, as an argument whose value is an object, or a list of that object. */
function blockArgument({ type: name, body, range }: Block, type: Type | undefined, evaluate: Evaluate): GivenArgument {
  const content = type?.kind === "list" ? type.element : type;
  const attributes = content?.kind === "object" ? [...content.attributes.keys()] : [];
  const given = attributesIn(readBody(body, { attributes }), evaluate);
  const object = values.object(new Map(given.map((each) => [each.name, each.value])));
  return { name, range, value: type?.kind === "list" ? values.tuple([object]) : object };
}

/** The arguments in a `backend` or `cloud` block, or in a file of `-backend-config`. */
export function argumentsIn(body: Body, type: BackendDescriptor, evaluate: Evaluate): GivenArgument[] {
  const { blocks = [] } = type;
  const content = readBody(body, {
    attributes: [...type.arguments.keys()].filter((name) => !blocks.includes(name)),
    blocks: blocks.map((name) => ({ type: name })),
  });
  const second = content.blocks.find((block, index, all) => all.findIndex((each) => each.type === block.type) < index);
  if (second) refuse(`Duplicate ${second.type} block`, `Only one "${second.type}" block is allowed.`, second.range);
  return [
    ...attributesIn(content, evaluate),
    ...content.blocks.map((block) => blockArgument(block, type.arguments.get(block.type), evaluate)),
  ];
}

/** What the `backend` or `cloud` block itself says, if there is one. Refuses each backend that swale lacks. */
export function blockSettings({ backend, cloud, evaluate }: StateBlocks): BackendSettings | undefined {
  if (backend?.type === "cloud") {
    refuse("Unknown backend type", 'There is no backend "cloud". Write a "cloud" block in its place.', backend.range);
  }
  const block = backend ?? cloud;
  if (!block) return undefined;
  const type = backendType(backend?.type ?? "cloud", block.range);
  return { type: type.name, arguments: convertArguments(type, argumentsIn(block.body, type, evaluate)) };
}
