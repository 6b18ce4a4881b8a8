export type * from "./model.ts";
export { Tester } from "./tester.ts";
