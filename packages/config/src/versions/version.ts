/** A semantic version. Build metadata is kept in `text` only, and plays no part in ordering. */
export interface Version {
  readonly major: number;
  readonly minor: number;
  readonly patch: number;
  /** Empty for a release. */
  readonly prerelease: string;
  /** How many of the three numbers were written, which `~>` depends on. */
  readonly precision: number;
  readonly text: string;
}

const VERSION = /^v?(\d{1,15})(?:\.(\d{1,15}))?(?:\.(\d{1,15}))?(?:-([\dA-Za-z.-]+))?(?:\+[\dA-Za-z.-]+)?$/;

/** Reads `1.2.3`, `v1.2` or `1.0.0-rc.1+build`. Undefined where the text is no version. */
export function parseVersion(text: string): Version | undefined {
  const match = VERSION.exec(text);
  if (!match) return undefined;
  const [, major, minor, patch, prerelease = ""] = match;
  const precision = patch !== undefined ? 3 : minor !== undefined ? 2 : 1;
  return { major: Number(major), minor: Number(minor ?? 0), patch: Number(patch ?? 0), prerelease, precision, text };
}

function compareIdentifiers(a: string, b: string): number {
  const [numericA, numericB] = [/^\d+$/.test(a), /^\d+$/.test(b)];
  if (numericA && numericB) return Number(a) - Number(b);
  if (numericA !== numericB) return numericA ? -1 : 1;
  return a < b ? -1 : a > b ? 1 : 0;
}

function comparePrereleases(a: string, b: string): number {
  if (a === b) return 0;
  if (a === "" || b === "") return a === "" ? 1 : -1;
  const [first, second] = [a.split("."), b.split(".")];
  for (const [index, identifier] of first.entries()) {
    const other = second[index];
    const order = other === undefined ? 1 : compareIdentifiers(identifier, other);
    if (order !== 0) return order;
  }
  return first.length - second.length;
}

/** Oldest first, by the precedence of Semantic Versioning 2.0.0. */
export function compareVersions(a: Version, b: Version): number {
  return a.major - b.major || a.minor - b.minor || a.patch - b.patch || comparePrereleases(a.prerelease, b.prerelease);
}
