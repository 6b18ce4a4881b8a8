// Where the marks of a result belong, for the functions whose whole result Terraform marks for any marked part.
// Invariant: the content of what is left unmarked is the same whatever the marked parts of the arguments hold.
import { deepMarks, depthOf, formatPath, hashKey, isWhollyKnown, markedPaths, markPaths } from "@swale/values";
import { SENSITIVE, transform, unmarkDeep, values, walk, withMarks } from "@swale/values";
import type { Marks, Type, Value } from "@swale/values";
import { elementsOf } from "../arguments.ts";
import type { MarkedCall } from "../definition.ts";

/** Elements are told apart by their unmarked parts only while their marked ones are at no more places than this. */
const MAX_MARKED_PLACES = 100;

function marksOfAll(all: readonly Value[]): Marks {
  return all.reduce((marks, value) => marks | deepMarks(value), 0);
}

/** The marks of the collections and structures in a value, whose type spells out keys and lengths. */
function marksOfShapes(value: Value): Marks {
  let marks: Marks = 0;
  walk(value, (part) => {
    if (part.type.depth > 0) marks |= part.marks;
    return depthOf(part) > 0 && deepMarks(part) !== 0;
  });
  return marks;
}

/** The names of the attributes that a type has, at all levels. */
function namesIn(type: Type): string[] {
  if (type.kind === "object") return [...type.attributes.names, ...type.attributes.items.flatMap(namesIn)];
  if (type.kind === "tuple") return type.elements.flatMap(namesIn);
  return "element" in type ? namesIn(type.element) : [];
}

/** For a function that gives its first argument that is not passed over. */
function firstNotPassedOver(
  { args, result, assumesAnyInputs }: MarkedCall,
  isPassedOver: (value: Value) => boolean,
): Value {
  const position = args.findIndex((argument) => !isPassedOver(argument));
  const chosen = args[position] ?? values.dynamic;
  const [earlier, later] = [marksOfAll(args.slice(0, position)), args.slice(position + 1)];
  // An unknown may turn out to be passed over. With some inputs it is not, so a validation cannot refuse it for that.
  if (chosen.kind === "unknown")
    return withMarks(result, earlier | chosen.marks | (assumesAnyInputs ? 0 : marksOfAll(later)));
  if (result.kind === "unknown") return withMarks(result, earlier | deepMarks(chosen));
  // Conversion to the common type can bring the keys of a later argument into the result's type, as of an empty list.
  const ownNames = new Set(namesIn(chosen.type));
  const hasOtherNames = namesIn(result.type).some((name) => !ownNames.has(name));
  const converting = hasOtherNames ? later.reduce((all, each) => all | marksOfShapes(each), 0) : 0;
  return withMarks(markPaths(result, markedPaths(chosen, SENSITIVE), SENSITIVE), earlier | converting);
}

export function coalesce(call: MarkedCall): Value {
  return firstNotPassedOver(call, (value) => value.kind === "null" || (value.kind === "string" && value.value === ""));
}

export function coalescelist(call: MarkedCall): Value {
  return firstNotPassedOver(call, (list) => list.kind !== "unknown" && elementsOf(list).length === 0);
}

export function one({ args: [list], result }: MarkedCall): Value | undefined {
  if (list?.kind !== "list" && list?.kind !== "tuple") return undefined;
  return withMarks(list.elements[0] ?? result, list.marks);
}

/** Where the elements differ in their unmarked parts, none is dropped, and no secret has had a say in that. */
export function distinct({ args: [list] }: MarkedCall): Value | undefined {
  if (list?.kind !== "list") return undefined;
  const paths = list.elements.flatMap((element) => markedPaths(element, SENSITIVE));
  const places = [...new Map(paths.map((path) => [formatPath(path), path])).values()];
  if (places.length > MAX_MARKED_PLACES) return undefined;
  // A place that is secret in one element is left out of all, or the comparison would tell something of the secret.
  const unmarkedParts = list.elements.map((element) =>
    transform(markPaths(element, places, SENSITIVE), (part) => (part.marks === 0 ? part : values.null(part.type))),
  );
  const areApart =
    unmarkedParts.every(isWhollyKnown) && new Set(unmarkedParts.map(hashKey)).size === list.elements.length;
  return areApart ? list : undefined;
}

export function matchkeys({ args: [list, ...deciding], result, callWith }: MarkedCall): Value | undefined {
  if (list?.kind !== "list" || result.kind === "unknown") return undefined;
  return withMarks(callWith([list, ...deciding.map((each) => unmarkDeep(each))]), list.marks | marksOfAll(deciding));
}
