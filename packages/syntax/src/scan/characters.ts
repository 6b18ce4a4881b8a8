export const TAB = 9;
export const LF = 10;
export const CR = 13;
export const SPACE = 32;
export const QUOTE = 34;
export const DOLLAR = 36;
export const PERCENT = 37;
const PLUS = 43;
export const MINUS = 45;
const DOT = 46;
export const BACKSLASH = 92;
export const OPEN_BRACE = 123;
export const TILDE = 126;

/** Where the text starts, past a byte order mark. */
export function contentStart(text: string): number {
  return text.charCodeAt(0) === 0xfeff ? 1 : 0;
}

export function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

function isAsciiLetter(code: number): boolean {
  return (code >= 97 && code <= 122) || code === 95 || (code >= 65 && code <= 90);
}

let unicodeIdentifier: RegExp | undefined;

/** Identifier = (ID_Start | "_") (ID_Continue | "-")*. Gives `start` if there is none. */
export function identifierEnd(text: string, start: number): number {
  let at = start;
  let code = text.charCodeAt(at);
  if (isAsciiLetter(code)) {
    do code = text.charCodeAt(++at);
    while (isAsciiLetter(code) || isDigit(code) || code === MINUS);
  }
  if (!(code > 127)) return at;
  unicodeIdentifier ??= new RegExp("[\\p{ID_Start}_][\\p{ID_Continue}-]*", "uy");
  unicodeIdentifier.lastIndex = start;
  return unicodeIdentifier.test(text) ? unicodeIdentifier.lastIndex : start;
}

/** Whether the text can be written as a bare name. */
export function isIdentifier(text: string): boolean {
  return text !== "" && identifierEnd(text, 0) === text.length;
}

/** Takes in every dot and exponent that digits follow, so that `1.2.3` is one mistaken number. */
export function numberEnd(text: string, start: number): number {
  let end = start + 1;
  for (let at = end; ;) {
    const code = text.charCodeAt(at++);
    if (isDigit(code)) end = at;
    else if (code === 101 || code === 69) {
      const sign = text.charCodeAt(at);
      if (sign === PLUS || sign === MINUS) at++;
      if (!isDigit(text.charCodeAt(at))) return end;
    } else if (code !== DOT) return end;
  }
}

/** Unicode's White_Space, which differs from what `trim` removes at U+0085 and U+FEFF. */
function isWhiteSpace(code: number): boolean {
  if (code < 128) return code === SPACE || (code >= TAB && code <= CR);
  return code === 0x85 || (code !== 0xfeff && String.fromCharCode(code).trim() === "");
}

/** The first offset from `start` that holds no white space, or `end`. */
export function skipWhiteSpace(text: string, start = 0, end = text.length): number {
  let at = start;
  while (at < end && isWhiteSpace(text.charCodeAt(at))) at++;
  return at;
}

export function trimWhiteSpaceEnd(text: string): string {
  let end = text.length;
  while (end > 0 && isWhiteSpace(text.charCodeAt(end - 1))) end--;
  return text.slice(0, end);
}

/** The length of the line ending at an offset: 0, 1 or 2. */
export function newlineLength(text: string, at: number): number {
  const code = text.charCodeAt(at);
  return code === LF ? 1 : code === CR && text.charCodeAt(at + 1) === LF ? 2 : 0;
}

/** Where the line that holds an offset ends, before its line ending. */
export function lineEnd(text: string, at: number): number {
  const end = text.indexOf("\n", at);
  if (end < 0) return text.length;
  return end > at && text.charCodeAt(end - 1) === CR ? end - 1 : end;
}

/** Where the line that holds an offset starts. */
export function lineStart(text: string, at: number): number {
  return Math.max(at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1, contentStart(text));
}

/** The first offset from `start` that holds neither a space nor a tab. */
export function skipBlanks(text: string, start: number): number {
  let at = start;
  for (let code = text.charCodeAt(at); code === SPACE || code === TAB;) code = text.charCodeAt(++at);
  return at;
}
