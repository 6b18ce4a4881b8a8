import { statSync } from "node:fs";
import { join } from "node:path";
import { canonicalProviderSource, type ProviderSource } from "@swale/addresses";
import { parseVersion } from "@swale/config";
import { namesIn } from "../files.ts";

/** One release of a provider for one platform: a folder, or a zip archive of one. */
export interface Package {
  readonly version: string;
  readonly path: string;
  readonly packed: boolean;
}

export function providerFolder(root: string, { host, namespace, type }: ProviderSource): string {
  return join(root, host, namespace, type);
}

/** `ROOT/host/namespace/type/version/platform`, in mirrors, the cache and `.terraform/providers` alike. */
export function unpackedPath(root: string, source: ProviderSource, version: string, platform: string): string {
  return join(providerFolder(root, source), version, platform);
}

/** The releases of a provider in a mirror, in either layout. */
export function packagesIn(root: string, source: ProviderSource, platform: string): Package[] {
  const folder = providerFolder(root, source);
  const [prefix, suffix] = [`terraform-provider-${source.type}_`, `_${platform}.zip`];
  return namesIn(folder).flatMap((name) => {
    const packed = name.startsWith(prefix) && name.endsWith(suffix);
    const version = packed ? name.slice(prefix.length, -suffix.length) : name;
    const path = packed ? join(folder, name) : unpackedPath(root, source, version, platform);
    return parseVersion(version) && (packed || namesIn(path).length > 0) ? [{ version, path, packed }] : [];
  });
}

/** Every provider that a mirror has anything of. */
export function providersIn(root: string): ProviderSource[] {
  return namesIn(root)
    .flatMap((host) => namesIn(join(root, host)).map((namespace) => ({ host, namespace })))
    .flatMap(({ host, namespace }) => namesIn(join(root, host, namespace)).map((type) => ({ host, namespace, type })))
    .filter((source) => namesIn(providerFolder(root, source)).length > 0)
    .map(canonicalProviderSource);
}

/** The provider's program in an unpacked package: `terraform-provider-TYPE`, perhaps with a version or extension. */
export function executableIn(folder: string, source: ProviderSource): string | undefined {
  const prefix = `terraform-provider-${source.type}`;
  return namesIn(folder)
    .filter((name) => name.startsWith(prefix) && /^(?:$|[_.])/.test(name.slice(prefix.length)))
    .map((name) => join(folder, name))
    .find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}
