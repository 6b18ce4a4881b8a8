// Times swale, and any peer beside it, on generated configurations.
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { median, printRow, SWALE } from "./bench/comparison.ts";
import { BenchFailure, measure, STEPS } from "./bench/measure.ts";
import { USUAL, type Workload, WORKLOADS } from "./bench/workloads.ts";

const USAGE = `Usage: pnpm bench [--peer PROGRAM]... [--size INSTANCES] [--runs N] [${Object.keys(WORKLOADS).join("|")}]...`;

interface Request {
  readonly workloads: readonly (readonly [name: string, workload: Workload])[];
  readonly peers: readonly string[];
  readonly runs: number;
  readonly help: boolean;
}

const misuse = (message: string): BenchFailure => new BenchFailure(`${message}\n${USAGE}`);

function readCount(flag: string, text: string, most: number): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= most) return Number(text);
  throw misuse(`--${flag} takes a whole number from 1 to ${most}.`);
}

function readArguments(): Request {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      peer: { type: "string", multiple: true, default: [] },
      size: { type: "string", default: "500" },
      runs: { type: "string", default: "3" },
      help: { type: "boolean", short: "h", default: false },
    },
  });
  if (values.peer.includes("")) throw misuse("--peer takes a program, such as tofu.");
  const size = readCount("size", values.size, 1_000_000);
  const names = positionals.length > 0 ? positionals : USUAL;
  const workloads = names.map((name) => {
    const generate = Object.hasOwn(WORKLOADS, name) && WORKLOADS[name];
    if (!generate) throw misuse(`There is no workload "${name}".`);
    const workload = generate(size);
    if (workload.needsMirror && !process.env.TF_CLI_CONFIG_FILE)
      throw misuse(`For "${name}", TF_CLI_CONFIG_FILE must name a mirror with the random provider.`);
    return [name, workload] as const;
  });
  return { workloads, peers: values.peer, runs: readCount("runs", values.runs, 1000), help: values.help };
}

function bench({ workloads, peers, runs }: Request): void {
  const engines = [SWALE.program, ...peers.map((peer) => (peer.includes("/") ? resolve(peer) : peer))];
  const head = ["workload", "step", "swale (s)", ...peers.map((peer) => `${peer} (s)`)];
  if (peers.length > 0) head.push("faster peer / swale");
  printRow(head);
  printRow(head.map(() => "---"));
  for (const [name, workload] of workloads) {
    // The engines take turns, so that a change in the machine's load falls on all of them.
    const rounds = Array.from({ length: runs }, () => engines.map((engine) => measure(engine, workload)));
    for (const step of workload.only ? [workload.only] : Object.keys(STEPS)) {
      const [own = NaN, ...others] = engines.map((_, at) => median(rounds.map((round) => round[at]?.[step] ?? NaN)));
      const ratio = others.length > 0 ? [(Math.min(...others) / own).toFixed(1)] : [];
      printRow([name, step, ...[own, ...others].map((seconds) => seconds.toFixed(2)), ...ratio]);
    }
  }
}

try {
  const request = readArguments();
  if (request.help) console.log(USAGE);
  else bench(request);
} catch (fault) {
  const badFlag = fault instanceof TypeError && "code" in fault && String(fault.code).startsWith("ERR_PARSE_ARGS");
  if (badFlag) console.error(misuse(fault.message).message);
  else if (fault instanceof BenchFailure) console.error(fault.message);
  else throw fault;
  process.exitCode = 1;
}
