import { randomBytes } from "node:crypto";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { LANDINGS, LOCAL, REMOTE } from "./support/landings.ts";
import { filesIn, folderWith, provision } from "./support/provision.ts";
import { startServer } from "./support/server.ts";

const saying = (text) => (text ? [expect.stringContaining(text)] : []);

test.for(LANDINGS)("$config", async ({ config, adds, warns, fails }) => {
  const { connection, home } = await startServer({ files: REMOTE });
  const result = await provision("file", config, connection, { directory: folderWith(LOCAL) });
  expect(result).toMatchObject({ all: [], errors: saying(fails), warnings: saying(warns) });
  expect(filesIn(home)).toEqual({ ...REMOTE, ...adds });
});

test("a file larger than the channel's window arrives whole", async () => {
  const { connection, home } = await startServer();
  const bytes = randomBytes(5_000_000);
  await provision("file", { source: "big", destination: "big" }, connection, { directory: folderWith({ big: bytes }) });
  expect(readFileSync(join(home, "big")).equals(bytes)).toBe(true);
});

test("links are followed, ~ is the local home, and a final dot means the folder's entries", async () => {
  const { connection, home } = await startServer();
  const local = folderWith({ "real/x": "X", "conf/": "" });
  symlinkSync("../real", join(local, "conf/folder"));
  symlinkSync("../real/x", join(local, "conf/file"));
  await provision("file", { source: "~/conf/.", destination: "." }, connection, { environment: { HOME: local } });
  expect(filesIn(home)).toEqual({ file: "X", "folder/x": "X" });
});

test.for([
  [{ source: "missing", destination: "x" }, 'missing" cannot be read: it does not exist'],
  [{ source: "loop", destination: "x" }, "a link to a folder that holds it"],
  [{ source: "/dev/null", destination: "x" }, "neither a file nor a folder"],
  [{ source: "", destination: "x" }, '"source" must be a path'],
  [{ content: "", destination: "" }, '"destination" must be a path'],
  [{ content: "", destination: "a\nC0644 0 b" }, "no line break"],
  [{ content: "", destination: "a\0/b" }, "NUL"],
  [{ content: "", source: "a", destination: "x" }, "exactly one"],
  [{ destination: "x" }, "exactly one"],
])("%j writes nothing and says %s", async ([config, reason]) => {
  const { connection, home } = await startServer();
  const directory = folderWith({ "loop/a": "" });
  symlinkSync(".", join(directory, "loop/again"));
  expect((await provision("file", config, connection, { directory })).errors).toEqual(saying(reason));
  expect(filesIn(home)).toEqual({});
});

test.for([
  ["echo 'scp: not found' >&2; exit 127", "Install scp on the host. Output: scp: not found"],
  ["echo Welcome; cat", 'printed "Welcome" where scp should answer'],
  ["printf '\\0'; read line; printf '\\0'", "scp ended early"],
  ["printf '\\0\\0\\0'; cat >/dev/null; exit 1", "scp exited with status 1"],
])("an scp that does %j is reported", async ([scp, reason]) => {
  const { connection } = await startServer({ scp });
  const { errors } = await provision("file", { content: "x".repeat(3_000_000), destination: "x" }, connection);
  expect(errors).toEqual(saying(reason));
});

test("any folder name reaches the host as text", async () => {
  const pieces = fc.constantFrom("'", '"', "\\", " ", "\n", "$HOME", "$(echo a)", "`echo a`", ";", "*", "-r", "~", "é");
  const property = fc.asyncProperty(fc.string({ unit: pieces, minLength: 1, maxLength: 6 }), async (name) => {
    const { connection, home } = await startServer({ files: { [`${name}/`]: "" } });
    await provision("file", { content: "C", destination: `${name}/f` }, connection);
    expect(filesIn(home)).toEqual({ [`${name}/f`]: "C" });
  });
  await fc.assert(property, { seed: 22, numRuns: 12 });
});
