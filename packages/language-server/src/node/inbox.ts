import * as lsp from "vscode-languageserver/node";

/** The analyser tells the supervisor of each edit that it has taken, and so shows that it is not stuck in an evaluation. */
export const EDIT_TAKEN = new lsp.NotificationType0("swale/editTaken");

const EDITS: readonly string[] = [
  lsp.DidOpenTextDocumentNotification.method,
  lsp.DidChangeTextDocumentNotification.method,
  lsp.DidCloseTextDocumentNotification.method,
];

/** Whether a notification opens, changes or closes a document. */
export function isEdit(method: string): boolean {
  return EDITS.includes(method);
}

function holdsEdit(message: lsp.Message): boolean {
  return lsp.Message.isNotification(message) && isEdit(message.method);
}

/** The analyser's end of its channel. A connection queues what arrives, and takes one message at a time. */
export class Inbox {
  readonly connection: lsp.Connection;
  #waitingEdits = 0;

  constructor() {
    process.on("message", (message: lsp.Message) => {
      if (holdsEdit(message)) this.#waitingEdits++;
    });
    const messageStrategy: lsp.MessageStrategy = {
      handleMessage: (message, next) => {
        if (holdsEdit(message)) {
          this.#waitingEdits--;
          // A message is lost only if the supervisor has gone, and then this process ends.
          this.connection.sendNotification(EDIT_TAKEN).catch(() => {});
        }
        return next(message);
      },
    };
    this.connection = lsp.createConnection(new lsp.IPCMessageReader(process), new lsp.IPCMessageWriter(process), {
      messageStrategy,
    });
  }

  /** Whether an edit has arrived that the documents do not show yet. */
  get hasEdits(): boolean {
    return this.#waitingEdits > 0;
  }
}
