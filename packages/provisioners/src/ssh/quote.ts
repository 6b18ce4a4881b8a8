import type { Platform } from "../connection/settings.ts";
import { Failure } from "../failure.ts";

function quoteForWindows(path: string): string {
  if (/^[\w:/\\.-]+$/.test(path)) return path;
  // The shell may be cmd or PowerShell, and no quoting hides these from both.
  if (!/["%$`\u201c-\u201e\p{Cc}]/u.test(path)) return `"${path}"`;
  const rule = 'A path on Windows cannot hold a quotation mark, "%", "$", "`" or a control character';
  throw new Failure(`${rule}, since the shell would act on it. Change ${JSON.stringify(path)}.`);
}

/** A path as one word of a command, which neither the shell expands nor a program takes for an option. */
export function quotePath(path: string, platform: Platform): string {
  if (path.includes("\0")) throw new Failure("A path on the host cannot hold a NUL character.");
  const operand = path.startsWith("-") ? `./${path}` : path;
  if (platform === "windows") return quoteForWindows(operand);
  // Within single quotes fish still reads a backslash as an escape. Outside them all shells agree.
  return `'${operand.replace(/['\\]/g, "'\\$&'")}'`;
}
