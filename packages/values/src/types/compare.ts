import type { ValueError } from "../result.ts";
import { quote } from "../text/quote.ts";
import { attributeStep, indexStep, type Path } from "../values/path.ts";
import { friendlyName } from "./names.ts";
import { isCollectionType, type Type } from "./type.ts";

export function typeEquals(a: Type, b: Type): boolean {
  return a === b || (a.depth === b.depth && matches(a, b, true));
}

/** Whether a value of type `given` fits `constraint` with no conversion: equal, but for `dynamic` in the constraint. */
export function conforms(given: Type, constraint: Type): boolean {
  return matches(given, constraint, false);
}

function matches(a: Type, b: Type, exactly: boolean): boolean {
  if (a === b || (!exactly && b.kind === "dynamic")) return true;
  if (a.kind !== b.kind) return false;
  if (a.kind === "object" && b.kind === "object") {
    if (a.attributes.size !== b.attributes.size || (exactly && a.optional.size !== b.optional.size)) return false;
    for (const [name, type] of a.attributes) {
      const other = b.attributes.get(name);
      if (other === undefined || !matches(type, other, exactly)) return false;
    }
    if (exactly) for (const name of a.optional) if (!b.optional.has(name)) return false;
    return true;
  }
  if (a.kind === "tuple" && b.kind === "tuple") {
    if (a.elements.length !== b.elements.length) return false;
    return a.elements.every((type, i) => matches(type, b.elements[i] ?? type, exactly));
  }
  return isCollectionType(a) && isCollectionType(b) ? matches(a.element, b.element, exactly) : true;
}

/** Each way in which `given` fails to conform. A path stops at a collection, whose elements share one type. */
export function conformanceErrors(given: Type, constraint: Type): ValueError[] {
  return Array.from(differences(given, constraint, []));
}

function* differences(given: Type, wanted: Type, path: Path): Generator<ValueError> {
  if (conforms(given, wanted)) return;
  if (given.kind === "object" && wanted.kind === "object") {
    for (const name of given.attributes.keys()) {
      if (!wanted.attributes.has(name)) yield { path, message: `unsupported attribute ${quote(name)}` };
    }
    for (const [name, type] of wanted.attributes) {
      const found = given.attributes.get(name);
      if (found) yield* differences(found, type, [...path, attributeStep(name)]);
      else yield { path, message: `missing required attribute ${quote(name)}` };
    }
  } else if (given.kind === "tuple" && wanted.kind === "tuple") {
    if (given.elements.length !== wanted.elements.length) {
      yield { path, message: `${wanted.elements.length} elements are required, but got ${given.elements.length}` };
      return;
    }
    for (const [i, type] of wanted.elements.entries()) {
      yield* differences(given.elements[i] ?? type, type, [...path, indexStep(i)]);
    }
  } else if (given.kind === wanted.kind && isCollectionType(given) && isCollectionType(wanted)) {
    yield* differences(given.element, wanted.element, path);
  } else {
    yield { path, message: `${friendlyName(wanted)} required, but received ${friendlyName(given)}` };
  }
}
