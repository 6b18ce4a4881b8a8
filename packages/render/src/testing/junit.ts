import type { FileResult, RunResult, SuiteResult, Teardown, TestStatus } from "@swale/engine";
import { hasErrors } from "@swale/syntax";
import { diagnosticsText } from "../diagnostics/text.ts";
import type { ExcerptOptions } from "../json/diagnostics.ts";
import { printable } from "../text/escape.ts";
import { PLAIN_STYLE } from "../text/style.ts";
import { TestText } from "./text.ts";

/** XML cannot hold lone surrogates, U+FFFE and U+FFFF, nor control characters, even as references. */
function xmlText(text: string): string {
  return printable(text)
    .replace(/[\p{Surrogate}\uFFFE\uFFFF]/gu, "\uFFFD")
    .replace(/[&<>"]/g, (character) => `&${{ "&": "amp", "<": "lt", ">": "gt" }[character] ?? "quot"};`);
}

function element(name: string, attributes: Record<string, string | number | undefined>, content: string): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : ` ${key}="${xmlText(String(value)).replaceAll("\n", "&#10;")}"`,
  );
  return `<${name}${written.join("")}>${content}</${name}>`;
}

function nested(depth: number, children: readonly string[]): string {
  const indent = "  ".repeat(depth);
  return children.length === 0 ? "" : `${children.map((child) => `\n${indent}  ${child}`).join("")}\n${indent}`;
}

function skipReason({ runs }: FileResult, interrupted: boolean): string {
  const cause = runs.find(({ status }) => status === "error");
  if (interrupted || !cause)
    return element("skipped", { message: "Testcase skipped due to an interrupt" }, "The tests were interrupted.");
  const text = `The run "${cause.name}" ended in an error, so the file's later runs were skipped.`;
  return element("skipped", { message: "Testcase skipped due to a previous testcase error" }, xmlText(text));
}

function outcomeOf({ status, diagnostics, assertions }: RunResult, options: ExcerptOptions): string[] {
  const text = xmlText(diagnosticsText(diagnostics, PLAIN_STYLE, options));
  if (status === "pass") return text ? [element("system-err", {}, text)] : [];
  if (status === "error") return [element("error", { message: "Encountered an error" }, text)];
  const failed = diagnostics.filter(({ summary }) => summary === "Test assertion failed");
  const [first] = failed;
  const counted = `${failed.length} of ${assertions} assertions failed${failed.length > 1 ? ", including" : ""}`;
  return [element("failure", { message: first ? `${counted}: ${first.detail}` : "Test run failed" }, text)];
}

function teardownText(teardowns: readonly Teardown[], options: ExcerptOptions): string {
  const reporter = new TestText(PLAIN_STYLE, options);
  return teardowns
    .filter(({ objects, diagnostics }) => objects.length > 0 || hasErrors(diagnostics))
    .flatMap((result) => reporter.event({ type: "teardown-complete", result }).map(({ text }) => text))
    .join("");
}

function suiteXml(file: FileResult, interrupted: boolean, options: ExcerptOptions): string {
  const { path, runs, diagnostics, teardowns } = file;
  const count = (wanted: TestStatus): number => runs.filter(({ status }) => status === wanted).length;
  const cases = runs.map((run) => {
    const { name, time, status } = run;
    const timestamp = time && new Date(time.start).toISOString().replace(/\.\d+Z$/, "Z");
    const children = status === "skip" ? [skipReason(file, interrupted)] : outcomeOf(run, options);
    const attributes = { name, classname: path, time: time && (time.end - time.start) / 1000, timestamp };
    return element("testcase", attributes, nested(2, children));
  });
  const rest = teardownText(teardowns, options) + diagnosticsText(diagnostics, PLAIN_STYLE, options);
  const counts = { tests: runs.length, skipped: count("skip"), failures: count("fail"), errors: count("error") };
  const children = [...cases, ...(rest ? [element("system-err", {}, xmlText(rest))] : [])];
  return element("testsuite", { name: path, ...counts }, nested(1, children));
}

/** A JUnit report with Terraform's elements: a suite for each file, and a case for each run. */
export function junitXml({ files, interrupted }: SuiteResult, options: ExcerptOptions = {}): string {
  const suites = files.map((file) => suiteXml(file, interrupted, options));
  return `<?xml version="1.0" encoding="UTF-8"?>${element("testsuites", {}, nested(0, suites))}\n`;
}
