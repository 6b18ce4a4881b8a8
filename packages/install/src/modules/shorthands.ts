export interface Expansion {
  readonly url: string;
  readonly getter?: string;
  readonly subdir?: string;
}

/** `github.com/owner/repository/folder`, and the same on Bitbucket. */
function hosted(head: string, query: string): Expansion | undefined {
  const [, repository, subdir = ""] = /^((?:github\.com|bitbucket\.org)\/[^/]+\/[^/]+)(?:\/(.*))?$/.exec(head) ?? [];
  if (!repository) return undefined;
  return { getter: "git", url: `https://${repository.replace(/(?:\.git)?$/, ".git")}${query}`, subdir };
}

/** `git@host:path`, as scp spells it. */
function scpLike(head: string, query: string): Expansion | undefined {
  const [, account, path] = /^([^@/:]+@[^@/:]+):\/?(.+)$/.exec(head) ?? [];
  if (!account) return undefined;
  const parameters = new URLSearchParams(query);
  parameters.sort();
  return { getter: "git", url: `ssh://${account}/${path}${query && `?${parameters.toString()}`}` };
}

/** `bucket.s3-region.amazonaws.com/key`, or `s3-region.amazonaws.com/bucket/key`. */
function bucket(head: string, query: string): Expansion | undefined {
  const [, name, host, key] = /^(?:([^/]+)\.)?(s3(?:[.-][a-z\d-]+)?\.amazonaws\.com)\/(.+)$/.exec(head) ?? [];
  return host ? { getter: "s3", url: `https://${host}/${name ? `${name}/` : ""}${key}${query}` } : undefined;
}

function googleBucket(head: string, query: string): Expansion | undefined {
  return head.startsWith("www.googleapis.com/storage/") ? { getter: "gcs", url: `https://${head}${query}` } : undefined;
}

/** The URL that a source without a scheme stands for. */
export function expandShorthand(head: string, query: string): Expansion | undefined {
  return hosted(head, query) ?? scpLike(head, query) ?? bucket(head, query) ?? googleBucket(head, query);
}
