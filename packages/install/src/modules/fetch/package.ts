import { statSync } from "node:fs";
import { copyFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { Failure } from "../../failure.ts";
import { MAX_REDIRECTS } from "../../limits.ts";
import { linkModule } from "../../link.ts";
import { joinSubdirs } from "../source.ts";
import { fetchGit } from "./git.ts";
import { fetchHttp } from "./http.ts";
import { fetchArchive, takeFormat, type Job } from "./job.ts";
import { fetchOci } from "./oci.ts";
import { fetchRegistryArchive, type RegistryArchive } from "./registry-archive.ts";

/** As in the peers, a folder is linked, so that edits to it count at once. */
async function fetchFile(job: Job, url: URL): Promise<void> {
  const format = takeFormat(url);
  if (url.host !== "" || /%(?:2f|00|(?![\da-f]{2}))/i.test(url.pathname))
    throw new Failure("A file URL is file:/// and an absolute path.");
  const path = fileURLToPath(url);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) linkModule(path, job.folder);
  else if (stats?.isFile() && format) await fetchArchive(job, url, format, (copy) => copyFile(path, copy));
  else throw new Failure(`There is no folder or archive at ${path}.`);
}

async function fetchAddress(job: Job, address: string, hops = 0): Promise<string> {
  const [, forced, written = ""] = /^(?:([A-Za-z\d]+)::)?(.*)$/s.exec(address) ?? [];
  const url = URL.parse(written);
  if (!url) throw new Failure("Its source is no valid URL. After ssh://, a colon starts a port and a slash the path.");
  const getter = forced ?? url.protocol.slice(0, -1);
  const isHttp = (name: string): boolean => /^https?:?$/.test(name);
  if (getter === "git") await fetchGit(job, url, written);
  else if (getter === "oci") await fetchOci(job, url);
  else if (getter === "s3") await (await import("./s3.ts")).fetchS3(job, url);
  else if (getter === "gcs") await (await import("./gcs.ts")).fetchGcs(job, url);
  else if (getter === "file" && url.protocol === "file:") await fetchFile(job, url);
  else if (isHttp(getter) && isHttp(url.protocol)) {
    const next = await fetchHttp(job, url);
    if (next && hops >= MAX_REDIRECTS) throw new Failure(`Its URL points onward more than ${MAX_REDIRECTS} times.`);
    if (next) return joinSubdirs(await fetchAddress(job, next.address, hops + 1), next.subdir);
  } else {
    const name = getter === "hg" ? "Mercurial" : `"${getter}"`;
    throw new Failure(`Swale does not support modules from ${name}. Use a module registry, git, HTTP, OCI, S3 or GCS.`);
  }
  return "";
}

/** Fills the job's folder. It gives the subdirectory that servers named on the way, if any. */
export async function fetchPackage(job: Job, address: string, archive: RegistryArchive | undefined): Promise<string> {
  if (!archive) return fetchAddress(job, address);
  await fetchRegistryArchive(job, archive);
  return "";
}
