import { publicAddress } from "@swale/net";
import type { JsonObject } from "@swale/values";
import { Failure } from "../failure.ts";
import { parseObject, stringOf } from "../json.ts";
import { tokenVariable } from "./credentials.ts";
import { unexpectedStatus, type Answer, type Authorize, type Network } from "./network.ts";
import { below, hostKey, linked } from "./urls.ts";

/** A JSON object that a server answered with, and its URL after redirects. */
export interface Document {
  readonly url: URL;
  readonly json: JsonObject;
}

/** A registry or mirror below one base URL. */
export class Service {
  readonly #network: Network;
  readonly #base: URL;
  readonly #owner: string | undefined;

  /** `owner` is the host whose `host` block names this URL. Only so does a token go to a host of another name. */
  constructor(network: Network, base: URL, owner?: string) {
    this.#network = network;
    this.#base = base;
    this.#owner = owner;
  }

  /** Undefined for "not found". */
  async get(...path: string[]): Promise<Answer | undefined> {
    const answer = await this.#network.get(below(this.#base, ...path), (url) => this.#authorize(url));
    if (answer.status === 404) return undefined;
    if (answer.status === 200 || answer.status === 204) return answer;
    const { host } = answer.url;
    const remedy = `Put a valid token in ${tokenVariable(host)}, or in a credentials "${host}" block of the CLI configuration.`;
    throw unexpectedStatus(answer.url, answer.status, [401, 403].includes(answer.status) ? remedy : "");
  }

  async document(...path: string[]): Promise<Document | undefined> {
    const answer = await this.get(...path);
    if (!answer) return undefined;
    const json = parseObject(new TextDecoder().decode(answer.body));
    if (!json) throw new Failure(`${publicAddress(answer.url)} did not answer with a JSON object.`);
    return { url: answer.url, json };
  }

  /** Gives this service's token to the origin of a URL that it has named, and to no origin that this redirects to. */
  tokenFor({ origin }: URL): Authorize {
    return (url) => (url.origin === origin ? this.#authorize(this.#base) : undefined);
  }

  async #authorize(url: URL): Promise<string | undefined> {
    const owned = this.#owner && url.origin === this.#base.origin ? await this.#network.bearer(this.#owner) : undefined;
    return owned ?? (url.protocol === "https:" ? this.#network.bearer(url.host) : undefined);
  }
}

const SERVICES = { "providers.v1": "provider registry", "modules.v1": "module registry" } as const;

/** Finds the registries of hosts, and asks each host once. */
export class Discovery {
  readonly #network: Network;
  readonly #documents = new Map<string, Promise<Document | undefined>>();

  constructor(network: Network) {
    this.#network = network;
  }

  async service(name: string, id: keyof typeof SERVICES): Promise<Service> {
    const written = hostKey(name);
    if (!written) throw new Failure(`${name} is no valid host name.`);
    const host = this.#network.hostBehind(written);
    const root = new URL(`https://${host}/`);
    const fixed = this.#network.fixedServices(host);
    if (fixed) {
      const url = fixed.has(id) ? URL.parse(fixed.get(id) ?? "", root.href) : null;
      if (url && /^https?:$/.test(url.protocol)) return new Service(this.#network, url, host);
      throw new Failure(`The host block for ${host} in the CLI configuration has no HTTP URL for "${id}".`);
    }
    const pending =
      this.#documents.get(host) ?? new Service(this.#network, root).document(".well-known", "terraform.json");
    this.#documents.set(host, pending);
    const document = await pending;
    if (!document?.json[id]) throw new Failure(`${host} has no ${SERVICES[id]}. Check the host in the source.`);
    return new Service(this.#network, linked(stringOf(document.json[id]), document.url));
  }
}
