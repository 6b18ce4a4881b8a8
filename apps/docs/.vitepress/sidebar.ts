import { existsSync } from "node:fs";
import { join } from "node:path";
import type { DefaultTheme } from "vitepress";
import { packages, SITE } from "../src/generate/packages.ts";

const GROUPS = {
  Start: {
    "/guide/getting-started": "Getting started",
    "/guide/switching": "Switching from a peer, and back",
    "/guide/dataflow": "What swale knows, waits for and defers",
  },
  "Everyday work": {
    "/guide/installing": "Installing providers and modules",
    "/guide/backends": "Backends and locks",
    "/guide/recovery": "Recovering from a crash",
    "/guide/explaining": "Explaining a plan",
    "/guide/refactoring": "Refactoring",
    "/guide/testing": "Testing a module",
    "/guide/terminal": "The terminal",
  },
  Automation: {
    "/guide/automation": "CI, Terragrunt and policy checks",
    "/guide/pull-requests": "Plans in pull requests",
    "/guide/api": "The API",
    "/guide/libraries": "The libraries",
  },
  Reference: {
    "/guide/commands": "Commands and flags",
    "/reference/functions": "Functions",
    "/guide/differences": "Differences from the peers",
    "/guide/limits": "Limits",
    "/guide/performance": "Performance",
  },
};

/** A page of the guide is listed if it has a file. The manual's test fails on a file that is not listed. */
const exists = (link: string): boolean => !link.startsWith("/guide/") || existsSync(join(SITE, `${link}.md`));

export const sidebar: DefaultTheme.SidebarItem[] = [
  ...Object.entries(GROUPS).map(([text, pages]) => ({
    text,
    items: Object.entries(pages).flatMap(([link, title]) => (exists(link) ? [{ text: title, link }] : [])),
  })),
  {
    text: "Packages",
    collapsed: true,
    items: packages().map(({ name, folder }) => ({ text: name, link: `/reference/packages/${folder}` })),
  },
];
