import { existsSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { tarGz, zip } from "./support/archives.ts";
import { call, online } from "./support/online.ts";

// From: tar -c main.tf | xz | base64, and the same with bzip2. The file holds "# packed".
const XZ =
  "/Td6WFoAAATm1rRGAgAhARYAAAB0L+Wj4Cf/AGddADaYSXKFAtLo4UzUOk3Exai1bNFFJNH5SI6zAKCvemotCPCyFP6+y+7zFrR3dABz+YWw7Oy89dThZiFvlx4yiIK5Vwqb+GtVepOAwEbzsIRU1xjXXkWaCE4KhPWNJYSvhTQjlrbPAAAAAC5Yhqhs58BZAAGDAYBQAACQA/TnscRn+wIAAAAABFla";
const BZ2 =
  "QlpoOTFBWSZTWcd8DX8AAHX7gMoAABBIAX2AACBvK14ABAggAFQ0psoeoAMgHo1BJKaaaAAAaGktqoOQg1ehCJ74EycgQyaiM1kovwgzBUwCSgRB76pJFWFsq7EWAZqefTM29nFHej5kRAfi7kinChIY74Gv4A==";
const FILES = { "main.tf": "# packed" };

async function unpacked(name, bytes) {
  const place = await online(undefined);
  return { ...place, errors: await place.get(call(place.write(name, bytes))) };
}

test.for([
  ["m.zip", () => zip(FILES)],
  ["m.tgz", () => tarGz(FILES)],
  ["m.tar", async () => gunzipSync(await tarGz(FILES))],
  ["m.tar.xz", () => Buffer.from(XZ, "base64")],
  ["m.tbz2", () => Buffer.from(BZ2, "base64")],
])("%s is unpacked, and refused when cut short or of another format", async ([name, make]) => {
  const bytes = await make();
  const { errors, read } = await unpacked(name, bytes);
  expect([errors, read(".terraform/modules/net/main.tf")]).toEqual(["", "# packed"]);
  for (const broken of [bytes.subarray(0, 60), Buffer.from("<html>".repeat(200)), Buffer.alloc(0)]) {
    expect((await unpacked(name, broken)).errors).toContain("archive is unusable");
  }
});

const PACKERS = { "m.zip": zip, "m.tgz": tarGz };

test.for(Object.entries(PACKERS))("links inside %s stay", async ([name, pack]) => {
  const { errors, read } = await unpacked(name, await pack({ "a/main.tf": { link: "./../main.tf" }, ...FILES }));
  expect([errors, read(".terraform/modules/net/a/main.tf")]).toEqual(["", "# packed"]);
});

const ESCAPES = [
  { "../../../outside": "x" },
  { "a\\..\\..\\outside": "x" },
  { up: { link: ".." } },
  { "a/up": { link: "../../outside" } },
  { root: { link: "/absent" } },
  { here: { link: "." }, up: { link: "here/.." } },
  { "a/top": { link: ".." }, "a/top/up": { link: ".." } },
  { into: { link: "a" }, "into/file": "x" },
];

test.for(Object.keys(PACKERS).flatMap((name) => ESCAPES.map((entries) => [name, entries])))(
  "%s with %j leaves nothing",
  async ([name, entries]) => {
    const { errors, leftIn, dataDirectory } = await unpacked(name, await PACKERS[name]({ ...FILES, ...entries }));
    expect(errors).toContain("archive is unusable");
    expect(leftIn(".terraform")).toEqual([]);
    expect(existsSync(join(dataDirectory, "outside"))).toBe(false);
  },
);

test.for([
  [{ copy: { type: "link", linkname: "../archive" } }, "leaves the folder"],
  [{ pipe: { type: "fifo" } }, "no file, folder or link"],
])("a tar archive with %j is refused", async ([entries, message]) => {
  expect((await unpacked("m.tgz", await tarGz(entries))).errors).toContain(message);
});

test.for([
  [3 * 2 ** 30, "unpacks to more than 2 GiB"],
  [10, "too many bytes"],
])("an entry that claims %d bytes is refused", async ([size, message]) => {
  const bytes = zip({ "main.tf": "#".repeat(1000) });
  bytes.writeUInt32LE(size, bytes.indexOf("PK\x01\x02") + 24);
  expect((await unpacked("m.zip", bytes)).errors).toContain(message);
});

test("a zip entry's name is UTF-8, whether or not the archive says so", async () => {
  const bytes = zip({ ...FILES, "größe.txt": "kept" });
  bytes.writeUInt16LE(0, bytes.lastIndexOf("PK\x01\x02") + 8);
  expect((await unpacked("m.zip", bytes)).read(".terraform/modules/net/größe.txt")).toBe("kept");
});
