// The functions under `miniSearch` are sent to the browser as text, so each may use nothing outside itself.
import type { DefaultTheme } from "vitepress";

const FLAG_ROW = /<tr id="([^"]+)">\s*<td[^>]*><code>(-[a-z-]+)(.*?)<\/tr>/gs;

export const SEARCH: DefaultTheme.LocalSearchOptions = {
  /** The index has an entry for each heading. Here each flag's row gets one, so that a search leads to the row. */
  _render(source, env, md) {
    const html = md.render(source, env);
    const entries = Array.from(html.matchAll(FLAG_ROW), ([, id = "", flag, rest]) => {
      const owner = id.slice(0, id.indexOf("--")).replaceAll("-", " ");
      return `<h2>${flag} (${owner})<a class="header-anchor" href="#${id}"></a></h2><p>${rest}</p>`;
    });
    return html.replace(FLAG_ROW, "") + entries.join("");
  },
  miniSearch: {
    options: {
      // A flag or a name with `_` is indexed whole as well as by its words. So `-json` is not taken for "JSON", nor
      // `TF_LOG` for the function `log`.
      tokenize: (text) => [
        ...(text.match(/[\p{L}\p{N}]+/gu) ?? []),
        ...(text.match(/(?<![\w-])-[a-z][a-z-]*|\b[a-z\d]+_\w+/gi) ?? []),
      ],
    },
    searchOptions: {
      tokenize: (query) => query.replaceAll("--", "-").match(/(?<![\w-])-[a-z][a-z-]*|[\p{L}\p{N}_]+/gu) ?? [],
      fuzzy: (term) => (/[-_]/.test(term) ? false : 0.2),
      boostDocument(id: string, term, stored) {
        const title = String(stored?.["title"]).toLowerCase();
        const isExact = title === term || title.startsWith(`${term} (`);
        if (id.includes("/reference/packages/")) return isExact ? 0.2 : 0.02;
        if (id.includes("#shared-flags--")) return isExact ? 8 : 1;
        if (isExact) return 4;
        // "Install swale" answers "install" better than a section on installing something else.
        return title === `${term} swale` ? 8 : 1;
      },
    },
  },
};
