// Times swale, and any peer beside it, on generated configurations.
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { BenchFailure, measure } from "./bench/measure.js";
import { WORKLOADS } from "./bench/workloads.js";

const USAGE = `Usage: pnpm bench [--peer PROGRAM]... [--size INSTANCES] [--runs N] [${Object.keys(WORKLOADS).join("|")}]...`;
const SWALE = fileURLToPath(new URL("../packages/cli/bin/swale.js", import.meta.url));

const misuse = (message) => new BenchFailure(`${message}\n${USAGE}`);

function readCount(flag, text, most) {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
  throw misuse(`--${flag} takes a whole number from 1 to ${most}.`);
}

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      peer: { type: "string", multiple: true, default: [] },
      size: { type: "string", default: "500" },
      runs: { type: "string", default: "3" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.peer.includes("")) throw misuse("--peer takes a program, such as tofu.");
  const unknown = positionals.find((name) => !Object.hasOwn(WORKLOADS, name));
  if (unknown) throw misuse(`There is no workload "${unknown}".`);
  const names = positionals.length > 0 ? positionals : Object.keys(WORKLOADS);
  const [size, runs] = [readCount("size", values.size, 1_000_000), readCount("runs", values.runs, 1000)];
  return { names, peers: values.peer, size, runs, help: values.help };
}

function median(numbers) {
  const sorted = numbers.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function bench({ names, peers, size, runs }) {
  const engines = [SWALE, ...peers.map((peer) => (peer.includes("/") ? resolve(peer) : peer))];
  const print = (cells) => console.log(`| ${cells.join(" | ")} |`);
  const head = ["workload", "step", "swale s", ...peers.map((peer) => `${peer} s`)];
  if (peers.length > 0) head.push("faster peer / swale");
  print(head);
  print(head.map(() => "---"));
  for (const name of names) {
    // The engines take turns, so that a change in the machine's load falls on all of them.
    const rounds = Array.from({ length: runs }, () => engines.map((engine) => measure(engine, WORKLOADS[name](size))));
    for (const step of Object.keys(rounds[0][0])) {
      const [own, ...others] = engines.map((_, at) => median(rounds.map((round) => round[at][step])));
      const ratio = others.length > 0 ? [(Math.min(...others) / own).toFixed(1)] : [];
      print([name, step, ...[own, ...others].map((seconds) => seconds.toFixed(2)), ...ratio]);
    }
  }
}

try {
  const request = readArguments();
  if (request.help) console.log(USAGE);
  else bench(request);
} catch (fault) {
  if (!(fault instanceof BenchFailure) && !fault.code?.startsWith("ERR_PARSE_ARGS")) throw fault;
  console.error(fault instanceof BenchFailure ? fault.message : `${fault.message}\n${USAGE}`);
  process.exitCode = 1;
}
