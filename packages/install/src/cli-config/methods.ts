import { canonicalProviderSource, DEFAULT_PROVIDER_HOST, type ProviderSource } from "@swale/addresses";

/** One place that providers may come from. */
export interface InstallMethod {
  readonly kind: "filesystem_mirror" | "network_mirror" | "direct";
  /** The mirror's folder or URL. Empty for `direct`. */
  readonly location: string;
  /** Sources in which a part may be `*`. With no `include`, every provider is included. */
  readonly include: readonly ProviderSource[];
  readonly exclude: readonly ProviderSource[];
}

export function filesystemMirror(folder: string): InstallMethod {
  return { kind: "filesystem_mirror", location: folder, include: [], exclude: [] };
}

/** Reads `[host/]namespace/type`, where everything after a `*` must be a `*` too. */
export function parsePattern(text: string): ProviderSource | undefined {
  const parts = text.toLowerCase().split("/");
  const [type, namespace, host = DEFAULT_PROVIDER_HOST] = parts.toReversed();
  if (!type || !namespace || !host || parts.length > 3) return undefined;
  const firstStar = parts.findIndex((part) => part.includes("*"));
  if (firstStar >= 0 && parts.slice(firstStar).some((part) => part !== "*")) return undefined;
  return canonicalProviderSource({ host, namespace, type });
}

/** The two peers' default hosts count as one, in patterns as everywhere else. */
export function serves(method: InstallMethod, source: ProviderSource): boolean {
  const wanted = canonicalProviderSource(source);
  const matches = (pattern: ProviderSource): boolean =>
    (["host", "namespace", "type"] as const).every((part) => pattern[part] === "*" || pattern[part] === wanted[part]);
  return (method.include.length === 0 || method.include.some(matches)) && !method.exclude.some(matches);
}
