import { expect, test } from "vitest";
import { folder } from "./support/folder.ts";

const [MESSY, TIDY] = ["a=1\nbb=2\n", "a  = 1\nbb = 2\n"];

test.for([
  ["fmt", 0, "main.tf\n", TIDY],
  ["fmt -list=false", 0, "", TIDY],
  ["fmt -write=false", 0, "main.tf\n", MESSY],
  ["fmt -write=false -list=false", 0, TIDY, MESSY],
  ["fmt -check", 3, "main.tf\n", MESSY],
  ["fmt -check -recursive", 3, "main.tf\nsub/x.tfvars\n", MESSY],
  [
    "fmt -check -list=false -diff ./main.tf",
    3,
    "--- old/main.tf\n+++ new/main.tf\n@@ -1,2 +1,2 @@\n-a=1\n-bb=2\n+a  = 1\n+bb = 2\n",
    MESSY,
  ],
  ["fmt -", 0, TIDY, MESSY],
  ["fmt -check -", 3, "", MESSY],
  ["fmt notes.txt", 2, "", MESSY],
  ["fmt absent main.tf", 2, "main.tf\n", TIDY],
])("%s exits with %i", ([line, status, stdout, content]) => {
  const names = ["main.tf", "notes.txt", "sub/x.tfvars", ".terraform/modules/m/main.tf"];
  const { run, read } = folder(Object.fromEntries(names.map((name) => [name, MESSY])));
  expect(run(line, { input: MESSY })).toMatchObject({ status, stdout });
  expect(read("main.tf")).toBe(content);
});

test.for([
  ["a = {\n", "broken.tf line"],
  [Buffer.from("a=1 # caf\xe9\n", "latin1"), "not UTF-8"],
])("a file that cannot be read as code is left alone: %#", ([content, message]) => {
  const { run, read } = folder({ "broken.tf": content });
  expect(run("fmt")).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(read("broken.tf")).toBe(String(content));
});

test("printed text ends with a line break, as in the peers, and a file gains none", () => {
  const { ok, read } = folder({ "main.tf": "a=1" });
  expect(ok("fmt -", { input: "a=1" })).toBe("a = 1\n");
  ok("fmt");
  expect(read("main.tf")).toBe("a = 1");
});
