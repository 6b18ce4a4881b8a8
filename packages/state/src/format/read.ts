import { error, type Diagnostic } from "@swale/syntax";
import { isJsonObject, LimitError, parseJson, type JsonObject } from "@swale/values";
import { formatSlot } from "../model/slot.ts";
import { State } from "../model/state.ts";
import { AddressReader } from "./addresses.ts";
import { readCheckResult } from "./checks.ts";
import { asText, count, FormatError, list, mapping, optionalText, otherFields } from "./fields.ts";
import {
  ANCESTORS_KEY,
  ANNOUNCEMENTS_KEY,
  FORMAT_VERSION,
  REGISTRY_KEY,
  RENEWED_READS_KEY,
  type StateFile,
} from "./file.ts";
import { readOutput } from "./outputs.ts";
import { readAnnouncement, readRenewedRead } from "./renewed-reads.ts";
import { readResource } from "./resources.ts";

/** A state, no state (for empty text), or why the text is refused. */
export type ParsedState =
  | { readonly file: StateFile | undefined; readonly diagnostic?: undefined }
  | { readonly file?: undefined; readonly diagnostic: Diagnostic };

const KNOWN = ["version", "terraform_version", "serial", "lineage", "outputs", "resources", "check_results"];
const RESTORE = "It was left as it is. Mend it, or restore it from a backup.";

function readFile(json: JsonObject): StateFile {
  const state = new State(
    otherFields(json, [...KNOWN, ANCESTORS_KEY, ANNOUNCEMENTS_KEY, REGISTRY_KEY, RENEWED_READS_KEY]),
  );
  const addresses = new AddressReader();
  list(json, "resources", (entry) => {
    for (const put of readResource(entry, addresses)) {
      if (state.object(put.address, put.deposed)) throw new FormatError(`has a second object for ${formatSlot(put)}`);
      state.apply(put);
    }
  });
  state.namesTerraformRegistry = addresses.hasReadTerraformRegistry && json[REGISTRY_KEY] === undefined;
  state.providerHosts = addresses.providerHosts;
  for (const [name, output] of mapping(json, "outputs", readOutput))
    state.apply({ kind: "setOutput", name, ...output });
  state.apply({ kind: "setCheckResults", results: list(json, "check_results", readCheckResult) });
  state.apply({ kind: "setRenewedReads", reads: list(json, RENEWED_READS_KEY, readRenewedRead) });
  state.apply({ kind: "setAnnouncements", announcements: list(json, ANNOUNCEMENTS_KEY, readAnnouncement) });
  return {
    state,
    lineage: optionalText(json, "lineage") ?? "",
    serial: count(json, "serial"),
    terraformVersion: optionalText(json, "terraform_version"),
    ancestors: json[ANCESTORS_KEY] === undefined ? undefined : list(json, ANCESTORS_KEY, asText),
  };
}

/** Why this is not a state that we can read, said of the file. */
function unsupported({ version, encryption_version }: JsonObject): string | undefined {
  if (version === FORMAT_VERSION) return undefined;
  if (encryption_version !== undefined) return "is encrypted, and there is no encryption block to decrypt it with.";
  if (typeof version !== "number") return 'has no "version" number, so it is not a state. Check the path.';
  if (version > FORMAT_VERSION) {
    return `has state format version ${version}, and this swale reads version ${FORMAT_VERSION}. Upgrade swale.`;
  }
  return (
    `has state format version ${version}, from before Terraform 0.12. ` +
    'Upgrade it first with "apply -refresh-only" in Terraform or OpenTofu.'
  );
}

/** Reads format version 4. `name` is for messages, which quote nothing that could be secret. */
export function parseState(text: string, name = "the state file"): ParsedState {
  const refuse = (detail: string): ParsedState => ({ diagnostic: error("Failed to load state", detail) });
  if (text === "") return { file: undefined };
  if (text.slice(0, 4).includes("\0") && text.slice(0, 4) !== "\0\0\0\0") {
    return refuse(`The state in ${name} is in UTF-16, as PowerShell's ">" writes it. Save it as UTF-8.`);
  }
  const parsed = parseJson(text.startsWith("\uFEFF") ? text.slice(1) : text);
  if (!parsed.ok) {
    const { line, column, message } = parsed.error;
    return refuse(`The state in ${name} is not JSON: at line ${line}, column ${column}, ${message}. ${RESTORE}`);
  }
  const json = isJsonObject(parsed.value) ? parsed.value : {};
  const reason = unsupported(json);
  if (reason) return { diagnostic: error("Unsupported state file format", `The content of ${name} ${reason}`) };
  try {
    return { file: readFile(json) };
  } catch (fault) {
    if (fault instanceof LimitError) return refuse(`The state in ${name} goes past a limit. ${fault.message}`);
    if (!(fault instanceof FormatError)) throw fault;
    return refuse(`The state in ${name} is corrupt: ${fault.place.join(".")} ${fault.message}. ${RESTORE}`);
  }
}
