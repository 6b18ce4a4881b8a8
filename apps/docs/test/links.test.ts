import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { brokenLinks } from "../.vitepress/links.ts";

test("a link to a missing page, picture, anchor or example is found", () => {
  const site = mkdtempSync(join(tmpdir(), "swale-site-"));
  onTestFinished(() => rmSync(site, { recursive: true }));
  const good = ["/", "#here", "../index.html#top", "/playground.html#one-output", "https://example.com/#x"];
  const bad = ["b.html", "#gone", "/#here", "/playground.html#no-such-example"];
  const links = [...good, ...bad].map((link) => `<a class="x" href="${link}">`).join("");
  mkdirSync(join(site, "guide"));
  writeFileSync(join(site, "index.html"), '<h1 id="top">');
  writeFileSync(join(site, "guide/a.html"), `<h1 id="here">${links}<img src="/gone.png">`);
  expect(brokenLinks(site)).toEqual([...bad, "/gone.png"].map((link) => `guide/a.html: ${link}`));
});
