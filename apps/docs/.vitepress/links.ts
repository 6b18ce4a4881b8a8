import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const ORIGIN = "http://site.invalid";

/** The links of a built site that lead to no file or no anchor in it. VitePress checks only the pages' links to pages. */
export function brokenLinks(directory: string, base = "/"): string[] {
  const names = readdirSync(directory, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".html"));
  const pages = new Map(names.map((name) => [name, readFileSync(join(directory, name), "utf8")]));
  return [...pages].flatMap(([name, html]) => {
    const links = new Set(
      Array.from(html.matchAll(/<(?:a|img)\b[^>]*? (?:href|src)="([^"]*)"/g), ([, link = ""]) => link),
    );
    const isBroken = (link: string): boolean => {
      const { origin, pathname, hash } = new URL(link, ORIGIN + base + name);
      if (origin !== ORIGIN) return false;
      const file = decodeURIComponent(pathname.slice(base.length)).replace(/(^|\/)$/, "$1index.html");
      const anchor = decodeURIComponent(hash.slice(1));
      if (anchor === "") return !existsSync(join(directory, file));
      // The playground's fragments name its examples.
      if (file === "playground.html" && existsSync(new URL(`../examples/${anchor}`, import.meta.url))) return false;
      return !pages.get(file)?.includes(` id="${anchor}"`);
    };
    return [...links].filter(isBroken).map((link) => `${name}: ${link}`);
  });
}
