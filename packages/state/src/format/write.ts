import {
  compareResourceNames,
  DEFAULT_PROVIDER_HOST,
  formatModuleInstance,
  OPENTOFU_PROVIDER_HOST,
} from "@swale/addresses";
import { compareStrings, stringifyJson } from "@swale/values";
import type { State } from "../model/state.ts";
import { withStoredHost } from "./addresses.ts";
import { writeCheckResults } from "./checks.ts";
import {
  ANCESTORS_KEY,
  ANNOUNCEMENTS_KEY,
  FORMAT_VERSION,
  REGISTRY_KEY,
  RENEWED_READS_KEY,
  TERRAFORM_VERSION,
  type StateFile,
} from "./file.ts";
import { writeOutput } from "./outputs.ts";
import { writeAnnouncements, writeRenewedReads } from "./renewed-reads.ts";
import { writeResource } from "./resources.ts";

/** Needed only where the providers' addresses would otherwise be taken to mean Terraform's registry. */
function registryNote(state: State): string | undefined {
  if (state.namesTerraformRegistry) return undefined;
  const isAmbiguous = Array.from(state.resources()).some(
    ({ provider }) => withStoredHost(provider, state).source.host === DEFAULT_PROVIDER_HOST,
  );
  return isAmbiguous ? OPENTOFU_PROVIDER_HOST : undefined;
}

/** Format version 4, laid out as Terraform writes it, so that a state under version control changes little. */
export function stringifyState({ state, lineage, serial, terraformVersion, ancestors }: StateFile): string {
  // In the file, modules are sorted as text: module.m[10] comes before module.m[1].
  const resources = Array.from(state.resources(), (it) => ({ it, module: formatModuleInstance(it.address.module) }))
    .sort((a, b) => compareStrings(a.module, b.module) || compareResourceNames(a.it.address, b.it.address))
    .map(({ it }) => writeResource(it, state));
  const outputs = [...state.outputs].sort(([a], [b]) => compareStrings(a, b));
  const json = {
    version: FORMAT_VERSION,
    terraform_version: terraformVersion ?? TERRAFORM_VERSION,
    serial,
    lineage,
    [ANCESTORS_KEY]: ancestors,
    [REGISTRY_KEY]: registryNote(state),
    outputs: Object.fromEntries(outputs.map(([name, output]) => [name, writeOutput(output)])),
    resources,
    check_results: writeCheckResults(state.checkResults),
    [RENEWED_READS_KEY]: state.renewedReads.length > 0 ? writeRenewedReads(state.renewedReads) : undefined,
    [ANNOUNCEMENTS_KEY]: state.announcements.length > 0 ? writeAnnouncements(state.announcements) : undefined,
    ...state.unknownFields,
  };
  return `${stringifyJson(json, { indent: 2, escapeHtml: true })}\n`;
}
