import type { CauseGroup, CauseKind, Plan, RootCause } from "@swale/engine";
import { counted, listed, numberText } from "../text/counts.ts";
import { printableLine } from "../text/escape.ts";
import { paint, type Style } from "../text/style.ts";

const MAX_GROUPS = 5;
const MAX_NAMES = 3;

/** What stands before and after a cause's name. */
const WORDING: Record<CauseKind, readonly [before: string, after: string]> = {
  variable: ["", ""],
  default: ["the default of ", ""],
  expression: ["", ""],
  file: ["a file of ", ""],
  earlier: ["an earlier change to ", ""],
  function: ["", ""],
  drift: ["drift in ", ""],
  gone: ["", " deleted outside swale"],
  data: ["", ""],
  added: ["adding ", ""],
  removed: ["removing ", ""],
  tainted: ["tainted ", ""],
  requested: ["-replace of ", ""],
  deposed: ["a deposed object of ", ""],
  provider: ["the provider's own plan for ", ""],
};

type Code = (text: string) => string;

function causeText({ kind, name, root }: RootCause, code: Code): string {
  const [before, after] = WORDING[kind];
  const place = root === undefined ? "" : ` in root ${code(printableLine(root))}`;
  return before + code(printableLine(name)) + place + after;
}

type Counts = Pick<CauseGroup, "replacements" | "conditional" | "deletes">;

function effects({ replacements, conditional = 0, deletes }: Counts): string {
  const outright = replacements - conditional;
  return listed([
    ...(outright > 0 ? [counted(outright, "replacement")] : []),
    ...(conditional > 0 ? [counted(conditional, "conditional replacement")] : []),
    ...(deletes > 0 ? [counted(deletes, "delete")] : []),
  ]);
}

function groupText(group: CauseGroup, code: Code): string {
  const { causes, partial, certain } = group;
  const names = causes.slice(0, MAX_NAMES).map((cause) => causeText(cause, code));
  const all = partial || causes.length > MAX_NAMES ? [...names, "others"] : names;
  if (all.length === 1) return `1 change (${all.join("")}) causes ${effects(group)}`;
  const joined = `${all.slice(0, -1).join(", ")} ${certain ? "and" : "or"} ${all.at(-1)}`;
  const count = !certain ? "1 or more" : partial ? `Over ${causes.length}` : numberText(causes.length);
  return `${count} changes (${joined}) cause ${effects(group)}`;
}

/** A sentence for each of the largest groups of replacements and deletes, and one for the rest. `code` marks up a name. */
export function causeLines({ causes: groups = [] }: Plan, code: Code): string[] {
  const shown = groups.length > MAX_GROUPS ? groups.slice(0, MAX_GROUPS - 1) : groups;
  const rest = groups.slice(shown.length);
  const sum = (key: keyof Counts): number => rest.reduce((total, group) => total + (group[key] ?? 0), 0);
  const counts = { replacements: sum("replacements"), conditional: sum("conditional"), deletes: sum("deletes") };
  const others = `Other changes cause ${effects(counts)}`;
  return [...shown.map((group) => groupText(group, code)), ...(rest.length > 0 ? [others] : [])];
}

/** The lines for the end of a plan's text. Empty unless it has several replacements or deletes. */
export function causesText(plan: Plan, style: Style): string {
  const lines = causeLines(plan, (text) => text);
  if (lines.length === 0) return "";
  return `\n${paint(style, "bold", "Root causes:")}\n${lines.map((line) => `  ${line}\n`).join("")}`;
}
