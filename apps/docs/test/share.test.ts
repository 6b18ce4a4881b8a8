import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeFiles, encodeFiles } from "../src/playground/project/share.ts";

const link = (json) => `#files=1.${deflateSync(JSON.stringify(json)).toString("base64url")}`;

test("any text comes back from its link", async () => {
  const texts = fc.array(fc.string({ unit: "binary" }), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(texts, async (all) => {
    const files = all.map((text, index) => ({ name: `é/${index}.tf`, text: text.replaceAll("\r", "") }));
    expect(await decodeFiles((await encodeFiles(files)).fragment)).toEqual({ files });
  });
  await fc.assert(property, { seed: 9, numRuns: 40 });
});

test("a link of version 1 opens, with the editor's line endings", async () => {
  expect(await decodeFiles(link([["main.tf", "a\r\nb\rc"]]))).toEqual({
    files: [{ name: "main.tf", text: "a\nb\nc" }],
  });
});

test.for([
  ["one that inflates past the limit", link([["a.tf", " ".repeat(20_000_000)]]), "at most 256 KiB"],
  ["a huge one", `#files=1.${"A".repeat(600_000)}`, "at most 256 KiB"],
  ["too many files", link(Array.from({ length: 51 }, (_, index) => [`${index}`, ""])), "at most 50 files"],
  ["a cut one", link([["a.tf", "text"]]).slice(0, -3), "damaged"],
  ["no Base64", "#files=1.%%%", "damaged"],
  ["no files", link([]), "damaged"],
  ["another shape", link([{ name: "a.tf" }]), "damaged"],
  ["a name outside the folder", link([["../a.tf", ""]]), "Name a file"],
  [
    "a file in a file",
    link([
      ["a", ""],
      ["a/b.tf", ""],
    ]),
    "already a file a",
  ],
  ["a later version", "#files=2.AAAA", "another version"],
])("a link is refused: %s", async ([, fragment, problem]) => {
  expect((await decodeFiles(fragment)).problem).toContain(problem);
});

test("files that no link could restore are not shared", async () => {
  expect((await encodeFiles([{ name: "a.tf", text: "é".repeat(140_000) }])).problem).toContain("at most 256 KiB");
});
