import type { Connection, Provisioner } from "@swale/config";
import { error, hasErrors, type Diagnostic } from "@swale/syntax";
import { deepMarks, isWhollyKnown, SENSITIVE, unmarkDeep, values } from "@swale/values";
import type { ObjectClient } from "../objects/client.ts";
import { hiding, placeDiagnostics } from "../providers/diagnostics.ts";
import type { SecretFollower } from "../stored/secrets/follower.ts";
import { evaluateProvisioner, type ProvisionerInputs } from "../walk/contents/provisioners.ts";
import type { Frame } from "../walk/evaluation/frame.ts";
import { described } from "../walk/identity.ts";
import { Trace } from "../walk/trace.ts";

/** A resource or a `removed` block. */
export interface Provisioned {
  readonly provisioners: readonly Provisioner[];
  readonly connection: Connection | undefined;
}

/** Runs an object's provisioners in turn. Returns false once one fails that may not. */
export async function provision(
  client: ObjectClient,
  frame: Frame,
  owner: Provisioned,
  when: Provisioner["when"],
  follower: SecretFollower,
): Promise<boolean> {
  const { walk } = frame.module;
  for (const provisioner of owner.provisioners.filter((each) => each.when === when)) {
    const trace = new Trace(described(client.name), frame.vertex);
    const inputs = await walk.compute(trace, (reader) =>
      evaluateProvisioner(reader, frame, provisioner, owner.connection),
    );
    if (!inputs) return false;
    client.diagnostics.push(...inputs.diagnostics);
    if (hasErrors(inputs.diagnostics)) return false;
    const marked = await follower.markProvisioner(client.address, frame, provisioner, owner.connection, inputs);
    const diagnostics = await run(client, provisioner, marked);
    if (!hasErrors(diagnostics) || provisioner.onFailure === "fail") client.diagnostics.push(...diagnostics);
    else client.host.log?.(`A ${provisioner.type} provisioner of ${client.name} failed, and on_failure is continue.`);
    if (hasErrors(client.diagnostics)) return false;
    if (client.host.signal?.aborted && hasErrors(diagnostics)) return false;
  }
  return true;
}

async function run(
  client: ObjectClient,
  { type, body, range }: Provisioner,
  inputs: ProvisionerInputs,
): Promise<Diagnostic[]> {
  const { host } = client;
  const kind = host.provisioners.get(type);
  const sent = values.tuple([inputs.config, inputs.connection ?? values.null()]);
  if (!kind || !isWhollyKnown(sent)) {
    return [
      error(
        "Provisioner configuration is not known",
        `The ${type} provisioner of ${client.name} reads a value that does not exist.`,
        range,
      ),
    ];
  }
  const marks = deepMarks(inputs.config);
  const suppressed = `(output suppressed due to ${marks & SENSITIVE ? "sensitive" : "ephemeral"} value in config)`;
  const hide = hiding(sent);
  host.emit({ type: "provision-start", ...client.about(), provisioner: type });
  const diagnostics = await kind.run({
    config: unmarkDeep(inputs.config),
    connection: inputs.connection && unmarkDeep(inputs.connection),
    output: (line) =>
      host.emit({
        type: "provision-output",
        ...client.about(),
        provisioner: type,
        line: marks ? suppressed : hide(line),
      }),
    signal: host.signal,
  });
  host.emit({
    type: hasErrors(diagnostics) ? "provision-failed" : "provision-complete",
    ...client.about(),
    provisioner: type,
  });
  // A command can print a secret in any form, so no part of what it said is shown.
  const safe = marks
    ? diagnostics.map((each) => ({ ...each, detail: `The provisioner failed ${suppressed}.` }))
    : diagnostics;
  return placeDiagnostics(safe, { body, schema: kind.schema, range, value: sent, address: client.name });
}
