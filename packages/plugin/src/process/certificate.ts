import { generateKeyPairSync, randomBytes, sign, X509Certificate } from "node:crypto";

/** Both in PEM. */
export interface Credentials {
  readonly cert: string;
  readonly key: string;
}

const TAG = { integer: 0x02, bits: 0x03, oid: 0x06, text: 0x0c, sequence: 0x30, set: 0x31, time: 0x18, version: 0xa0 };
const DAY_MS = 86_400_000;

/** A self-signed X.509 certificate (RFC 5280) for one provider process, which trusts it and no other. */
export function mintCredentials(): Credentials {
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const ecdsaWithSha256 = der(TAG.sequence, der(TAG.oid, Buffer.from("2a8648ce3d040302", "hex")));
  const commonName = der(TAG.sequence, der(TAG.oid, Buffer.from("550403", "hex")), der(TAG.text, Buffer.from("swale")));
  const name = der(TAG.sequence, der(TAG.set, commonName));
  const body = der(
    TAG.sequence,
    der(TAG.version, der(TAG.integer, Buffer.of(2))),
    der(TAG.integer, Buffer.of(1), randomBytes(15)),
    ecdsaWithSha256,
    name,
    der(TAG.sequence, time(Date.now() - DAY_MS), time(Date.now() + 365 * DAY_MS)),
    name,
    publicKey.export({ type: "spki", format: "der" }),
  );
  const signature = der(TAG.bits, Buffer.of(0), sign("sha256", body, privateKey));
  return {
    cert: new X509Certificate(der(TAG.sequence, body, ecdsaWithSha256, signature)).toString(),
    key: privateKey.export({ type: "pkcs8", format: "pem" }).toString(),
  };
}

function time(milliseconds: number): Buffer {
  return der(TAG.time, Buffer.from(new Date(milliseconds).toISOString().replaceAll(/[-:T]|\.\d+/g, "")));
}

function der(tag: number, ...parts: Buffer[]): Buffer {
  const content = Buffer.concat(parts);
  const size = content.length;
  const length = size < 0x80 ? [size] : size < 0x100 ? [0x81, size] : [0x82, size >> 8, size & 0xff];
  return Buffer.concat([Buffer.of(tag, ...length), content]);
}
