export { checkAttributeSteps, checkIgnoreChanges, checkTrigger } from "./attribute-steps.ts";
export { decodeBody } from "./decode.ts";
export { ignoreChanges, namedPart } from "./ignore-changes.ts";
export { ineffectiveIgnore, ineffectiveTrigger, misspelling, withoutLastKey } from "./lifecycle-paths.ts";
export { locate } from "./locate.ts";
