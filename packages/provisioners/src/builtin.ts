import type { Provisioner } from "@swale/engine";
import type { BlockSchema, ProviderDiagnostic } from "@swale/provider";
import { types } from "@swale/values";
import { localExec, type LocalExecOptions } from "./local-exec/provisioner.ts";
import { argumentsSchema } from "./schema.ts";

/** It has the real schema, so that the refusal is the only error that a correct block gets. */
function notBuilt(name: string, schema: BlockSchema): Provisioner {
  const refusal: ProviderDiagnostic = {
    severity: "error",
    summary: "Provisioner not supported yet",
    detail: `Swale cannot run the "${name}" provisioner yet. A "local-exec" provisioner can call ssh or scp instead.`,
  };
  return { schema, validate: () => [refusal], run: () => Promise.resolve([refusal]) };
}

/** The peers' provisioners by name, for the engine's host. */
export function builtinProvisioners(options: LocalExecOptions = {}): ReadonlyMap<string, Provisioner> {
  const { string } = types;
  const file = argumentsSchema({ content: string, destination: string, source: string }, ["destination"]);
  const remoteExec = argumentsSchema({ inline: types.list(string), script: string, scripts: types.list(string) });
  return new Map([
    ["file", notBuilt("file", file)],
    ["local-exec", localExec(options)],
    ["remote-exec", notBuilt("remote-exec", remoteExec)],
  ]);
}
