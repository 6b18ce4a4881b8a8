import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { timelinePage } from "@swale/render";
import { expect, onTestFinished, test } from "vitest";
import { DIAMOND, MARKUP } from "../test/support/timeline.ts";

/** What `act` returns when Chromium runs it in the page. */
function inBrowser(page, act) {
  const folder = mkdtempSync(join(tmpdir(), "swale-timeline-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const file = join(folder, "page.html");
  writeFileSync(file, `${page}<script>document.title = encodeURIComponent(JSON.stringify((${act})()))</script>`);
  const flags = ["--headless", "--no-sandbox", "--disable-background-networking", `--user-data-dir=${folder}`];
  const dom = execFileSync("chromium", [...flags, "--dump-dom", pathToFileURL(file).href], { stdio: "pipe" });
  return JSON.parse(decodeURIComponent(/<title>(.*?)<\/title>/.exec(dom.toString())[1]));
}

test("selecting an operation shows what it waited for, and the filters hide rows", () => {
  const seen = inBrowser(timelinePage(DIAMOND, "swale apply"), () => {
    const names = (selector) => [...document.querySelectorAll(`${selector} bdi`)].map((each) => each.textContent);
    document.querySelector('.row[data-op="3"]').click();
    const [details, awaited] = [document.querySelector("#details").textContent, names(".awaited")];
    document.querySelector("#only").click();
    const critical = names(".row:not([hidden])");
    const filter = Object.assign(document.querySelector("#filter"), { value: "DATA" });
    filter.dispatchEvent(new Event("input"));
    return { details, awaited, critical, filtered: names(".row:not([hidden])"), images: document.images.length };
  });
  expect(seen).toEqual({
    details: expect.stringContaining(`It waited longest for create x.database.It also waited for create ${MARKUP}.`),
    awaited: [MARKUP, "x.database"],
    critical: ["x.network", "x.database", "x.record"],
    filtered: ["x.database"],
    images: 0,
  });
});
