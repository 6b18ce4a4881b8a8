import { window, workspace, type ExtensionContext } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { launchOf } from "./launch.ts";

/**
 * By name rather than by language, so that it does not matter which extension has claimed the files. Every file that a
 * rename may edit must be here, or the server would place its edits by the saved text and not by the editor's.
 */
const FILES = [
  "**/*.{tf,tofu,tfvars}",
  "**/*.{tf,tofu,tfvars}.json",
  "**/*.{tftest,tofutest,tfquery,tfmock}.{hcl,json}",
];

/** The client that runs, once the last restart is over. */
let running: Promise<LanguageClient | undefined> = Promise.resolve(undefined);

async function start({ extensionPath }: ExtensionContext): Promise<LanguageClient | undefined> {
  const settings = workspace.getConfiguration("swale");
  const program = settings.get<string>("path", "swale");
  const { server, initializationOptions } = launchOf({
    program,
    variableFiles: settings.get<string[]>("variableFiles", []),
    isTrusted: workspace.isTrusted,
    folders: (workspace.workspaceFolders ?? []).map(({ uri }) => uri.fsPath),
    extensionFolder: extensionPath,
    platform: process.platform,
  });
  const documentSelector = FILES.map((pattern) => ({ scheme: "file", pattern }));
  const client = new LanguageClient("swale", "Swale", server, { documentSelector, initializationOptions });
  try {
    await client.start();
    return client;
  } catch {
    void window.showErrorMessage(
      `"${program} lsp" did not start. Install swale, or put its path in the setting swale.path.`,
    );
    return undefined;
  }
}

export async function deactivate(): Promise<void> {
  await (await running)?.dispose();
}

/** The server is given its trust and its settings when it starts, so each change of them starts it again. */
export function activate(context: ExtensionContext): void {
  const restart = (): void => {
    // A server that does not stop in time is ended by its client, and the next can start all the same.
    running = deactivate()
      .catch(() => {})
      .then(() => start(context));
  };
  context.subscriptions.push(
    workspace.onDidGrantWorkspaceTrust(restart),
    workspace.onDidChangeWorkspaceFolders(restart),
    workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("swale") && restart()),
  );
  restart();
}
