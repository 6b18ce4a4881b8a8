const TOKEN = /\/\*.*?\*\/|\/\/.*|"(?:\\.|[^"\\\n])*"|[\w$]+|[&<>]/g;
const KEYWORDS = new Set(["class", "const", "extends", "function", "implements", "interface", "readonly", "type"]);

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** A declaration as HTML, with the types in `links` linked. The site's highlighter can link nothing, and is far slower. */
export function declarationHtml(code: string, links: ReadonlyMap<string, string>): string {
  const marked = code.replace(TOKEN, (token: string, offset: number) => {
    const span = (kind: string): string => `<span class="code-${kind}">${escaped(token)}</span>`;
    if (token.startsWith("/")) return span("comment");
    if (token.startsWith('"')) return span("string");
    if (KEYWORDS.has(token) && code[offset + token.length] === " ") return span("keyword");
    return links.has(token) ? `<a href="${links.get(token)}">${token}</a>` : escaped(token);
  });
  const lines = marked
    .split("\n")
    .map((line) => `<span class="hanging" style="--indent:${line.search(/\S|$/)}">${line}\n</span>`);
  return `<pre class="declaration">${lines.join("")}</pre>`;
}
