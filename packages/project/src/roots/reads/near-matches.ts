// Two locations can lead to one state: a server may have several names, and a setting may be left to its default on one
// side only. Where they have the same key, what is stored there decides.
import type { Backend, StateSession } from "@swale/state";
import { identical, unmarkDeep } from "@swale/values";
import type { StateAddress } from "../../folder/project.ts";
import { quotedNames, type Root } from "../root.ts";
import { unlessRefused } from "./locations.ts";

/** A state as it was read. */
export type Stored = Pick<StateSession, "identity" | "state">;

/** The state of a root. */
export interface Owned extends StateAddress {
  readonly root: Root;
  readonly read: () => Promise<Stored>;
}

/** What a read comes to whose location is that of no root. */
export interface NearMatch {
  /** The root whose state it reads all the same. */
  readonly root?: Root | undefined;
  /** Otherwise, the roots for which that cannot be told: neither state exists yet, or one cannot be read. */
  readonly possible: readonly Root[];
  /** Set where it was found to have no state. */
  readonly isAbsent?: boolean;
}

/** Why a read that finds no state is not matched with these roots, which have none yet either. */
export function unmatchedText(possible: readonly Root[]): string {
  return (
    `No state is stored there. It may be meant to be that of ${quotedNames(possible)}, which has the same key but ` +
    "names its server in another way, and has no state yet to compare with. Write the address, and any setting such as " +
    "an endpoint or a datacenter, the same in both. Or apply that root first, with -root."
  );
}

/** A state that was copied keeps its lineage, so that alone does not tell. */
function areIdentical(a: Stored, b: Stored): boolean {
  if (!a.identity || a.identity.lineage !== b.identity?.lineage || a.identity.serial !== b.identity.serial)
    return false;
  const [first, second] = [a.state.outputs, b.state.outputs];
  return (
    first.size === second.size &&
    [...first].every(([name, { value }]) => {
      const other = second.get(name);
      return other !== undefined && identical(unmarkDeep(value), unmarkDeep(other.value));
    })
  );
}

function keyOf({ backend, workspace }: StateAddress): Promise<string | undefined> {
  return unlessRefused(async () => backend.keyOf?.(workspace));
}

async function peek(backend: Backend, workspace: string): Promise<Stored> {
  const session = await backend.open(workspace, { access: "read" });
  await session.close();
  return session;
}

/** Finds the roots whose states are reached under other locations. It reads a state only where the keys are the same. */
export class NearMatches {
  readonly #owned: readonly Owned[];
  #byKey: Promise<Map<string, Owned[]>> | undefined;
  readonly #stored = new Map<Owned, Promise<Stored | undefined>>();

  constructor(owned: readonly Owned[]) {
    this.#owned = owned;
  }

  async find(read: StateAddress): Promise<NearMatch> {
    const key = await keyOf(read);
    const candidates = key === undefined ? undefined : (await (this.#byKey ??= this.#indexKeys())).get(key);
    if (!candidates) return { possible: [] };
    const found = await unlessRefused(() => peek(read.backend, read.workspace));
    const possible: Root[] = [];
    for (const owned of candidates) {
      const own = await this.#storedIn(owned);
      if (found && own && areIdentical(found, own)) return { root: owned.root, possible: [] };
      if (!found || !own || (!found.identity && !own.identity)) possible.push(owned.root);
    }
    return { possible, isAbsent: found !== undefined && !found.identity };
  }

  /** Two roots that have the same state, if there are any. */
  async sharing(): Promise<[Root, Root] | undefined> {
    const byLineage = new Map<string, { readonly owned: Owned; readonly stored: Stored }[]>();
    for (const owned of this.#owned) {
      const stored = await this.#storedIn(owned);
      if (!stored?.identity) continue;
      const related = byLineage.get(stored.identity.lineage) ?? [];
      for (const other of related.filter((each) => areIdentical(each.stored, stored))) {
        const key = await keyOf(owned);
        if (key !== undefined && key === (await keyOf(other.owned))) return [other.owned.root, owned.root];
      }
      byLineage.set(stored.identity.lineage, [...related, { owned, stored }]);
    }
    return undefined;
  }

  #storedIn(owned: Owned): Promise<Stored | undefined> {
    const stored = this.#stored.get(owned) ?? unlessRefused(owned.read);
    this.#stored.set(owned, stored);
    return stored;
  }

  async #indexKeys(): Promise<Map<string, Owned[]>> {
    const byKey = new Map<string, Owned[]>();
    for (const owned of this.#owned) {
      const key = await keyOf(owned);
      if (key !== undefined) byKey.set(key, [...(byKey.get(key) ?? []), owned]);
    }
    return byKey;
  }
}
