import type { ChildProcess } from "node:child_process";
import type { Environment } from "../environment.ts";

const LONGEST_OUTPUT = 1 << 20;
const SHOWN_ERRORS = 4000;
const INTERRUPTED = "It was interrupted.";

/** How one command runs the programs that give it credentials. */
export interface ProgramSettings {
  /** Gives them this process's standard input and standard error, so that they can ask the user. */
  readonly shareInput?: boolean | undefined;
  /** Ends those that are running or waiting when it fires. Later ones still run, since a state must be saved. */
  readonly signal?: AbortSignal | undefined;
  /** Keeps what each AWS `credential_process` has printed, so that the user is not asked twice. It holds secrets. */
  readonly answers?: Map<string, Promise<ProgramOutcome>> | undefined;
}

/** A program that prints credentials. */
export interface CredentialProgram {
  readonly command: string;
  /** Without them, `command` is a line for the system's shell. */
  readonly args?: readonly string[] | undefined;
  /** Where it runs. The working folder if this is empty. */
  readonly directory: string;
  readonly environment: Environment;
  /** Whether it takes standard input, where that is shared. */
  readonly readsInput: boolean;
  readonly timeLimitSeconds?: number | undefined;
}

/** What a program printed, or sentences on why it failed. These quote nothing from standard output. */
export type ProgramOutcome = { readonly output: string } | { readonly problem: string };

function startProblem(fault: unknown): ProgramOutcome {
  const code = fault instanceof Error && "code" in fault ? String(fault.code) : "no reason";
  return {
    problem: code === "ENOENT" ? "It was not found. Install it, or check PATH." : `It could not be started (${code}).`,
  };
}

function outcomeOf(child: ChildProcess, seconds: number | undefined, stop?: AbortSignal): Promise<ProgramOutcome> {
  return new Promise((resolve) => {
    let [output, errors] = ["", ""];
    const fail = (reason: string): void => end({ problem: `${reason} ${errors.trim()}`.trim() });
    const interrupt = (): void => fail(INTERRUPTED);
    const timer = seconds && setTimeout(() => fail(`It did not finish within ${seconds} seconds.`), seconds * 1000);

    function end(outcome: ProgramOutcome): void {
      clearTimeout(timer);
      stop?.removeEventListener("abort", interrupt);
      child.kill("SIGKILL");
      // The program's own children may outlive it and hold these open.
      for (const stream of [child.stdout, child.stderr]) stream?.destroy();
      resolve(outcome);
    }

    stop?.addEventListener("abort", interrupt);
    child.on("error", (fault) => end(startProblem(fault)));
    child.on("close", (status, signal) => {
      if (status === 0) end({ output });
      else fail(signal ? `It was ended by ${signal}.` : `It exited with status ${status}.`);
    });
    child.stderr?.setEncoding("utf8").on("data", (text: string) => (errors = (errors + text).slice(-SHOWN_ERRORS)));
    child.stdout?.setEncoding("utf8").on("data", (text: string) => {
      output += text;
      if (output.length > LONGEST_OUTPUT) fail("It printed more than 1 MiB.");
    });
  });
}

/** The end of the last run that shares this process's standard streams. */
let lastShared: Promise<unknown> = Promise.resolve();

/**
 * Runs a program as Terraform and OpenTofu run one for credentials. Those that share the standard streams run one at a
 * time, so that the questions of many roots do not mix, and each one's time limit starts with its turn.
 */
export function runCredentialProgram(
  { command, args, directory, environment, readsInput, timeLimitSeconds }: CredentialProgram,
  { shareInput, signal }: ProgramSettings = {},
): Promise<ProgramOutcome> {
  const stop = signal?.aborted ? undefined : signal;
  async function run(): Promise<ProgramOutcome> {
    const { spawn } = await import("node:child_process");
    if (stop?.aborted) return { problem: INTERRUPTED };
    try {
      const child = spawn(command, args ?? [], {
        shell: !args,
        cwd: directory || undefined,
        env: environment,
        stdio: [shareInput && readsInput ? "inherit" : "ignore", "pipe", shareInput ? "inherit" : "pipe"],
      });
      return await outcomeOf(child, timeLimitSeconds, stop);
    } catch (fault) {
      return startProblem(fault);
    }
  }
  if (!shareInput) return run();
  const outcome = lastShared.then(run);
  // Only its end is kept, and not the credentials that it printed.
  lastShared = outcome.then(() => undefined);
  return outcome;
}
