import type { Step } from "../../model/order.ts";
import { required } from "../../support/collections.ts";
import { contract, isTask } from "../steps.ts";
import type { TimedOperation, TimedWaits, Timeline } from "./model.ts";

/** What was heard of one round. The maps go by step, and are in the order of the events. */
export interface Round {
  /** The create of a replacement that was dropped is an update here. An update that changed nothing is a join. */
  readonly steps: Step[];
  readonly begin: number;
  readonly starts: Map<number, number>;
  readonly ends: Map<number, { readonly time: number; readonly failed: boolean }>;
}

/** Forgetting an object calls no provider, and so has no times. */
const isTimed = ({ kind }: Step): boolean => isTask(kind) && kind !== "forget";

export function analyse(rounds: readonly Round[], began: number, parallelism: number): Timeline {
  const operations: TimedOperation[] = [];
  const junctions: TimedWaits[] = [];
  const paths: number[][] = [];
  let [duration, saved] = [0, 0];
  for (const [index, round] of rounds.entries()) {
    const { last, shortest } = addRound(round, index + 1, parallelism, operations, junctions);
    duration = operations[last ?? -1]?.end ?? round.begin;
    saved += Math.max(duration - round.begin - shortest, 0);
    const path: number[] = [];
    for (let at = last; at !== undefined; at = operations[at]?.slotFrom ?? operations[at]?.after) path.push(at);
    paths.push(path.reverse());
  }
  const [critical, begins] = [paths.flat(), rounds.map(({ begin }) => begin)];
  return { began, duration, parallelism, rounds: begins, operations, junctions, critical, unlimited: duration - saved };
}

/** Gives the operation that ended last, and how long the round would have taken with a slot for each. */
function addRound(
  round: Round,
  number: number,
  parallelism: number,
  operations: TimedOperation[],
  junctions: TimedWaits[],
): { last: number | undefined; shortest: number } {
  const { steps, begin, starts, ends } = round;
  const waits = contract(steps, isTimed);
  const stepAt = (index: number): Step => required(steps[index], "a step");
  const timed = [...new Set([...starts.keys(), ...[...steps.keys()].filter((index) => isTimed(stepAt(index)))])];
  const indexes = new Map(timed.map((step, position) => [step, operations.length + position]));
  const shared = [...waits.keys()].filter((step) => !indexes.has(step));
  const sharedIndexes = new Map(shared.map((step, position) => [step, junctions.length + position]));
  const waitsOf = (step: number): TimedWaits => ({
    operations: waits.get(step)?.flatMap((wait) => indexes.get(wait) ?? []) ?? [],
    junctions: waits.get(step)?.flatMap((wait) => sharedIndexes.get(wait) ?? []) ?? [],
  });
  for (const step of shared) junctions.push(waitsOf(step));

  const ended = [...ends.keys()];
  const turns = new Map(ended.map((step, turn) => [step, turn]));
  const endOf = (turn: number): number => ends.get(ended[turn] ?? -1)?.time ?? begin;
  /** For each step, the turn in which the last of its waits ended. */
  const readyTurns = new Map<number, number>();
  for (const [step, list] of waits) {
    const turnOf = (wait: number): number => turns.get(wait) ?? readyTurns.get(wait) ?? -1;
    readyTurns.set(
      step,
      list.reduce((latest, wait) => Math.max(latest, turnOf(wait)), -1),
    );
  }

  const costs = new Map<number, number>();
  for (const [position, step] of timed.entries()) {
    const { name, kind } = stepAt(step);
    if (!isTask(kind)) continue;
    const common = { name, kind, round: number, waits: waitsOf(step) };
    const start = starts.get(step);
    if (start === undefined) {
      operations.push({
        ...common,
        status: "skipped",
        ready: 0,
        start: 0,
        end: 0,
        after: undefined,
        slotFrom: undefined,
      });
      continue;
    }
    const readyTurn = readyTurns.get(step) ?? -1;
    // With n slots, the operation that starts in place k + n needs the k-th end. Provisioners may lend one more slot.
    const slotTurn = position - parallelism - (endOf(position - parallelism) > start ? 1 : 0);
    const queued = slotTurn > readyTurn && endOf(slotTurn) > endOf(readyTurn);
    const { time: end, failed } = ends.get(step) ?? { time: start, failed: true };
    const [after, slotFrom] = [readyTurn, queued ? slotTurn : -1].map((turn) => indexes.get(ended[turn] ?? -1));
    operations.push({
      ...common,
      status: failed ? "failed" : "succeeded",
      ready: endOf(readyTurn),
      start,
      end,
      after,
      slotFrom,
    });
    costs.set(step, end - endOf(queued ? slotTurn : readyTurn));
  }

  const lengths = new Map<number, number>();
  let shortest = 0;
  for (const [step, list] of waits) {
    const length = list.reduce((most, wait) => Math.max(most, lengths.get(wait) ?? 0), 0) + (costs.get(step) ?? 0);
    lengths.set(step, length);
    shortest = Math.max(shortest, length);
  }
  return { last: indexes.get(ended.at(-1) ?? -1), shortest };
}
