import type { Connection, Provisioner } from "@swale/config";
import { error, hasErrors, type Body, type Diagnostic } from "@swale/syntax";
import { deepMarks, isWhollyKnown, SENSITIVE, unmarkDeep, values, type Value } from "@swale/values";
import { decodeBody } from "../blocks/index.ts";
import { hiding, placeDiagnostics } from "../providers/diagnostics.ts";
import type { Frame } from "../walk/evaluation/frame.ts";
import type { Reader } from "../walk/evaluation/reader.ts";
import { Trace } from "../walk/trace.ts";
import type { ObjectSite } from "./site.ts";

export interface ProvisionerInputs {
  readonly config: Value;
  readonly connection: Value | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/** A resource or a `removed` block. */
export interface Provisioned {
  readonly provisioners: readonly Provisioner[];
  readonly connection: Connection | undefined;
}

const connections = new WeakMap<Provisioner, Body>();

export function evaluateProvisioner(
  reader: Reader,
  frame: Frame,
  provisioner: Provisioner,
  shared: Connection | undefined,
): ProvisionerInputs {
  const { provisioners } = reader.walk.context.host;
  const kind = provisioners.get(provisioner.type);
  const references = [provisioner, shared, provisioner.connection].flatMap((part) => part?.references ?? []);
  const scope = reader.scope({ ...frame, namesItself: true }, references);
  if (!kind) {
    const detail = `There is no provisioner "${provisioner.type}". The provisioners are: ${[...provisioners.keys()].join(", ") || "none"}.`;
    return {
      config: values.dynamic,
      connection: undefined,
      diagnostics: [error("Invalid provisioner", detail, provisioner.range)],
    };
  }
  const config = decodeBody(provisioner.body, kind.schema, scope);
  const body = connectionBody(provisioner, shared);
  const connection = body && kind.connectionSchema && decodeBody(body, kind.connectionSchema, scope);
  return {
    config: config.value,
    connection: connection?.value,
    diagnostics: [...config.diagnostics, ...(connection?.diagnostics ?? [])],
  };
}

/** The provisioner's own `connection` arguments go over those of its resource. */
function connectionBody(provisioner: Provisioner, shared: Connection | undefined): Body | undefined {
  const own = provisioner.connection?.body;
  if (!own || !shared) return own ?? shared?.body;
  let merged = connections.get(provisioner);
  if (merged) return merged;
  const inherited = shared.body.attributes.filter(({ name }) => !own.attributes.some((each) => each.name === name));
  merged = { ...own, attributes: [...inherited, ...own.attributes] };
  connections.set(provisioner, merged);
  return merged;
}

/** Runs an object's provisioners in turn. Returns false once one fails that may not. */
export async function provision(
  site: ObjectSite,
  frame: Frame,
  owner: Provisioned,
  when: Provisioner["when"],
): Promise<boolean> {
  const { walk } = frame.module;
  for (const provisioner of owner.provisioners.filter((each) => each.when === when)) {
    const trace = new Trace(site.name, frame.vertex);
    const inputs = await walk.compute(trace, (reader) =>
      evaluateProvisioner(reader, frame, provisioner, owner.connection),
    );
    if (!inputs) return false;
    site.diagnostics.push(...inputs.diagnostics);
    if (hasErrors(inputs.diagnostics)) return false;
    const diagnostics = await run(site, provisioner, inputs);
    if (!hasErrors(diagnostics) || provisioner.onFailure === "fail") site.diagnostics.push(...diagnostics);
    else site.host.log?.(`A ${provisioner.type} provisioner of ${site.name} failed, and on_failure is continue.`);
    if (hasErrors(site.diagnostics)) return false;
    if (site.host.signal?.aborted && hasErrors(diagnostics)) return false;
  }
  return true;
}

async function run(
  site: ObjectSite,
  { type, body, range }: Provisioner,
  inputs: ProvisionerInputs,
): Promise<Diagnostic[]> {
  const { host } = site;
  const kind = host.provisioners.get(type);
  const sent = values.tuple([inputs.config, inputs.connection ?? values.null()]);
  if (!kind || !isWhollyKnown(sent)) {
    return [
      error(
        "Provisioner configuration is not known",
        `The ${type} provisioner of ${site.name} reads a value that does not exist.`,
        range,
      ),
    ];
  }
  const marks = deepMarks(inputs.config);
  const suppressed = `(output suppressed due to ${marks & SENSITIVE ? "sensitive" : "ephemeral"} value in config)`;
  const hide = hiding(sent);
  host.emit({ type: "provision-start", ...site.about(), provisioner: type });
  const diagnostics = await kind.run({
    config: unmarkDeep(inputs.config),
    connection: inputs.connection && unmarkDeep(inputs.connection),
    output: (line) =>
      host.emit({
        type: "provision-output",
        ...site.about(),
        provisioner: type,
        line: marks ? suppressed : hide(line),
      }),
    signal: host.signal,
  });
  host.emit({
    type: hasErrors(diagnostics) ? "provision-failed" : "provision-complete",
    ...site.about(),
    provisioner: type,
  });
  // A command can print a secret in any form, so no part of what it said is shown.
  const safe = marks
    ? diagnostics.map((each) => ({ ...each, detail: `The provisioner failed ${suppressed}.` }))
    : diagnostics;
  return placeDiagnostics(safe, { body, schema: kind.schema, range, value: sent, address: site.name });
}
