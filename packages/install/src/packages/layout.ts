import { statSync } from "node:fs";
import { join } from "node:path";
import type { ProviderSource } from "@swale/addresses";
import { parseVersion } from "@swale/config";
import { namesIn } from "../files.ts";
import { currentPlatform } from "./platform.ts";

/** One release of a provider for this platform: a folder, or a zip archive of one. */
export interface Package {
  readonly version: string;
  readonly path: string;
  readonly packed: boolean;
}

/** `ROOT/host/namespace/type/version/platform`, in mirrors and in `.terraform/providers` alike. */
export function unpackedPath(root: string, { host, namespace, type }: ProviderSource, version: string): string {
  return join(root, host, namespace, type, version, currentPlatform());
}

/** The releases of a provider in a mirror, in either layout. */
export function packagesIn(root: string, source: ProviderSource): Package[] {
  const folder = join(root, source.host, source.namespace, source.type);
  const [prefix, suffix] = [`terraform-provider-${source.type}_`, `_${currentPlatform()}.zip`];
  return namesIn(folder).flatMap((name) => {
    const packed = name.startsWith(prefix) && name.endsWith(suffix);
    const version = packed ? name.slice(prefix.length, -suffix.length) : name;
    const path = packed ? join(folder, name) : unpackedPath(root, source, version);
    return parseVersion(version) && (packed || namesIn(path).length > 0) ? [{ version, path, packed }] : [];
  });
}

/** The provider's program in an unpacked package: `terraform-provider-TYPE`, perhaps with a version or extension. */
export function executableIn(folder: string, source: ProviderSource): string | undefined {
  const prefix = `terraform-provider-${source.type}`;
  return namesIn(folder)
    .filter((name) => name.startsWith(prefix) && /^(?:$|[_.])/.test(name.slice(prefix.length)))
    .map((name) => join(folder, name))
    .find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}
