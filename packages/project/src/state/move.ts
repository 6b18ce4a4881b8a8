import { formatInstance, type Target } from "@swale/addresses";
import { forgettingEdits, State, type InstanceMove, type StateSession } from "@swale/state";
import type { Project } from "../folder/project.ts";
import type { Inputs } from "../session/inputs.ts";
import { withSession } from "../session/session.ts";
import { isEditedFile, openToEdit } from "./edit.ts";
import { movesFor, renamingEdits } from "./moves.ts";
import { hasState, noState } from "./read.ts";
import { editsKeepingSecrets, hideSecretKeys } from "./secrets.ts";

/** The destination is stored first, so a failure leaves the objects in both states rather than in neither. */
async function moveAcross(source: StateSession, destination: StateSession, moves: InstanceMove[]): Promise<void> {
  const names = new Set(moves.map(({ from }) => formatInstance(from)));
  const leaving = [...source.state.objects()].filter(({ address }) => names.has(formatInstance(address)));
  const part = new State();
  for (const placed of leaving) {
    // These refer to the renewed reads and the announcements of the state that the object leaves.
    const object = { ...placed.object, readsSince: undefined, tickets: undefined };
    part.apply({
      kind: "put",
      ...placed,
      object,
      resourceFields: source.state.resource(placed.address)?.unknownFields,
    });
  }
  for (const edit of renamingEdits(part, moves)) part.apply(edit);
  await destination.commit(
    Array.from(part.objects(), (placed) => {
      return { kind: "put", ...placed, resourceFields: part.resource(placed.address)?.unknownFields };
    }),
  );
  await destination.flush();
  await source.commit(forgettingEdits(source.state, leaving));
}

/** What `state mv` is to do. */
export interface MoveRequest {
  readonly from: Target;
  readonly to: Target;
  /** Checks the move, and changes nothing. */
  readonly dryRun?: boolean | undefined;
  /** Another state file that takes the objects. */
  readonly destination?: { readonly state: string; readonly backup: string | undefined } | undefined;
}

/** Gives an instance, a resource or a module another address in the state. Returns the instances that move. */
export function moveInState(
  project: Project,
  inputs: Inputs,
  { from, to, dryRun, destination: paths }: MoveRequest,
): Promise<InstanceMove[]> {
  return withSession(project, async (session) => {
    // Opening one file twice would lose the objects: the source's write would undo the destination's.
    const isAcross = paths && !isEditedFile(project, inputs, paths.state);
    const source = await openToEdit(session, inputs, "state-mv");
    const destination = isAcross ? await openToEdit(session, { ...inputs, paths }, "state-mv") : source;
    if (!hasState(source)) noState();
    await hideSecretKeys(project, inputs, source.state);
    const moves = movesFor(source.state, destination.state, from, to);
    if (dryRun) return moves;
    if (isAcross) {
      const leaving = moves.map((move) => move.from);
      await source.commit(await editsKeepingSecrets(project, inputs, source.state, leaving));
      await moveAcross(source, destination, moves);
    } else await source.commit(renamingEdits(source.state, moves));
    return moves;
  });
}
