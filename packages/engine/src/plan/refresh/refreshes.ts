import { formatSlot, type Slot, type StoredObject } from "@swale/state";
import { warning } from "@swale/syntax";
import type { PlanOptions } from "../../model/requests.ts";
import type { LiveObject, ObjectClient } from "../../objects/client.ts";
import { refreshObject } from "../../objects/reading.ts";
import { upgradeStored } from "../../objects/storage.ts";

/** A stored object before and after its refresh. */
export interface Refreshed {
  readonly stored: StoredObject;
  readonly upgraded: LiveObject;
  /** Undefined if it is gone. */
  readonly current: LiveObject | undefined;
}

/** A refresh that was started before anything asked for it. */
interface EarlyRefresh {
  /** It gathers the refresh's diagnostics, which count only if the result is used. */
  readonly client: ObjectClient;
  readonly result: Promise<Refreshed | undefined>;
}

/** The refreshes of one plan. Each method that gives an object gives undefined where the provider fails. */
export class Refreshes {
  readonly #options: PlanOptions;
  /** The objects that the plan has asked for, by name. None of them is refreshed early any more. */
  readonly #asked = new Set<string>();
  readonly #early = new Map<string, EarlyRefresh>();
  /** The objects whose latest refresh only upgraded them, and those that have been read at any time. */
  readonly #unread = new Set<string>();
  readonly #everRead = new Set<string>();

  constructor(options: PlanOptions) {
    this.#options = options;
  }

  /** How many objects a minimal refresh has taken as they are stored. */
  get unreadCount(): number {
    return [...this.#unread].filter((name) => !this.#everRead.has(name)).length;
  }

  /** Refreshes an object for a later `refresh` to use, unless that has been called already. */
  async refreshEarly(client: ObjectClient, stored: StoredObject): Promise<void> {
    const { name } = client;
    if (this.#asked.has(name)) return;
    const result = this.#refresh(client, stored);
    this.#early.set(name, { client, result });
    await result;
  }

  /** The early refresh of an object, if one has started. Waiting for it outside the limiter leaves the slot to others. */
  earlyRefreshOf(slot: Slot): Promise<unknown> | undefined {
    return this.#early.size === 0 ? undefined : this.#early.get(formatSlot(slot))?.result;
  }

  /** Whether the plan has asked for the refresh of the object with this name. */
  wasAskedFor(name: string): boolean {
    return this.#asked.has(name);
  }

  /** Upgrades a stored object, and reads it if the plan reads every object. */
  async refresh(client: ObjectClient, stored: StoredObject): Promise<Refreshed | undefined> {
    const { name } = client;
    const early = this.#early.get(name);
    this.#asked.add(name);
    this.#early.delete(name);
    const isEarly = early?.client.bound === client.bound;
    const refreshed = await (isEarly ? early.result : this.#refresh(client, stored));
    if (isEarly) client.adoptAnswersOf(early.client);
    if (this.#options.refresh === "minimal") this.#unread.add(name);
    return refreshed;
  }

  /** Refreshes an object, and reads it even under a minimal refresh. */
  async refreshFully(client: ObjectClient, stored: StoredObject): Promise<Refreshed | undefined> {
    const refreshed = await this.refresh(client, stored);
    return refreshed && this.readIfUnread(client, refreshed);
  }

  /** Reads an object that a minimal refresh has so far only upgraded. Any other plan's object stays as it is. */
  async readIfUnread(client: ObjectClient, refreshed: Refreshed): Promise<Refreshed | undefined> {
    if (!this.#unread.delete(client.name)) return refreshed;
    this.#everRead.add(client.name);
    return this.#read(client, refreshed.stored, refreshed.upgraded);
  }

  async #refresh(client: ObjectClient, stored: StoredObject): Promise<Refreshed | undefined> {
    const { refresh = true } = this.#options;
    const upgraded = await upgradeStored(client, stored);
    if (!upgraded) return undefined;
    return refresh === true ? this.#read(client, stored, upgraded) : { stored, upgraded, current: upgraded };
  }

  async #read(client: ObjectClient, stored: StoredObject, upgraded: LiveObject): Promise<Refreshed | undefined> {
    client.conceal(upgraded.value, stored.concealedPaths);
    const object = await refreshObject(client, upgraded);
    if (!object) return undefined;
    if (object.value.kind !== "null") return { stored, upgraded, current: object };
    if (!client.bound.provisional) return { stored, upgraded, current: undefined };

    // A provider that does not know where to look finds nothing. Believing it would lose track of the object.
    const summary = "An object could not be found";
    const detail = `The provider says that ${client.name} is gone, but its own configuration is not known yet, so it may have looked in the wrong place.`;
    if ((this.#options.mode ?? "normal") === "normal") return client.fail(summary, detail);
    client.diagnostics.push(
      warning(
        summary,
        `${detail} The object stays in the state. If it really is gone, remove it with "swale state rm".`,
        client.resource?.range,
      ),
    );
    return { stored, upgraded, current: upgraded };
  }
}
