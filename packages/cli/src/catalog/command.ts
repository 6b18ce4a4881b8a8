import type { Flags, FlagTable } from "../arguments/flags.ts";
import type { Context } from "../commands/context.ts";
import type { Terminal } from "../terminal/terminal.ts";

/** What every command gets from the command line. */
export interface Invocation<Name extends string> {
  /** Its words, such as `state list`. */
  readonly command: string;
  readonly flags: Flags<Name>;
  readonly operands: readonly string[];
  readonly terminal: Terminal;
  readonly environment: NodeJS.ProcessEnv;
  /** The absolute path of the root module, which `-chdir` names. Relative paths start here. */
  readonly directory: string;
}

/** How help shows a command's operands, and how many there may be. */
export interface Operands {
  readonly usage: string;
  readonly min: number;
  readonly max: number;
}

export interface Command<Name extends string = string> {
  /** Its words, such as `state list`. */
  readonly name: string;
  readonly summary: string;
  readonly description: string;
  readonly operands?: Operands;
  readonly flags: FlagTable<Name>;
  /** Resolves to the exit status. It imports its code only now, which keeps every other command's start short. */
  run(invocation: Invocation<Name>): Promise<number>;
}

/** Checks a command's code against its own flag table. */
export function command<Name extends string>(definition: Command<Name>): Command {
  return definition;
}

/**
 * `data`: standard output is for another program. `report`: it is for people.
 * `stream`: it is for people, or events under `-json`. `operation`: a stream that must stop in good order.
 * `query`: data that comes from a plan. It stops in good order, and shows no progress.
 */
export type Manner = "data" | "report" | "stream" | "operation" | "query";

export type Run<Name extends string> = (context: Context<Name>) => Promise<number>;

/** Runs a command that works on a root module, and reports its refusals. */
export function inProject<Name extends string>(
  manner: Manner,
  load: () => Promise<Run<Name>>,
): (invocation: Invocation<Name>) => Promise<number> {
  return async (invocation) => {
    const { runInContext } = await import("../commands/context.ts");
    return runInContext(invocation, manner, await load());
  };
}
