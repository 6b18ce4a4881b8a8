export { closestName } from "./source/closest-name.ts";
export { error, hasErrors, sortDiagnostics, warning } from "./source/diagnostic.ts";
export type { Diagnostic, DiagnosticValue } from "./source/diagnostic.ts";
export { describeRange, lineRange, offsetAt, positionAt } from "./source/position.ts";
export type { Position } from "./source/position.ts";
export { rangeBetween, textOf } from "./source/range.ts";
export type { SourceFile, SourceRange } from "./source/range.ts";

export type * from "./tree/expression.ts";
export type * from "./tree/structure.ts";
export type * from "./read/schema.ts";
