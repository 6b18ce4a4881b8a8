/** A comment or description as Markdown. Outside code, a "<" would start a tag. */
export function prose(text: string): string {
  return text.replace(/\{@link (\w+)\}/g, "`$1`").replace(/`[^`]*`|</g, (match) => (match === "<" ? "&lt;" : match));
}
