import { wrap } from "@swale/render";
import type { Flag } from "../arguments/flags.ts";
import type { Command } from "./command.ts";
import { COMMANDS } from "./commands.ts";

const WIDTH = 80;

function columns(rows: readonly (readonly [string, string])[]): string {
  const indent = Math.max(...rows.map(([name]) => name.length)) + 4;
  const lines = rows.map(([name, help]) => {
    return `  ${name}`.padEnd(indent) + wrap(help, WIDTH - indent).replaceAll("\n", `\n${" ".repeat(indent)}`);
  });
  return `${lines.join("\n")}\n`;
}

function spelling(name: string, { value, on }: Flag): string {
  if (!value) return on ? `-${name}=false` : `-${name}`;
  return `-${name}${value.includes("=") ? " " : "="}${value}`;
}

export function commandHelp({ name, operands, description, flags }: Command): string {
  const usage = `Usage: swale [-chdir=DIR] ${name} [flags]${operands ? ` ${operands.usage}` : ""}`;
  const built = Object.entries(flags).filter(([, flag]) => !flag.unbuilt);
  const rows = built.map(([flagName, flag]) => [spelling(flagName, flag), flag.help] as const);
  return `${usage}\n\n${wrap(description, WIDTH)}\n\nFlags:\n${columns(rows)}`;
}

/** Lists every command, or those of a group such as `state`. */
export function overview(group = ""): string {
  const commands = COMMANDS.filter(({ name }) => name.startsWith(group));
  const globals = columns([
    ["-chdir=DIR", "Work on the root module in DIR. It goes before the command."],
    ["-help", "Describe a command and its flags."],
    ["-version", 'The same as "swale version".'],
  ]);
  const list = columns(commands.map(({ name, summary }) => [name, summary]));
  return `Usage: swale [-chdir=DIR] COMMAND [flags]\n\nCommands:\n${list}\nGlobal flags:\n${globals}`;
}
