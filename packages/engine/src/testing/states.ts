import type { TestRun, UnderTest } from "@swale/config";
import { MemoryStore, type Slot } from "@swale/state";
import type { VariableValues } from "../model/requests.ts";
import { entry } from "../support/collections.ts";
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
  /** The states from whose runs its own took values. */
  readonly sources: Set<TestState>;
}

/** The states of one test file, by key. */
export class TestStates {
  /** In the order of their last use. */
  readonly #states = new Map<string, TestState>();

  use(key: string): TestState {
    const state = this.get(key);
    this.#states.delete(key);
    this.#states.set(key, state);
    return state;
  }

  get(key: string): TestState {
    return entry(this.#states, key, () => ({ store: new MemoryStore(), maker: undefined, sources: new Set() }));
  }

  /** The last used goes first, but a state outlasts those that took values from it. */
  inTeardownOrder(): TestState[] {
    const left = [...this.#states.values()].reverse();
    const ordered: TestState[] = [];
    while (left.length > 0) {
      const free = left.findIndex((state) => !left.some((other) => other !== state && other.sources.has(state)));
      ordered.push(...left.splice(Math.max(free, 0), 1));
    }
    return ordered;
  }
}

/** What exists, or may exist because its provider has not answered. */
export function objectsIn({ store }: TestState): Slot[] {
  const stored = [...store.state.objects()].filter(({ address }) => address.mode === "managed");
  const unanswered = store.unsettled.filter(
    ({ address, action }) => action === "create" && !store.state.object(address),
  );
  return [...stored, ...unanswered].map(({ address, deposed }) => ({ address, deposed }));
}
