import { createHash } from "node:crypto";
import { open } from "node:fs/promises";
import type { PluginOptions } from "../options.ts";

/** Variables that differ between runs and that no schema depends on. */
const NOISE =
  /^(?:_|OLDPWD|SHLVL|CI|NO_COLOR|FORCE_COLOR)$|^(?:TF_(?:VAR|CLI|LOG|INPUT|IN_AUTOMATION|WORKSPACE)|SWALE_|TMUX|TERM$|npm_)/;
const SWITCH = /^(?:[01tf]|true|false|yes|no|on|off)$/i;

/**
 * Names all that a schema can depend on, as it has stood since the time `since`. Undefined where that cannot be known,
 * and nothing may be cached.
 */
export async function cacheKey(options: PluginOptions, since = Date.now()): Promise<string | undefined> {
  const program = await identifyProgram(options, since).catch(() => undefined);
  if (program === undefined) return undefined;
  const facts = [program, options.args ?? [], describeEnvironment(options.env ?? process.env)];
  return createHash("sha256").update(JSON.stringify(facts)).digest("hex");
}

async function identifyProgram(
  { executable, args, digest }: PluginOptions,
  since: number,
): Promise<string | undefined> {
  const file = await open(executable);
  try {
    // A script or an interpreter says nothing of the program that it runs.
    const { buffer } = await file.read(Buffer.alloc(2), 0, 2, 0);
    if (buffer.toString() === "#!") return undefined;
    if (digest !== undefined) return `${digest} ${process.platform} ${process.arch}`;
    if (args?.length) return undefined;

    // No program can set ctime back. But a file changed within one tick of the file system's clock could change again
    // under the same ctime, so it is not yet trusted.
    const { dev, ino, size, mtimeNs, ctimeNs, ctimeMs } = await file.stat({ bigint: true });
    const tickMs = ctimeNs % 1_000_000_000n === 0n ? 2000 : 20;
    return since - Number(ctimeMs) < tickMs ? undefined : [dev, ino, size, mtimeNs, ctimeNs].join(" ");
  } finally {
    await file.close();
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
