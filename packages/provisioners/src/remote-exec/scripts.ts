import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { isSequence, type Value } from "@swale/values";
import { argument, text } from "../arguments.ts";
import type { RemoteJob } from "../connection/provisioner.ts";
import { Failure, reasonOf } from "../failure.ts";

export interface Script {
  /** The subject of a sentence about it. */
  readonly title: string;
  readonly argument: string;
  readonly bytes: Buffer;
}

function stringsIn(config: Value, name: string): string[] {
  const value = argument(config, name);
  if (!value) return [];
  return (isSequence(value) ? value.elements : [value]).map((element) => {
    const string = text(element);
    if (string) return string;
    throw new Failure(`"${name}" holds a null or an empty string. Remove it; compact() does so for a list.`, name);
  });
}

/** Makes a script that an editor on Windows saved runnable, and names its shell where it names none. */
function forUnix(script: Script): Script {
  // Latin-1 keeps every byte, so an archive at the script's end survives.
  let source = script.bytes.toString("latin1").replace(/^\xef\xbb\xbf/, "");
  if (/^(?:\xff\xfe|\xfe\xff)/.test(source)) {
    throw new Failure(`${script.title} is saved as UTF-16, which no shell reads. Save it as UTF-8.`, script.argument);
  }
  const namesShell = source.startsWith("#!");
  // In an inline command a carriage return may be meant. After "#!" it never is.
  if (/^[^\n]*\r(?:\n|[^\r\n]*$)/.test(source) && (namesShell || script.argument !== "inline")) {
    source = source.replace(source.includes("\n") ? /\r\n/g : /\r/g, "\n");
  }
  return { ...script, bytes: Buffer.from(namesShell ? source : `#!/bin/sh\n${source}`, "latin1") };
}

/** All are read before the first runs, so that a wrong path leaves the host untouched. */
export async function readScripts({ config, directory, settings }: RemoteJob): Promise<Script[]> {
  const scripts: Script[] = [];
  if (argument(config, "inline")) {
    const lines = stringsIn(config, "inline").map((line) => `${line}\n`);
    scripts.push({ title: "The inline script", argument: "inline", bytes: Buffer.from(lines.join("")) });
  }
  for (const name of ["script", "scripts"]) {
    for (const path of stringsIn(config, name)) {
      const title = `The script ${JSON.stringify(path)}`;
      const bytes = await readFile(resolve(directory, path)).catch((fault: unknown) => {
        throw new Failure(`${title} cannot be read: ${reasonOf(fault)}.`, name);
      });
      scripts.push({ title, argument: name, bytes });
    }
  }
  return settings.platform === "unix" ? scripts.map(forUnix) : scripts;
}
