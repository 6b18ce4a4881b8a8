import { attributeStep, conforms, friendlyName, hashKey, identical, isMapping, isSequence } from "@swale/values";
import { isWhollyKnown, satisfies, values, type Path, type SetValue, type Value } from "@swale/values";
import { holdsOne, member, objectAt, pathTo, type Nest, type Slot } from "../schema/nesting.ts";
import type { BlockSchema } from "../schema/schema.ts";
import { concealed, describe, type Violation } from "./violation.ts";

type Check = (planned: Value, actual: Value, path: Path) => Violation[];

/**
 * Checks that a later plan, or the result of an apply, keeps to a plan: what was known is the same, and what was
 * unknown has the type and the refinements that were promised.
 */
export function checkCompatible(block: BlockSchema, planned: Value, actual: Value): Violation[] {
  return checkObject(block, planned, actual, []);
}

function checkObject(block: BlockSchema, planned: Value, actual: Value, path: Path): Violation[] {
  if (identical(planned, actual)) return [];
  if (planned.kind === "null" || actual.kind === "null") {
    if (planned.kind === actual.kind) return [];
    const change = planned.kind === "null" ? "was absent, but now present" : "was present, but now absent";
    return [{ path, message: path.length === 0 ? `root object ${change}` : change }];
  }
  const violations: Violation[] = [];
  const note = (found: readonly Violation[]): void => found.forEach((each) => violations.push(each));
  block.attributes.forEach(({ sensitive }, name) => {
    const before = member(block, planned, name);
    const after = member(block, actual, name);
    if (before === after) return;
    const here = [...path, attributeStep(name)];
    note(concealed(sensitive, here, checkValue(before, after, here)));
  });
  block.blocks.forEach((nest, name) => {
    const here = [...path, attributeStep(name)];
    note(checkBlocks(nest, member(block, planned, name), member(block, actual, name), here));
  });
  return violations;
}

function checkBlocks(nest: Nest, planned: Value, actual: Value, path: Path): Violation[] {
  // A dynamic block with an unknown for_each may turn into any number of blocks.
  if (planned.kind === "unknown") return [];
  const checkOne: Check = (before, after, here) => checkObject(nest.block, before, after, here);
  if (holdsOne(nest)) return checkOne(planned, actual, path);
  if (planned.kind === "null" || actual.kind === "null" || actual.kind === "unknown") return [];
  return checkParts(planned, actual, path, checkOne, "block count");
}

function checkValue(planned: Value, actual: Value, path: Path): Violation[] {
  if (planned.type.kind === "dynamic" || identical(planned, actual)) return [];
  const fail = (message: string): Violation[] => [{ path, message }];
  if (!conforms(actual.type, planned.type)) {
    return fail(
      `wrong final value type: ${friendlyName(planned.type)} required, but have ${friendlyName(actual.type)}`,
    );
  }
  if (planned.kind === "unknown") {
    return satisfies(actual, planned.refinements)
      ? []
      : fail(`was unknown, but now ${describe(actual)}, which the plan had ruled out`);
  }
  if (planned.kind === "null" && actual.kind === "null") return [];
  if (planned.kind !== actual.kind) return fail(`was ${describe(planned)}, but now ${describe(actual)}`);
  if (isSequence(planned) || isMapping(planned)) return checkParts(planned, actual, path, checkValue, "length");
  return fail(`was ${describe(planned)}, but now a different ${actual.kind}`);
}

function checkParts(planned: Value, actual: Value, path: Path, check: Check, measure: string): Violation[] {
  const before = partsOf(planned);
  const after = partsOf(actual);
  // Members of a set that were unknown may turn out to be equal, so a set alone may shrink.
  if (isSequence(planned) && (planned.kind === "set" ? after.length > before.length : after.length !== before.length)) {
    return [{ path, message: `${measure} changed from ${before.length} to ${after.length}` }];
  }
  if (planned.kind === "set" && actual.kind === "set") return checkMembers(planned, actual, path, check);
  const changed = before.flatMap(([slot, part]) => {
    const here = pathTo(path, planned, slot);
    const now = objectAt(actual, slot);
    return now ? check(part, now, here) : [{ path: here, message: "element has vanished" }];
  });
  const added = after
    .filter(([slot]) => objectAt(planned, slot) === undefined)
    .map(([slot]) => ({ path: pathTo(path, actual, slot), message: "new element has appeared" }));
  return concealed((planned.marks | actual.marks) !== 0, path, [...changed, ...added]);
}

function partsOf(value: Value): (readonly [Slot, Value])[] {
  return isMapping(value) ? [...value.entries] : isSequence(value) ? [...value.elements.entries()] : [];
}

function checkMembers(planned: SetValue, actual: SetValue, path: Path, check: Check): Violation[] {
  const fits = (before: Value, after: Value): boolean => check(before, after, path).length === 0;
  const keyOf = likenessKey(planned.elements);
  if (!allMatched(planned.elements, actual.elements, keyOf, fits)) {
    return [{ path, message: "a planned set element does not correlate with any element in actual" }];
  }
  if (!allMatched(actual.elements, planned.elements, keyOf, (after, before) => fits(before, after))) {
    return [{ path, message: "an actual set element does not correlate with any element in plan" }];
  }
  return [];
}

/** A key that a member and what it became most likely share: the attributes that all planned members knew. */
function likenessKey(planned: readonly Value[]): (member: Value) => string {
  const [first] = planned;
  if (first?.kind !== "object") return hashKey;
  const known = [...first.entries.keys()].filter((name) =>
    planned.every((each) => isWhollyKnown(objectAt(each, name) ?? each)),
  );
  return (each) => hashKey(values.tuple(known.map((name) => objectAt(each, name) ?? each)));
}

/** Looks among the members with the same key first, so that a set that is in order takes linear time. */
function allMatched(
  members: readonly Value[],
  others: readonly Value[],
  keyOf: (member: Value) => string,
  match: (member: Value, other: Value) => boolean,
): boolean {
  const alike = new Map<string, Value[]>();
  for (const other of others) {
    const key = keyOf(other);
    const group = alike.get(key);
    if (group) group.push(other);
    else alike.set(key, [other]);
  }
  return members.every((each) => {
    const matches = (other: Value): boolean => match(each, other);
    // Unknown members sort last, and fit almost anything.
    return alike.get(keyOf(each))?.some(matches) || others.findLastIndex(matches) >= 0;
  });
}
