import { formatResourceName } from "@swale/addresses";
import type { IgnoreChanges, ResourceReference, SelfReference, Trigger } from "@swale/config";
import { impliedType, type AttributeSchema, type BlockSchema } from "@swale/provider";
import { error, suggest, warning, type Diagnostic, type SourceRange, type Step } from "@swale/syntax";
import { friendlyName, isPrimitiveType, type Path, type Type } from "@swale/values";
import { ineffectiveIgnore, ineffectiveTrigger, misspelling, withoutLastKey } from "./lifecycle-paths.ts";

/** A step whose meaning is known without evaluation. An index has no name unless its key is a string. */
interface Hop {
  readonly kind: "attribute" | "index";
  readonly name: string | undefined;
  readonly range: SourceRange;
}

/** Where some hops have led. `block` describes the objects in `type`, where a schema does. */
interface Position {
  readonly type: Type;
  readonly block: BlockSchema | undefined;
  /** Whether the objects are blocks, whose attributes can be picked only with a dot. */
  readonly dotOnly: boolean;
  /** The attribute that the last hop named. */
  readonly attribute?: AttributeSchema | undefined;
}

function intoObject(
  { block, dotOnly }: Position,
  attributes: ReadonlyMap<string, Type>,
  hop: Hop,
): Position | Diagnostic {
  const { kind, name, range } = hop;
  if (name === undefined || (kind === "index" && dotOnly)) {
    return error(
      "Invalid index operation",
      `This object takes no key in brackets. Write .${name ?? "NAME"} to read an attribute.`,
      range,
    );
  }
  const type = attributes.get(name);
  if (!type) {
    const remedy = suggest(name, attributes.keys(), "See the provider's documentation for the names.");
    return error(
      "Unsupported attribute",
      `This object has no argument, block or attribute named "${name}". ${remedy}`,
      range,
    );
  }
  const attribute = block?.attributes.get(name);
  const nested = block?.blocks.get(name);
  return { type, block: (nested ?? attribute?.nested)?.block, dotOnly: nested !== undefined, attribute };
}

/** Undefined where nothing more can be said. */
function advance(from: Position, hop: Hop): Position | Diagnostic | undefined {
  const { type, block, dotOnly } = from;
  if (type.kind === "object") return intoObject(from, type.attributes, hop);
  if (type.kind === "map" || (type.kind === "list" && hop.kind === "index"))
    return { type: type.element, block, dotOnly };
  const summary = hop.kind === "index" ? "Invalid index" : "Unsupported attribute";
  if (type.kind === "list")
    return error(summary, `This is a list. Pick an element first, as in [0].${hop.name}.`, hop.range);
  if (type.kind === "set") {
    return error(
      summary,
      'This is a set, whose members have no keys. Use a "for" expression, one() or tolist().',
      hop.range,
    );
  }
  return isPrimitiveType(type)
    ? error(summary, `This is a ${friendlyName(type)}, which has no parts.`, hop.range)
    : undefined;
}

function follow(
  schema: BlockSchema,
  hops: readonly Hop[],
  visit: (hop: Hop, from: Position, to: Position) => void,
): Diagnostic | undefined {
  let position: Position = { type: impliedType(schema), block: schema, dotOnly: true };
  for (const hop of hops) {
    const next = advance(position, hop);
    if (!next || "severity" in next) return next;
    visit(hop, position, next);
    position = next;
  }
  return undefined;
}

function isConstant(step: Step): boolean {
  return (
    step.kind === "attribute" || (step.kind === "index" && (step.key.kind === "string" || step.key.kind === "number"))
  );
}

/** A splat counts as an index, followed by the steps that it applies. */
function hopsOf(steps: readonly Step[]): Hop[] {
  const hops: Hop[] = [];
  for (const step of steps) {
    const { range } = step;
    if (step.kind === "attribute") hops.push({ kind: "attribute", name: step.name, range });
    else if (step.kind === "splat") hops.push({ kind: "index", name: undefined, range }, ...hopsOf(step.each));
    else hops.push({ kind: "index", name: step.key.kind === "string" ? step.key.value : undefined, range });
  }
  return hops;
}

/**
 * Checks the steps after a resource's name against its schema. As in the peers, only the steps before the first splat
 * or computed key can be an error, even inside `try`. A deprecated attribute is found past those too.
 */
export function checkAttributeSteps(reference: ResourceReference | SelfReference, schema: BlockSchema): Diagnostic[] {
  const { steps } = reference;
  const repetition = reference.kind === "resource" ? reference.resource.repetition?.kind : undefined;
  const keyHops = repetition === "count" || repetition === "for_each" ? 1 : 0;
  const warnings: Diagnostic[] = [];
  const anyProblem = follow(schema, hopsOf(steps).slice(keyHops), ({ name, range }, _, { attribute }) => {
    if (!attribute?.deprecated) return;
    const remedy = attribute.deprecationMessage || "See the provider's documentation for what replaces it.";
    const owner = reference.kind === "self" ? "self" : formatResourceName(reference.resource);
    const detail = `The attribute "${name}" is deprecated. ${remedy}`;
    warnings.push({ ...warning("Deprecated value used", detail, range), deprecationOrigin: `${owner}.${name}` });
  });
  if (!anyProblem) return warnings;

  const firstComputed = steps.findIndex((step) => !isConstant(step));
  const fixed = reference.kind === "self" ? [] : firstComputed < 0 ? steps : steps.slice(0, firstComputed);
  const problem = follow(schema, hopsOf(fixed).slice(keyHops), () => undefined);
  return problem ? [problem] : warnings;
}

function hopsAlong(path: Path, range: SourceRange): Hop[] {
  return path.map((step) => {
    const name = step.kind === "attribute" ? step.name : step.key.kind === "string" ? step.key.value : undefined;
    return { kind: step.kind, name, range };
  });
}

/** Checks the paths of `ignore_changes` against a schema, and warns of those that can have no effect. */
export function checkIgnoreChanges(schema: BlockSchema, ignore: IgnoreChanges): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  for (const { path, range } of ignore === "all" ? [] : ignore) {
    let remedy: string | undefined;
    const problem = follow(schema, hopsAlong(path, range), ({ name }, _, { attribute }) => {
      if (attribute?.computed && !attribute.optional)
        remedy ??= `The provider alone decides "${name}". Remove it from the list.`;
    });
    remedy ??= misspelling(impliedType(schema), withoutLastKey(path));
    if (problem) diagnostics.push(problem);
    else if (remedy) diagnostics.push(ineffectiveIgnore(remedy, range));
  }
  return diagnostics;
}

/** Warns of an entry of `replace_triggered_by` that can never fire. Its mistakes are found as those of a reference. */
export function checkTrigger(schema: BlockSchema, { path, expression: { range } }: Trigger): Diagnostic[] {
  let remedy: string | undefined;
  const problem = follow(schema, hopsAlong(path, range), ({ name }, _, { attribute }) => {
    if (attribute?.writeOnly)
      remedy ??= `"${name}" is write-only, so no plan sees it change. Name an argument that is stored.`;
  });
  remedy ??= misspelling(impliedType(schema), path);
  return remedy && !problem ? [ineffectiveTrigger(remedy, range)] : [];
}
