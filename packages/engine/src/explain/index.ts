export { blockGraph } from "./graphs/blocks.ts";
export type * from "./graphs/model.ts";
export { operationGraph } from "./graphs/operations.ts";
export type * from "./narrowed/model.ts";
export type { Span, Spans } from "./spans.ts";
export type * from "./timeline/model.ts";
export { TimelineRecorder } from "./timeline/recorder.ts";
export type * from "./why/model.ts";
export type { Questions } from "./questions.ts";
