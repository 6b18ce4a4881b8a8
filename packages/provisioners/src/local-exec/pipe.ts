import { execFile } from "node:child_process";
import { constants, mkdtempSync, openSync, rmSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

export interface Pipe {
  readonly reader: Socket;
  /** A file descriptor, for the caller to close. */
  readonly writer: number;
}

/**
 * A real pipe, for a command's standard output and error together. What Node calls a pipe is a socket for each, which
 * loses the order between them and makes `echo > /dev/stderr` fail on Linux. Undefined where there is no `mkfifo`, as
 * on Windows, or no temporary folder.
 */
export async function openPipe(): Promise<Pipe | undefined> {
  if (process.platform === "win32") return undefined;
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), "swale-"));
    const path = join(folder, "output");
    await promisify(execFile)("mkfifo", [path]);
    const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    return { writer: openSync(path, constants.O_WRONLY), reader: new Socket({ fd, writable: false }) };
  } catch {
    return undefined;
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}
