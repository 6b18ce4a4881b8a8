/** A named text. Ranges point at it, so a diagnostic can always show its excerpt. */
export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

/** The text from `start` up to, but not including, `end`. Both are UTF-16 offsets. */
export interface SourceRange {
  readonly file: SourceFile;
  readonly start: number;
  readonly end: number;
}

/** The range from the start of `first` to the end of `last`. */
export function rangeBetween(first: SourceRange, last: SourceRange): SourceRange {
  return { file: first.file, start: first.start, end: last.end };
}

/** The source text that a range covers. */
export function textOf(range: SourceRange): string {
  return range.file.text.slice(range.start, range.end);
}
