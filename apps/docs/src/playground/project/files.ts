import type { ProjectFile } from "../../worker/protocol.ts";

const MAX_FILES = 50;
const MAX_NAME = 100;

/** Why a file of this name cannot join the others, if there is a reason. */
export function nameProblem(name: string, others: readonly ProjectFile[]): string | undefined {
  if (others.length >= MAX_FILES) return `The playground holds at most ${MAX_FILES} files.`;
  if (name.length > MAX_NAME) return `A file's name has at most ${MAX_NAME} characters.`;
  if (/[\p{Cc}\\]/u.test(name) || name.split("/").some((part) => /^\.{0,2}$/.test(part))) {
    return "Name a file as in outputs.tf or network/main.tf.";
  }
  const clash = others.find((other) => `${other.name}/`.startsWith(`${name}/`) || name.startsWith(`${other.name}/`));
  return clash && `There is already a file ${clash.name}.`;
}
