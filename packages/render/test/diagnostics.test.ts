import { diagnosticsJson, diagnosticsText, PLAIN_STYLE, validateJson, wrap } from "@swale/render";
import { error, parseFile, warning } from "@swale/syntax";
import { describe, expect, test } from "vitest";
import { lines } from "./support/world.ts";

/** The range between « and » in a file. */
function marked(source, name = "main.tf") {
  const file = { name, text: source.replace(/[«»]/g, "") };
  return { file, start: source.indexOf("«"), end: source.indexOf("»") - 1 };
}

const plain = (diagnostics, options?) => diagnosticsText(diagnostics, PLAIN_STYLE, options);
const SOURCE = `\nresource "a" "b" {\n  é = «var.x» + 1\n}\n`;
const FULL = {
  ...error(
    "Invalid operand",
    "This is a long sentence, which has to be wrapped before the last column of a terminal.",
    marked(SOURCE),
  ),
  address: "a.b[0]",
  values: [{ name: "var.x", description: 'is "a"' }],
};
const FULL_TEXT = `\n${lines(`
  Error: Invalid operand

    with a.b[0],
    on main.tf line 3, in resource "a" "b":
     3:   é = var.x + 1
      ├────────────────
      │ var.x is "a"

  This is a long sentence, which has to be wrapped before the last column of a
  terminal.
`)}\n`;

test("an error has its address, place, block, source, values and wrapped detail", () => {
  expect(plain([FULL])).toBe(FULL_TEXT);
});

test("a byte order mark and CRLF change nothing", () => {
  expect(plain([{ ...FULL, subject: marked(`\ufeff${SOURCE.replaceAll("\n", "\r\n")}`) }])).toBe(FULL_TEXT);
});

test("with colour it is boxed, fits the width, and its subject is underlined", () => {
  const text = diagnosticsText([FULL], { color: true, width: 60 });
  expect(text).toContain("é = \x1b[4mvar.x\x1b[0m + 1");
  const bare = text
    .replace(/\p{Cc}\[[\d;]+m/gu, "")
    .trimEnd()
    .split("\n");
  expect(bare.map((line) => line[0]).join("")).toMatch(/^╷│+╵$/);
  expect(Math.max(...bare.map((line) => line.length))).toBeLessThan(60);
});

test("in a JSON file the place is a path", () => {
  const subject = marked(`{"resource": {"a": {"b": [{"x": «1»}]}}}`, "main.tf.json");
  expect(plain([error("S", "D", subject)])).toContain("on main.tf.json line 1, in resource.a.b[0]:");
});

test("a very long line is cut around its subject", () => {
  const text = plain([error("S", "D", marked(`x = [${"1, ".repeat(50_000)}«bad», ${"1, ".repeat(50_000)}]`))]);
  expect(text).toMatch(/1: ….*bad.*…\n/);
  expect(text.length).toBeLessThan(1200);
});

test("indented lines and long words are not broken", () => {
  expect(wrap("aaa bbb ccccccccccc d\n  run this command", 9)).toBe("aaa bbb\nccccccccccc\nd\n  run this command");
});

test("no control character gets through", () => {
  const nasty = "\x1b]0;title\x07\r\x9b2J";
  const subject = marked(`a "\\u001b" {\n  x = «1» # ${nasty}\n}`, nasty);
  const diagnostic = { ...error(nasty, nasty, subject), address: nasty, values: [{ name: nasty, description: nasty }] };
  for (const text of [plain([diagnostic]), validateJson([diagnostic])]) expect(text).not.toMatch(/[^\P{Cc}\n]/u);
  expect(plain([diagnostic])).toContain("Error: ␛]0;title␇␍\\u009b2J");
});

describe("repeated warnings", () => {
  const repeated = ["\n\n«a» = 1", "«a» = 1", "\n«a» = 1"].map((source) => warning("Old", "Use new.", marked(source)));

  test("are folded into the first", () => {
    expect(plain(repeated)).toBe(
      "\nWarning: Old\n\n  on main.tf line 1:\n   1: a = 1\n\nUse new.\n\n(and 2 more similar warnings elsewhere)\n",
    );
    expect(plain(repeated.slice(1))).toContain("(and one more similar warning elsewhere)");
    expect(plain(repeated, { consolidateWarnings: false }).match(/Warning: Old/g)).toHaveLength(3);
  });

  test("stay apart when they are failed checks", () => {
    const checks = repeated.map((each) => ({ ...each, summary: "Check block assertion failed" }));
    expect(plain(checks).match(/Warning:/g)).toHaveLength(3);
  });

  test("can be compact, unless there is an error", () => {
    expect(plain(repeated, { compactWarnings: true })).toContain(
      "\nWarnings:\n\n- Old\n  on main.tf line 1 (and 2 more)\n",
    );
    expect(plain([FULL, ...repeated], { compactWarnings: true })).toMatch(/Use new\.[^]*Error: Invalid operand/);
  });
});

describe("an excerpt", () => {
  const secretVariables = new Set(["token"]);
  const both = (diagnostics, options?) => plain(diagnostics, options) + validateJson(diagnostics, options);

  test.for([
    ["a.tfvars", `token = «"hunter2"» # was hunter1`],
    ["a.tfvars", `token = «<<EOT\nhunter2==\nEOT»\n`],
    ["a.tfvars", `token = {\n  hunter2 = «1»\n}`],
    ["a.tfvars.json", `{"size": «1», "token": "hunter2"}`],
    ["production.vars", `«token» = "hunter2"`],
    ["<value for var.token>", `[«hunter2»]`],
    ["main.tf", `variable "other" {\n  default = «"hunter2"»\n  sensitive = true\n}`],
    ["main.tf", `variable "other" {\n  default = ["hunter2", «1»]\n  ephemeral = true\n}`],
    ["override.tf", `«variable "token"» { default = "hunter2" }`],
    ["main.tf.json", `{"variable": {"other": {"sensitive": true, "default": "hunter2", «"x"»: 1}}}`],
    ["main.tf", `locals { a = «1» + sensitive("hunter2") }`],
  ])("of $0 hides the secret in $1", ([name, source]) => {
    const text = both([error("S", "D", marked(source, name))], { secretVariables });
    expect(text).toContain("(hidden)");
    expect(text).not.toContain("hunter");
  });

  test.for([`token = "hunter2\n`, `token = hunter2 hunter3\n`, `token "hunter2"\n`, `token = "a"hunter2"\n`])(
    "hides a secret that does not parse: %j",
    (source) => {
      const { diagnostics } = parseFile(source, "a.tfvars");
      expect(diagnostics).not.toEqual([]);
      expect(both(diagnostics, { secretVariables })).not.toContain("hunter");
    },
  );

  test("shows the value of a variable only if it is known not to be secret", () => {
    const diagnostics = [error("S", "D", marked(`token = 1\nsize = «"big"»`, "a.tfvars"))];
    expect(plain(diagnostics, { secretVariables })).toContain(`2: size = "big"\n`);
    expect(plain(diagnostics)).toContain("2: size = (hidden)\n");
  });
});

test("JSON counts offsets in bytes and columns in characters", () => {
  expect(diagnosticsJson([FULL])).toEqual([
    {
      severity: "error",
      summary: FULL.summary,
      detail: FULL.detail,
      address: "a.b[0]",
      range: { filename: "main.tf", start: { line: 3, column: 7, byte: 27 }, end: { line: 3, column: 12, byte: 32 } },
      snippet: {
        context: 'resource "a" "b"',
        code: "  é = var.x + 1",
        start_line: 3,
        highlight_start_offset: 7,
        highlight_end_offset: 12,
        values: [{ traversal: "var.x", statement: 'is "a"' }],
      },
    },
  ]);
});

test("a configuration with only warnings is valid", () => {
  expect(JSON.parse(validateJson([warning("S", "D")]))).toEqual({
    format_version: "1.0",
    valid: true,
    error_count: 0,
    warning_count: 1,
    diagnostics: [{ severity: "warning", summary: "S", detail: "D" }],
  });
});
