export { Cell, Continuation, FAILED } from "./cells/cell.ts";
export type { Attempt, CellStatus, Compute, Failed, Result } from "./cells/cell.ts";
export type { CycleStep } from "./cells/cycles.ts";
export { Runner, type RunnerOptions } from "./cells/runner.ts";
export { reachable, stronglyConnected } from "./components.ts";
export { Limiter } from "./schedule/limiter.ts";
export { schedule, type ScheduleOptions, type Task, type TaskStatus, type Turn } from "./schedule/scheduler.ts";
