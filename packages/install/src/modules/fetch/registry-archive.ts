import { join } from "node:path";
import { formatOfContent, unpack } from "../../archives/unpack.ts";
import { MAX_MODULE_BYTES } from "../../limits.ts";
import type { Authorize } from "../../network/network.ts";
import type { Job } from "./job.ts";

/** A package as a registry names it with OpenTofu's `use_registry_credentials`: a plain URL, and not a source. */
export interface RegistryArchive {
  readonly url: URL;
  readonly authorize: Authorize | undefined;
}

/** The URL is used as it is, so only the content tells the format. */
export async function fetchRegistryArchive(job: Job, { url, authorize }: RegistryArchive): Promise<void> {
  const path = join(job.staging, "archive");
  await job.network.download({ url, path, maxBytes: MAX_MODULE_BYTES, authorize, progress: job.progress });
  await unpack(path, await formatOfContent(path), job.folder, { maxBytes: MAX_MODULE_BYTES, links: true });
}
