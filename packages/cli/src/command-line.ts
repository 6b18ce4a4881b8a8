import { wordsFromEnvironment } from "./arguments/environment.ts";
import { parseFlags } from "./arguments/flags.ts";
import { readGlobals } from "./arguments/globals.ts";
import { usageError } from "./arguments/usage-error.ts";
import type { Command } from "./catalog/command.ts";
import { findCommand, isGroup } from "./catalog/lookup.ts";
import { Refusal } from "./project/refusal.ts";
import type { Terminal } from "./terminal/terminal.ts";

/** The peers' status for a command line that names no command. */
const NO_COMMAND = 127;

function checkOperands({ name, operands }: Command, given: readonly string[]): void {
  const { min = 0, max = 0, usage = "" } = operands ?? {};
  if (given.length < min) throw usageError("Missing argument", `Use "swale ${name} ${usage}".`);
  if (given.length <= max) return;
  const remedy = max === 0 ? "To work in another folder, put -chdir=DIR before the command." : `It takes ${usage}.`;
  throw usageError("Too many command line arguments", `"${name}" has no use for "${given[max]}". ${remedy}`);
}

async function dispatch(argv: readonly string[], environment: NodeJS.ProcessEnv, terminal: Terminal): Promise<number> {
  const { directory, help, words } = readGlobals(argv);
  if (words.length === 0 || (words.length === 1 && isGroup(words[0]))) {
    terminal.print((await import("./catalog/help.ts")).overview(words[0]));
    return help ? 0 : words.length === 0 ? NO_COMMAND : 1;
  }
  const command = findCommand(words);
  if (help) {
    terminal.print((await import("./catalog/help.ts")).commandHelp(command));
    return 0;
  }
  const typed = words.slice(command.name.split(" ").length);
  const { flags, operands } = parseFlags(command.name, command.flags, [
    ...wordsFromEnvironment(command.name, environment),
    ...typed,
  ]);
  checkOperands(command, operands);
  return command.run({ flags, operands, terminal, environment, directory });
}

/** Runs one command line, and resolves to its exit status. It rejects only for a bug. */
export async function runCommandLine(
  argv: readonly string[],
  environment: NodeJS.ProcessEnv,
  terminal: Terminal,
): Promise<number> {
  try {
    return await dispatch(argv, environment, terminal);
  } catch (fault) {
    if (!(fault instanceof Refusal)) throw fault;
    // The flags could not be read, so nothing says whether colour is wanted.
    const { diagnosticsText } = await import("@swale/render");
    terminal.printError(diagnosticsText(fault.diagnostics, { color: false, width: terminal.width }));
    return 1;
  }
}
