import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { blockAddress, BUILT_IN } from "../../test/simulation/description/addresses.ts";
import { writeProgram } from "../../test/simulation/description/hcl.ts";
import { Layout } from "../../test/simulation/description/layout.ts";
import { spellKey } from "../../test/simulation/description/program.ts";
import { generateHistory, type History, type Step } from "../../test/simulation/generate/history.ts";
import { changedFiles } from "../../test/simulation/run/transcript.ts";
import { Allowances, deletesDisputed, miscountsModule, skipsChange } from "./allowances.ts";
import { Transcriber, type Request } from "./summary.ts";
import { Swale } from "./swale.ts";
import { Refused, Tofu } from "./tofu.ts";

/** What `tofu` did with each request of a history, up to any that it refused. */
export interface Answers {
  steps: { request: Request; lines: string[]; waits: string[]; deletedLast: string[] }[];
  refusal?: string;
}

export const peerHistory = (seed: number): History =>
  generateHistory(seed, { deferral: false, cycles: false, extensions: false });

function requestOf({ program, command }: Step, index: number, existing: string[]): Request {
  const { mode, refresh, order, limit, replace } = command;
  const layout = new Layout(program);
  const block = limit && layout.block(limit.name);
  const address = block && blockAddress(layout, block, BUILT_IN) + spellKey(block.repeat?.shape, limit.ordinal);
  return {
    files: writeProgram(program, { types: BUILT_IN, importId: `imported-${index}` }),
    mode,
    refresh,
    order,
    ...(address ? { [limit.flag]: address } : {}),
    replace: replace === undefined ? undefined : existing.toSorted()[replace % existing.length],
  };
}

export async function askTofu(history: History): Promise<Answers> {
  const folder = await mkdtemp(join(tmpdir(), "swale-comparison-"));
  const [tofu, notes] = [new Tofu(folder), new Transcriber()];
  const steps: Answers["steps"] = [];
  try {
    for (const [index, step] of history.steps.entries()) {
      const request = requestOf(step, index, notes.addresses);
      const summary = await tofu.apply(request);
      steps.push({ request, lines: notes.lines(summary), waits: [...summary.waits], deletedLast: notes.deletedLast });
    }
    return { steps };
  } catch (error) {
    if (error instanceof Refused) return { steps, refusal: error.message };
    throw error;
  } finally {
    await rm(folder, { recursive: true });
  }
}

export interface Difference {
  /** The requests up to the first on which the engines differ. */
  story: string;
  lines: string[];
}

/** Takes swale through the same requests, on a state of its own. */
export async function compare(
  { steps }: Answers,
  swale: Pick<Swale, "apply"> = new Swale(),
): Promise<Difference | undefined> {
  const notes = new Transcriber();
  const allowances = new Allowances();
  const story: string[] = [];
  for (const [index, { request, lines: expected, waits }] of steps.entries()) {
    const { files, ...flags } = request;
    story.push(...changedFiles(files, steps[index - 1]?.request.files), `$ apply ${JSON.stringify(flags)}\n`);
    const ours = await swale.apply(request).catch((error: Error) => error);
    if (ours instanceof Error) return { story: story.join("\n"), lines: [ours.message] };
    const isDisputed = deletesDisputed(expected, steps[index - 1]?.deletedLast ?? notes.deletedLast, notes.deletedLast);
    const [wanted, found] = [expected, notes.lines(ours)].map(allowances.after(expected));
    const lines = [
      ...wanted!.filter((line) => !found!.includes(line)).map((line) => `tofu:  ${line}`),
      ...found!.filter((line) => !wanted!.includes(line)).map((line) => `swale: ${line}`),
      ...waits.filter((wait) => !ours.waits.has(wait) && !isDisputed).map((wait) => `only in tofu, ${wait}`),
    ];
    if (miscountsModule(files, lines)) break;
    if (lines.length > 0) return { story: story.join("\n"), lines };
    if (skipsChange(expected)) break;
  }
  return undefined;
}
