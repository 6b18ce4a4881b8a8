import { defineConfig } from "vitepress";

const pages = {
  "getting-started": "Getting started",
  dataflow: "What swale knows, waits for and defers",
  explaining: "Explaining a plan",
  testing: "Testing a module",
  terminal: "The terminal",
  "pull-requests": "Plans in pull requests",
  commands: "Commands and flags",
  backends: "Backends and locks",
  automation: "CI, Terragrunt and policy checks",
  api: "The API",
  recovery: "Recovery",
  differences: "Differences from the peers",
  limits: "Limits",
  performance: "Performance",
};

export default defineConfig({
  title: "swale",
  description: "Runs Terraform and OpenTofu configurations, and keeps what it knows.",
  srcExclude: ["README.md", "CHANGELOG.md"],
  themeConfig: {
    sidebar: Object.entries(pages).map(([page, text]) => ({ text, link: `/guide/${page}` })),
    search: { provider: "local" },
  },
});
