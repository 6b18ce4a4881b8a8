import type { Plan, ReadPart, ResourceChange } from "@swale/engine";
import { StateError, type State, type StateEdit } from "@swale/state";
import type { Root } from "../../root.ts";
import { inRoot, type OpenRoot } from "../run.ts";

/** What a run has noted in the state of one root that it has not started yet. */
export class ReaderNotes {
  readonly open: OpenRoot;
  /** That of its first round. */
  readonly plan: Plan;
  /** The replacements that the renewals made so far force. */
  attached: ReadonlySet<ResourceChange> = new Set();
  /** What it is going to read from those renewals. */
  renewed: readonly ReadPart[] = [];
  /** By the root that is at work on them, what it is going to read from the renewals that are only announced. */
  readonly awaiting = new Map<Root, readonly ReadPart[]>();
  #unnoted: State | undefined;

  constructor(open: OpenRoot, plan: Plan) {
    this.open = open;
    this.plan = plan;
  }

  /** Brings the stored state up to date with the fields, in one write. */
  async store(): Promise<void> {
    const { root, providers, holding } = this.open;
    const engine = await providers.engine(this.plan.priorState);
    const unnoted = (this.#unnoted ??= holding.state.clone());
    const noted = holding.state.clone();
    const edits = this.#attachedEdits(noted);
    for (const edit of edits) noted.apply(edit);
    const parts = [...this.renewed, ...[...this.awaiting.values()].flat()];
    edits.push(...engine.renewedReadEdits(this.plan, noted, { unnoted, parts }));
    if (edits.length === 0) return;
    try {
      await holding.commit(edits);
      await holding.flush();
    } catch (fault) {
      // It is the other root's apply that reports this.
      throw fault instanceof StateError ? new StateError(inRoot(root, fault.diagnostic), { cause: fault }) : fault;
    }
  }

  #attachedEdits(state: State): StateEdit[] {
    return [...this.attached].flatMap((change): StateEdit[] => {
      const address = change.previousAddress ?? change.address;
      const [object, provider] = [state.object(address), state.providerOf(address)];
      if (!object || !provider || object.replacementOwed === "attached") return [];
      return [{ kind: "put", address, provider, object: { ...object, replacementOwed: "attached" } }];
    });
  }
}
