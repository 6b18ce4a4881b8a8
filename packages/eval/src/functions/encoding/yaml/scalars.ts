// What a scalar means to the peers, which is neither YAML 1.1 nor 1.2: `on` is true, `010` is ten, `1_000` is text.
import { numbers, type Value, values } from "@swale/values";
import { formatTimestamp, timeOf } from "../../time/timestamp.ts";
import { fromBase64 } from "../bytes.ts";

export const TAG_PREFIX = "tag:yaml.org,2002:";

const DECIMAL = /^[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][-+]?\d+)?$/;
const TIMESTAMP = /^(\d{4})-(\d\d?)-(\d\d?)(?:([Tt]| +)(\d\d?):(\d\d?):(\d\d?)(?:[.,]\d+)?(Z|[-+]\d\d:\d\d)?)?$/;

/** The value of a scalar with its tag, if it has one. Undefined if the tag is unknown or does not suit the text. */
export function scalarValue(text: string, quoted: boolean, fullTag: string | undefined): Value | undefined {
  const tag = fullTag?.startsWith(TAG_PREFIX) ? fullTag.slice(TAG_PREFIX.length) : fullTag;
  if (tag === "str") return values.string(text);
  if (tag === "binary") return fromBase64(text) && values.string(text);
  if (tag !== undefined && !["bool", "int", "float", "null", "timestamp"].includes(tag)) return undefined;
  // Text that could mean something of itself does so whatever its tag says, and quotes keep it text.
  if (/^(?:[-+.~\dyYnNtTfFoO]|$)/.test(text)) {
    if (quoted) return values.string(text);
    if (tag === undefined && /^\.(?:nan|NaN|NAN)$/.test(text)) return undefined;
    const meaning = word(text) ?? (tag === undefined || tag === "timestamp" ? timestamp(text) : undefined);
    if (meaning) return meaning;
    if (DECIMAL.test(text) || /^(?:0o[0-7]+|0x[\da-fA-F]+)$/.test(text)) return number(text);
  }
  if (tag === "int" || tag === "float") return number(text.replaceAll("_", ""));
  return tag === undefined ? values.string(text) : tag === "null" ? values.null() : undefined;
}

function word(text: string): Value | undefined {
  if (/^(?:y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/.test(text)) return values.true;
  if (/^(?:n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/.test(text)) return values.false;
  if (/^(?:|~|null|Null|NULL)$/.test(text)) return values.null();
  return /^[-+]?\.(?:inf|Inf|INF)$/.test(text) ? values.number(text.startsWith("-") ? -Infinity : Infinity) : undefined;
}

/** A number with a base prefix must fit in 64 bits. */
function number(text: string): Value | undefined {
  const decimal = numbers.parse(text);
  if (decimal) return values.number(decimal);
  const [, sign, digits] = /^([-+]?)(0(?:x[\da-f]{1,64}|o[0-7]{1,64}|b[01]{1,64}))$/i.exec(text) ?? [];
  const whole = digits === undefined ? undefined : BigInt(digits);
  return whole !== undefined && whole < 2n ** 64n ? values.number(sign === "-" ? -whole : whole) : undefined;
}

function timestamp(text: string): Value | undefined {
  const [found, year, month, day, separator = " ", hour = "0", minute = "0", second = "0", zone] =
    TIMESTAMP.exec(text) ?? [];
  // A time after a T needs a zone, and one after a space may have none.
  if (found === undefined || separator.startsWith(" ") !== (zone === undefined)) return undefined;
  const time = timeOf([year, month, day, hour, minute, second].map(Number), "", zone ?? "Z");
  return time && values.string(formatTimestamp(time));
}
