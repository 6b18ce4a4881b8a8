export type * from "./provider.ts";
export type * from "./schema/schema.ts";
