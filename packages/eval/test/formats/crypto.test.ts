import { constants, createHash, generateKeyPairSync, publicEncrypt } from "node:crypto";
import { compareSync } from "bcryptjs";
import { expect, test } from "vitest";
import { failure, hostWithFiles, outcome } from "./support.ts";

test.for(["md5", "sha1", "sha256", "sha512", "base64sha256", "base64sha512"])(
  "%s of a string and of a file",
  (name) => {
    const digest = createHash(name.replace("base64", ""))
      .update("é\n")
      .digest(name.startsWith("base64") ? "base64" : "hex");
    expect(outcome(`[${name}("é\\n"), file${name}("a")]`, { host: hostWithFiles({ a: "é\n" }) })).toEqual([
      digest,
      digest,
    ]);
  },
);

test("uuidv5 gives RFC 9562's example", () => {
  expect(outcome(`uuidv5("dns", "www.example.com")`)).toBe("2ed6657d-e927-568b-95e1-2665a8aea6a2");
  expect(outcome(`uuidv5("urn:uuid:6ba7b810-9dad-11d1-80b4-00c04fd430c8", "www.example.com")`)).toBe(
    "2ed6657d-e927-568b-95e1-2665a8aea6a2",
  );
  expect(outcome(`uuidv5("ldap", "a")`)).toEqual(failure("namespace"));
});

test("bcrypt's hash verifies, and a string that it would cut short is refused", () => {
  const hash = outcome(`bcrypt("pässword", 4)`);
  expect([hash.slice(0, 7), compareSync("pässword", hash)]).toEqual(["$2a$04$", true]);
  expect(outcome(`bcrypt("${"é".repeat(37)}", 4)`)).toEqual(failure("72 bytes"));
});

const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 1024 });
const ciphertext = publicEncrypt(
  { key: publicKey, padding: constants.RSA_PKCS1_PADDING },
  Buffer.from("sécret"),
).toString("base64");
const decrypt = (key, text = ciphertext) => outcome("rsadecrypt(text, key)", { variables: { text, key } });

function openSshPem() {
  const field = (data) =>
    Buffer.concat([Buffer.from(Buffer.from(data).length.toString(16).padStart(8, "0"), "hex"), Buffer.from(data)]);
  const { n, e, d } = privateKey.export({ format: "jwk" });
  const secret = Buffer.concat([
    Buffer.alloc(8),
    field("ssh-rsa"),
    ...[n, e, d].map((part) => field(Buffer.from(part, "base64url"))),
  ]);
  const body = Buffer.concat([
    Buffer.from("openssh-key-v1\0"),
    ...["none", "none", ""].map(field),
    Buffer.from([0, 0, 0, 1]),
    field(""),
    field(secret),
  ]);
  return `-----BEGIN OPENSSH PRIVATE KEY-----\n${body.toString("base64")}\n-----END OPENSSH PRIVATE KEY-----\n`;
}

test("rsadecrypt reads each form of key, with either line ending", () => {
  const keys = [...["pkcs1", "pkcs8"].map((type) => privateKey.export({ type, format: "pem" })), openSshPem()];
  for (const key of keys) expect([decrypt(key), decrypt(key.replaceAll("\n", "\r\n"))]).toEqual(["sécret", "sécret"]);
});

test("rsadecrypt says what is wrong with a key or a ciphertext", () => {
  const pkcs8 = { type: "pkcs8", format: "pem" };
  expect(decrypt(privateKey.export({ ...pkcs8, cipher: "aes-128-cbc", passphrase: "x" }))).toEqual(
    failure("passphrase"),
  );
  expect(decrypt(generateKeyPairSync("ed25519").privateKey.export(pkcs8))).toEqual(failure("not an RSA key"));
  expect(decrypt(privateKey.export(pkcs8).replace(/\n.{64}\n/, "\n"))).toEqual(failure("invalid private key"));
  expect(decrypt(privateKey.export(pkcs8), "AQ==")).toEqual(failure("cannot be decrypted"));
});
