import { formatConstraints, parseVersion, selectVersion, type Version, type VersionConstraints } from "@swale/config";
import { Failure } from "../failure.ts";
import { listOf, objectOf, parseObject, stringOf } from "../json.ts";
import type { Network } from "../network/network.ts";
import { Discovery } from "../network/service.ts";
import { linked } from "../network/urls.ts";
import { sourceFromServer } from "./fetch/http.ts";
import type { RegistryArchive } from "./fetch/registry-archive.ts";
import { joinSubdirs, type ModuleSource, type PackageSource } from "./source.ts";

/** The package that a call's source and version lead to. */
export interface Resolved {
  readonly source: PackageSource;
  /** In full, as in `1.2.0`, however the registry lists it. */
  readonly version: string | undefined;
  /** Set where a registry has said that the source's address is an archive. */
  readonly archive?: RegistryArchive;
}

/** Registries list a git tag such as `v1.2`, and are asked by the peers for `1.2.0`. */
function spelledInFull({ major, minor, patch, text }: Version): string {
  const [labels = ""] = /[-+].*/.exec(text) ?? [];
  return `${major}.${minor}.${patch}${labels}`;
}

/** Finds the package behind each source. Calls with one source and one constraint share their requests. */
export class Resolver {
  readonly defaultHost: string;
  readonly #discovery: Discovery;
  readonly #known = new Map<string, Promise<Resolved>>();

  constructor(network: Network, defaultHost: string) {
    this.defaultHost = defaultHost;
    this.#discovery = new Discovery(network);
  }

  async resolve(source: ModuleSource, constraints: VersionConstraints): Promise<Resolved> {
    if (source.kind === "package") return { source, version: undefined };
    const { host = this.defaultHost, path } = source;
    const key = JSON.stringify([host, path, constraints]);
    const pending = this.#known.get(key) ?? this.#ask(host, path, constraints);
    this.#known.set(key, pending);
    const found = await pending;
    return { ...found, source: { ...found.source, subdir: joinSubdirs(found.source.subdir, source.subdir) } };
  }

  async #ask(host: string, path: readonly string[], constraints: VersionConstraints): Promise<Resolved> {
    const service = await this.#discovery.service(host, "modules.v1");
    const listing = await service.document(...path, "versions");
    if (!listing) throw new Failure(`The registry at ${host} has no module ${path.join("/")}. Check the source.`);
    const [module] = listOf(listing.json.modules);
    const offered = listOf(objectOf(module).versions).map((each) => stringOf(objectOf(each).version));
    const selected = parseVersion(selectVersion(offered, constraints, "module") ?? "");
    if (!selected) {
      const newest = selectVersion(offered, []);
      if (!newest)
        throw new Failure(`The registry at ${host} has no release of it. A prerelease must be named exactly.`);
      throw new Failure(`No version matches "${formatConstraints(constraints)}". The newest is ${newest}.`);
    }
    const version = spelledInFull(selected);
    const answer = await service.get(...path, version, "download");
    const json = parseObject(answer?.body.toString() ?? "");
    const location = stringOf(json?.location) || answer?.headers["x-terraform-get"];
    if (!answer || typeof location !== "string")
      throw new Failure(`The registry at ${host} does not say where version ${version} is.`);
    const usesToken = json?.use_registry_credentials;
    if (typeof usesToken !== "boolean") return { source: sourceFromServer(location, answer.url), version };
    const url = linked(location, answer.url);
    const archive = { url, authorize: usesToken ? service.tokenFor(url) : undefined };
    return { source: { kind: "package", address: url.href, subdir: "" }, version, archive };
  }
}
