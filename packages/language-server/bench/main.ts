// Usage: pnpm bench:lsp [--edits N] FOLDER... Times `swale lsp` on copies of modules that use the aws provider, such as
// terraform-aws-modules/vpc and eks. It installs that provider as `swale init` does, and needs the program `ps`.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { loadConfiguration } from "@swale/config";
import { configurationFiles } from "@swale/project";
import { parseFile } from "@swale/syntax";
import type { CompletionItem, Hover, Position } from "vscode-languageserver-types";
import { Client, SWALE } from "./client.ts";

const FILE = "main.tf";
/** These come before the measured edits, while the code is still being compiled. */
const WARM_UP = 50;

const quantile = (samples: readonly number[], share: number): number =>
  samples.toSorted((a, b) => a - b)[Math.floor((samples.length - 1) * share)] ?? NaN;
const spread = (samples: readonly number[]): string =>
  `${quantile(samples, 0.5).toFixed(1)} ms median, ${quantile(samples, 0.95).toFixed(1)} ms at the 95th percentile`;

async function timed<T>(samples: number[], work: () => T | Promise<T>): Promise<T> {
  const start = performance.now();
  const result = await work();
  samples.push(performance.now() - start);
  return result;
}

/** Only the provider is installed: a module that the folder calls from a registry stays missing. */
function prepare(source: string, folder: string): void {
  writeFileSync(join(folder, FILE), 'provider "aws" {}');
  execFileSync(process.execPath, [SWALE, "init"], { cwd: folder, stdio: ["ignore", "ignore", "inherit"] });
  cpSync(source, folder, { recursive: true, filter: (path) => !/^\.(?:git|terraform)/.test(basename(path)) });
}

/** Parses every file that loading the module reads, those of the local modules that it calls included. */
async function timeParse(directory: string): Promise<{ samples: number[]; size: string }> {
  const files = Object.entries(
    loadConfiguration(configurationFiles({ directory, parsed: new Map() })).configuration.snapshot.files,
  );
  const samples: number[] = [];
  for (let round = 0; round < 2 * WARM_UP; round++)
    await timed(samples, () => files.map(([name, text]) => parseFile(text, name)));
  const kilobytes = files.reduce((sum, [, text]) => sum + text.length / 1000, 0);
  return { samples: samples.slice(WARM_UP), size: `${files.length} files, ${kilobytes.toFixed(0)} kB` };
}

/** The resident memory of the server's two processes. */
function megabytesOf({ process: { pid } }: Client): number {
  const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" }).trim().split("\n");
  const own = rows
    .map((row) => row.trim().split(/\s+/).map(Number))
    .filter(([id, parent]) => id === pid || parent === pid);
  return Math.round(own.reduce((sum, [, , kilobytes = 0]) => sum + kilobytes, 0) / 1024);
}

/** The places just after each match. */
function placesOf(text: string, pattern: RegExp): Position[] {
  return text.split("\n").flatMap((content, line) =>
    Array.from(content.includes("#") ? [] : content.matchAll(pattern), (match) => ({
      line,
      character: match.index + match[0].length,
    })),
  );
}

/**
 * Edits each of some places in turn, by putting a space there and taking it out. What reads the edited declaration must be
 * checked again too, so these take longer than the edits of a resource that nothing reads.
 */
async function editEverywhere(client: Client, places: readonly Position[], samples: number[]): Promise<void> {
  for (const start of places) {
    const end = { ...start, character: start.character + 1 };
    await timed(samples, () => client.edit(FILE, { range: { start, end: start }, text: " " }));
    await timed(samples, () => client.edit(FILE, { range: { start, end }, text: "" }));
  }
}

async function measure(folder: string, edits: number): Promise<void> {
  const parse = await timeParse(folder);
  const text = readFileSync(join(folder, FILE), "utf8");
  const references = placesOf(text, /\b(?:var|local|aws_\w+\.\w+\[0\])\./g);
  const client = new Client(folder, process.env);
  const times = { start: [], diagnostics: [], everywhere: [], hover: [], completion: [] };
  const memory: number[] = [];
  try {
    await client.initialize({ trustedFolders: [folder] });
    await timed(times.start, () => client.open(FILE, `${text}\nresource "aws_vpc" "benchmark" {\n\n}\n`));
    const line = text.split("\n").length + 1;
    for (let edit = -WARM_UP; edit < edits; edit++) {
      // Every other edit has a mistake that only the schema reveals, so each answer is known to be about its edit.
      const isWrong = edit % 2 !== 0;
      const range = { start: { line, character: 0 }, end: { line: line + 1, character: 0 } };
      const change = { range, text: `  ${isWrong ? "cidr_blok" : "cidr_block"} = "10.0.${edit}.0/24"\n` };
      const found = await timed(times.diagnostics, () => client.edit(FILE, change));
      if (found.some((each) => each.range.start.line === line) !== isWrong)
        throw new Error(`Wrong diagnostics: ${JSON.stringify(found)}`);
      const place = references[((edit + WARM_UP) * 7) % references.length];
      const hover = await timed(times.hover, () => client.ask<Hover | null>("hover", FILE, place));
      const items = await timed(times.completion, () => client.ask<CompletionItem[]>("completion", FILE, place));
      if (!hover || items.length === 0) throw new Error(`No answer at ${JSON.stringify(place)}.`);
      if (edit >= 0 && (edit + 1) % Math.ceil(edits / 10) === 0) memory.push(megabytesOf(client));
    }
    await editEverywhere(client, references, times.everywhere);
  } finally {
    await client.exit();
  }
  const besideParse = (samples: readonly number[]): string =>
    `${spread(samples)}; ${(quantile(samples, 0.5) / quantile(parse.samples, 0.5)).toFixed(1)} times the parse`;
  console.log(`  warm parse         ${spread(parse.samples)} (${parse.size})`);
  console.log(`  first diagnostics  ${quantile(times.start, 0).toFixed(0)} ms`);
  console.log(`  edit, new block    ${besideParse(times.diagnostics.slice(WARM_UP))}`);
  console.log(`  edit, anywhere     ${besideParse(times.everywhere)} (${times.everywhere.length} edits)`);
  console.log(`  hover              ${spread(times.hover.slice(WARM_UP))}`);
  console.log(`  completion         ${spread(times.completion.slice(WARM_UP))}`);
  console.log(`  memory             ${memory.join(", ")} MB, after each tenth of ${edits} edits`);
}

const { values, positionals } = parseArgs({
  options: { edits: { type: "string", default: "1000" } },
  allowPositionals: true,
});
if (positionals.length === 0 || !(Number(values.edits) >= 1)) {
  console.error("Usage: pnpm bench:lsp [--edits N] FOLDER...");
  process.exit(1);
}
for (const source of positionals) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "swale-bench-")));
  try {
    console.log(basename(resolve(source)));
    prepare(resolve(process.env.INIT_CWD ?? ".", source), folder);
    await measure(folder, Number(values.edits));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
