import { isCollectionType, type Type } from "./type.ts";

/** A type as messages name it: `list of string`, `object`. */
export function friendlyName(type: Type): string {
  return isCollectionType(type) ? `${type.kind} of ${friendlyName(type.element)}` : type.kind;
}

/** As `friendlyName`, for a type that is asked for: `dynamic` reads "any type". */
export function constraintName(type: Type): string {
  if (!isCollectionType(type)) return type.kind === "dynamic" ? "any type" : type.kind;
  return `${type.kind} of ${type.element.kind === "dynamic" ? "any single type" : constraintName(type.element)}`;
}

/** A type as a variable's `type` spells it: `list(object({a=string,b=optional(any)}))`. */
export function formatType(type: Type): string {
  if (isCollectionType(type)) return `${type.kind}(${formatType(type.element)})`;
  if (type.kind === "tuple") return `tuple([${type.elements.map(formatType).join(",")}])`;
  if (type.kind !== "object") return type.kind === "dynamic" ? "any" : type.kind;
  const attributes = Array.from(type.attributes, ([name, attribute]) => {
    const key = /^[\p{ID_Start}_][\p{ID_Continue}-]*$/u.test(name) ? name : JSON.stringify(name);
    return `${key}=${type.optional.has(name) ? `optional(${formatType(attribute)})` : formatType(attribute)}`;
  });
  return `object({${attributes.join(",")}})`;
}
