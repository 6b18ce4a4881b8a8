import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const SITE = fileURLToPath(new URL("../..", import.meta.url));
export const REPOSITORY = join(SITE, "../..");

export interface Package {
  readonly name: string;
  /** Its folder's name, which is also its page's. */
  readonly folder: string;
  readonly directory: string;
  /** The source file of its exports. */
  readonly index: string;
}

/** `swale` first, then the libraries by name. */
export function packages(): Package[] {
  const found = readdirSync(join(REPOSITORY, "packages")).map((folder) => {
    const directory = join(REPOSITORY, "packages", folder);
    const { name }: { name: string } = JSON.parse(readFileSync(join(directory, "package.json"), "utf8"));
    return { name, folder, directory, index: join(directory, name === "swale" ? "src/api/index.ts" : "src/index.ts") };
  });
  return found.sort((a, b) => Number(b.name === "swale") - Number(a.name === "swale") || a.name.localeCompare(b.name));
}
