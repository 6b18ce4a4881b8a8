import { compareInstances, formatInstance } from "@swale/addresses";
import { formatIntent, type State } from "@swale/state";
import { warning, type Diagnostic } from "@swale/syntax";
import type { Base, Interruption } from "../journal/records.ts";
import type { Recovery } from "./recover.ts";

/** Says that a journal was replayed, and whether the result is stored yet. */
export function recoveredWarning(name: string, journal: string, written: boolean): Diagnostic {
  const outcome = written
    ? `${name} now holds them.`
    : `They are included here, and the next plan or apply writes them to ${name}. ` +
      "Run one before Terraform or OpenTofu uses this state.";
  return warning(
    "Recovered state from the journal",
    `An earlier run ended before it had saved the state. Its results were read from ${journal}. ${outcome}`,
  );
}

/** Says that other commands cannot tell this run from one that has crashed. */
export function unguardedWarning(journal: string, reason: string): Diagnostic {
  return warning(
    "State journal is not locked",
    `Swale could not lock ${journal}. ${reason} Another command in this folder would take this run for one that ` +
      "has crashed, so start none until it has ended.",
  );
}

function describe({ lineage, serial, exists }: Base): string {
  return exists ? `serial ${serial} of lineage ${lineage}` : "no state";
}

/** Says why a journal was not replayed, and where it is kept. */
export function unreplayedWarning(recovery: Recovery, journalBase: Base, keptIn: string): Diagnostic {
  const reason =
    recovery.unreplayed?.reason === "damaged"
      ? "A record in its journal is damaged, so only the records before that one were replayed."
      : `It started from ${describe(journalBase)}, but there is now ${describe(recovery.base)}, ` +
        "so its journal was not replayed.";
  return warning(
    "State journal not replayed",
    `An earlier run ended before it had saved the state. ${reason} The journal is kept as ${keptIn}. ` +
      "A plan shows what that run changed or deleted. Delete the file once you have no more need of it.",
  );
}

function line(interruption: Interruption, state: State): string {
  const { action, address, deposed, id, keptIn } = interruption;
  const tracked = state.object(address, deposed) !== undefined;
  const slot = formatIntent(interruption);
  if (action === "invoke") return `  ${slot}: it may have run in whole, in part or not at all`;
  if (keptIn !== undefined) {
    const object = id === undefined ? slot : `${slot} with id ${JSON.stringify(id)}`;
    return `  ${object}: recorded only in ${keptIn}${tracked ? "; the state holds another object there" : ""}`;
  }
  if (action !== "create") return `  ${slot}: its ${action} may have taken effect, in whole or in part`;
  return `  ${slot}: its create ${tracked ? "did not finish, but the state holds an object for it" : "may have made an object that is not in the state"}`;
}

function quotedForShell({ address }: Interruption): string {
  return `'${formatInstance(address).replaceAll("'", "'\\''")}'`;
}

/** One warning for all, so that no renderer folds some of them away as repeats. */
export function interruptedWarning(interruptions: readonly Interruption[], state: State): Diagnostic {
  const sorted = interruptions.toSorted((a, b) => compareInstances(a.address, b.address));
  const untracked = sorted.filter((it) => it.action === "create" && !state.object(it.address, it.deposed));
  const paragraphs = [
    "An earlier run was interrupted, and the state does not have the outcome of these operations:",
    sorted.map((interruption) => line(interruption, state)).join("\n"),
  ];
  if (untracked[0]) {
    const example = quotedForShell(untracked[0]);
    paragraphs.push(
      "Look for each object that is not in the state. If it exists, import it or delete it by hand; otherwise the " +
        "next apply makes a second one. If it does not, apply again, or dismiss it with state rm. For example:",
      `  swale import ${example} ID\n  swale state rm ${example}`,
    );
  }
  const doubled = sorted.filter((it) => it.keptIn !== undefined && state.object(it.address, it.deposed));
  if (doubled.length > 0) {
    paragraphs.push(
      "Where the state holds another object, both may exist. Delete the one named here by hand: no apply does that, " +
        "and the next one ends this warning.",
    );
  }
  const actions = sorted.filter((it) => it.action === "invoke");
  if (actions[0]) {
    paragraphs.push(
      "An action runs again only if a plan shows it. The next apply ends this warning. To run one by itself:",
      `  swale apply -invoke=${quotedForShell(actions[0])}`,
      'If the action reads "caller", add -target with the resource that it is to run for.',
    );
  }
  if (untracked.length + doubled.length + actions.length < sorted.length) {
    paragraphs.push("Review the plan for the objects that are in the state. The next apply settles those.");
  }
  return warning("Interrupted operations", paragraphs.join("\n\n"));
}
