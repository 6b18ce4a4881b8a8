import type { Client, ClientChannel, ExecOptions } from "ssh2";
import type { Platform, Settings } from "../connection/settings.ts";
import { Failure, reasonOf } from "../failure.ts";
import { readLines } from "../lines.ts";

export interface Command {
  /** It must be read, or `ended` never resolves. */
  readonly channel: ClientChannel;
  /** Resolves to how the command failed, as the predicate of a sentence, or to undefined. */
  readonly ended: Promise<string | undefined>;
}

/** The library documents `agentForward` for a connection, and reads it for a single command too. */
interface Extras extends ExecOptions {
  readonly agentForward?: boolean;
}

/** How long the host has, after an interrupt, to end the command and remove its script. */
const GRACE_MILLISECONDS = 2_000;

/** As the peers ask for. With a terminal, `sudo` works under `requiretty`, and a hang-up reaches the script. */
const TERMINAL = { term: "xterm", rows: 80, cols: 40, modes: { ECHO: 0 } } as const;

function failureOf(status: number | null | undefined, signal: string | undefined): string | undefined {
  if (typeof status === "number") return status === 0 ? undefined : `exited with status ${status}`;
  return signal ? `was ended by ${signal}` : "gave no exit status, as when the host restarts or the connection is lost";
}

/** A connection on which the user is logged in. Its owner must close it. */
export class Session {
  readonly platform: Platform;
  readonly #client: Client;
  readonly #hangUp: () => void;
  readonly #forwardsAgent: boolean;
  readonly #signal: AbortSignal | undefined;
  readonly #channels = new Set<ClientChannel>();
  #grace: NodeJS.Timeout | undefined;
  #open = true;

  constructor(client: Client, hangUp: () => void, settings: Settings, signal: AbortSignal | undefined) {
    this.platform = settings.platform;
    this.#client = client;
    this.#hangUp = hangUp;
    this.#forwardsAgent = settings.agent !== undefined;
    this.#signal = signal;
    // Closing fails every open channel, so whoever waits on one hears of the fault.
    const close = (): void => this.close();
    client.on("error", close).on("end", close).on("close", close);
    signal?.addEventListener("abort", this.#interrupt);
  }

  get isOpen(): boolean {
    return this.#open;
  }

  readonly #interrupt = (): void => {
    for (const channel of this.#channels) channel.close();
    this.#grace = setTimeout(() => this.close(), GRACE_MILLISECONDS);
  };

  /** Starts a command with plain pipes. Nothing starts after an interrupt. */
  async start(command: string, options: Extras = {}): Promise<Command> {
    this.#signal?.throwIfAborted();
    const started = await this.#exec(command, options);
    if (this.#signal?.aborted) started.channel.close();
    return started;
  }

  /** Runs a user's script with empty input, and resolves as `Command.ended` does. */
  async run(command: string, onLine: (line: string) => void): Promise<string | undefined> {
    const pty = this.platform === "unix" && TERMINAL;
    const { channel, ended } = await this.#startWithExtras(command, { pty, agentForward: this.#forwardsAgent });
    channel.end();
    // A progress bar redraws itself after a bare carriage return.
    const onPieces = (line: string): void => {
      const pieces = line.split("\r").filter((piece) => piece !== "");
      for (const piece of pieces.length > 0 ? pieces : [""]) onLine(piece);
    };
    await Promise.all([readLines(channel, onPieces), readLines(channel.stderr, onPieces)]);
    return ended;
  }

  /** Runs a command that tidies up, after an interrupt too. Whether it works changes no outcome. */
  async tidy(command: string): Promise<void> {
    const started = await this.#exec(command, {}).catch(() => undefined);
    started?.channel.end().resume().stderr.resume();
    await started?.ended;
  }

  close(): void {
    if (!this.#open) return;
    this.#open = false;
    clearTimeout(this.#grace);
    this.#signal?.removeEventListener("abort", this.#interrupt);
    this.#client.end();
    this.#hangUp();
  }

  /** A server may forbid the agent or a terminal. It says so before the command is sent, so none runs twice. */
  async #startWithExtras(command: string, options: Extras): Promise<Command> {
    try {
      return await this.start(command, options);
    } catch (fault) {
      const refused = (extra: string): boolean => reasonOf(fault).endsWith(`Unable to request ${extra}`);
      if (refused("agent forwarding")) return this.#startWithExtras(command, { ...options, agentForward: false });
      if (refused("a pseudo-terminal")) return this.#startWithExtras(command, { ...options, pty: false });
      throw fault;
    }
  }

  #exec(command: string, options: Extras): Promise<Command> {
    return new Promise((resolve, reject) => {
      if (!this.#open) throw new Failure("The connection to the host was lost.");
      this.#client.exec(command, options, (fault, channel) => {
        if (fault) return reject(new Failure(`The host did not start a command: ${reasonOf(fault)}.`));
        this.#channels.add(channel);
        const ended = new Promise<string | undefined>((end) => {
          channel.on("error", (broken: Error) => end(`failed: ${reasonOf(broken)}`));
          channel.on("close", (status: number | null | undefined, signal?: string) => {
            this.#channels.delete(channel);
            end(failureOf(status, signal));
          });
        });
        resolve({ channel, ended });
      });
    });
  }
}
