import { closestName } from "@swale/syntax";
import { notBuilt, usageError } from "../arguments/usage-error.ts";
import type { Command } from "./command.ts";
import { COMMANDS, UNBUILT_COMMANDS } from "./commands.ts";

/** A word that only starts other commands. "providers" is a command too, and so no group. */
export function isGroup(word: string | undefined): boolean {
  return COMMANDS.some(({ name }) => name.startsWith(`${word} `)) && !COMMANDS.some(({ name }) => name === word);
}

/** The command that the first word names, or the first two in a group. */
export function findCommand(words: readonly string[]): Command {
  const pair = words.slice(0, 2).join(" ");
  const name = isGroup(words[0]) || COMMANDS.some((each) => each.name === pair) ? pair : (words[0] ?? "");
  const command = COMMANDS.find((each) => each.name === name);
  if (command) return command;
  if (UNBUILT_COMMANDS.includes(name)) throw notBuilt(`the command "${name}"`);
  const names = [...COMMANDS.map((each) => each.name), ...UNBUILT_COMMANDS];
  const nearest = closestName(name, [...names, ...names.map((each) => each.replace(/ .*/, ""))]);
  const remedy = nearest ? `Did you mean "${nearest}"?` : 'Run "swale -help" to see the commands.';
  throw usageError("Unknown command", `Swale has no command named "${name}". ${remedy}`);
}
