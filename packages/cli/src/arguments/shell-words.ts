// A word's pieces: 'literal', "with \" escapes", an escaped character, or plain characters.
const PIECE = /(\s+)|'([^']*)'|"((?:[^"\\]|\\.)*)"|\\(.)|([^\s'"\\]+)/gsy;

/** Splits text as a shell would, but expands nothing. Undefined if a quote or an escape is left open. */
export function shellWords(text: string): string[] | undefined {
  const words: string[] = [];
  let word: string | undefined;
  let consumed = 0;
  for (const [piece, space, single, double, escaped, plain] of text.matchAll(PIECE)) {
    consumed += piece.length;
    if (space === undefined) {
      word = (word ?? "") + (single ?? double?.replace(/\\(["\\$`])/g, "$1") ?? escaped ?? plain);
    } else if (word !== undefined) {
      words.push(word);
      word = undefined;
    }
  }
  if (word !== undefined) words.push(word);
  return consumed === text.length ? words : undefined;
}
