import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { BIN, folder, OFFLINE } from "../../test/support/folder.ts";

/** A folder that is also HOME, and a shell in it, on a tmux server of its own. */
export function inTerminal(files, shell = "bash --norc", prepare = (_project) => {}) {
  const project = folder(files);
  const { root, path } = project;
  mkdirSync(path(".bin"));
  symlinkSync(BIN, path(".bin/swale"));
  prepare(project);
  const env = { PATH: `${path(".bin")}:${process.env.PATH}`, HOME: root, LANG: "C.UTF-8", ...OFFLINE };
  const tmux = (...args) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", path(".tmux"), ...args], {
      env,
      encoding: "utf8",
      maxBuffer: 2 ** 26,
    });
  tmux(
    "start-server",
    ";",
    "set",
    "-g",
    "history-limit",
    "100000",
    ";",
    "new",
    "-d",
    "-x100",
    "-y30",
    "-c",
    root,
    shell,
  );
  const pid = Number(tmux("set", "-g", "exit-empty", "off", ";", "display", "-p", "#{pane_pid}"));
  onTestFinished(() => {
    // A shell that is only hung up on writes its history into the folder while that is removed.
    process.kill(pid, "SIGKILL");
    tmux("kill-server");
  });
  const screen = () => tmux("capture-pane", "-p", "-J").replace(/ +$/gm, "").trimEnd();
  return {
    ...project,
    screen,
    /** The screen and all that has scrolled off it. */
    history: () => tmux("capture-pane", "-p", "-J", "-S-"),
    type: (...keys) => tmux("send-keys", ...keys),
    resize: (columns, rows) => tmux("resize-window", "-x", String(columns), "-y", String(rows)),
    shows: (pattern) => expect.poll(screen, { timeout: 120_000, interval: 100 }).toMatch(pattern),
  };
}
