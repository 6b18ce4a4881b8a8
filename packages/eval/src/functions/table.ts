import * as mappings from "./collections/mappings.ts";
import * as reductions from "./collections/reductions.ts";
import * as reshaping from "./collections/reshaping.ts";
import * as search from "./collections/search.ts";
import * as sequences from "./collections/sequences.ts";
import * as sets from "./collections/sets.ts";
import * as conversion from "./conversion.ts";
import * as crypto from "./crypto/index.ts";
import type { FunctionDefinition } from "./definition.ts";
import * as encoding from "./encoding/index.ts";
import * as errors from "./errors.ts";
import * as files from "./files/index.ts";
import * as marks from "./marks.ts";
import * as network from "./network/index.ts";
import * as numeric from "./numeric/index.ts";
import * as format from "./strings/format.ts";
import * as regex from "./strings/regex.ts";
import * as text from "./strings/text.ts";
import * as templates from "./templates.ts";
import * as time from "./time/index.ts";

/** Each module exports its functions under their names, and nothing else. */
function groups(): readonly Readonly<Record<string, FunctionDefinition>>[] {
  const collections = [mappings, reductions, reshaping, search, sequences, sets];
  const strings = [format, regex, templates, text];
  return [...collections, ...strings, conversion, crypto, encoding, errors, files, marks, network, numeric, time];
}

let table: ReadonlyMap<string, FunctionDefinition> | undefined;

function all(): ReadonlyMap<string, FunctionDefinition> {
  table ??= new Map(
    groups()
      .flatMap((group) => Object.entries(group))
      .sort(([a], [b]) => (a < b ? -1 : 1)),
  );
  return table;
}

/** The functions of Terraform and OpenTofu. */
export const builtinFunctions = {
  /** The name may start with `core::`. */
  get: (name: string): FunctionDefinition | undefined =>
    all().get(name) ?? (name.startsWith("core::") ? all().get(name.slice(6)) : undefined),
  /** Every function by its plain name, in alphabetical order. */
  all,
} as const;
