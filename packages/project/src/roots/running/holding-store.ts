import {
  diffStates,
  formatSlot,
  type Intent,
  type PlacedObject,
  type Slot,
  type State,
  type StateEdit,
  type StateStore,
} from "@swale/state";

/** Follows the operations of a root's apply. */
export interface Watcher {
  /** The operation starts only once this has resolved. */
  beforeStart(intent: Intent): Promise<void>;
  finished(intent: Intent, edits: readonly StateEdit[]): void;
}

/**
 * The store that a root's apply writes to. It can hold forgets: the engine then sees such an object go, while the stored
 * state and its journal keep it until `release`.
 */
export class HoldingStore implements StateStore {
  watcher: Watcher | undefined;
  readonly #store: StateStore;
  /** The slots whose forgets are to be held, by name. */
  readonly #toHold = new Set<string>();
  /** The objects that the engine has forgotten and the stored state still has, by the names of their slots. */
  readonly #held = new Map<string, PlacedObject>();
  /** The state as the engine sees it. Undefined while that is the stored one. */
  #seen: State | undefined;

  constructor(store: StateStore) {
    this.#store = store;
  }

  get state(): State {
    return this.#seen ?? this.#store.state;
  }

  /** The objects whose forgets are held by now. */
  get held(): readonly PlacedObject[] {
    return [...this.#held.values()];
  }

  /** Holds the forgets of the objects in these slots. Call it just before the root is applied. */
  hold(slots: readonly Slot[]): void {
    for (const slot of slots) this.#toHold.add(formatSlot(slot));
    this.#seen ??= this.#store.state.clone();
  }

  /** Stores the forgets that were held. */
  async release(): Promise<void> {
    await this.#store.commit(this.held.map(({ address, deposed }) => ({ kind: "remove", address, deposed })));
    await this.#store.flush();
    this.#held.clear();
  }

  async begin(intent: Intent): Promise<void> {
    if (this.watcher) await this.watcher.beforeStart(intent);
    return this.#store.begin(intent);
  }

  commit(edits: readonly StateEdit[], finished?: Intent): Promise<void> {
    if (finished) this.watcher?.finished(finished, edits);
    const seen = this.#seen;
    if (!seen) return this.#store.commit(edits, finished);
    const passed: StateEdit[] = [];
    for (const edit of edits) {
      // A delete finishes an intent, and a forget has none.
      const forgotten = edit.kind === "remove" && !finished ? this.#objectToHold(edit) : undefined;
      if (forgotten) this.#held.set(formatSlot(forgotten), forgotten);
      else passed.push(edit);
      if (edit.kind === "put") this.#held.delete(formatSlot(edit));
      seen.apply(edit);
    }
    return this.#store.commit(passed, finished);
  }

  replace(state: State): Promise<void> {
    const seen = this.#seen;
    if (!seen) return this.#store.replace(state);
    // The differences are listed first, since each edit changes the state that they are read from.
    for (const edit of Array.from(diffStates(seen, state))) seen.apply(edit);
    const stored = state.clone();
    for (const [name, placed] of this.#held) {
      if (state.object(placed.address, placed.deposed)) this.#held.delete(name);
      else stored.apply({ kind: "put", ...placed });
    }
    return this.#store.replace(stored);
  }

  flush(): Promise<void> {
    return this.#store.flush();
  }

  #objectToHold({ address, deposed }: Slot): PlacedObject | undefined {
    const [object, provider] = [this.state.object(address, deposed), this.state.providerOf(address)];
    const isToHold = this.#toHold.has(formatSlot({ address, deposed }));
    return isToHold && object && provider ? { address, deposed, provider, object } : undefined;
  }
}
