// A declaration without a mistake is not examined again while all that it depends on stays the same.
import { expect, test } from "vitest";
import { editor, uriOf } from "./support/editor.ts";

/** With no instances, only validation can find a mistake in it. */
const idle = (body) => `resource "sim_record" "r" {\n count = 0\n ${body}\n}`;
const named = (value) => idle(`name = ${value}`);
const errorsOf = async ({ service }) =>
  [...(await service.diagnostics()).values()].flat().filter(({ severity }) => severity === 1);

test.for([
  { reader: "var.a", before: 'variable "a" { type = string }', after: 'variable "a" { type = list(string) }' },
  { reader: "var.a", before: 'variable "a" {}', after: 'variable "a" { ephemeral = true }' },
  { reader: "local.a", before: 'locals { a = "x" }', after: "locals { a = [] }" },
  { reader: "local.a", before: "locals {\n a = local.b\n b = 1\n}", after: "locals {\n a = local.b\n b = []\n}" },
  {
    reader: "local.a",
    before: 'locals { a = var.b }\nvariable "b" { type = string }',
    after: 'locals { a = var.b }\nvariable "b" { type = set(string) }',
  },
  {
    reader: "sim_network.n",
    before: 'resource "sim_network" "n" {\n count = 1\n name = "n"\n}',
    after: 'resource "sim_network" "n" {\n name = "n"\n}',
  },
  {
    reader: "module.m.out",
    file: "m/main.tf",
    more: 'module "m" { source = "./m" }',
    before: 'output "out" { value = [] }',
    after: 'output "out" {\n type = list(string)\n value = []\n}',
  },
  {
    reader: '"x"',
    file: "override.tf",
    before: 'resource "sim_record" "r" { value = "x" }',
    after: 'resource "sim_record" "r" { value = [] }',
  },
])("an unedited reader of $reader gets its mistake with $after", async (row) => {
  const { reader, before, after, file = "other.tf", more = "" } = row;
  const main = `${named(reader)}\n${more}`;
  const edited = editor({ "main.tf": main, [file]: before });
  expect(await errorsOf(edited)).toEqual([]);
  edited.service.setText(uriOf(file), after);
  const fresh = await errorsOf(editor({ "main.tf": main, [file]: after }));
  expect(fresh).toHaveLength(1);
  expect(await errorsOf(edited)).toEqual(fresh);
});

test("a mistake stays, at its new place, when another block is edited", async () => {
  const { service, problems, saved } = editor(named("[]"));
  expect(await problems()).toEqual(["main.tf:3 [] E Incorrect attribute value type"]);
  saved.set("/work/main.tf", `# More.\n${named("[]")}`);
  service.setText(uriOf("main.tf"), saved.get("/work/main.tf"));
  expect(await problems()).toEqual(["main.tf:4 [] E Incorrect attribute value type"]);
});

test.for([
  ['resource "sim_record" "r" {\n count = -var.a == [] ? 1 : 0\n name = "x"\n}', "Compared values are never equal"],
  ['resource "sim_record" "r" {\n count = [var.a]\n name = "x"\n}', "Invalid count argument"],
])("what is found in %j stays when another file is edited", async ([text, summary]) => {
  const { service, problems } = editor({ "main.tf": text, "other.tf": 'variable "a" { type = number }' });
  const first = await problems();
  expect(first).toEqual([expect.stringContaining(summary)]);
  service.setText(uriOf("more.tf"), "# More.");
  expect(await problems()).toEqual(first);
});

test("a mistake in a call's argument stays when another file is edited", async () => {
  const { service, problems } = editor({
    "main.tf": 'module "m" {\n source = "./m"\n a = 1\n}',
    "m/main.tf": 'variable "a" { type = list(string) }',
  });
  const first = await problems();
  expect(first).toContain("main.tf:3 1 E Invalid value for input variable");
  service.setText(uriOf("more.tf"), "# More.");
  expect(await problems()).toEqual(first);
});

test.for([named('jsondecode(file("a"))'), `${named("local.a")}\nlocals { a = jsondecode(file("a")) }`])(
  "a file is read again for %s",
  async (text) => {
    let content = '"x"';
    const files = {
      read: () => new TextEncoder().encode(content),
      stat: () => "file",
      absolute: (path) => `/work/${path}`,
    };
    const edited = editor(text, { files });
    expect(await errorsOf(edited)).toEqual([]);
    content = "[]";
    edited.service.setText(uriOf("main.tf"), text);
    expect(await errorsOf(edited)).toHaveLength(1);
  },
);

test("only the edited resource is validated again", async () => {
  const hashed = [];
  const hash = (_, bytes) => {
    hashed.push(String.fromCharCode(bytes[0]));
    return new Uint8Array(32);
  };
  // The host is asked only for the hash of a long text.
  const block = (name, letter) => named(`sha256("${letter.repeat(100_000)}")`).replace('"r"', `"${name}"`);
  const { service } = editor(`${block("one", "a")}\n${block("two", "b")}`, { hash });
  await service.diagnostics();
  expect(hashed.splice(0)).toEqual(["a", "b"]);
  service.setText(uriOf("main.tf"), `${block("one", "c")}\n\n${block("two", "b")}`);
  await service.diagnostics();
  expect(hashed).toEqual(["c"]);
});

test("only what an edit can affect is evaluated again", async () => {
  const hashed = [];
  const hash = (_, bytes) => {
    hashed.push(String.fromCharCode(bytes[0]));
    return new Uint8Array(32);
  };
  const text = (letter) =>
    `variable "edited" { default = "${letter.repeat(100_000)}" }
     variable "kept" { default = "${"k".repeat(100_000)}" }
     output "edited" { value = sha256(var.edited) }
     resource "terraform_data" "kept" { input = sha256(var.kept) }`;
  const { service } = editor(text("a"), { hash });
  await service.diagnostics();
  expect(hashed.splice(0)).toEqual(expect.arrayContaining(["a", "k"]));
  service.setText(uriOf("main.tf"), `\n${text("b")}`);
  await service.diagnostics();
  expect(hashed).toEqual(["b"]);
});

test("the limit on checked instances counts those that were not edited", async () => {
  const blocks = (count) =>
    Array.from({ length: count }, (_, index) => {
      const input = index === 20 ? "[0][count.index]" : "0";
      return `resource "sim_thing" "r${index}" {\n name = "r"\n count = 100\n input = ${input}\n}\n`;
    }).join("");
  const edited = editor(blocks(9));
  expect(await errorsOf(edited)).toEqual([]);
  edited.service.setText(uriOf("main.tf"), blocks(21));
  expect(await errorsOf(edited)).toEqual(await errorsOf(editor(blocks(21))));
});
