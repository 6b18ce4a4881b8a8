export { SwaleError } from "./error.ts";
export { openFolder } from "./folder.ts";
export { SENSITIVE, UNKNOWN, type Data, type Value, type Values } from "./model/data.ts";
export type * from "./model/events.ts";
export type * from "./model/folder.ts";
export type * from "./model/options.ts";
export type * from "./model/plan.ts";
export type * from "./model/results.ts";
