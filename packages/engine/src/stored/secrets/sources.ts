// Asks the sources of unmarked secrets what a state that a peer has written does not say of them.
import { configResourceOf, formatConfigResource, type InstanceAddress } from "@swale/addresses";
import type { Configuration, Import } from "@swale/config";
import { evaluate, functionCallsOf } from "@swale/eval";
import type { PlacedObject, State } from "@swale/state";
import {
  attributeStep,
  indexStep,
  isMapping,
  isWhollyKnown,
  mapParts,
  markPaths,
  SENSITIVE,
  valueAt,
  values,
  type Path,
  type PathStep,
  type Value,
} from "@swale/values";
import { Imports } from "../../imports/imports.ts";
import { readDataSource } from "../../objects/reading.ts";
import { sensitiveIn } from "../../secrets/marks.ts";
import { blockOf } from "../../static/lookup.ts";
import type { ResourceInstance } from "../../walk/contents/resource-block.ts";
import type { Reader } from "../../walk/evaluation/reader.ts";
import { unconfiguredClient } from "../stored-value.ts";
import type { SecretFollower } from "./follower.ts";

/** The stored outputs of a `terraform_remote_state` that are not known to be public. */
export interface SecretOutputs {
  /** Those that the other state has as sensitive. */
  readonly certain: readonly Path[];
  /** Those that it no longer has. All of them, where the block is gone or its state cannot be read. */
  readonly possible: readonly Path[];
}

const OUTPUTS = attributeStep("outputs");

/**
 * Reads the other state, and goes by the names of its outputs, since their values may have changed.
 * With `trustsStoredArguments`, it is read with the arguments of its last read, and not with those of its block.
 */
export async function secretOutputs(
  follower: SecretFollower,
  address: InstanceAddress,
  stored: Value,
  trustsStoredArguments: boolean,
): Promise<SecretOutputs> {
  const reading = await readAgain(follower, address, trustsStoredArguments ? argumentsOf(stored) : undefined);
  const secret = new Set(reading?.concealedPaths?.flatMap((path) => outputNameOf(path) ?? []));
  const present = new Set(reading ? outputNamesIn(reading.value) : []);
  const pathsWhere = (test: (name: string) => boolean): Path[] =>
    outputNamesIn(stored)
      .filter(test)
      .map((name) => [OUTPUTS, attributeStep(name)]);
  const marked = reading && markPaths(reading.value, reading.concealedPaths ?? [], SENSITIVE);
  const certain = pathsWhere((name) => secret.has(name)).flatMap((path) => secretPartsAt(path, stored, marked));
  return { certain, possible: pathsWhere((name) => !present.has(name)) };
}

/** The keys of a stored map are public if those of the present one are, and the two have a key in common. */
function secretPartsAt(path: Path, stored: Value, present: Value | undefined): Path[] {
  const [old, now] = [valueAt(stored, path), present && valueAt(present, path)];
  if (!old || !now || !isMapping(old) || !isMapping(now) || now.marks & SENSITIVE) return [path];
  const keys = [...old.entries.keys()];
  const stepTo = (key: string): PathStep => (old.kind === "map" ? indexStep(key) : attributeStep(key));
  return keys.some((key) => now.entries.has(key))
    ? keys.flatMap((key) => secretPartsAt([...path, stepTo(key)], stored, present))
    : [path];
}

async function readAgain(
  follower: SecretFollower,
  address: InstanceAddress,
  storedArguments: Value | undefined,
): ReturnType<typeof readDataSource> {
  const { walk } = follower;
  const resource = blockOf(walk.context.configuration.root, address);
  const config = resource && (storedArguments ?? (await follower.config(address)));
  if (!config || !isWhollyKnown(config)) return undefined;
  const client = unconfiguredClient(follower.instanceAt(address));
  return walk.limiter.run(() => readDataSource(client, config, undefined));
}

function argumentsOf(remoteState: Value): Value {
  return mapParts(remoteState, (part, name) => (name === "outputs" ? values.null() : part));
}

function outputNamesIn(remoteState: Value): string[] {
  const outputs = valueAt(remoteState, [OUTPUTS]);
  return outputs && isMapping(outputs) ? [...outputs.entries.keys()] : [];
}

function outputNameOf([first, second]: Path): string | undefined {
  return first?.kind === "attribute" && first.name === "outputs" && second?.kind === "attribute"
    ? second.name
    : undefined;
}

/** The objects of a state that an `import` block names with a sensitive id or identity, which is learned as a secret. */
export async function importedBySecret(follower: SecretFollower, state: State): Promise<PlacedObject[]> {
  const { configuration, graph } = follower.walk.context;
  const imports = new Imports(follower.walk, state);
  const targets = [...state.objects()].filter(({ address }) => {
    const block = blockOf(configuration.root, address);
    return block !== undefined && graph.importsOf(block).length > 0;
  });
  const hasSecretId = async ({ address }: PlacedObject): Promise<boolean> => {
    const instance = follower.instanceAt(address);
    const found = await follower.evaluate((reader) => ({ request: imports.requestFor(instance, reader) }));
    if (found && !found.request) return false;
    if (found?.request?.sensitive) return true;
    // An id or a `for_each` that is not known gives no request to judge by.
    const blocks = found?.request ? [found.request.block] : graph.importsOf(instance.resource);
    const isKnown = found?.request?.id !== undefined || found?.request?.identity !== undefined;
    return !isKnown && (await follower.evaluate((reader) => hasMarkedId(blocks, instance, reader))) === true;
  };
  const verdicts = await Promise.all(targets.map(hasSecretId));
  return targets.filter((_, index) => verdicts[index]);
}

/** The objects of a state that a configuration which cannot be evaluated may import by a secret: by any id but a literal. */
export function possiblyImportedBySecret({ root, modules }: Configuration, state: State): PlacedObject[] {
  const isComputed = ({ id, identity }: Import): boolean => {
    const formula = id ?? identity;
    return formula !== undefined && formula.references.length + functionCallsOf(formula.expression).length > 0;
  };
  const targets = modules.flatMap(({ imports }) => imports.filter(isComputed)).map(({ to }) => to.address);
  const [blocks, types] = [new Set(targets.map(formatConfigResource)), new Set(targets.map(({ type }) => type))];
  const hasMoves = modules.some(({ moved }) => moved.length > 0);
  return [...state.objects()].filter(({ address }) => {
    const mayMoveToTarget = hasMoves && types.has(address.type) && !blockOf(root, address);
    return mayMoveToTarget || blocks.has(formatConfigResource(configResourceOf(address)));
  });
}

/** Whether one of the imports to an instance has a sensitive id or identity, whatever its `each` may be. */
function hasMarkedId(blocks: readonly Import[], instance: ResourceInstance, reader: Reader): boolean {
  return blocks.some(({ module, id, identity }) => {
    const each = { key: values.dynamic, value: values.dynamic };
    const frame = {
      module: instance.block.module.enclosing(module),
      vertex: undefined,
      precision: "standard",
      each,
    } as const;
    const formula = id ?? identity;
    const outcome = formula && evaluate(formula.expression, reader.scope(frame, formula.references));
    return outcome !== undefined && sensitiveIn(outcome.value).length > 0;
  });
}
