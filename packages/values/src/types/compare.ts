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
