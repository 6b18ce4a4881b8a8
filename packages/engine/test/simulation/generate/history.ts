import { Layout } from "../description/layout.ts";
import { isBlock, isResource, type Limit, type Module } from "../description/program.ts";
import { prune } from "../description/prune.ts";
import { BlockGraph } from "../model/block-graph.ts";
import { mend } from "../model/mend.ts";
import { Author, type Features } from "./author.ts";
import { edit, refactor } from "./edits.ts";
import { Random } from "./random.ts";

/** How one command is run. What is absent takes its default. */
export interface Command {
  mode?: "destroy" | "refresh-only";
  /** Plans, writes the plan to a file, and applies that with a new engine. */
  saved?: true;
  /** Without one the engine's default holds, which is `auto`. */
  order?: "instances" | "blocks";
  laterRounds?: "no-destroy" | "none";
  /** The round whose plan the user refuses. */
  declines?: number;
  /** Whether the command is given again and again until it leaves nothing for later. */
  loops?: true;
  refresh?: false | "minimal";
  parallelism?: number;
  limit?: Limit;
  /** Picks the existing instance for `-replace`. */
  replace?: number;
  /** The share of provider calls that fail. */
  failures?: number;
  /** The share of objects that are changed or deleted behind the engine's back beforehand. */
  drift?: number;
}

export interface Step {
  program: Module;
  /** Whether the edit that led here moves, forgets or imports. Such an edit starts and ends with nothing pending. */
  refactors: boolean;
  command: Command;
  /** Whether what the command leaves undone is finished before the next edit. */
  retry: boolean;
  /** Decides latencies, failures and drift. */
  luck: number;
}

export interface History {
  /** Whether the provider says that it is on the legacy SDK, which lets sharp precision settle more. */
  legacy: boolean;
  steps: Step[];
}

const MAX_INSTANCES = 16;

export function generateHistory(seed: number, given?: Features): History {
  const random = new Random(seed);
  const features = given ?? {
    deferral: random.chance(0.45),
    cycles: random.chance(0.35),
    extensions: true,
    services: random.chance(0.5),
    lookups: seed % 4 === 2,
    attachments: seed % 8 === 7,
  };
  features.deferral ||= features.attachments === true;
  const author = new Author(random, features);
  const sound = (make: () => Module): Module => {
    for (;;) {
      const program = make();
      const size = mend(program);
      if (size === undefined || size > MAX_INSTANCES) continue;
      const layout = new Layout(program);
      if (!features.extensions && hasIdleTrigger(layout)) continue;
      if (features.cycles || !new BlockGraph(layout).hasCycle) return program;
    }
  };
  const steps: Step[] = [];
  const add = (program: Module, refactors: boolean, mode?: Command["mode"]) => {
    const command = generateCommand(random, program, refactors, mode);
    if (features.lookups && command.refresh === false) command.refresh = "minimal";
    steps.push({ program, refactors, command, retry: random.chance(0.6), luck: random.between(0, 2 ** 30) });
  };
  const copy = (): Module => withoutRefactorings(steps.at(-1)!.program);
  const destroyPart = () => {
    add(copy(), false, "destroy");
    const step = steps.at(-1)!;
    step.command.limit = generateLimit(random, step.program);
    step.retry = false;
  };

  add(
    sound(() => author.program()),
    false,
  );
  for (let left = random.between(1, 3); left > 0; left--) {
    const [refreshes, refactors] = [random.chance(0.07), random.chance(0.25)];
    const edited = () => {
      const program = copy();
      for (let edits = random.between(refactors ? 0 : 1, 3); edits > 0; edits--) {
        edit(author, program);
        prune(program);
      }
      const [first] = program.declarations;
      if (features.attachments && first?.kind === "resource") first.input = author.literal();
      if (refactors) refactor(author, program);
      return program;
    };
    if (refreshes) add(copy(), false, "refresh-only");
    else add(sound(edited), refactors);
    if (random.chance(left === 1 ? 0.4 : 0.08)) destroyPart();
  }
  add(copy(), false, "destroy");
  return { legacy: random.chance(0.5), steps };
}

/** The peers refuse a `replace_triggered_by` that names a block without instances. */
function hasIdleTrigger(layout: Layout): boolean {
  const isEmpty = (name: string): boolean => {
    const keys = layout.block(name)?.repeat?.keys;
    return keys?.kind === "over" ? isEmpty(keys.source) : keys?.kind === "fixed" && keys.ordinals.length === 0;
  };
  return layout.all.filter(isResource).some(({ triggers }) => triggers.some(({ source }) => isEmpty(source)));
}

function withoutRefactorings(program: Module): Module {
  const copy = structuredClone(program);
  const calls = new Layout(copy).all.filter((each) => each.kind === "call");
  for (const module of [copy, ...calls.map((call) => call.module)]) module.refactorings = [];
  return copy;
}

function generateCommand(random: Random, program: Module, refactors: boolean, mode: Command["mode"]): Command {
  const command: Command = mode ? { mode } : {};
  if (random.chance(0.3)) command.saved = true;
  if (mode === "refresh-only") return { ...command, drift: 0.4 };
  if (random.chance(0.35)) command.order = random.pick(["instances", "blocks"]);
  if (!mode && !command.saved) {
    random.weighted<unknown>(
      [6, () => undefined],
      [1.5, () => (command.laterRounds = random.pick(["no-destroy", "none"]))],
      [1, () => (command.declines = random.pick([2, 2, 3]))],
    );
  }
  if (!mode && (command.saved || command.laterRounds) && random.chance(0.7)) command.loops = true;
  if (random.chance(0.25)) command.parallelism = random.between(1, 3);
  if (random.chance(0.25)) command.failures = random.pick([0.1, 0.3]);
  random.weighted<unknown>(
    [6, () => undefined],
    [refactors ? 0 : 1.6, () => (command.limit = generateLimit(random, program))],
    [mode ? 0 : 1.2, () => (command.replace = random.between(0, 1000))],
    [0.8, () => (command.refresh = false)],
    [0.6, () => (command.drift = 0.25)],
  );
  return command;
}

/** Prefers a repeated module, or something inside one, where a block and its instances are easiest to confuse. */
function generateLimit(random: Random, program: Module): Limit | undefined {
  const layout = new Layout(program);
  const blocks = layout.all.filter(isBlock).filter(({ kind }) => kind !== "data");
  const inRepeated = blocks.filter((each) =>
    [...layout.pathOf(each), each].some(({ kind, repeat }) => kind === "call" && repeat),
  );
  const block = random.pick(inRepeated.length > 0 && random.chance(0.6) ? inRepeated : blocks);
  if (!block) return undefined;
  return {
    flag: random.pick(["target", "exclude"]),
    name: block.name,
    ordinal: random.chance(block.kind === "call" ? 0.7 : 0.4) ? random.between(0, 1) : undefined,
    path: layout.pathOf(block).map(() => random.between(0, 1)),
  };
}
