import { expect, test } from "vitest";
import { folder, WORD } from "./support/folder.ts";

const ITEM = "terraform_data.item";
const stored = (text) => JSON.parse(text).resources[0].instances[0];

test("import records an object once, and takes -config and -state-out", () => {
  const { ok, fails, read, has } = folder({ "other/main.tf": WORD });
  expect(fails(`import ${ITEM} found`)).toContain("name that with -config");
  expect(ok(`import -config=other -state-out=out -var word=two ${ITEM} found`)).toContain("Import successful!");
  expect([stored(read("out")).attributes.id, has("terraform.tfstate")]).toEqual(["found", false]);
  expect(fails(`import -config=other -state=out ${ITEM} again`)).toContain("Resource already managed");
});

test("taint marks an instance for replacement, and untaint takes that back", () => {
  const { ok, fails, read } = folder({ "main.tf": 'resource "terraform_data" "item" { count = 1 }' });
  ok("apply -auto-approve");
  expect(fails(`taint ${ITEM}`)).toContain(`such as ${ITEM}[0]`);
  expect(ok("taint -allow-missing terraform_data.absent")).toContain("was not found");
  ok(`taint ${ITEM}[0]`);
  expect(ok("plan")).toContain(`${ITEM}[0] is tainted`);
  ok(`untaint ${ITEM}[0]`);
  expect(stored(read("terraform.tfstate")).status).toBeUndefined();
  expect(fails(`untaint ${ITEM}[0]`)).toContain("is not tainted");
});

test("refresh updates outputs, and changes no object", () => {
  const { ok } = folder({ "main.tf": `${WORD}output "given" { value = var.word }` });
  ok("apply -auto-approve");
  expect(ok("refresh -var word=two")).toContain('given = "two"\nword = "one"');
});

test("-generate-config-out writes a new file that applies cleanly", () => {
  const { ok, fails, read } = folder({ "main.tf": `import {\nto = ${ITEM}\nid = "found"\n}\n` });
  expect(fails("plan -destroy -generate-config-out=new.tf")).toContain("imports nothing");
  ok("plan -generate-config-out=new.tf");
  expect(read("new.tf")).toContain('resource "terraform_data" "item" {');
  expect(fails("plan -generate-config-out=new.tf")).toContain("already exists");
  expect(ok("apply -auto-approve")).toContain("1 imported, 0 added, 0 changed, 0 destroyed");
});

test("an apply that nobody reviews shows only a check's final result", () => {
  const check =
    'check "c" {\nassert {\ncondition = terraform_data.item.output == "one"\nerror_message = "Not one."\n}\n}';
  const { ok } = folder({ "main.tf": WORD + check });
  expect(ok("plan")).toContain("Warning: Check block");
  expect(ok("apply -auto-approve")).not.toContain("Warning");
  expect(ok("apply -auto-approve -var word=two")).toContain("Not one.");
});
