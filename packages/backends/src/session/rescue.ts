import { stringifyState, type StateError, type StateFile } from "@swale/state";
import type { JournalWriter } from "../journal/writer.ts";
import { failure, reasonOf } from "../failure.ts";
import { OvertakenError } from "./revisions.ts";
import type { Cipher, JournalStorage, StateStorage } from "../storage.ts";

interface Places {
  readonly storage: StateStorage;
  readonly journal: JournalStorage;
  readonly cipher: Cipher;
}

/** The names of the files that hold every change of the run. Each is missing if it could not be written. */
interface Kept {
  readonly journal: string | undefined;
  readonly file: string | undefined;
}

function adviceAfterFailure({ journal, file }: Kept): (string | undefined)[] {
  return [
    journal &&
      `Nothing is lost: ${journal} holds every change. Mend the cause and run a plan here. It saves the changes or, ` +
        "if another run has written the state by then, names the objects to import.",
    file &&
      `The whole state is in ${file}. Keep that file if this folder will not last, and store it with ` +
        '"swale state push FILE". That refuses, and names the objects to import, if another run has written by then.',
  ];
}

function adviceWhenOvertaken({ journal, file }: Kept): (string | undefined)[] {
  return [
    journal &&
      `${journal} holds this run's changes. Run a plan here: it names each object that the stored state lacks. ` +
        "Import those, or delete them by hand, before anyone applies again.",
    file &&
      `The state as this run knew it is in ${file}. Keep that file if this folder will not last: it has the objects ` +
        "to import. Do not force it into the backend, which would erase the other run's changes.",
  ];
}

/** Keeps a state whose last write has failed, and returns the error that says where it is and what to do next. */
export async function rescue(
  fault: StateError,
  { storage, journal, cipher }: Places,
  writer: JournalWriter,
  state: StateFile,
  isRepeat: boolean,
): Promise<StateError> {
  const isOvertaken = fault instanceof OvertakenError;
  // With this copy, the next command here can tell that the file has been pushed from elsewhere.
  const recorded =
    storage.remote && !isOvertaken
      ? writer.append({ kind: "copy", text: stringifyState({ ...state, ancestors: undefined }) })
      : writer.sync();
  const [{ status }] = await Promise.allSettled([recorded]);
  const journaled = status === "fulfilled";
  // A journal serves only this folder. A file can be carried off a CI runner, and the peers can push it too.
  const needsFile = !journaled || storage.remote;
  const writeFile = async (): Promise<string> => journal.rescue(await cipher.seal(stringifyState(state), state));
  const file = needsFile ? await writeFile().catch(() => undefined) : undefined;

  const advise = isOvertaken ? adviceWhenOvertaken : adviceAfterFailure;
  const advice = advise({ journal: journaled ? journal.name : undefined, file }).filter(Boolean);
  const remedy =
    advice.join("\n\n") ||
    `${journal.name} holds what could be recorded, and the next plan names any operation it lacks.`;
  return isRepeat
    ? failure("The stored state lacks this run's last changes", remedy, fault)
    : failure("Failed to save the state", `${reasonOf(fault)}\n\n${remedy}`, fault);
}

/** Keeps a copy of a state that was stored under a lock that could not be released, and says so in the error. */
export async function keepAfterFailedRelease(
  fault: StateError,
  { journal, cipher }: Places,
  state: StateFile,
): Promise<StateError> {
  const writeFile = async (): Promise<string> => journal.rescue(await cipher.seal(stringifyState(state), state));
  const file = await writeFile().catch(() => undefined);
  if (!file) return fault;
  const advice =
    `This run's changes were stored. But if another run has taken the lock meanwhile, its write may erase them, so a copy is in ${file}. ` +
    'Once that run has ended, "swale state push FILE" names any objects to import. Otherwise delete the file.';
  return failure("Failed to release the state lock", `${reasonOf(fault)}\n\n${advice}`, fault);
}
