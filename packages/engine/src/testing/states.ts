import type { TestRun, UnderTest } from "@swale/config";
import { MemoryStore, type Slot } from "@swale/state";
import type { VariableValues } from "../model/requests.ts";
import type { Substitutes } from "../walk/substitutes.ts";

/** All that it takes to destroy what a run has made, just as that run had it. */
export interface Maker {
  readonly run: TestRun;
  readonly underTest: UnderTest;
  readonly substitutes: Substitutes;
  readonly variables: VariableValues;
}

export interface TestState {
  readonly store: MemoryStore;
  /** The last run that applied to it. */
  maker: Maker | undefined;
}

/** The states of one test file, by key, in the order of their teardown: the last to be used goes first. */
export function statesOf(runs: readonly TestRun[]): ReadonlyMap<string, TestState> {
  const keys = runs.map(({ stateKey }) => stateKey).reverse();
  return new Map(keys.map((key) => [key, { store: new MemoryStore(), maker: undefined }]));
}

/** What exists, or may exist because its provider has not answered. */
export function objectsIn({ store }: TestState): Slot[] {
  const stored = [...store.state.objects()].filter(({ address }) => address.mode === "managed");
  const unanswered = store.unsettled.filter(
    ({ address, action }) => action === "create" && !store.state.object(address),
  );
  return [...stored, ...unanswered].map(({ address, deposed }) => ({ address, deposed }));
}
