import type { Connection } from "vscode-languageserver";
import type { LanguageService } from "../service.ts";
import type { Inbox } from "./inbox.ts";

/** Keeps a client's diagnostics and inlay hints up to date. */
export class Publisher {
  readonly #inbox: Inbox;
  readonly #connection: Connection;
  readonly #service: LanguageService;
  readonly #refreshesHints: boolean;
  /** By URI, the diagnostics that the client has, as JSON. */
  readonly #published = new Map<string, string>();
  /** The edited files with their versions. Each gets an answer, even if its diagnostics stay the same. */
  readonly #edited = new Map<string, number>();
  #next: NodeJS.Immediate | undefined;
  #requests = 0;
  #valuesMayDiffer = false;

  constructor(inbox: Inbox, service: LanguageService, refreshesHints: boolean) {
    this.#inbox = inbox;
    this.#connection = inbox.connection;
    this.#service = service;
    this.#refreshesHints = refreshesHints;
  }

  edited(uri: string, version: number): void {
    this.#edited.set(uri, version);
    this.changed();
  }

  changed(): void {
    this.#valuesMayDiffer = true;
    this.check();
  }

  /** Looks for changes that no client has told of, such as an `init` in a terminal. */
  check(): void {
    const request = ++this.#requests;
    clearImmediate(this.#next);
    this.#next = setImmediate(() => {
      // Edits that arrive together are examined together.
      if (this.#inbox.hasEdits) return this.check();
      this.#publish(request).catch((fault: unknown) =>
        this.#connection.console.error(
          `This is a bug in swale: ${fault instanceof Error ? fault.stack : String(fault)}`,
        ),
      );
    });
  }

  async #publish(request: number): Promise<void> {
    const found = await this.#service.diagnostics();
    if (request !== this.#requests) return;
    const sent: Promise<void>[] = [];
    for (const uri of new Set([...found.keys(), ...this.#published.keys(), ...this.#edited.keys()])) {
      const diagnostics = found.get(uri) ?? [];
      const json = JSON.stringify(diagnostics);
      const version = this.#edited.get(uri);
      if (version !== undefined || json !== this.#published.get(uri))
        sent.push(this.#connection.sendDiagnostics({ uri, diagnostics, version }));
      if (diagnostics.length > 0) this.#published.set(uri, json);
      else this.#published.delete(uri);
    }
    this.#edited.clear();
    if (this.#valuesMayDiffer && this.#refreshesHints) sent.push(this.#connection.languages.inlayHint.refresh());
    this.#valuesMayDiffer = false;
    await Promise.all(sent);
  }
}
