import { configResourceOf, formatConfigResource } from "@swale/addresses";
import type { Configuration } from "@swale/config";
import type { State } from "@swale/state";
import {
  isMapping,
  mapParts,
  SENSITIVE,
  unknownAsNull,
  unmarkDeep,
  values,
  withMarks,
  type Value,
} from "@swale/values";
import { leavesWork, type Plan } from "../model/plan.ts";
import { learnHolders } from "./holders.ts";
import { keysOf, mayRead } from "./keys.ts";
import { sensitiveIn } from "./marks.ts";
import { hasUnfollowedHolders, isSourceOfSecrets, isUnrecordedRead, plainValue } from "./recorded.ts";
import { Resemblance } from "./text/resemblance.ts";
import { shownOutputs, shownPlan } from "./shown.ts";
import { textsAndKeysIn, unmarkedTextsIn } from "./text/spellings.ts";
import { termsOf } from "./text/text-shapes.ts";
import { UnmarkedSecrets } from "./unmarked-secrets.ts";

/** A state's outputs as another root module reads them, each with its marks. */
export function readableOutputs(state: State): ReadonlyMap<string, Value> {
  const resemblesSecret = hasUnfollowedHolders(state) ? resemblanceToHolders(state) : undefined;
  const outputs = Array.from(shownOutputs(state), ([name, { value, sensitive }]) => ({
    name,
    value,
    isSecret: sensitive || (resemblesSecret?.(value) ?? false),
  }));
  return withSecretsMarked(outputs, () => publicInstanceKeys(state));
}

interface Output {
  readonly name: string;
  readonly value: Value;
  readonly isSecret: boolean;
}

/**
 * A map of passwords is mostly keyed by names that its root module shows anyway, as instance keys or in a public output.
 * Such a map has the marks on its elements, which leaves the names public for the readers too.
 */
function withSecretsMarked(outputs: readonly Output[], instanceKeys: () => string[]): Map<string, Value> {
  let names: ReadonlySet<string> | undefined;
  const isName = (key: string): boolean => {
    names ??= new Set([
      ...instanceKeys(),
      ...outputs.flatMap((each) => (each.isSecret ? [] : textsAndKeysIn(each.value))),
    ]);
    return names.has(key);
  };
  const marked = (value: Value): Value =>
    isMapping(value) && value.entries.size > 0 && [...value.entries.keys()].every(isName)
      ? mapParts(unmarkDeep(value), marked)
      : withMarks(value, SENSITIVE);
  return new Map(outputs.map(({ name, value, isSecret }) => [name, isSecret ? marked(value) : value]));
}

/** An object whose state has lost its record, and which may have read a secret, may have one as its key. */
function publicInstanceKeys(state: State): string[] {
  const isUnrecorded = [...state.objects()].some(isUnrecordedRead) || hasUnfollowedHolders(state);
  const sources = isUnrecorded ? [...state.objects()].filter(isSourceOfSecrets) : [];
  const blocks = new Set(sources.map(({ address }) => formatConfigResource(configResourceOf(address))));
  return [...state.objects()].flatMap((placed) =>
    isUnrecorded && mayRead(placed, blocks)
      ? []
      : keysOf(placed.address).filter((key) => !placed.object.secretKeys?.includes(key)),
  );
}

/** The reader of a state lacks its configuration, so only an output's text can tell that it comes from a holder. */
function resemblanceToHolders(state: State): (output: Value) => boolean {
  const secrets = new UnmarkedSecrets();
  const holders = learnHolders(state, secrets);
  const apart = [...state.objects()].filter((placed) => !isSourceOfSecrets(placed) && !mayRead(placed, holders));
  const publicTerms = new Set(apart.flatMap((placed) => unmarkedTextsIn(plainValue(placed.object))).flatMap(termsOf));
  const resemblance = new Resemblance(secrets.texts);
  return (output) =>
    textsAndKeysIn(output).some((text) =>
      resemblance.mayComeFromSecret(text, (term) => publicTerms.has(term), "digests"),
    );
}

/** The outputs that a root's state will have once all its rounds are applied, each with its marks. */
export function plannedOutputs(plan: Plan, { root }: Configuration): ReadonlyMap<string, Value> {
  const outputs = new Map<string, Omit<Output, "name">>();
  for (const [name, value] of readableOutputs(plan.priorState))
    outputs.set(name, { value, isSecret: sensitiveIn(value).length > 0 });
  // The plan has no change for an output that waits for a later round.
  for (const { name, sensitive } of leavesWork(plan) ? root.outputs.values() : [])
    outputs.set(name, { value: values.dynamic, isSecret: sensitive });
  for (const { name, after, afterSensitive, concealed } of shownPlan(plan).outputs) {
    // A refresh stores null for what it has found gone.
    const value = plan.mode === "refresh-only" ? unknownAsNull(after) : after;
    if (value.kind === "null") outputs.delete(name);
    else outputs.set(name, { value, isSecret: afterSensitive || concealed === true });
  }
  const secretKeys = new Set(plan.secretKeys);
  const plannedKeys = (): string[] => plan.changes.flatMap(({ address }) => keysOf(address));
  return withSecretsMarked(
    Array.from(outputs, ([name, output]) => ({ name, ...output })),
    () => plannedKeys().filter((key) => !secretKeys.has(key)),
  );
}
