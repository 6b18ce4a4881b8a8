import type { Plan, ReadPart, ResourceChange } from "@swale/engine";
import { amendingEdits, diffStates, StateError, type State } from "@swale/state";
import type { Root } from "../../root.ts";
import { inRoot, type OpenRoot } from "../run.ts";

/** What a renewal upstream means for a root: a replacement, or a new value for what is deferred. */
export type Note = { readonly awaits?: string } & (
  { readonly kind: "attached"; readonly change: ResourceChange } | { readonly kind: "read"; readonly part: ReadPart }
);

/** What a run has noted in the state of one root that it has not started yet. */
export class ReaderNotes {
  readonly open: OpenRoot;
  /** That of its first round. */
  readonly plan: Plan;
  /** For the renewals that have been made so far. */
  owed: readonly Note[] = [];
  /** For the objects that have been deleted, where another has taken their place under a new address. */
  readonly owedForRenames: Note[] = [];
  /** For renewals that are only announced, by the root that is at work on them. */
  readonly awaiting = new Map<Root, readonly Note[]>();
  #unnoted: State | undefined;

  constructor(open: OpenRoot, plan: Plan) {
    this.open = open;
    this.plan = plan;
  }

  /** Brings the stored state up to date with the notes, in one write. */
  async store(): Promise<void> {
    const { root, providers, holding } = this.open;
    const engine = await providers.engine(this.plan.priorState);
    const unnoted = (this.#unnoted ??= holding.state.clone());
    const notes = [...this.owed, ...this.owedForRenames, ...[...this.awaiting.values()].flat()];
    const noted = unnoted.clone();
    for (const note of notes) if (note.kind === "attached") noteAttachment(noted, note.change, note.awaits);
    const parts = notes.flatMap((note) => (note.kind === "read" ? { ...note.part, awaits: note.awaits } : []));
    for (const edit of engine.renewedReadEdits(this.plan, noted, parts)) noted.apply(edit);
    const edits = [...diffStates(holding.state, noted)];
    if (edits.length === 0) return;
    try {
      await holding.commit(edits);
      await holding.flush();
    } catch (fault) {
      // It is the other root's apply that reports this.
      throw fault instanceof StateError ? new StateError(inRoot(root, fault.diagnostic), { cause: fault }) : fault;
    }
  }
}

function noteAttachment(state: State, change: ResourceChange, awaited: string | undefined): void {
  const edits = amendingEdits(state, change.previousAddress ?? change.address, ({ awaits = [] }) =>
    awaited ? { awaits: [...awaits, awaited] } : { replacementOwed: "attached" },
  );
  for (const edit of edits) state.apply(edit);
}
