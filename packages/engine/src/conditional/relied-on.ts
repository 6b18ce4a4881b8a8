import { reachable } from "@swale/graph";
import { identical, unmarkDeep, type Value } from "@swale/values";
import type { OutputChange, Plan } from "../model/plan.ts";
import { withUnknownDifferences } from "../objects/unknown-parts.ts";
import { Replay, type ReplayedInstance } from "../replay/replay.ts";
import type { Trace } from "../walk/trace.ts";
import type { Context } from "../walk/walk.ts";
import type { Suspect } from "./suspects.ts";

/** What a plan has taken for granted of its conditional replacements. */
export interface Reliance {
  /** The suspects that must be replaced, since an instance is planned with a value that only a new object has. */
  readonly needed: ReadonlySet<Suspect>;
  /** The plan's outputs, made unknown where they have such a value. Nothing is replaced for the sake of an output. */
  readonly outputs: readonly OutputChange[];
}

/**
 * The suspects whose replacement the rest of the plan relies on. A new object may be known to differ from the old one,
 * as in an argument under `ignore_changes`. What was planned with such a value would be wrong if the old object stayed.
 * So the configuration is evaluated with and without those values, to see whether any instance takes one.
 */
export async function reliedOn(context: Context, plan: Plan, suspects: readonly Suspect[]): Promise<Reliance> {
  const doubted = new Map<string, { readonly suspect: Suspect; readonly value: Value }>();
  for (const suspect of suspects) {
    const { after } = suspect.planned.change;
    const value = withUnknownDifferences(suspect.inPlace, after);
    if (!identical(value, after)) doubted.set(suspect.instance.trace.name, { suspect, value });
  }
  if (doubted.size === 0) return { needed: new Set(), outputs: plan.outputs };

  const asPlanned = await Replay.of(context, plan);
  const inDoubt = await Replay.of(context, plan, {
    answer: ({ instance }, planned) => doubted.get(instance.trace.name)?.value ?? planned,
  });
  const others = new Map(Array.from(inDoubt.instances, ([{ name }, replayed]) => [name, replayed]));
  const takers = [...asPlanned.instances].filter(([{ name }, replayed]) => !isAlike(replayed, others.get(name)));
  const throughValues = (trace: Trace): Trace[] => (trace.identity.kind === "instance" ? [] : trace.awaited);
  const read = reachable(
    takers.flatMap(([trace]) => trace.awaited),
    throughValues,
  );
  const needed = [...read].flatMap(({ name, isManaged }) => (isManaged && doubted.get(name)?.suspect) || []);
  const outputs = plan.outputs.map((change) => {
    const [planned, doubtful] = [asPlanned, inDoubt].map((replay) => replay.rootOutput(change.name));
    if (!planned || !doubtful || change.action === "no-op" || identical(planned, doubtful)) return change;
    return { ...change, after: withUnknownDifferences(unmarkDeep(doubtful), change.after) };
  });
  return { needed: new Set(needed), outputs };
}

/** Whether two evaluations of an instance have the same arguments, and an expansion that is as well known. */
function isAlike(first: ReplayedInstance, second: ReplayedInstance | undefined): boolean {
  if (!second) return false;
  const hasSource = ({ instance }: ReplayedInstance): boolean =>
    instance.block.repeater?.node.value?.source !== undefined;
  if (hasSource(first) !== hasSource(second)) return false;
  return first.config && second.config ? identical(first.config, second.config) : first.config === second.config;
}
