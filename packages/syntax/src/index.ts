export { closestName, suggest } from "./source/closest-name.ts";
export { error, hasErrors, sortDiagnostics, warning } from "./source/diagnostic.ts";
export type { Diagnostic, DiagnosticValue } from "./source/diagnostic.ts";
export { describeRange, lineRange, offsetAt, positionAt } from "./source/position.ts";
export type { Position } from "./source/position.ts";
export { rangeBetween, textOf } from "./source/range.ts";
export type { SourceFile, SourceRange } from "./source/range.ts";

export type * from "./tree/expression.ts";
export type * from "./tree/structure.ts";
export type * from "./tree/schema.ts";

export { MAX_FORMATTED_LENGTH, MAX_NESTING, MAX_SOURCE_LENGTH, MAX_SYNTAX_ERRORS } from "./limits.ts";
export { parseExpression, parseFile, parseTemplate } from "./parse/parse.ts";
export { parseJsonExpression, parseJsonFile } from "./json/parse.ts";
export { isIdentifier } from "./scan/characters.ts";
export type { TokenKind } from "./scan/token.ts";
export { tokenize } from "./scan/tokenize.ts";
export type { Token } from "./scan/tokenize.ts";

export { print } from "./tree/print.ts";
export { withFileName } from "./tree/rename.ts";
export { childrenOf, nodeAt, pathAt, walk } from "./tree/walk.ts";

export { readAttributes, readBody } from "./read/read-body.ts";
export { asCall, asKeyword, asList, asLiteral, asMap, asNative, asTraversal } from "./read/static.ts";
export type { LiteralKey, StaticStep, StaticTraversal } from "./read/static.ts";

export { quoteString } from "./edit/quote.ts";
export { findBlock } from "./edit/block-path.ts";
export type { BlockPath, BlockSelector } from "./edit/block-path.ts";
export { addBlock, removeAttribute, removeBlock, setAttribute, setBlock } from "./edit/edit.ts";
export { literalSource } from "./edit/literal-source.ts";
export type { Literal } from "./edit/literal-source.ts";
export type { Rewritten } from "./edit/result.ts";
export { format } from "./format/format.ts";
