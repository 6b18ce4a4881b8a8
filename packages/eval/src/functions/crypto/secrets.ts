import { types } from "@swale/values";
import { encodeBase64, hashSync } from "bcryptjs";
import { defineFunction, FunctionError, param } from "../definition.ts";
import { base64Argument, fromHex, requireUtf8, toUtf8 } from "../encoding/bytes.ts";
import { smallWholeNumber } from "../numeric/whole.ts";
import { parseRsaKey, toInteger } from "./rsa-key.ts";

const DEFAULT_COST = 10;

export const bcrypt = defineFunction({
  description: "Hashes a string with bcrypt and a random salt, at a cost of 10 by default. It is unknown until apply.",
  params: [param("str", types.string)],
  variadic: param("cost", types.number),
  returns: types.string,
  purity: "impure",
  call(text, [given, extra], { host }) {
    if (extra) throw new FunctionError("bcrypt takes at most two arguments", 2);
    const asked = given ? smallWholeNumber(given, 1) : DEFAULT_COST;
    if (asked > 31) throw new FunctionError("the cost must be at most 31", 1);
    if (toUtf8(text).length > 72) throw new FunctionError("the string must have at most 72 bytes", 0);
    const cost = String(asked < 4 ? DEFAULT_COST : asked).padStart(2, "0");
    return hashSync(text, `$2a$${cost}$${encodeBase64(host.randomBytes(16), 16)}`);
  },
});

function modularPower(base: bigint, exponent: bigint, modulus: bigint): bigint {
  let result = 1n;
  for (const bit of exponent.toString(2)) {
    result = (result * result) % modulus;
    if (bit === "1") result = (result * base) % modulus;
  }
  return result;
}

export const rsadecrypt = defineFunction({
  description: "Decrypts Base64 ciphertext, padded as in PKCS #1 v1.5, with an RSA private key in PEM form.",
  params: [param("ciphertext", types.string), param("privatekey", types.string)],
  returns: types.string,
  call(ciphertext, pem) {
    const bytes = base64Argument(ciphertext);
    const { modulus, privateExponent } = parseRsaKey(pem);
    const width = Math.ceil(modulus.toString(16).length / 2);
    const failure = new FunctionError("the ciphertext cannot be decrypted with this key");
    if (bytes.length > width || toInteger(bytes) >= modulus) throw failure;
    const block = fromHex(
      modularPower(toInteger(bytes), privateExponent, modulus)
        .toString(16)
        .padStart(2 * width, "0"),
    );
    // The block is 0, 2, at least eight bytes that are not 0, a 0, and the message.
    const separator = block.indexOf(0, 2);
    if (block[0] !== 0 || block[1] !== 2 || separator < 10) throw failure;
    return requireUtf8(block.subarray(separator + 1), "the decrypted data");
  },
});
