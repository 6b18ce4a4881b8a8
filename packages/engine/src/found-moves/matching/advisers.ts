import {
  formatProviderConfig,
  sameProviderConfig,
  sameProviderSource,
  type ProviderConfigAddress,
} from "@swale/addresses";
import { identical, isWhollyKnown, unmarkDeep } from "@swale/values";
import type { BoundProvider } from "../../providers/bound.ts";
import { entry } from "../../support/collections.ts";
import type { ProviderChoice } from "../../walk/contents/provider-choice.ts";
import type { Survey } from "../survey.ts";

/** The providers that a search asks what they would plan. */
export interface Advisers {
  /** Whether an object of the provider configuration `owner` may be that of an instance which uses `provider`. */
  reaches(owner: ProviderConfigAddress, provider: BoundProvider): boolean;
  /** The provider to ask about such an object, for an instance that has made `choice` in a trial. */
  for(owner: ProviderConfigAddress, choice: ProviderChoice): Promise<BoundProvider | undefined>;
}

/** Asks the providers of a plan that has not finished, wherever those will do. */
export class RunningAdvisers implements Advisers {
  readonly #survey: Survey;
  /** By the address of their configuration. */
  readonly #running = new Map<string, BoundProvider>();
  readonly #started = new Map<string, Promise<BoundProvider | undefined>>();

  constructor(survey: Survey) {
    this.#survey = survey;
    for (const provider of new Set(survey.changes.flatMap(({ plannedBy }) => plannedBy ?? []))) {
      const name = formatProviderConfig(provider.address);
      if (!provider.provisional || !this.#running.has(name)) this.#running.set(name, provider);
    }
  }

  /** Another configuration of a provider may stand for another region or account, unless all its settings are the same. */
  reaches(owner: ProviderConfigAddress, { address, settings }: BoundProvider): boolean {
    if (sameProviderConfig(owner, address)) return true;
    const ownSettings = this.#running.get(formatProviderConfig(owner))?.settings;
    if (!sameProviderSource(owner.source, address.source) || !ownSettings || !settings) return false;
    return isWhollyKnown(settings) && identical(ownSettings, settings);
  }

  /** A provider whose settings are known only because a move is assumed, as when its cluster moves, is started with them. */
  async for(owner: ProviderConfigAddress, { bound, node }: ProviderChoice): Promise<BoundProvider | undefined> {
    const running = this.#running.get(formatProviderConfig(owner));
    if (running?.provisional === false || !bound || !node?.label.followsAssumedMove) return running;
    return (await entry(this.#started, formatProviderConfig(bound.address), () => this.#start(bound))) ?? running;
  }

  async #start(bound: BoundProvider): Promise<BoundProvider | undefined> {
    const { address, settings } = bound;
    if (!settings || !isWhollyKnown(settings)) return undefined;
    const { providers } = this.#survey.walk.context;
    const occasion = { followsOperation: true, former: true };
    const { provider, diagnostics } = await providers.configure(address, unmarkDeep(settings), occasion);
    return diagnostics.some(({ severity }) => severity === "error") ? undefined : { ...bound, provider, usable: true };
  }
}
