// Plans and states as they may be shown: with marks on the secrets that evaluation leaves unmarked.
import type { State, StoredObject, StoredOutput } from "@swale/state";
import { markPaths, pathStartsWith, SENSITIVE, valueAt, type Path, type Value } from "@swale/values";
import type { Deferral, OutputChange, Plan, ResourceChange } from "../model/plan.ts";
import { sensitiveIn } from "./marks.ts";
import { inputOf, isTerraformData, learnHolders, repeatedPaths, type Owner } from "./holders.ts";
import { concealsParts } from "./recorded.ts";
import { UnmarkedSecrets } from "./unmarked-secrets.ts";

/** Hides the parts that a state records as concealed, and what it repeats of sensitive inputs of `terraform_data`. */
export class StateSecrets {
  readonly texts = new UnmarkedSecrets();
  readonly #holders: ReadonlySet<string>;

  constructor(state: State) {
    this.#holders = learnHolders(state, this.texts);
  }

  /** The value of a stored object, for show. */
  shownObject(placed: Owner & { readonly object: StoredObject }, value: Value): Value {
    return markPaths(value, this.pathsIn(placed, placed.object, value), SENSITIVE);
  }

  /** Outputs for show. One that holds a secret is flagged as sensitive. */
  shownOutputs(outputs: ReadonlyMap<string, StoredOutput>): ReadonlyMap<string, StoredOutput> {
    return new Map(
      Array.from(outputs, ([name, output]) => [
        name,
        output.concealed || this.texts.pathsInReader(output.value).length > 0 ? { ...output, sensitive: true } : output,
      ]),
    );
  }

  /** Only an object that depends on a holder is searched. A state does not say what a data source depends on. */
  pathsIn(owner: Owner, stored: StoredObject | undefined, value: Value): Path[] {
    const mayRead = owner.address.mode === "data" || stored?.dependencies.some((name) => this.#holders.has(name));
    return [
      ...(stored?.concealedPaths ?? []),
      ...(isTerraformData(owner) ? repeatedPaths(value) : []),
      ...(mayRead ? this.texts.pathsInReader(value) : []),
    ];
  }
}

/** A state's outputs for show. */
export function shownOutputs(state: State): ReadonlyMap<string, StoredOutput> {
  return new StateSecrets(state).shownOutputs(state.outputs);
}

/** A plan for show, which must not be applied or saved. */
export function shownPlan(plan: Plan): Plan {
  const secrets = new StateSecrets(plan.priorState);
  for (const change of plan.changes) if (isTerraformData(change)) secrets.texts.learn(inputOf(change.after));
  if (secrets.texts.isEmpty && !concealsAnything(plan)) return plan;

  const shown = (change: ResourceChange): ResourceChange => {
    const stored = plan.priorState.object(change.address, change.deposed);
    const found = [change.before, change.after].flatMap((side) => secrets.pathsIn(change, stored, side));
    const concealed = change.concealed ?? [];
    const hidden = withHidden(change, [...concealed, ...found]);
    const { publicAfter } = change;
    if (!publicAfter) return hidden;
    // In those parts, what is known of the old value says nothing of the new one.
    const elsewhere = found.filter((path) => !publicAfter.some((each) => pathStartsWith(path, each)));
    const inNewValue = secrets.pathsIn(change, stored && { ...stored, concealedPaths: undefined }, change.after);
    return { ...hidden, after: withHidden(change, [...concealed, ...elsewhere, ...inNewValue]).after };
  };
  const shownDeferral = (deferral: Deferral): Deferral => {
    const { existing } = deferral;
    const preview = deferral.preview && shown(deferral.preview);
    if (!existing || !preview) return { ...deferral, preview };
    const before = markPaths(existing.before, sensitiveIn(preview.before), SENSITIVE);
    return { ...deferral, preview, existing: { ...existing, before } };
  };
  // What a refresh found gone has left the prior state, and with it what it depended on.
  const shownDrift = (change: ResourceChange): ResourceChange =>
    change.action === "delete" ? withHidden(shown(change), secrets.texts.pathsIn(change.before)) : shown(change);
  return {
    ...plan,
    changes: plan.changes.map(shown),
    drift: plan.drift.map(shownDrift),
    deferred: plan.deferred.map(shownDeferral),
    held: plan.held.map((each) => ({ ...each, change: shown(each.change) })),
    outputs: plan.outputs.map((output) => shownOutput(output, plan.priorState.outputs.get(output.name), secrets.texts)),
  };
}

function concealsAnything({ changes, drift, outputs, priorState }: Plan): boolean {
  return (
    [...changes, ...drift, ...outputs, ...priorState.outputs.values()].some(({ concealed }) => concealed) ||
    concealsParts(priorState)
  );
}

/** Both sides get the same marks, or a diff would report a change of sensitivity. */
function withHidden(change: ResourceChange, paths: readonly Path[]): ResourceChange {
  const { before, after } = change;
  const telling = paths.filter((path) => tells(valueAt(before, path)) || tells(valueAt(after, path)));
  if (telling.length === 0) return change;
  return { ...change, before: markPaths(before, telling, SENSITIVE), after: markPaths(after, telling, SENSITIVE) };
}

function tells(value: Value | undefined): boolean {
  return value !== undefined && value.kind !== "null" && value.kind !== "unknown";
}

function shownOutput(output: OutputChange, stored: StoredOutput | undefined, secrets: UnmarkedSecrets): OutputChange {
  const { before, after, beforeSensitive, afterSensitive } = output;
  const concealed = output.concealed || stored?.concealed;
  if (beforeSensitive || afterSensitive) return output;
  const holdsSecret = (side: Value): boolean => tells(side) && (concealed || secrets.pathsInReader(side).length > 0);
  return holdsSecret(before) || holdsSecret(after)
    ? { ...output, beforeSensitive: true, afterSensitive: true }
    : output;
}
