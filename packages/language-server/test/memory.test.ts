// The server does not examine again what an edit cannot affect. Here one part of a configuration changes at a time, so
// that mistakes come and go in the parts that were not edited. SWALE_MANGLING_SEEDS asks for more seeds than the usual few.
import fc from "fast-check";
import { expect, test } from "vitest";
import { LanguageService, memoryHost } from "../src/index.ts";
import { cloud, schemas, uriOf } from "./support/editor.ts";

const block = (header, ...lines) => `${header} {\n${lines.map((line) => `  ${line}\n`).join("")}}`;
const variants = (header, ...bodies) =>
  bodies.map((body) => (body === undefined ? "" : block(header, ...body.split("; "))));
const local = (name, ...expressions) => expressions.map((each) => (each ? `locals { ${name} = ${each} }` : ""));
const thing = (name, ...bodies) =>
  variants(`resource "sim_thing" "${name}"`, ...bodies.map((body) => body && `name = "${name}"; ${body}`));
const rule = (type, condition) => `${type} {; condition = ${condition}; error_message = "No."; }`;
/** An index past the end, unless the value is as expected. */
const expects = (value, expected) => `[0][${value} == ${expected} ? 0 : 1]`;

/** The network's id is "network-1", unless it has to wait for another object. */
function stateWith(wait) {
  const first = wait ? thing("first", "input = 1") : [];
  return cloud().apply({ "main.tf": [...first, block('resource "sim_network" "n"', 'name = "n"', wait)].join("\n") });
}

/** Each part is its file and its variants. With the first of each, there is no mistake. */
const PARTS = [
  [
    "variables.tf",
    variants(
      'variable "n"',
      "default = 1",
      "default = 2",
      "default = []",
      "",
      undefined,
      "default = 1; sensitive = true",
      "default = 1; ephemeral = true",
      "type = set(number)",
      `default = 1; ${rule("validation", "var.n > var.least")}`,
    ),
  ],
  ["variables.tf", variants('variable "least"', "default = 0", "default = 5", "type = list(number); default = []")],
  ["terraform.tfvars", ["", "n = 1", "n = 3", "n = {}", "least = 1", "n = ["]],
  [
    "main.tf",
    local("a", "var.n", "var.least", "[]", undefined, "local.b", 'jsondecode(file("data"))', "range(2000)", "var.nope"),
  ],
  ["more.tf", local("b", "local.a", "1", "-local.a", "local.a == [] ? 1 : 1")],
  ["data", ["1", "2", "[]"]],
  [
    "main.tf",
    variants(
      'resource "sim_network" "n"',
      'name = "n"',
      'name = "m"',
      'name = "n"; count = 1',
      undefined,
      "name = local.b",
      'name = "n"; provider = sim.east',
      'name = "n"; provider = sim.east["a"]',
      `name = "n"; cidr = ${'format("%999999999d", 1)'}`,
    ),
  ],
  [
    "main.tf",
    thing(
      "many",
      "count = 2; input = 1",
      "count = 150; input = [0][count.index == 120 ? 1 : 0]",
      "count = var.n; input = [0][count.index]",
      "count = 0",
      "for_each = local.b",
      "count = 600000",
    ),
  ],
  ["more.tf", thing("far", "input = try(sim_thing.many[120].name, 0)", "input = sim_thing.many[1].name", "input = 1")],
  [
    "more.tf",
    thing(
      "reads",
      `input = ${expects("local.b", 1)}`,
      `input = ${expects("sim_network.n.name", '"n"')}`,
      `input = 1; lifecycle {; ${rule("precondition", "local.b == 1")}; }`,
    ),
  ],
  ["more.tf", thing("stored", `input = ${expects("sim_network.n.id", '"network-1"')}`, "input = sim_network.n.cidr.a")],
  [
    "more.tf",
    thing(
      "idle",
      "count = 0; tags = { a = local.b, b = module.m.out, c = sim_network.n.id }",
      "count = 0; tags = { a = upper(local.b) }",
    ),
  ],
  [
    "main.tf",
    variants(
      'resource "terraform_data" "d"',
      "input = local.b",
      "input = module.m",
      "input = provider::terraform::encode_expr(local.b)",
      "depends_on = [sim_thing.many[local.b]]",
    ),
  ],
  [
    "main.tf",
    variants(
      'module "m"',
      'source = "./m"; given = local.b',
      'source = "./m"; given = 2',
      'source = "./m"',
      'source = "./m"; given = 1; count = 2',
      'source = "./m"; given = 1; count = 0',
      'source = "./m"; given = 1; count = 600000',
      'source = "./other"; given = 1',
      'source = "acme/far/aws"; given = 1',
      'source = "./m"; given = 1; depends_on = [sim_thing.many[local.b]]',
      undefined,
    ),
  ],
  [
    "m/main.tf",
    variants(
      'variable "given"',
      "",
      "type = string",
      "type = list(string)",
      "default = 3",
      "sensitive = true",
      rule("validation", "var.given == 1"),
    ),
  ],
  [
    "m/main.tf",
    variants(
      'output "out"',
      "value = var.given",
      "value = 7",
      "value = [1]; type = list(number)",
      "value = 1; sensitive = true",
      "value = 1; ephemeral = true",
      'value = 1; deprecated = "Gone."',
      undefined,
    ),
  ],
  [
    "m/main.tf",
    thing(
      "inner",
      `count = 2; input = ${expects("var.given", 1)}`,
      "count = 600000",
      `input = ${expects("path.module", '"m"')}`,
      undefined,
    ),
  ],
  ["other/main.tf", ['variable "given" {}\noutput "out" { value = 5 }']],
  [
    "outputs.tf",
    variants(
      'output "o"',
      `value = ${expects("module.m.out", 1)}`,
      "value = module.m",
      "value = local.b",
      "value = local.b; sensitive = true",
      "value = local.b; type = list(string)",
      `value = 1; ${rule("precondition", "module.m.out == 1")}`,
    ),
  ],
  [
    "outputs.tf",
    variants(
      'check "c"',
      rule("assert", "local.b == 1"),
      `${block('data "sim_lookup" "l"', "name = local.b")}; ${rule("assert", "local.b != 2")}`,
    ),
  ],
  [
    "providers.tf",
    variants(
      'provider "sim"',
      'alias = "east"',
      'alias = "east"; nope = local.b',
      undefined,
      'alias = "east"; for_each = local.b',
      'alias = "east"; for_each = { a = [0][local.b] }',
    ),
  ],
  ["providers.tf", ["", 'terraform {\n  required_providers {\n    sim = { source = "acme/other" }\n  }\n}']],
  ["override.tf", [undefined, "locals { b = 2 }", 'variable "n" { default = 4 }', 'module "m" { given = 3 }']],
  [
    "main.tf",
    ["", "# A comment.", 'resource "sim_thing" "open" {', "import {\n  to = sim_network.n\n  id = local.b\n}"],
  ],
  ["state", [await stateWith(""), await stateWith("depends_on = [sim_thing.first]"), undefined]],
];

/** Starts a service. The result takes the number of a variant for each part, and gives the diagnostics with those. */
function open() {
  const saved = new Map();
  const outside = {};
  const files = {
    read: () => new TextEncoder().encode(outside.data),
    stat: () => "file",
    absolute: (path) => `/work/${path}`,
  };
  const host = memoryHost({ saved, schemas, files });
  const openRoot = (folder) => ({ ...host.openRoot(folder), watched: ["/work/state"], state: () => outside.state });
  const service = new LanguageService({ ...host, openRoot }, { folders: ["/work"] });
  return (choice) => {
    saved.clear();
    PARTS.forEach(([name, texts], index) => {
      const text = texts[choice[index]];
      outside[name] = text;
      const written = name === "state" ? `${choice[index]}` : text;
      if (written !== undefined) saved.set(`/work/${name}`, `${saved.get(`/work/${name}`) ?? ""}${written}\n`);
    });
    service.setText(uriOf("main.tf"), saved.get("/work/main.tf"));
    return service.diagnostics();
  };
}

const CLEAN = PARTS.map(() => 0);

async function expectFreshAfter(choices) {
  const diagnosticsWith = open();
  for (const choice of choices) {
    const fresh = await open()(choice);
    expect(await diagnosticsWith(choice), `with the variants ${choice}`).toEqual(fresh);
    // The second time, nothing has changed, so the most is left out.
    expect(await diagnosticsWith(choice), `again with the variants ${choice}`).toEqual(fresh);
  }
}

test("the first variants have no mistake", async () => {
  expect([...(await open()(CLEAN)).values()].flat().filter(({ severity }) => severity < 3)).toEqual([]);
});

test.for(PARTS.map(([name], index) => ({ name, index })))(
  "each variant of part $index, in $name, gives the diagnostics of a fresh start",
  ({ index }) => expectFreshAfter(PARTS[index][1].flatMap((_, variant) => [CLEAN.with(index, variant), CLEAN])),
);

test("any series of variants gives the diagnostics of a fresh start", { timeout: 900_000 }, async () => {
  const edit = fc.noBias(fc.record({ part: fc.nat(PARTS.length - 1), variant: fc.nat() }));
  const property = fc.asyncProperty(fc.array(edit, { minLength: 2, maxLength: 6 }), (edits) => {
    const choices = [CLEAN];
    for (const { part, variant } of edits) choices.push(choices.at(-1).with(part, variant % PARTS[part][1].length));
    return expectFreshAfter([...choices, ...choices.toReversed()]);
  });
  await fc.assert(property, { seed: 23, numRuns: Number(process.env.SWALE_MANGLING_SEEDS ?? 20) });
});
