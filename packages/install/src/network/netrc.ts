import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { readTextIfPresent } from "../files.ts";
import type { Network } from "./network.ts";

/** The `Authorization` header that `.netrc` has for a URL's host. A password in the URL itself wins. */
export function netrcAuthorization(url: URL, { directory, environment }: Network): string | undefined {
  if (url.username !== "") return undefined;
  const usual = join(environment.HOME || homedir(), process.platform === "win32" ? "_netrc" : ".netrc");
  const text = readTextIfPresent(resolve(directory, environment.NETRC || usual));
  const words = (text?.replace(/^[ \t]*#.*/gm, "").match(/\S+/g) ?? []).values();
  const machines: Map<string, string | undefined>[] = [];
  for (const word of words) {
    if (word === "machine" || word === "default") machines.push(new Map());
    if (word !== "default") machines.at(-1)?.set(word, words.next().value);
  }
  // The "default" entry is not used, since it would give a password to any host that a module names.
  const found = [url.host, url.hostname].flatMap((name) => machines.filter((each) => each.get("machine") === name))[0];
  return (
    found && `Basic ${Buffer.from(`${found.get("login") ?? ""}:${found.get("password") ?? ""}`).toString("base64")}`
  );
}
