import type { ChildProcess } from "node:child_process";
import {
  createMessageConnection,
  IPCMessageReader,
  IPCMessageWriter,
  LSPErrorCodes,
  ResponseError,
} from "vscode-languageserver/node";
import type { CancellationToken, MessageConnection } from "vscode-languageserver/node";
import { EDIT_TAKEN, isEdit } from "./inbox.ts";

/** How long an evaluation may go on after an edit has made it useless. To start again takes about as long. */
const GRACE_MILLISECONDS = 1000;

export interface AnalyserListener {
  notification(method: string, params: unknown): void;
  request(method: string, params: unknown): Promise<unknown>;
  /** It has not looked up from its work since an edit. */
  stuck(): void;
  /** It has ended by itself, as when it runs out of memory. */
  died(reason: string): void;
}

/** The supervisor's end of one analyser. */
export class AnalyserProcess {
  readonly #child: ChildProcess;
  readonly #connection: MessageConnection;
  readonly #listener: AnalyserListener;
  /** The functions that fail the requests under way. */
  readonly #pending = new Set<(fault: unknown) => void>();
  #editsSent = 0;
  #editsTaken = 0;
  #hasAnswered = false;
  #isStopped = false;

  constructor(child: ChildProcess, listener: AnalyserListener) {
    this.#child = child;
    this.#listener = listener;
    this.#connection = createMessageConnection(new IPCMessageReader(child), new IPCMessageWriter(child));
    this.#connection.onNotification(EDIT_TAKEN, () => {
      this.#editsTaken++;
    });
    this.#connection.onNotification((method, params) => listener.notification(method, params));
    this.#connection.onRequest((method, params) => listener.request(method, params));
    this.#connection.listen();
    const died = (reason: string): void => {
      if (!this.#isStopped) listener.died(reason);
    };
    child.on("error", ({ message }) => died(message));
    child.on("exit", (status, signal) => died(signal ?? `status ${status}`));
  }

  notify(method: string, params: unknown): void {
    if (isEdit(method)) this.#editsSent++;
    // A message is lost only if the process has ended, and the listener is told of that.
    this.#connection.sendNotification(method, params).catch(() => {});
  }

  /** A request that is cancelled fails at once, although the analyser may be too busy to hear of it. */
  request<T>(method: string, params: unknown, token?: CancellationToken): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#pending.add(reject);
      token?.onCancellationRequested(() =>
        reject(new ResponseError(LSPErrorCodes.RequestCancelled, "The request was cancelled.")),
      );
      void this.#connection
        .sendRequest<T>(method, params)
        .then(resolve, reject)
        .finally(() => {
          this.#hasAnswered = true;
          this.#pending.delete(reject);
        });
    });
  }

  /** Call it after passing on an edit. A process that is still starting is not stuck, however long that takes. */
  expectSignOfLife(): void {
    const sent = this.#editsSent;
    const wait = (): NodeJS.Timeout =>
      setTimeout(() => {
        if (this.#editsTaken >= sent || this.#isStopped) return;
        if (this.#hasAnswered) this.#listener.stuck();
        else wait();
      }, GRACE_MILLISECONDS);
    wait();
  }

  stop(): void {
    this.#isStopped = true;
    for (const fail of this.#pending)
      fail(new ResponseError(LSPErrorCodes.ContentModified, "The evaluation was stopped."));
    this.#connection.dispose();
    this.#child.kill("SIGKILL");
  }
}
