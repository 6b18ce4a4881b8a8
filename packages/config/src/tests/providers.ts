import { formatTarget } from "@swale/addresses";
import type { Attribute, Block, BodySchema, Diagnostic } from "@swale/syntax";
import { constantString } from "../decode/constants.ts";
import type { Context } from "../decode/context.ts";
import { remainingBody } from "../decode/meta-arguments.ts";
import { joinPath, type Files } from "../files/files.ts";
import { listSorted, readParsed } from "../files/read.ts";
import { checkLocalName } from "../decode/providers/names.ts";
import type { During, Mock, MockValues, TestProvider } from "./model.ts";
import { decodeDuring, decodeOverrides } from "./overrides.ts";

/** The blocks that give defaults, each with what comes before the type in a key of `Mock.defaults`. */
const DEFAULTS_PREFIXES = new Map([
  ["mock_resource", ""],
  ["mock_data", "data."],
  ["mock_ephemeral", "ephemeral."],
]);
const MOCK_BLOCKS = [
  ...Array.from(DEFAULTS_PREFIXES.keys(), (type) => ({ type, labels: ["type"] })),
  { type: "override_resource" },
  { type: "override_data" },
  { type: "override_ephemeral" },
];
export const MOCK: BodySchema = { attributes: ["alias", "for_each", "source", "override_during"], blocks: MOCK_BLOCKS };
export const REAL: BodySchema = { attributes: ["alias", "version"], blocks: [{ type: "_" }] };
export const MOCK_DEFAULTS: BodySchema = { attributes: ["defaults", "override_during"] };
const MOCK_FILE = /\.tfmock\.(?:hcl|json)$/;

function decodeMock(context: Context, blocks: readonly Block[], during: During): Mock {
  const defaults = new Map<string, MockValues>();
  for (const { type, labels, body, headerRange: range } of blocks) {
    const prefix = DEFAULTS_PREFIXES.get(type);
    if (prefix === undefined) continue;
    const { attributes } = context.read(body, MOCK_DEFAULTS);
    const values = attributes.get("defaults")?.expression;
    const key = prefix + (labels[0] ?? "");
    context.declare(defaults, key, { values, during: decodeDuring(context, attributes, during), range }, type);
  }
  return { during, defaults, overrides: decodeOverrides(context, blocks, during) };
}

/** The blocks of the mock files in a folder, or of one such file. */
function readSource(context: Context, files: Files, attribute: Attribute): Block[] {
  const source = constantString(context, attribute);
  if (source === undefined) return [];
  const path = joinPath(source, "");
  const names = MOCK_FILE.test(path) ? [""] : listSorted(files, path);
  if ("problem" in names) {
    const detail = `${names.problem} Name a folder of .tfmock.hcl files, by its path from the root module.`;
    return context.error("Failed to read mock data", detail, attribute.expression.range) ?? [];
  }
  return names
    .map((name) => joinPath(path, name))
    .filter((each) => MOCK_FILE.test(each))
    .flatMap((each) => {
      const found: Diagnostic[] = [];
      const parsed = readParsed(files, each, found);
      context.report(found.map((diagnostic) => ({ subject: attribute.expression.range, ...diagnostic })));
      return parsed ? context.read(parsed.body, { blocks: MOCK_BLOCKS }).blocks : [];
    });
}

/** What the block itself holds wins over its source. */
function merge(shared: Mock, own: Mock): Mock {
  const overrides = [...shared.overrides, ...own.overrides].map((each) => [formatTarget(each.target), each] as const);
  return {
    during: own.during,
    defaults: new Map([...shared.defaults, ...own.defaults]),
    overrides: [...new Map(overrides).values()],
  };
}

export function decodeTestProvider(context: Context, files: Files, block: Block, fallback: During): TestProvider {
  const name = block.labels[0] ?? "";
  const range = block.headerRange;
  checkLocalName(context, name, block.labelRanges[0] ?? range);
  const isMock = block.type === "mock_provider";
  const content = context.read(block.body, isMock ? MOCK : REAL, { partial: !isMock });
  const { attributes, blocks } = content;
  const alias = constantString(context, attributes.get("alias"));
  const forEach = attributes.get("for_each");
  const provider = { name, alias, range, block, body: remainingBody(context, content), forEach };
  if (!isMock) return { ...provider, mock: undefined };

  const during = decodeDuring(context, attributes, fallback);
  const source = attributes.get("source");
  const shared = decodeMock(context, source ? readSource(context, files, source) : [], during);
  return { ...provider, mock: merge(shared, decodeMock(context, blocks, during)) };
}
