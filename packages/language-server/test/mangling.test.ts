// Seeded edits that cut and mangle files. SWALE_MANGLING_SEEDS asks for more seeds than the usual few.
import { parseFile, tokenize } from "@swale/syntax";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  documentSymbols,
  foldingRanges,
  formatting,
  LanguageService,
  memoryHost,
  RenameRefusal,
} from "../src/index.ts";
import { cloud, positionIn, schemas, uriOf } from "./support/editor.ts";

const APPLIED = {
  "main.tf": `terraform {
  required_providers {
    sim = { source = "hashicorp/sim" }
  }
}
provider "sim" { alias = "east" }
variable "sites" {
  type    = map(object({ ports = optional(list(number), [80]) }))
  default = { "é😀" = {}, b = { ports = [1, 2] } }
  validation {
    condition     = length(var.sites) > 0
    error_message = "None."
  }
}
/* A comment. */
locals {
  ports = flatten([for name, site in var.sites : site.ports if name != "c"])
  text  = <<-EOT
    %{ for port in local.ports ~}
    \${port == 80 ? "web" : format("%d", port)}
    %{ endfor }
  EOT
}
resource "sim_server" "web" {
  for_each = var.sites
  provider = sim.east
  name     = "\${each.key}-\${module.net[0].id}" # A name.
  dynamic "rule" {
    for_each = each.value.ports
    content { port = rule.value }
  }
  lifecycle {
    ignore_changes = [tags["a"]]
    postcondition {
      condition     = self.ip != ""
      error_message = local.text
    }
  }
}
module "net" {
  source = "./net"
  count  = 2
  name   = "net-\${count.index}"
}
moved {
  from = sim_server.old
  to   = sim_server.web
}
check "up" {
  assert {
    condition     = length(sim_server.web) > 0
    error_message = "Down."
  }
}
output "ips" { value = values(sim_server.web)[*].ip }
`,
  "net/main.tf": `variable "name" { type = string }\r
resource "sim_network" "main" {\r
  name = var.name\r
}\r
output "id" { value = sim_network.main.id }\r
`,
};
const FILES = {
  ...APPLIED,
  "more.tofu": `module "far" {
  source     = "acme/far/aws"
  for_each   = var.sites
  providers  = { sim = sim.east }
  depends_on = [module.net]
}
data "aws_ami" "base" { owners = [module.far["b"].owner] }
ephemeral "aws_secret" "key" { name = data.aws_ami.base.id }
resource "terraform_data" "a" {
  input = terraform_data.b.output
  provisioner "local-exec" { command = self.id }
  lifecycle { replace_triggered_by = [sim_server.web["b"]] }
}
resource "terraform_data" "b" {}
import {
  for_each = var.sites
  to       = sim_server.web[each.key]
  id       = each.key
}
removed {
  from = module.gone
  lifecycle { destroy = false }
}
`,
  "terraform.tfvars": "sites = {\n  a = { ports = [443] }\n}\n",
  "tests/a.tftest.hcl": `mock_provider "sim" {}
variables { sites = {} }
run "one" {
  module { source = "./net" }
  variables { name = "a" }
  assert {
    condition     = output.id != var.name
    error_message = "Same."
  }
}
`,
};
const NAMES = Object.keys(FILES);
const PIECES = [
  "",
  ...'{}[]()".,=*?:#\n\r\\\0😀\ud800'.split(""),
  "${",
  "%{",
  "<<E\n",
  "/*",
  "for ",
  "...",
  "null",
  "-1",
  "self",
  "each.value",
  "module.net",
  "local.ports",
  "sim_server.web",
  "count = 1\n",
];
const state = await cloud().apply(APPLIED);

function open(texts) {
  const saved = new Map(NAMES.map((name) => [`/work/${name}`, FILES[name]]));
  const service = new LanguageService(memoryHost({ saved, schemas, state }), { folders: ["/work"] });
  for (const name of NAMES) service.setText(uriOf(name), texts[name]);
  return service;
}

/** Asks every question at one place. None may throw, but a rename may be refused. */
async function askAll(service, name, text, offset) {
  const at = [uriOf(name), positionIn(text, offset)];
  const range = { start: { line: 0, character: 0 }, end: positionIn(text, text.length) };
  await Promise.all([
    service.hover(...at),
    service.completion(...at),
    service.signatureHelp(...at),
    service.diagnostics(),
  ]);
  await Promise.all([service.inlayHints(at[0], range), service.codeActions(at[0], range)]);
  service.definition(...at);
  service.references(...at, true);
  for (const answer of [documentSymbols, foldingRanges, formatting]) answer(parseFile(text));
  try {
    service.rename(...at, "fresh");
  } catch (fault) {
    if (!(fault instanceof RenameRefusal)) throw fault;
  }
}

const edit = fc.noBias(
  fc.record({
    name: fc.constantFrom("main.tf", "main.tf", "more.tofu", ...NAMES),
    kind: fc.constantFrom("cut", "insert", "token", "token", "line", "copy", "restore"),
    at: fc.nat(),
    other: fc.nat(),
    piece: fc.constantFrom(...PIECES),
  }),
);

/** The new text, and where it differs. */
function mangled(text, { name, kind, at, other, piece }) {
  const offset = at % (text.length + 1);
  const tokens = tokenize(text);
  const token = (index) => tokens[index % tokens.length] ?? { start: 0, end: 0 };
  const replaced = (start, end, added) => [text.slice(0, start) + added + text.slice(end), start + added.length];
  if (kind === "restore") return [FILES[name], offset];
  if (kind === "cut") return replaced(offset, text.length, "");
  if (kind === "insert") return replaced(offset, offset + (other % 3), piece);
  if (kind === "line")
    return replaced(text.lastIndexOf("\n", offset) + 1, text.indexOf("\n", offset + 1) + 1 || text.length, "");
  return replaced(
    token(at).start,
    token(at).end,
    kind === "token" ? piece : text.slice(token(other).start, token(other).end),
  );
}

test(
  "after any edits, no question throws, and the diagnostics are those of a fresh start",
  { timeout: 900_000 },
  async () => {
    const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 8 }), async (edits) => {
      const texts = { ...FILES };
      const service = open(texts);
      await service.diagnostics();
      for (const each of edits) {
        const [text, offset] = mangled(texts[each.name], each);
        texts[each.name] = text;
        service.setText(uriOf(each.name), text);
        await askAll(service, each.name, text, offset);
        expect(await service.diagnostics()).toEqual(await open(texts).diagnostics());
      }
    });
    await fc.assert(property, { seed: 23, numRuns: Number(process.env.SWALE_MANGLING_SEEDS ?? 60) });
  },
);

test("a file may end after any kind of token, or inside it", async () => {
  const service = open(FILES);
  const text = FILES["main.tf"];
  const tokens = tokenize(text);
  const byPair = new Map(tokens.map((token, index) => [`${tokens[index - 1]?.kind} ${token.kind}`, token]));
  for (const end of new Set([...byPair.values()].flatMap((token) => [token.end, (token.start + token.end) >> 1]))) {
    service.setText(uriOf("main.tf"), text.slice(0, end));
    await askAll(service, "main.tf", text.slice(0, end), end);
  }
  service.setText(uriOf("main.tf"), text);
  expect(await service.diagnostics()).toEqual(await open(FILES).diagnostics());
});
