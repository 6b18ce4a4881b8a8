// The local modules that a file names, read from its syntax alone.
import { CONFIGURATION_FILE, LOCAL_SOURCE, TEST_FILE } from "@swale/config";
import { readBody, type Block, type Body, type BodySchema } from "@swale/syntax";

export function blocksOfType(body: Body, schema: BodySchema | undefined, type: string): Block[] {
  return readBody(body, schema ?? {}, { partial: true }).blocks.filter((block) => block.type === type);
}

/** The `source` of a `module` block, if it is a local path that is written out. */
function localSource({ body }: Block): string | undefined {
  const source = body.attributes.find(({ name }) => name === "source")?.expression;
  return source?.kind === "string" && LOCAL_SOURCE.test(source.value) ? source.value.replaceAll("\\", "/") : undefined;
}

export function runsIn(testFile: Body): Block[] {
  return blocksOfType(testFile, TEST_FILE.schema, "run");
}

/** The folder that a `run` block tests, from that of the tests' own module. Undefined for one that is not local. */
export function sourceOfRun({ body }: Block): string | undefined {
  const [helper] = blocksOfType(body, TEST_FILE.nested.get("run")?.schema, "module");
  return helper ? localSource(helper) : ".";
}

/** The files and folders that a test's `mock_provider` blocks read, from the folder of the tests' own module. */
export function sourcesOfMocks(testFile: Body): string[] {
  return blocksOfType(testFile, TEST_FILE.schema, "mock_provider").flatMap(({ body }) => {
    const source = body.attributes.find(({ name }) => name === "source")?.expression;
    return source?.kind === "string" ? [source.value] : [];
  });
}

/** What the `source` arguments of one file say. */
export interface Sources {
  readonly local: readonly string[];
  /** Whether one is no plain string, so that only a load can tell where it leads. */
  readonly someComputed: boolean;
}

export function sourcesOfCalls(configurationFile: Body): Sources {
  const calls = blocksOfType(configurationFile, CONFIGURATION_FILE.schema, "module");
  const isComputed = ({ body }: Block): boolean =>
    body.attributes.some(({ name, expression }) => name === "source" && expression.kind !== "string");
  return { local: calls.flatMap((block) => localSource(block) ?? []), someComputed: calls.some(isComputed) };
}
