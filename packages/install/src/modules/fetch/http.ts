import { publicAddress } from "@swale/net";
import { FORMATS } from "../../archives/unpack.ts";
import { Failure } from "../../failure.ts";
import { MAX_MODULE_BYTES } from "../../limits.ts";
import { netrcAuthorization } from "../../network/netrc.ts";
import { unexpectedStatus } from "../../network/network.ts";
import { parsePackageSource, type PackageSource } from "../source.ts";
import { fetchArchive, takeFormat, type Job } from "./job.ts";

/** The source that a registry or page at `base` names. */
export function sourceFromServer(text: string, base: URL): PackageSource {
  const source = parsePackageSource(/^\.{0,2}\//.test(text) ? (URL.parse(text, base.href)?.href ?? "") : text);
  if (!source) throw new Failure(`${publicAddress(base)} points to something that is no URL of a module.`);
  if (/^file:/i.test(source.address))
    throw new Failure(`${publicAddress(base)} points to a folder on this machine, which a server may not.`);
  return source;
}

function metaContent(page: string): string | undefined {
  const tags = page.match(/<meta\s[^<>]*>/gi) ?? [];
  const tag = tags.find((each) => /\sname=["']?(?:terraform|tofu)-get["'\s/>]/i.test(each));
  return /\scontent=(["'])(.*?)\1/is.exec(tag ?? "")?.[2]?.replaceAll("&amp;", "&");
}

/** Fetches an archive. Any other URL is asked where the module is, and that source is returned. */
export async function fetchHttp(job: Job, url: URL): Promise<PackageSource | undefined> {
  const { network, progress } = job;
  const authorize = (at: URL): string | undefined => netrcAuthorization(at, network);
  const format = takeFormat(url);
  if (format) {
    await fetchArchive(job, url, format, (path) =>
      network.download({ url, path, maxBytes: MAX_MODULE_BYTES, authorize, progress }),
    );
    return undefined;
  }
  url.search += `${url.search && "&"}terraform-get=1`;
  const answer = await network.get(url, authorize);
  if (answer.status >= 300) throw unexpectedStatus(answer.url, answer.status);
  const next = answer.headers["x-terraform-get"] ?? metaContent(answer.body.toString());
  if (typeof next === "string") return sourceFromServer(next, answer.url);
  throw new Failure(
    `${publicAddress(url)} names no module in an X-Terraform-Get header. If it is a repository, put "git::" before it. If it ` +
      `is an archive, add ?archive= with one of ${FORMATS.join(", ")}.`,
  );
}
