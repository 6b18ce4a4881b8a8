import { posix } from "node:path";
import { closestName } from "@swale/syntax";
import { refuse } from "../../failures/refusal.ts";
import type { Project } from "../../folder/project.ts";
import type { Root, RootsRequest } from "../root.ts";
import type { Survey } from "./survey.ts";

/** The root of this name, or else those in this folder. Refuses if there is none. */
export function rootsNamed(roots: readonly Root[], given: string): Root[] {
  const path = posix.join(given.replaceAll("\\", "/"), ".").replace(/\/$/, "");
  const named = roots.filter(({ name }) => name === given);
  const found = named.length > 0 || given === "" ? named : roots.filter((root) => root.path === path);
  if (found.length > 0) return found;
  const nearest = closestName(
    given,
    roots.map(({ name }) => name),
  );
  const remedy = nearest ? `Did you mean "${nearest}"?` : 'Run "swale graph -all" to see the roots.';
  return refuse("No such root", `There is no root "${given}". ${remedy}`);
}

/** The roots that a request asks for. A destroy takes no root that was not named, since it would delete all in it. */
export async function chooseRoots(
  outer: Project,
  survey: Survey,
  { names = [], changedSince }: RootsRequest,
  { destroying }: { readonly destroying: boolean },
): Promise<ReadonlySet<Root>> {
  const all = [...survey.roots.keys()];
  if (names.length === 0 && changedSince === undefined) return new Set(all);
  const named = names.flatMap((name) => rootsNamed(all, name));
  if (destroying && changedSince !== undefined)
    refuse("Incompatible flags", "A destroy cannot take its roots from -changed-since. Name each with -root.");
  if (destroying) return new Set(named);
  const changed =
    changedSince === undefined ? [] : await (await import("./changed.ts")).changedRoots(outer, survey, changedSince);
  // What a root has read last time need not be what it reads now.
  const open = [...survey.roots.values()].flatMap(({ root, hasOpenReads }) => (hasOpenReads ? root : []));
  const mayRead = changed.length > 0 ? [...survey.uncertain, ...open] : [];
  return new Set([...survey.order.withUpstream(named), ...survey.order.withDownstream([...changed, ...mayRead])]);
}
