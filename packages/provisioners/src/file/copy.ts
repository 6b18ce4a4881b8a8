import { homedir } from "node:os";
import { resolve } from "node:path";
import { argument, text } from "../arguments.ts";
import type { RemoteJob } from "../connection/provisioner.ts";
import { Failure } from "../failure.ts";
import { connect } from "../ssh/connect.ts";
import { contentOf, ScpSender, splitPath, TargetRefused, type Content, type ScpFlag } from "../ssh/scp.ts";
import { listSource, type Entry } from "./source.ts";

interface Transfer {
  /** What the host's scp is started on. */
  readonly target: string;
  readonly entries: readonly Entry[];
  /** False for a whole folder, which scp creates as the target where there is none. */
  readonly needsFolder: boolean;
}

async function transferOf({ config, directory, environment, settings }: RemoteJob): Promise<Transfer> {
  const [content, source, destination] = ["content", "source", "destination"].map((name) =>
    text(argument(config, name)),
  );
  if (!destination) throw new Failure(`The "destination" must be a path that is not empty.`, "destination");
  const oneFile = (bytes: Content): Transfer => {
    const { folder, name } = splitPath(destination, settings.platform);
    return { target: folder, entries: [{ kind: "file", name, content: bytes }], needsFolder: true };
  };
  if (content !== undefined) return oneFile(contentOf(Buffer.from(content)));
  if (!source) throw new Failure(`The "source" must be a path that is not empty.`, "source");

  const expanded = source.replace(/^~(?=$|[/\\])/, () => environment["HOME"] || homedir());
  const entry = await listSource(resolve(directory, expanded));
  if (entry.kind === "file") return oneFile(entry.content);
  const onlyEntries = /(?:\/|^\.|\/\.)$/.test(source);
  const target = settings.platform === "windows" ? destination.replaceAll("\\", "/") : destination;
  return { target, entries: onlyEntries ? entry.entries : [entry], needsFolder: onlyEntries };
}

async function send(scp: ScpSender, entries: readonly Entry[]): Promise<void> {
  for (const entry of entries) {
    if (entry.kind === "file") await scp.file(entry.name, entry.content);
    else await scp.folder(entry.name, () => send(scp, entry.entries));
  }
}

export async function copy(job: RemoteJob): Promise<void> {
  const { target, entries, needsFolder } = await transferOf(job);
  const recursive: ScpFlag[] = entries.some(({ kind }) => kind === "folder") ? ["-r"] : [];
  const session = await connect(job);
  const upload = (...flags: ScpFlag[]): Promise<void> =>
    ScpSender.upload(session, target, [...recursive, ...flags], (scp) => send(scp, entries));
  try {
    await (needsFolder ? upload("-d") : upload());
  } catch (fault) {
    if (!needsFolder || !(fault instanceof TargetRefused)) throw fault;
    // The peers succeed here without a word, and configurations have come to rely on where the bytes land.
    await upload();
    const remedy = target.startsWith("~")
      ? `"~" is not expanded: leave it out, since a relative path starts at the user's home.`
      : `Create the folder first, with "remote-exec".`;
    const what = `The host had no folder ${JSON.stringify(target)}, so scp wrote to that path instead of into it.`;
    job.warn("Destination folder does not exist", `${what} ${remedy}`);
  } finally {
    session.close();
  }
}
