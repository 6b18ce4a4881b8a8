import { formatSlot, StateError, type OpenOptions, type StateSession } from "@swale/state";
import type { Diagnostic } from "@swale/syntax";
import { readJournal, type JournalContent } from "../journal/read.ts";
import type { Interruption } from "../journal/records.ts";
import { explained } from "./failure.ts";
import { recover, type Recovery } from "./recover.ts";
import { JournalingSession, type SessionParts } from "./session.ts";
import { NO_CIPHER, type Cipher, type JournalStorage, type StateStorage } from "./storage.ts";
import { interruptedWarning, recoveredWarning, refusedWarning } from "./warnings.ts";

/** What every backend's options have in common. */
export interface SessionSettings {
  readonly cipher?: Cipher | undefined;
  /** The least time from a change to the state's write in the background. Five seconds if not given. */
  readonly writeIntervalMs?: number | undefined;
}

const UNLOCKED_READS = 5;

interface Found {
  readonly text: string | undefined;
  readonly recovery: Recovery;
  readonly journal: (JournalContent & { readonly bytes: Buffer }) | undefined;
}

async function find({ storage, journal: journalStorage, cipher }: SessionParts, locked: boolean): Promise<Found> {
  const readState = (): Promise<string | undefined> =>
    explained("Failed to read the state", storage.name, () => storage.read());
  for (let attempt = 1; ; attempt++) {
    const text = await readState();
    const bytes = await explained("Failed to read the state journal", journalStorage.name, () => journalStorage.read());
    const journal = bytes && { ...readJournal(bytes, journalStorage.name, cipher), bytes };
    // Without the lock, a writer may have moved on between the two reads, and then they do not fit together.
    const isFinal = async (): Promise<boolean> => locked || attempt === UNLOCKED_READS || (await readState()) === text;
    try {
      const recovery = recover(text, journal, storage, cipher);
      if (!recovery.refused || (await isFinal())) return { text, recovery, journal };
    } catch (fault) {
      if (!(fault instanceof StateError) || (await isFinal())) throw fault;
    }
  }
}

async function start(parts: SessionParts, { access, lock }: OpenOptions): Promise<StateSession> {
  const { text, recovery, journal } = await find(parts, lock !== undefined);
  const mayWrite = lock !== undefined || access === "write";
  const warnings: Diagnostic[] = [];
  const interruptions = new Map<string, Interruption>();

  if (journal) {
    // The journal of a run that is still going is no sign of a crash.
    const live = !lock && (await parts.storage.inUse());
    for (const intent of [...(live ? [] : journal.running), ...journal.interrupted]) {
      if (intent.action === "create" || !interruptions.has(formatSlot(intent))) {
        interruptions.set(formatSlot(intent), intent);
      }
    }
    if (recovery.ahead && !live) warnings.push(recoveredWarning(parts.storage.name, parts.journal.name, mayWrite));
    if (recovery.refused && !live) {
      const keep = (): Promise<string> => parts.journal.keep(journal.bytes);
      const keptIn = mayWrite
        ? await explained("Failed to keep the state journal", parts.journal.name, keep)
        : parts.journal.name;
      warnings.push(refusedWarning(recovery, journal.base, keptIn));
      for (const object of recovery.refused.missing) interruptions.set(formatSlot(object), { ...object, keptIn });
    }
    if (interruptions.size > 0) warnings.push(interruptedWarning([...interruptions.values()], recovery.state));
  }

  const backup = recovery.stored && text;
  const outdated = backup !== undefined && parts.cipher.isOutdated?.(backup) === true;
  const session = new JournalingSession(parts, { recovery, interruptions, warnings, backup, outdated, access });
  if (journal && mayWrite) await session.absorbJournal();
  return session;
}

/**
 * Opens a state over any storage, recovers it from its journal, and journals all further changes.
 * The caller has taken the lock if `options` asks for one. Both storages are closed if this fails.
 */
export async function openSession(
  storage: StateStorage,
  journal: JournalStorage,
  options: OpenOptions & SessionSettings,
): Promise<StateSession> {
  const { cipher = NO_CIPHER, writeIntervalMs = 5000 } = options;
  try {
    return await start({ storage, journal, cipher, writeIntervalMs }, options);
  } catch (fault) {
    await Promise.allSettled([journal.close(), storage.close()]);
    throw fault;
  }
}
