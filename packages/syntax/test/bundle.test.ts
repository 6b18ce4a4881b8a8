import { build } from "esbuild";
import { expect, test } from "vitest";

/** The folders of `src` that put code in a browser bundle of one export. */
async function foldersBundledFor(name: string) {
  const { metafile } = await build({
    stdin: { contents: `export { ${name} } from "@swale/syntax";`, resolveDir: import.meta.dirname },
    bundle: true,
    format: "esm",
    platform: "browser",
    conditions: ["swale-source"],
    write: false,
    metafile: true,
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.entries(output.inputs));
  const folders = inputs.flatMap(
    ([path, { bytesInOutput }]) => (bytesInOutput > 0 && /src\/(\w+)\//.exec(path)?.[1]) || [],
  );
  return [...new Set(folders)].sort();
}

test("a caller that only parses bundles only the parser", async () => {
  expect(await foldersBundledFor("parseFile")).toEqual(["parse", "scan", "source", "tree"]);
  expect(await foldersBundledFor("format")).toContain("format");
});
