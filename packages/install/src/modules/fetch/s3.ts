import { resolve } from "node:path";
import { unescape } from "node:querystring";
import { Readable } from "node:stream";
import { openAgents } from "@swale/net";
import { FORMATS } from "../../archives/unpack.ts";
import { Failure, messageOf } from "../../failure.ts";
import { readTextIfPresent } from "../../files.ts";
import { MAX_MODULE_BYTES } from "../../limits.ts";
import { save } from "../../network/body.ts";
import { fetchArchive, takeFormat, type Job } from "./job.ts";
import { GetObjectCommand, S3Client } from "./s3-client.ts";
import { credentialsOf } from "./s3-credentials.ts";

const AMAZON = /^(?:(.+)\.)?s3(?:[.-]([a-z\d-]+))?\.amazonaws\.com(?:\.cn)?$/;
const SILENCE_MS = 60_000;

/** Any host but Amazon's is a service with the same API, and has the bucket first in its path. */
export async function fetchS3(job: Job, url: URL): Promise<void> {
  const { network } = job;
  const format = takeFormat(url);
  const amazon = url.protocol === "s3:" ? [url.host, url.host] : AMAZON.exec(url.hostname);
  const path = unescape(url.pathname).split("/").slice(1);
  const [Bucket, Key] = [amazon?.[1] ?? path.shift(), path.join("/")];
  if (!format || !Bucket || !Key)
    throw new Failure(`An S3 source must name a bucket and an archive in it: ${FORMATS.join(", ")}.`);

  const query = url.searchParams;
  const { AWS_ENDPOINT_URL_S3, AWS_ENDPOINT_URL } = network.environment;
  const endpoint = amazon ? AWS_ENDPOINT_URL_S3 || AWS_ENDPOINT_URL : url.origin;
  const { AWS_CA_BUNDLE } = network.environment;
  const tls = { ca: AWS_CA_BUNDLE && readTextIfPresent(resolve(network.directory, AWS_CA_BUNDLE)) };
  const agents = await openAgents({ environment: network.environment, tls });
  const requestHandler = { httpAgent: agents.http, httpsAgent: agents.https, socketTimeout: SILENCE_MS };
  const region = amazon?.[2] ?? query.get("region") ?? "us-east-1";
  await fetchArchive(job, url, format, async (file) => {
    // Otherwise the client warns on standard error that its future releases will need a newer Node.
    process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= "true";
    try {
      const client = new S3Client({
        credentials: await credentialsOf(query, network, { region, requestHandler }),
        profile: query.get("aws_profile") || undefined,
        ...(endpoint && { endpoint, forcePathStyle: true }),
        region,
        followRegionRedirects: true,
        requestHandler,
      });
      const command = new GetObjectCommand({ Bucket, Key, VersionId: query.get("version") ?? undefined });
      const { Body, ContentLength: size } = await client.send(
        command,
        network.signal && { abortSignal: network.signal },
      );
      if (!(Body instanceof Readable)) throw new Error("the object has no content");
      await save({ name: `${Bucket}/${Key}`, chunks: Body, size }, file, MAX_MODULE_BYTES, job.progress).finally(() =>
        Body.destroy(),
      );
    } catch (fault) {
      if (fault instanceof Failure) throw fault;
      throw new Failure(`S3 did not give ${Bucket}/${Key}: ${messageOf(fault).replace(/\.$/, "")}.`);
    } finally {
      agents.destroy();
    }
  });
}
