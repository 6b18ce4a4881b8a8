import { md5 as md5Of, sha1 as sha1Of } from "@noble/hashes/legacy.js";
import { sha256 as sha256Of, sha512 as sha512Of } from "@noble/hashes/sha2.js";
import { types } from "@swale/values";
import { defineFunction, type FunctionDefinition, param } from "../definition.ts";
import { toBase64, toHex, toUtf8 } from "../encoding/bytes.ts";
import { someText } from "../encoding/sharp.ts";
import { readFile } from "../files/read.ts";

type Algorithm = "MD5" | "SHA-1" | "SHA-256" | "SHA-512";
type Form = "hexadecimal" | "Base64";

function digest(algorithm: Algorithm, form: Form, bytes: Uint8Array): string {
  const hash = { MD5: md5Of, "SHA-1": sha1Of, "SHA-256": sha256Of, "SHA-512": sha512Of }[algorithm];
  return (form === "Base64" ? toBase64 : toHex)(hash(bytes));
}

function ofString(algorithm: Algorithm, form: Form): FunctionDefinition {
  return defineFunction({
    description: `Gives the ${algorithm} hash of a string's UTF-8 bytes, in ${form}.`,
    params: [param("str", types.string)],
    returns: types.string,
    call: (text) => digest(algorithm, form, toUtf8(text)),
    sharp: someText,
  });
}

function ofFile(algorithm: Algorithm, form: Form): FunctionDefinition {
  return defineFunction({
    description: `Gives the ${algorithm} hash of a file, in ${form}.`,
    params: [param("path", types.string)],
    returns: types.string,
    purity: "reads files",
    call: (path, { host }) => digest(algorithm, form, readFile(host, path)),
    sharp: someText,
  });
}

export const md5 = ofString("MD5", "hexadecimal");
export const sha1 = ofString("SHA-1", "hexadecimal");
export const sha256 = ofString("SHA-256", "hexadecimal");
export const sha512 = ofString("SHA-512", "hexadecimal");
export const base64sha256 = ofString("SHA-256", "Base64");
export const base64sha512 = ofString("SHA-512", "Base64");

export const filemd5 = ofFile("MD5", "hexadecimal");
export const filesha1 = ofFile("SHA-1", "hexadecimal");
export const filesha256 = ofFile("SHA-256", "hexadecimal");
export const filesha512 = ofFile("SHA-512", "hexadecimal");
export const filebase64sha256 = ofFile("SHA-256", "Base64");
export const filebase64sha512 = ofFile("SHA-512", "Base64");
