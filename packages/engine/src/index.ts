export { Engine } from "./engine.ts";
export * from "./explain/index.ts";
export type * from "./model/events.ts";
export type * from "./model/host.ts";
export type * from "./model/order.ts";
export { hasChanges, leavesWork } from "./model/plan.ts";
export type * from "./model/plan.ts";
export type * from "./model/requests.ts";
export { decodePlan, encodePlan, isPlanFile, type DecodedPlan } from "./plan-file/file.ts";
