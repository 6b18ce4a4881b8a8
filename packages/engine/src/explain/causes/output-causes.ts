import { deepMarks } from "@swale/values";
import type { OutputCauses } from "../../model/causes.ts";
import type { OutputChange, Plan } from "../../model/plan.ts";
import { Replay } from "../../replay/replay.ts";
import type { Context } from "../../walk/walk.ts";
import { ChangeClues } from "./change-clues.ts";
import { Conclusions, type Clue } from "./clue.ts";
import { differences, partOf } from "./parts.ts";

/** A clue for each part of a root output that an update changes. */
export function cluesOfOutput(
  { walk }: Replay,
  clues: ChangeClues,
  { name, action, before, after, beforeSensitive, afterSensitive }: OutputChange,
): (Pick<OutputCauses, "path"> & { readonly clue: Clue })[] {
  const declaration = action === "update" ? walk.root.config.outputs.get(name) : undefined;
  if (!declaration) return [];
  const isSecret = beforeSensitive || afterSensitive || deepMarks(before) !== 0;
  return differences(before, after).map((path) => {
    const old = path.length === 0 && before.type.depth === 0 && !isSecret ? before : undefined;
    return { path, clue: clues.values.named(walk.root.named(declaration), { part: partOf(path), old }) };
  });
}

/** Where the changes of a plan's root outputs start, for the plans of the root modules that read them. */
export async function outputCauses(context: Context, plan: Plan): Promise<OutputCauses[]> {
  if (plan.mode !== "normal" || !plan.outputs.some(({ action }) => action === "update")) return [];
  const replay = await Replay.of(context, plan);
  const [clues, conclusions] = [new ChangeClues(replay), new Conclusions(plan.causes)];
  return plan.outputs.flatMap((output) =>
    cluesOfOutput(replay, clues, output).flatMap(({ path, clue }) => {
      const { causes, partial, certain } = conclusions.of(clue);
      // Only this plan knows which of its instance keys are secret, so no other may get a name that could hold one.
      const mayLeak = Boolean(plan.secretKeys?.length) && causes.some(({ name }) => name.includes("["));
      return causes.length === 0 || mayLeak ? [] : { output: output.name, path, causes, partial, certain };
    }),
  );
}
