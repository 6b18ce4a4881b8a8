import type { StateError } from "@swale/state";
import type { JournalWriter } from "../journal/writer.ts";
import { failure, reasonOf } from "./failure.ts";
import type { JournalStorage, StateStorage } from "./storage.ts";

/** Keeps a state whose last write has failed, and returns the error that says where it is and how to store it. */
export async function rescue(
  fault: StateError,
  { storage, journal }: { readonly storage: StateStorage; readonly journal: JournalStorage },
  writer: JournalWriter,
  sealedState: () => string,
  isRepeat: boolean,
): Promise<StateError> {
  const [{ status }] = await Promise.allSettled([writer.sync()]);
  const journaled = status === "fulfilled";
  // A journal serves only this folder. A file can be carried off a CI runner, and the peers can push it too.
  const file = journaled && !storage.remote ? undefined : await journal.rescue(sealedState()).catch(() => undefined);
  const remedies = [
    journaled &&
      `Nothing is lost: ${journal.name} holds every change. Mend the cause and run a plan here to save them.`,
    file &&
      `The whole state is in ${file}. Keep that file if this folder will not last, and store it with ` +
        '"swale state push FILE" before anyone applies again.',
    !journaled &&
      !file &&
      `${journal.name} holds what could be recorded, and the next plan names any operation it lacks.`,
  ];
  const remedy = remedies.filter(Boolean).join("\n\n");
  return isRepeat
    ? failure("The stored state lacks this run's last changes", remedy, fault)
    : failure("Failed to save the state", `${reasonOf(fault)}\n\n${remedy}`, fault);
}
