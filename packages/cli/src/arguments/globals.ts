import { realpathSync, statSync } from "node:fs";
import { orRefuse } from "../project/refusal.ts";
import { usageError } from "./usage-error.ts";

export interface Globals {
  readonly directory: string;
  readonly help: boolean;
  /** The command's name, then its flags and operands. */
  readonly words: readonly string[];
}

const HELP = /^--?(?:h|help)$/;
const VERSION = /^--?(?:v|version)$/;
const CHDIR = /^--?chdir(?:=|$)/;

function folderOf(flag: string): string {
  const path = flag.replace(CHDIR, "");
  if (path === "") throw usageError("Invalid -chdir option", "Give the folder after an equals sign: -chdir=DIR.");
  if (!orRefuse("Invalid -chdir option", () => statSync(path, { throwIfNoEntry: false }))?.isDirectory()) {
    throw usageError("Invalid -chdir option", `There is no folder "${path}".`);
  }
  return realpathSync(path);
}

/** Takes out `-chdir` and `-version`, which come before the command, and `-help`, which may be anywhere. */
export function readGlobals(argv: readonly string[]): Globals {
  const given = argv.filter((word) => !HELP.test(word));
  const start = given.findIndex((word) => !word.startsWith("-"));
  const [before, after] = start < 0 ? [given, []] : [given.slice(0, start), given.slice(start)];
  const chdir = before.findLast((word) => CHDIR.test(word));
  const directory = chdir === undefined ? process.cwd() : folderOf(chdir);
  const others = before.filter((word) => !CHDIR.test(word) && !VERSION.test(word));
  const help = given.length < argv.length;

  if (after.some((word) => CHDIR.test(word))) {
    throw usageError("Invalid -chdir option", `It goes before the command, as in "swale -chdir=DIR ${after[0]}".`);
  }
  if (before.some((word) => VERSION.test(word))) return { directory, help, words: ["version", ...others] };
  if (others.length > 0) {
    throw usageError("Flag before the command", `Put ${others[0]} after the command. Only -chdir goes before it.`);
  }
  return after[0] === "help" ? { directory, help: true, words: after.slice(1) } : { directory, help, words: after };
}
