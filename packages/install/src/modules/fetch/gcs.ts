import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { unescape } from "node:querystring";
import { googleCredentials, ServiceClient } from "@swale/net";
import { FORMATS } from "../../archives/unpack.ts";
import { Unpacker } from "../../archives/unpacker.ts";
import { Failure, messageOf } from "../../failure.ts";
import { listOf, objectOf, parseObject, stringOf } from "../../json.ts";
import { MAX_ARCHIVE_ENTRIES, MAX_DOCUMENT_BYTES, MAX_MODULE_BYTES } from "../../limits.ts";
import { unexpectedStatus, type Network } from "../../network/network.ts";
import { inParallel } from "../../parallel.ts";
import { fetchArchive, takeFormat, type Job } from "./job.ts";

const SOURCE_PATH = /^\/storage\/[^/]+\/([^/]+)\/(.+)$/;
const SIGN_IN = { timeoutMs: 60_000, retry: { limit: 2, shortestWaitMs: 250, longestWaitMs: 30_000 } };

/** A bucket in Cloud Storage's JSON API. */
interface Bucket {
  /** The URL of its list of objects. */
  readonly objects: URL;
  readonly authorize: (url: URL) => Promise<string | undefined>;
}

/** As in the peers, an emulator is sent no credentials. */
function bucketNamed(name: string, { directory, environment }: Network, client: ServiceClient): Bucket {
  const emulator = environment.STORAGE_EMULATOR_HOST?.replace(/^(?!$|\w+:\/\/)/, "http://");
  const objects = URL.parse(`/storage/v1/b/${name}/o`, emulator || "https://storage.googleapis.com");
  if (!objects) throw new Failure("STORAGE_EMULATOR_HOST must be a host with its port, or a URL.");
  const accessToken = environment.GOOGLE_OAUTH_ACCESS_TOKEN || undefined;
  const headers = googleCredentials({ directory, environment, accessToken }, client);
  return {
    objects,
    authorize: async (url) =>
      !emulator && url.origin === objects.origin ? (await headers()).authorization : undefined,
  };
}

function download(job: Job, bucket: Bucket, object: string, path: string, generation = ""): Promise<void> {
  const url = new URL(`${bucket.objects.href}/${encodeURIComponent(object)}?alt=media`);
  if (generation) url.searchParams.set("generation", generation);
  const { network, progress } = job;
  return network.download({ url, path, maxBytes: MAX_MODULE_BYTES, authorize: bucket.authorize, progress });
}

/** The objects whose names start with `prefix`, without those that only stand for a folder. */
async function namesBelow({ network }: Job, { objects, authorize }: Bucket, prefix: string): Promise<string[]> {
  const names: string[] = [];
  let [bytes, pageToken] = [0, ""];
  do {
    const query = new URLSearchParams({ prefix, ...(pageToken && { pageToken }) });
    const { url, status, body } = await network.get(new URL(`?${query.toString()}`, objects), authorize);
    if (status !== 200) throw unexpectedStatus(url, status, "Check the bucket's name and your access to it.");
    const page = parseObject(body.toString());
    for (const item of listOf(page?.items).map(objectOf)) {
      names.push(stringOf(item.name));
      bytes += Number(stringOf(item.size));
    }
    if (names.length > MAX_ARCHIVE_ENTRIES || bytes > MAX_MODULE_BYTES) {
      throw new Failure(`The folder ${prefix} holds more than a module may.`);
    }
    pageToken = stringOf(page?.nextPageToken);
  } while (pageToken);
  return names.filter((name) => name.startsWith(prefix) && !name.endsWith("/"));
}

async function fetchFolder(job: Job, bucket: Bucket, folder: string): Promise<void> {
  const prefix = folder.replace(/\/?$/, "/");
  const names = await namesBelow(job, bucket, prefix);
  if (names.length === 0) {
    throw new Failure(`The bucket has nothing in ${prefix}. The name of an archive ends in ${FORMATS.join(", ")}.`);
  }
  const files = names.map((name, index) => ({ name, path: join(job.staging, `object-${index}`) }));
  await inParallel(files, ({ name, path }) => download(job, bucket, name, path));
  // An object's name may be any text, so it is checked as an archive's entry is.
  const unpacker = new Unpacker(job.folder, { maxBytes: MAX_MODULE_BYTES, links: false });
  try {
    for (const { name, path } of files) {
      await unpacker.file(name.slice(prefix.length), (await stat(path)).size, false, async () =>
        createReadStream(path),
      );
    }
  } catch (fault) {
    throw new Failure(`The folder ${prefix} cannot be copied: ${messageOf(fault)}.`);
  }
}

/** Fetches an archive, at the generation after "#" if one is given, or else all objects in a folder. */
export async function fetchGcs(job: Job, url: URL): Promise<void> {
  const format = takeFormat(url);
  const [, name, path] = (url.hostname.endsWith(".googleapis.com") && SOURCE_PATH.exec(url.pathname)) || [];
  if (!name || !path) {
    throw new Failure("A source in Cloud Storage is gcs::https://www.googleapis.com/storage/v1/BUCKET/PATH.");
  }
  const { environment, signal } = job.network;
  const client = new ServiceClient({ ...SIGN_IN, environment, signal, maxBytes: MAX_DOCUMENT_BYTES });
  const [bucket, object] = [bucketNamed(name, job.network, client), unescape(path)];
  try {
    if (format) await fetchArchive(job, url, format, (file) => download(job, bucket, object, file, url.hash.slice(1)));
    else await fetchFolder(job, bucket, object);
  } finally {
    await client.close();
  }
}
