import { expect, test } from "vitest";
import { cipherOf, encryption } from "./support/encryption.ts";

const HEADER = '{"magic":"OpenTofu-External-Key-Provider","version":1}';
const KEY = Buffer.alloc(32, 1).toString("base64");
const print = (...lines) => `process.stdout.write(${JSON.stringify(lines.join("\n"))});`;
const keys = (key, meta = '{"external_data":{}}') =>
  `{"keys":{"encryption_key":"${key}","decryption_key":"${key}"},"meta":${meta}}`;
const node = (script, ...args) => [process.execPath, "-e", script, ...args];
const external = (command, environment) => cipherOf("external", { command }, environment);

test("the program gets its metadata back with every digit, its arguments as they are, and the environment", async () => {
  const meta = '{"external_data":{"serial":12345678901234567890,"name":"ключ"}}';
  const sealed = await external(node(print(`\uFEFF${HEADER}\r`, keys(KEY, meta)))).seal("text");
  const echo = 'console.error(fs.readFileSync(0, "utf8"), process.argv[1], process.env.TEAM); process.exit(3)';
  const opening = external(node(echo, "$TEAM; *"), { TEAM: "ops" }).open(sealed, "the state");
  await expect(opening).rejects.toThrow(`exited with status 3.\n\nIt reported:\n${meta} $TEAM; * ops`);
});

test.for(["null", '{"external_data":null}'])(
  "a program that needs %s where there is no metadata works",
  async (input) => {
    const script = `if (fs.readFileSync(0, "utf8") !== process.argv[1]) process.exit(1); ${print(HEADER, keys(KEY))}`;
    expect(await external(node(script, input)).seal("text")).toContain("encrypted_data");
  },
);

test.for([
  [["no-such-program"], "was not found"],
  [node("1", "\0"), "could not be started"],
  [node("1"), "must first print"],
  [node(`${print(keys(KEY), "")} setInterval(() => {}, 1000)`), "must first print"],
  [node(print(HEADER.replace("1", "2"), keys(KEY))), "version 1"],
  [node(print(HEADER, KEY)), "after its header"],
  [node(print(HEADER, keys(`${KEY}!`))), "after its header"],
  [node(print(HEADER, keys(""))), "after its header"],
  [node(print(HEADER, keys(KEY, '{"salt":"stray"}'))), "after its header"],
  [node(print(HEADER, keys("YWJj"))), "a key of 3 bytes"],
  [node(`${print(HEADER, "")} console.log("x".repeat(2e6))`), "more than 1 MiB"],
])("program %# fails without showing its key", async ([command, message]) => {
  const fault = await external(command)
    .seal("text")
    .catch((reason) => reason);
  expect(fault.message).toContain(message);
  expect(fault.message).not.toContain(KEY);
});

const chainedTo = (command) =>
  encryption(`
    key_provider "external" "secret" { command = ${command} }
    key_provider "pbkdf2" "main" {
      chain         = key_provider.external.secret
      iterations    = 200000
      hash_function = "sha256"
    }
    method "aes_gcm" "main" { keys = key_provider.pbkdf2.main }
    state { method = method.aes_gcm.main }`).state();
const chainedToText = (text) => chainedTo(JSON.stringify(node(print(HEADER, keys(btoa(text))))));

test("pbkdf2 derives its key from the program's", async () => {
  const sealed = await chainedToText("a long enough passphrase").seal("text");
  expect(await chainedToText("a long enough passphrase").open(sealed, "the state")).toBe("text");
  await expect(chainedToText("another long passphrase").open(sealed, "the state")).rejects.toThrow("not be decrypted");
  await expect(chainedToText("short").seal("text")).rejects.toThrow('"chain" must be at least 16');
});

test("a program that needs no metadata can be renamed as it becomes the fallback", async () => {
  const method = (name, key) => `
    key_provider "external" "${name}" { command = ${JSON.stringify(node(print(HEADER, keys(key))))} }
    method "aes_gcm" "${name}" { keys = key_provider.external.${name} }`;
  const sealed = await encryption(`${method("main", KEY)}\nstate { method = method.aes_gcm.main }`)
    .state()
    .seal("text");
  const rotated = encryption(`${method("main", Buffer.alloc(32, 2).toString("base64"))}${method("old", KEY)}
    state {
      method = method.aes_gcm.main
      fallback { method = method.aes_gcm.old }
    }`).state();
  expect([await rotated.open(sealed, "the state"), await rotated.isOutdated(sealed)]).toEqual(["text", true]);
});

test("an empty command is refused", () => {
  expect(() => external([])).toThrow('"command" must be');
});
