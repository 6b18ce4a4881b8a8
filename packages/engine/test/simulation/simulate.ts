import { Violation } from "./checks/violation.ts";
import { generateHistory, type History } from "./generate/history.ts";
import type { Sabotage } from "./run/command.ts";
import { runHistory, type Run } from "./run/history.ts";
import { shrink } from "./run/shrink.ts";
import { transcript } from "./run/transcript.ts";

export interface Result {
  runs: Run[];
  /** A `Violation`, or what the engine threw. */
  error: Error | undefined;
}

export async function attempt(history: History, sabotage?: Sabotage): Promise<Result> {
  const runs: Run[] = [];
  const error = await runHistory(history, runs, sabotage).then(
    () => undefined,
    (thrown: Error) => thrown,
  );
  return { runs, error };
}

/** Tells one fault from another, so that shrinking does not wander off to a different one. */
function kindOf(error: Error | undefined): string | undefined {
  if (!(error instanceof Violation)) return error?.message.slice(0, 25);
  return error.rule === "no unexpected diagnostic" ? error.message.split(" (")[0] : error.rule;
}

/** The seed, and the smallest history found that fails in the same way. */
export async function explain(seed: number, error: Error, sabotage?: Sabotage): Promise<string> {
  const fails = async (history: History) => kindOf((await attempt(history, sabotage)).error) === kindOf(error);
  const small = await shrink(generateHistory(seed), fails);
  const { runs, error: last = error } = await attempt(small, sabotage);
  const provider = small.legacy ? ", with a provider on the legacy SDK" : "";
  return `Seed ${seed}${provider}: ${last instanceof Violation ? last.message : last.stack}\n\n${transcript(runs)}`;
}

/** The seeds that a variable such as `1-20000` or `77` names. */
export function seedsFrom(variable: string, otherwise: string): number[] {
  return (process.env[variable] ?? otherwise).split(",").flatMap((range) => {
    const match = /^(\d+)(?:-(\d+))?$/.exec(range);
    const [first, last] = [Number(match?.[1]), Number(match?.[2] ?? match?.[1])];
    if (!(first <= last)) throw new Error(`${variable} must list seeds or ranges of seeds, such as 7,100-500.`);
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  });
}
