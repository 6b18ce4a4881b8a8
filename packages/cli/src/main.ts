import { runCommandLine } from "./command-line.ts";
import { describeFault } from "./terminal/fault.ts";
import { Terminal } from "./terminal/terminal.ts";

const terminal = new Terminal();

function crash(fault: unknown): never {
  terminal.printError(describeFault(fault));
  // The peers' status for a crash, which no script mistakes for a result of -detailed-exitcode.
  return terminal.exit(11);
}

// Leaving at once is safe: the journal holds all finished work, and the lock and the providers end with the process.
process.on("uncaughtException", crash);
process.on("beforeExit", () => crash(new Error("The command is waiting for something that can no longer happen.")));
runCommandLine(process.argv.slice(2), process.env, terminal).then((status) => terminal.exit(status), crash);
