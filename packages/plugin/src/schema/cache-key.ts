import { createHash } from "node:crypto";
import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import type { PluginOptions } from "../options.ts";

/** Variables that differ between runs and that no schema depends on. */
const NOISE =
  /^(?:_|OLDPWD|SHLVL|CI|NO_COLOR|FORCE_COLOR)$|^(?:TF_(?:VAR|CLI|LOG|INPUT|IN_AUTOMATION|WORKSPACE)|SWALE_|TMUX|TERM$|npm_)/;
const SWITCH = /^(?:[01tf]|true|false|yes|no|on|off)$/i;

/**
 * Names all that a schema can depend on, as it has stood since the time `since`. Undefined where that cannot be known,
 * and nothing may be cached.
 */
export function cacheKey(options: PluginOptions, since = Date.now()): string | undefined {
  const program = identifyProgram(options, since);
  if (program === undefined) return undefined;
  const facts = [program, options.args ?? [], describeEnvironment(options.env ?? process.env)];
  return createHash("sha256").update(JSON.stringify(facts)).digest("hex");
}

function identifyProgram({ executable, args, digest }: PluginOptions, since: number): string | undefined {
  let file: number | undefined;
  try {
    file = openSync(executable, "r");
    // A script or an interpreter says nothing of the program that it runs.
    const start = Buffer.alloc(2);
    readSync(file, start, 0, 2, 0);
    if (start.toString() === "#!") return undefined;
    if (digest !== undefined) return `${digest} ${process.platform} ${process.arch}`;
    if (args?.length) return undefined;

    // No program can set ctime back. But a file changed within one tick of the file system's clock could change again
    // under the same ctime, so it is not yet trusted.
    const { dev, ino, size, mtimeNs, ctimeNs, ctimeMs } = fstatSync(file, { bigint: true });
    const tickMs = ctimeNs % 1_000_000_000n === 0n ? 2000 : 20;
    return since - Number(ctimeMs) < tickMs ? undefined : [dev, ino, size, mtimeNs, ctimeNs].join(" ");
  } catch {
    // Starting the program reports what is wrong with it.
    return undefined;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/**
 * The older SDK reports a required argument as optional when the variable that gives its default is set, and some
 * providers have switches for beta schemas. So the key has the names of the variables, and the values of switches
 * alone: no secret goes into it, and a rotated one keeps its entry.
 */
function describeEnvironment(env: NodeJS.ProcessEnv): string[] {
  return Object.entries(env)
    .flatMap(([name, value]) => (!value || NOISE.test(name) ? [] : [SWITCH.test(value) ? `${name}=${value}` : name]))
    .sort();
}
