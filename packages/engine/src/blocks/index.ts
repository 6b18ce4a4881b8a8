export { checkAttributeSteps, checkIgnoreChanges } from "./attribute-steps.ts";
export { decodeBody } from "./decode.ts";
export { ignoreChanges, namedPart } from "./ignore-changes.ts";
export { locate } from "./locate.ts";
