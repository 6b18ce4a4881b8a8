import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, describe, expect, test } from "vitest";
import { controlsOf, linkTo, openPlayground, record } from "./playground.ts";
import { DIST, holdEngine, isEngine, shows, startSite } from "./site.ts";

const { visit, stop } = await startSite();
afterAll(stop);
const playground = (fragment, options) => openPlayground(visit, fragment, options);

describe("the playground", () => {
  test("each example plans and applies, beside Terraform's own answer or swale's under block-level waits", async () => {
    const { page, status, result, press } = await playground();
    const [blocks, terraform] = ['swale with order = "blocks"', "Terraform's answer"];
    const examples = [
      ["one-output", "7 to add", "done in 24 s", blocks, "failed after 82 s"],
      ["connected", "7 to add", "done in 15 s", blocks, "done in 17 s"],
      ["conditionals", "2 to add", "done in 2 s", terraform, "plans this"],
      ["compacted-ids", "3 to add", "done in 4 s", terraform, "Invalid count argument"],
      ["two-modules", "0 to destroy, 1 deferred", "done in 4 s, in 2 rounds", terraform, "refuses to plan"],
      ["splat-length", "6 to add", "done in 4 s", terraform, "refuses to plan"],
      [
        "conditional-replacement",
        "1 to change, 1 to destroy",
        "done in 2 s",
        terraform,
        "1 added, 1 changed, 1 destroyed",
      ],
      ["found-moves", "3 to destroy", "done in", terraform, "3 to destroy"],
      ["two-roots", "4 to add", "done in 4 s", terraform, "Unable to find remote state"],
    ];
    await shows(status, "Plan:");
    expect(await page.locator("option").count()).toBe(examples.length);
    for (const [id, plan, ours, other, theirs] of examples) {
      await page.getByLabel("Project", { exact: true }).selectOption(id);
      await shows(status, plan);
      await press("Apply");
      await shows(page.getByRole("region", { name: "swale", exact: true }), ours);
      await shows(page.getByRole("region", { name: other }), theirs);
      expect(await page.locator(".timeline").count()).toBe(2);
      await shows(result, "Apply complete!");
      await shows(status, "Apply complete!");
    }
  });

  test("a bar explains itself, and found moves are written with a button", async () => {
    const { page, status, result, press } = await playground("#found-moves");
    await press("Write moves.tf");
    await shows(status, "0 to add, 0 to change, 0 to destroy");
    await page.getByLabel("Project", { exact: true }).selectOption("compacted-ids");
    await press("Apply");
    await page.locator(".bar").last().click();
    await shows(result, "ran from 2 s to 4 s. It waited for terraform_data.group.");
  });

  test("a link in the notes brings its example into view", async () => {
    const { page, status } = await playground();
    await shows(status, "7 to add");
    await page.getByRole("link", { name: "Plan two roots" }).click();
    await shows(status, "4 to add");
    await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  });

  test("the editor shows a value on hover, as text, and completes", async () => {
    const { page, editor, status, write } = await playground();
    await shows(status, "Plan:");
    await write(`locals {\n  tag = upper("<b>a</b>")\n}\n${record("local.tag")}output "a" { value = sim_record.a`);
    await editor.getByText("upper").hover();
    await shows(page.locator(".value-tooltip"), '"<B>A</B>"');
    await page.keyboard.type(".va");
    await page.getByRole("option", { name: /^value/ }).click();
    await shows(editor, "sim_record.a.value");
  });

  test("an apply plays out in time", async () => {
    const { page, status, press } = await playground("", { reducedMotion: "no-preference" });
    await shows(status, "Plan:");
    await page.evaluate(() => {
      const note = () => (document.body.dataset.ran ||= document.querySelector(".bar.running") ? "yes" : "");
      new MutationObserver(note).observe(document.querySelector(".playground"), { childList: true, subtree: true });
    });
    await press("Apply");
    await shows(page.getByRole("region", { name: "blocks" }), "never started");
    expect(await page.locator("body").getAttribute("data-ran")).toBe("yes");
  });

  test("after an apply, an edit plans an update, and the state, the console and destroy follow", async () => {
    const { status, result, press, tab, write, enter } = await playground(await linkTo({ "main.tf": record('"one"') }));
    await shows(status, "1 to add");
    await press("Apply");
    await shows(status, "Apply complete! 1 added, 0 changed, 0 destroyed.");
    await write(record('"two"'));
    await shows(result, '"one" -> "two"');
    await tab("State");
    await shows(result, 'value = "one"');
    await tab("Console");
    await enter("Expression", "upper(sim_record.a.value)");
    await shows(result, '"ONE"');
    await write("resource {");
    await shows(status, "error");
    await enter("Expression", "6 * 7");
    await shows(result, "42");
    await write(record('"two"'));
    await press("Destroy");
    await shows(result, "Destroy complete! Resources: 1 destroyed.");
    await shows(status, "Destroy complete! 1 destroyed.");
  });

  test("a mistake shows at its line, also in another file, and a file is formatted", async () => {
    const { page, status, editor, press, tab, write } = await playground();
    await shows(status, "Plan:");
    await tab("server/main.tf");
    await write('variable "name" {}\n# 😀\noutput "address" {\nvalue=var.nmae\n}\n');
    await shows(page.locator(".cm-lintRange-error").first(), "var");
    expect(await page.locator(".cm-line:has(.cm-lintRange-error)").allTextContents()).toEqual(["value=var.nmae"]);
    await tab("main.tf");
    await page.getByRole("button", { name: /server\/main\.tf:4 .*Did you mean "name"/ }).click();
    await shows(page.locator(".cm-activeLine"), "value=var.nmae");
    await press("Format");
    await shows(editor, "  value = var.nmae");
  });

  test("a shared link restores the files, and a damaged one says so", async () => {
    const { page, status, press, write, enter } = await playground("#compacted-ids");
    await shows(status, "3 to add");
    await press("New file");
    await enter("Name of the new file", "größe.tf");
    await write(record('"日本語 😀"'));
    await shows(status, "4 to add");
    await press("Share");
    await shows(status, "link that holds these files");

    const { hash } = new URL(page.url());
    const other = await playground(hash);
    await shows(other.status, "4 to add");
    await other.tab("größe.tf");
    await shows(other.editor, '"日本語 😀"');
    await other.page.goto(`/playground.html${hash.slice(0, -9)}`);
    await shows(other.status, "This link is damaged.");
  });

  test("markup in a name or value is text in every pane", async () => {
    const markup = "<img src=x onerror=alert(1)>{{7*7}}";
    const { page, status, result, press, tab, write, enter } = await playground(
      await linkTo({
        [`${markup}.tf`]: `resource "terraform_data" "a" {\n  for_each = toset(["${markup}"])\n  input = each.key\n}`,
      }),
    );
    const isText = async (locator) => {
      await shows(locator, markup);
      expect(await page.locator(".playground img").count()).toBe(0);
    };
    await isText(page.getByRole("tablist", { name: "Files" }));
    await isText(result);
    await tab("Graph");
    await page.getByRole("button", { name: markup }).click();
    await isText(page.getByRole("region", { name: "Explanation" }));
    await press("Apply");
    await isText(page.locator(".timeline").first());
    await shows(status, "Apply complete!");
    await tab("State");
    await isText(result);
    await tab("Console");
    await enter("Expression", "keys(terraform_data.a)");
    await isText(result);
    await write(`output "a" { value = file("${markup}") }`);
    await isText(page.getByRole("list", { name: "Problems" }));
  });

  test("a runaway configuration leaves the page usable, and Stop, the time limit or an edit ends it", async () => {
    const loop = (inner) => `[for n in range(1000) : 0 if length(${inner}) > n + 9]`;
    const runaway = `output "a" { value = [for a in range(1000) : 0 if length([for b in range(1000) : 0 if length(${loop("[a, b, n]")}) > 0]) > 0] }`;
    const { page, status, result, press, tab, write } = await playground(
      await linkTo({ "main.tf": record('"first"') }),
    );
    await shows(result, "will be created");
    await write(runaway);
    await shows(status, "Working…");
    await tab("State");
    await shows(result, "Nothing exists yet.");
    await press("Stop");
    await shows(status, "Stopped.");
    await tab("Plan");
    await shows(result, "There is no plan of these files.");
    await page.clock.install();
    await write(`${runaway} `);
    await shows(status, "Working…");
    await page.clock.fastForward(30_000);
    await shows(status, "Stopped after 30 seconds.");
    await write(`${runaway}\n`);
    await shows(status, "Working…");
    await write(record('"calm"'));
    await shows(status, "1 to add");
  });

  test("on a phone in the dark, it fits, and the keyboard reaches the graph's explanations", async () => {
    const { page, status, editor } = await playground("", {
      viewport: { width: 360, height: 740 },
      colorScheme: "dark",
    });
    await shows(status, "Plan:");
    await editor.focus();
    const keys = async (...names) => {
      for (const name of names) await page.keyboard.press(name);
    };
    await keys("Tab", "ArrowRight", "Tab", "Tab", "Enter");
    await shows(page.getByRole("region", { name: "Explanation" }), "will be created.");
    await editor.focus();
    await keys("Control+Enter");
    await shows(status, "Apply complete!");
    expect(
      await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.className]),
    ).toEqual([360, expect.stringContaining("dark")]);
  });
});

test("the engine is under 500 kB compressed, and is loaded only where it runs", async () => {
  const bundles = readdirSync(join(DIST, "assets")).filter((name) => isEngine(`/${name}`));
  const sizes = bundles.map((name) => gzipSync(readFileSync(join(DIST, "assets", name))).length);
  expect(sizes).toHaveLength(1);
  expect(sizes[0]).toBeLessThan(500_000);

  const { page, requests } = await visit("/");
  for (const path of ["/guide/getting-started.html", "/reference/functions.html"]) {
    await page.goto(path, { waitUntil: "networkidle" });
  }
  const example = page.locator(".live-example", { has: page.getByLabel("Example of upper") });
  await shows(example, '"EU-WEST"');
  expect(requests.filter(isEngine)).toEqual([]);

  await example.locator("textarea").fill('upper(file("motd.txt"))');
  await shows(example, '"WELCOME."');
  expect(requests.filter(isEngine)).toHaveLength(1);
  const isTables = (url) => /\/charsets[.-][^/]*\.json/.test(new URL(url).pathname);
  expect(requests.filter(isTables)).toEqual([]);
  await example.locator("textarea").fill('textencodebase64("日本", "Shift_JIS")');
  await shows(example, '"k/qWew=="');
  expect(requests.filter(isTables)).toHaveLength(1);
});

test("the home page leads to an example, whose edits outlast a look at the manual", async () => {
  const { page } = await visit("/");
  await page.locator('a[href$="#two-modules"]').click();
  await shows(page.getByRole("status"), "1 deferred");
  await page.locator(".cm-content").press("Control+End");
  await page.keyboard.insertText(record('"mine"'));
  await page.getByRole("link", { name: "Manual" }).click();
  await shows(page.locator("h1"), "Getting started");
  await page.goBack();
  await shows(page.getByRole("status"), "3 to add");
});

test("a live example says that it waits for a slow download, which more edits do not start again", async () => {
  const { page, requests } = await visit("/reference/functions.html");
  const release = await holdEngine(page);
  await page.clock.install();
  const example = (name) =>
    page.locator(".live-example", { has: page.getByLabel(`Example of ${name}`, { exact: true }) });
  for (const name of ["upper", "lower"]) {
    await example(name).locator("textarea").fill(`${name}("Slow")`);
    await page.clock.runFor(2000);
    await shows(example(name), "Loading the engine…");
  }
  expect(await example("upper").textContent()).not.toContain("EU-WEST");
  await page.clock.fastForward(60_000);
  await expect.poll(() => requests.filter(isEngine), { timeout: 60_000 }).toHaveLength(1);
  release();
  await shows(example("upper"), '"SLOW"');
  await shows(example("lower"), '"slow"');
});

test("the playground outlasts a slow download, and plans the text that was typed meanwhile", async () => {
  const { page } = await visit("/");
  const release = await holdEngine(page);
  await page.clock.install();
  await page.goto("/playground.html");
  const { status, write } = controlsOf(page);
  await shows(status, "Loading the engine…");
  await write(record('"typed"'));
  await page.clock.fastForward(60_000);
  release();
  await shows(status, "1 to add");
});

test("search puts the answer first, with no service", async () => {
  const { page } = await visit("/");
  await page.getByRole("button", { name: "Search" }).click();
  for (const [words, link] of [
    ["-target", "/guide/commands.html#shared-flags--target"],
    ["-parallelism", "/guide/commands.html#shared-flags--parallelism"],
    ["-json", "/guide/commands.html#shared-flags--json"],
    ["Windows", "/guide/platforms.html#windows"],
    ["install", "/guide/getting-started.html#install-swale"],
    ["TF_LOG", "/guide/terminal.html#logs"],
    ["for_each", "/guide/rounds.html#unknown-count-and-for-each-deferred-blocks-and-rounds"],
    ["terragrunt", "/guide/automation.html#terragrunt"],
    ["cidrnetmask", "/reference/functions.html#cidrnetmask"],
    ["TimelineRecorder", "/reference/packages/engine.html#api-TimelineRecorder"],
  ]) {
    await page.locator("#localsearch-input").fill(words);
    const first = () => page.locator(".VPLocalSearchBox a").first().getAttribute("href");
    await expect.poll(first, { timeout: 60_000 }).toBe(link);
  }
});

test.for([390, 1280])("no page, table or example is cut off at %i px", async (width) => {
  const pages = readdirSync(DIST, { recursive: true }).filter((name) => name.endsWith(".html"));
  // The built pages hold all their text, so they need no script.
  const { page } = await visit("/", { viewport: { width, height: 844 }, javaScriptEnabled: false });
  const clipped = [];
  for (const name of pages) {
    await page.goto(`/${name}`);
    const found = await page.evaluate(() =>
      [...document.querySelectorAll("html, .vp-doc :is(table, td, pre, textarea)")]
        .filter(
          (each) =>
            each.scrollWidth > each.clientWidth + 1 ||
            each.getBoundingClientRect().right > innerWidth + 1 ||
            (each.matches("textarea") && each.scrollHeight > each.clientHeight + 1),
        )
        .map((each) => `${each.tagName} ${each.textContent.slice(0, 40)}`),
    );
    clipped.push(...found.map((text) => `${name}: ${text}`));
  }
  expect(pages.length).toBeGreaterThan(40);
  expect(clipped).toEqual([]);
});

test("no flag is parted from its dash at 1280 px", async () => {
  const { page } = await visit("/guide/commands.html", { viewport: { width: 1280, height: 900 } });
  const parted = (flags) => flags.filter((flag) => flag.getClientRects().length > 1).map((flag) => flag.textContent);
  expect(await page.locator(".vp-doc p code", { hasText: /^-/ }).evaluateAll(parted)).toEqual([]);
});

describe("no work is lost", () => {
  const answer = (page, accepts) => page.once("dialog", (dialog) => (accepts ? dialog.accept() : dialog.dismiss()));

  test("by a reload, in another tab, or by a Reset that is declined", async () => {
    const { page, status, editor, result, press, tab, write, enter } = await playground();
    await press("New project");
    await write(record('"one"'));
    await press("New file");
    await enter("Name of the new file", "b.tf");
    await write('resource "terraform_data" "b" {}');
    await press("Rename");
    await enter("New name of the file", "more.tf");
    await press("Apply");
    await shows(status, "2 added");

    await page.reload();
    await shows(status, "No changes.");
    await tab("more.tf");
    await shows(editor, "terraform_data");
    await tab("State");
    await shows(result, 'value = "one"');

    const other = await page.context().newPage();
    await other.goto("/playground.html");
    await controlsOf(other).write("# From the other tab");
    await shows(editor, "# From the other tab");
    await other.close();

    answer(page, false);
    await press("Reset");
    await shows(status, "1 to destroy");
    answer(page, true);
    await press("Reset");
    await shows(status, "No changes.");
    expect(await page.getByRole("tablist", { name: "Files" }).textContent()).toBe("main.tf");
  });

  test("by Back after sharing, and the link then opens beside the newer text", async () => {
    const { page, status, editor, press, write } = await playground();
    await write(record('"shared"'));
    await press("Share");
    await shows(status, "link that holds these files");
    const link = page.url();
    await write(record('"newer"'));
    for (const leave of [
      () => page.getByRole("link", { name: "Functions" }).click(),
      () => page.goto("/guide/limits.html"),
    ]) {
      await leave();
      await page.locator(".VPDoc h1").waitFor();
      await page.goBack();
      await shows(editor, '"newer"');
    }
    await page.goto(link);
    await shows(editor, '"shared"');
    await page.getByLabel("Project", { exact: true }).selectOption("one-output");
    await shows(editor, '"newer"');
  });
});
