import { defineConfig } from "vitepress";
import { brokenLinks } from "./links.ts";
import { linkNames } from "./markdown/name-links.ts";
import { markTables } from "./markdown/tables.ts";
import { SEARCH } from "./search.ts";
import { sidebar } from "./sidebar.ts";

export default defineConfig({
  title: "swale",
  description: "Runs Terraform and OpenTofu configurations unchanged, with their providers and state.",
  head: [["link", { rel: "icon", href: "/icon.svg" }]],
  srcExclude: ["README.md", "CHANGELOG.md"],
  outDir: "dist",
  metaChunk: true,
  markdown: { languageAlias: { rego: "hcl" }, config: (md) => md.use(markTables).use(linkNames) },
  themeConfig: {
    logo: { src: "/icon.svg", alt: "" },
    notFound: { quote: "This page does not exist. Search the manual, or start from the first page." },
    nav: [
      { text: "Playground", link: "/playground" },
      { text: "Manual", link: "/guide/getting-started", activeMatch: "^/guide/(?!commands)" },
      { text: "Commands", link: "/guide/commands" },
      { text: "Functions", link: "/reference/functions" },
    ],
    sidebar,
    search: { provider: "local", options: SEARCH },
  },
  vite: {
    esbuild: { jsx: "automatic", jsxImportSource: "vue" },
    build: { target: "es2022", chunkSizeWarningLimit: 1024, reportCompressedSize: false },
  },
  buildEnd({ outDir, site }) {
    const broken = brokenLinks(outDir, site.base);
    if (broken.length > 0) throw new Error(`Broken links:\n${broken.join("\n")}`);
  },
});
