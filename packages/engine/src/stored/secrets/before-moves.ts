import { formatInstance } from "@swale/addresses";
import { dependencyEdits, type State } from "@swale/state";
import type { RecordedState } from "../../model/requests.ts";
import { traceMoves } from "../../refactoring/moves.ts";
import { withSecretKeys } from "../../secrets/keys.ts";
import type { Context } from "../../walk/walk.ts";
import { withSecretsRecorded, type RecoveryInputs } from "./recover.ts";

/**
 * `withSecretsRecorded` for a state to which no plan has applied the configuration's moves. Each object is judged at the
 * address at which the configuration has it, and stays at the one at which it is stored.
 */
export async function withSecretsRecordedBeforeMoves(
  context: Context,
  stored: State,
  inputs: RecoveryInputs,
): Promise<RecordedState> {
  const { root, modules } = context.configuration;
  const { tree } = traceMoves(
    root,
    modules.flatMap(({ moved }) => moved),
    stored,
  );
  // A move to another type takes a provider, and so is left out.
  const moves = [...(tree?.journeys() ?? [])].filter(
    ({ from, to }) => from.type === to.type && formatInstance(from) !== formatInstance(to),
  );
  if (moves.length === 0) return withSecretsRecorded(context, stored, inputs);
  const moved = stored.clone();
  moved.apply({ kind: "move", moves });
  for (const edit of dependencyEdits(moved, moves)) moved.apply(edit);
  const destinations = new Map(moves.map(({ from, to }) => [formatInstance(from), to]));

  const withRecordOf = (recorded: State): State => {
    const state = stored.clone();
    for (const { address, deposed, provider, object } of stored.objects()) {
      const { concealedPaths, secretKeys } =
        recorded.object(destinations.get(formatInstance(address)) ?? address, deposed) ?? object;
      if (concealedPaths !== object.concealedPaths || secretKeys !== object.secretKeys)
        state.apply({ kind: "put", address, deposed, provider, object: { ...object, concealedPaths, secretKeys } });
    }
    for (const [name, output] of recorded.outputs)
      if (output !== stored.outputs.get(name)) state.apply({ kind: "setOutput", name, ...output });
    // A key that a move changes is a secret under its old address too.
    return withSecretKeys(state, context.secrets);
  };
  const { certain, withGuesses } = await withSecretsRecorded(context, moved, inputs);
  return { certain: withRecordOf(certain), withGuesses: withRecordOf(withGuesses) };
}
