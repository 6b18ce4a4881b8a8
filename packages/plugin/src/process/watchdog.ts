import { spawn } from "node:child_process";
import { Socket } from "node:net";

// The first line is the provider's pid, and a second releases the watchdog. The end of input without that second line
// means that this process is gone, by whatever signal.
const SCRIPT = 'read pid && { read released || kill -KILL "$pid"; }; rm -rf "$1"';

export interface Watchdog {
  guard(pid: number): void;
  /** Must follow the provider's exit at once, since its pid may then be given to another process. */
  release(): void;
}

/**
 * Starts a shell that kills a provider and removes its socket directory if this process dies first. It has a session
 * of its own, so a signal to our process group spares it. Windows needs none: Node's children there die with it.
 */
export function startWatchdog(socketDirectory: string): Watchdog | undefined {
  if (process.platform === "win32") return undefined;
  const shell = spawn("/bin/sh", ["-c", SCRIPT, "swale-watchdog", socketDirectory], {
    detached: true,
    cwd: "/",
    env: { PATH: process.env.PATH },
    stdio: ["pipe", "ignore", "ignore"],
  });
  // A container without a shell still runs providers; they then end with the container.
  shell.on("error", () => {});
  shell.stdin.on("error", () => {});
  shell.unref();
  if (shell.stdin instanceof Socket) shell.stdin.unref();
  let guarding = false;
  return {
    guard(pid) {
      guarding = true;
      shell.stdin.write(`${pid}\n`);
    },
    release: () => void shell.stdin.end(guarding ? "\n" : ""),
  };
}
