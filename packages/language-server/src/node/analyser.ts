// The process that evaluates. It is a language server of its own, whose client is the supervisor.
import { Worker } from "node:worker_threads";
import { TextDocument } from "vscode-languageserver-textdocument";
import { CodeActionKind, DidChangeWatchedFilesNotification } from "vscode-languageserver/node";
import { LSPErrorCodes, ResponseError, TextDocuments, TextDocumentSyncKind } from "vscode-languageserver/node";
import type { ClientCapabilities, Connection, InitializeParams, ServerCapabilities } from "vscode-languageserver/node";
import { RenameRefusal } from "../features/rename/refusal.ts";
import { LanguageService } from "../service.ts";
import { diskHost, pathOfUri } from "./host.ts";
import { Inbox } from "./inbox.ts";
import { listOption, fieldOf, trustedFoldersOf } from "./options.ts";
import { Publisher } from "./publisher.ts";

const CAPABILITIES: ServerCapabilities = {
  positionEncoding: "utf-16",
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  hoverProvider: true,
  completionProvider: { triggerCharacters: [".", '"'] },
  signatureHelpProvider: { triggerCharacters: ["(", ","] },
  inlayHintProvider: true,
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
  definitionProvider: true,
  referencesProvider: true,
  workspaceSymbolProvider: true,
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

const WATCHED = [
  "**/*.{tf,tofu,tfvars,tfstate,tftest.hcl,tofutest.hcl,tfquery.hcl,tfmock.hcl}",
  "**/*.{tf,tofu,tfvars,tftest,tofutest,tfquery,tfmock}.json",
  "**/.terraform.lock.hcl",
  "**/.terraform/{environment,modules/modules.json}",
];

/** A runaway expression keeps the main thread from noticing that the supervisor is gone, so another thread looks. */
const WATCHDOG = `setInterval(() => {
  try { process.kill(require("node:worker_threads").workerData, 0); } catch { process.kill(process.pid, "SIGKILL"); }
}, 2000);`;

function refusing<T>(work: () => T): T {
  try {
    return work();
  } catch (fault) {
    throw fault instanceof RenameRefusal ? new ResponseError(LSPErrorCodes.RequestFailed, fault.message) : fault;
  }
}

function answerQuestions(
  connection: Connection,
  service: LanguageService,
  publisher: Publisher,
  { textDocument: client }: ClientCapabilities,
): void {
  const format = client?.hover?.contentFormat?.includes("markdown") ? "markdown" : "plaintext";
  const takesSnippets = client?.completion?.completionItem?.snippetSupport ?? false;
  connection.onHover(({ textDocument: { uri }, position }) =>
    service.hover(uri, position, format).finally(() => publisher.check()),
  );
  connection.onCompletion(({ textDocument: { uri }, position }) => service.completion(uri, position, takesSnippets));
  connection.onSignatureHelp(({ textDocument: { uri }, position }) => service.signatureHelp(uri, position));
  connection.languages.inlayHint.on(({ textDocument: { uri }, range }) => service.inlayHints(uri, range));
  connection.onCodeAction(({ textDocument: { uri }, range, context: { only } }) =>
    !only || only.includes(CodeActionKind.QuickFix) ? service.codeActions(uri, range) : [],
  );
  connection.onDefinition(({ textDocument: { uri }, position }) => service.definition(uri, position));
  connection.onReferences(({ textDocument: { uri }, position, context }) =>
    service.references(uri, position, context.includeDeclaration),
  );
  connection.onWorkspaceSymbol(({ query }) => service.workspaceSymbols(query));
  connection.onPrepareRename(({ textDocument: { uri }, position }) =>
    refusing(() => service.prepareRename(uri, position)),
  );
  connection.onRenameRequest(({ textDocument: { uri }, position, newName }) =>
    refusing(() => service.rename(uri, position, newName)),
  );
}

function followFiles(connection: Connection, service: LanguageService, publisher: Publisher): void {
  const documents = new TextDocuments(TextDocument);
  const filesChanged = (): void => {
    service.filesChanged();
    publisher.changed();
  };
  documents.onDidChangeContent(({ document }) => {
    service.setText(document.uri, document.getText());
    publisher.edited(document.uri, document.version);
  });
  documents.onDidClose(({ document }) => {
    service.close(document.uri);
    publisher.changed();
  });
  documents.onDidSave(filesChanged);
  connection.onDidChangeWatchedFiles(filesChanged);
  documents.listen(connection);
}

function start(inbox: Inbox, params: InitializeParams, environment: NodeJS.ProcessEnv): ServerCapabilities {
  const { connection } = inbox;
  const { capabilities, initializationOptions: options, workspaceFolders, rootUri } = params;
  const pathsOf = (some: readonly { uri: string }[]): string[] => some.flatMap(({ uri }) => pathOfUri(uri) ?? []);
  let folders = pathsOf(workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : []));
  let variableFiles = listOption(options, "variableFiles") ?? [];
  // Trust is read once, from the client itself. Settings may come from a file in the repository.
  const host = diskHost({ environment, trustedFolders: trustedFoldersOf(options), workspaceFolders: () => folders });
  const service = new LanguageService(host, { folders, variableFiles });
  const publisher = new Publisher(inbox, service, capabilities.workspace?.inlayHint?.refreshSupport ?? false);
  const reconfigure = (): void => {
    service.configure({ folders, variableFiles });
    publisher.changed();
  };

  answerQuestions(connection, service, publisher, capabilities);
  followFiles(connection, service, publisher);
  connection.onDidChangeConfiguration(({ settings }) => {
    variableFiles = listOption(fieldOf(settings, "swale"), "variableFiles") ?? variableFiles;
    reconfigure();
  });
  connection.onInitialized(() => {
    if (capabilities.workspace?.workspaceFolders) {
      connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
        folders = [...folders.filter((folder) => !pathsOf(removed).includes(folder)), ...pathsOf(added)];
        reconfigure();
      });
    }
    if (!capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers: WATCHED.map((globPattern) => ({ globPattern })) })
      .catch(() =>
        connection.console.warn("The editor does not watch files, so a change on disk shows at the next edit."),
      );
  });
  return {
    ...CAPABILITIES,
    renameProvider: capabilities.textDocument?.rename?.prepareSupport ? { prepareProvider: true } : true,
  };
}

/** Serves the supervisor that started this process with a channel, and resolves once that closes. */
export function analyse(environment: NodeJS.ProcessEnv): Promise<void> {
  new Worker(WATCHDOG, { eval: true, workerData: process.ppid }).unref();
  const inbox = new Inbox();
  inbox.connection.onInitialize((params) => ({ capabilities: start(inbox, params, environment) }));
  inbox.connection.listen();
  return new Promise((resolve) => process.once("disconnect", resolve));
}
