import { createMultibyteDecoder, createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteDecoder, createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { fromUtf8, toUtf8 } from "./bytes.ts";

/** Each direction gives undefined for input that the character set cannot express. */
export interface Charset {
  readonly encode: (text: string) => Uint8Array | undefined;
  readonly decode: (bytes: Uint8Array) => string | undefined;
}

/** Each line has the names that IANA registers for one character set, in lower case. The library's name is first. */
const SINGLE_BYTE = `
iso-8859-1 iso_8859-1 iso_8859-1:1987 iso-ir-100 latin1 l1 ibm819 cp819 csisolatin1
iso-8859-2 iso_8859-2 iso_8859-2:1987 iso-ir-101 latin2 l2 csisolatin2
iso-8859-3 iso_8859-3 iso_8859-3:1988 iso-ir-109 latin3 l3 csisolatin3
iso-8859-4 iso_8859-4 iso_8859-4:1988 iso-ir-110 latin4 l4 csisolatin4
iso-8859-5 iso_8859-5 iso_8859-5:1988 iso-ir-144 cyrillic csisolatincyrillic
iso-8859-6 iso_8859-6 iso_8859-6:1987 iso-ir-127 ecma-114 asmo-708 arabic csisolatinarabic iso-8859-6-e iso-8859-6-i
iso-8859-7 iso_8859-7 iso_8859-7:1987 iso-ir-126 elot_928 ecma-118 greek greek8 csisolatingreek
iso-8859-8 iso_8859-8 iso_8859-8:1988 iso-ir-138 hebrew csisolatinhebrew iso-8859-8-e iso-8859-8-i
iso-8859-9 iso_8859-9 iso_8859-9:1989 iso-ir-148 latin5 l5 csisolatin5
iso-8859-10 iso_8859-10:1992 iso-ir-157 latin6 l6 csisolatin6
iso-8859-13 csiso885913
iso-8859-14 iso_8859-14 iso_8859-14:1998 iso-ir-199 latin8 l8 iso-celtic csiso885914
iso-8859-15 iso_8859-15 latin-9 csiso885915
iso-8859-16 iso_8859-16 iso_8859-16:2001 iso-ir-226 latin10 l10 csiso885916
koi8-r cskoi8r
koi8-u cskoi8u
macintosh mac csmacintosh
ibm866 cp866 866 csibm866`;

const MULTI_BYTE = `
shift_jis ms_kanji csshiftjis
euc-jp cseucpkdfmtjapanese extended_unix_code_packed_format_for_japanese
iso-2022-jp csiso2022jp
euc-kr cseuckr
gbk cp936 ms936 windows-936 csgbk
gb18030 csgb18030
big5 csbig5`;

const ASCII = "us-ascii us iso-ir-6 ansi_x3.4-1968 ansi_x3.4-1986 iso_646.irv:1991 iso646-us ibm367 cp367 csascii";

/** The character set with this IANA name or alias, if swale has it. */
export function charsetNamed(given: string): Charset | undefined {
  const name = given.trim().toLowerCase();
  const lookUp = (table: string): string | undefined =>
    table
      .split("\n")
      .map((line) => line.split(" "))
      .find((names) => names.includes(name))?.[0];
  if (name === "utf-8" || name === "csutf8") return { encode: toUtf8, decode: fromUtf8 };
  const unicode = /^(?:utf-|csutf)16(be|le)?$/.exec(name);
  if (unicode) return utf16(unicode[1]);
  if (lookUp(ASCII)) return without(/[\u0080-\uffff]/, { encode: toUtf8, decode: fromUtf8 });

  const windows = /^(?:windows-|cswindows)(874|125[0-8])$/.exec(name);
  const single = windows ? `windows-${windows[1]}` : lookUp(SINGLE_BYTE);
  if (single) {
    const charset = strict(createSinglebyteEncoder(single, { mode: "fatal" }), createSinglebyteDecoder(single));
    // The web's tables fill unassigned bytes with control characters. The peers' do so for these two alone.
    return single === "iso-8859-1" || single === "iso-8859-9" ? charset : without(/[\u0080-\u009f]/, charset);
  }
  const multi = lookUp(MULTI_BYTE);
  if (!multi) return undefined;
  const charset = strict(createMultibyteEncoder(multi, { mode: "fatal" }), createMultibyteDecoder(multi));
  if (multi !== "iso-2022-jp") return charset;
  // The web's encoder widens half-width katakana, and the peers' does not. Better no answer than a different one.
  return { ...charset, encode: without(/[\uff61-\uff9f]/, charset).encode };
}

/** The library's coders throw a TypeError for what they cannot express. */
function strict(encode: (text: string) => Uint8Array, decode: (bytes: Uint8Array) => string): Charset {
  const orUndefined =
    <From, To>(code: (input: From) => To) =>
    (input: From): To | undefined => {
      try {
        return code(input);
      } catch (error) {
        if (error instanceof TypeError) return undefined;
        throw error;
      }
    };
  return { encode: orUndefined(encode), decode: orUndefined(decode) };
}

function without(excluded: RegExp, charset: Charset): Charset {
  return {
    encode: (text) => (excluded.test(text) ? undefined : charset.encode(text)),
    decode(bytes) {
      const text = charset.decode(bytes);
      return text === undefined || excluded.test(text) ? undefined : text;
    },
  };
}

/** With no byte order in the name, a mark is written, and one that is read decides the order. */
function utf16(order: string | undefined): Charset {
  return strict(
    (given) => {
      const text = order ? given : `\ufeff${given}`;
      const view = new DataView(new ArrayBuffer(text.length * 2));
      for (let i = 0; i < text.length; i++) view.setUint16(2 * i, text.charCodeAt(i), order === "le");
      return new Uint8Array(view.buffer);
    },
    (bytes) => {
      const found = order ?? (bytes[0] === 0xff && bytes[1] === 0xfe ? "le" : "be");
      return new TextDecoder(`utf-16${found}`, { fatal: true, ignoreBOM: order !== undefined }).decode(bytes);
    },
  );
}
