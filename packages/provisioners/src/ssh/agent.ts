import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import ssh2, { type IdentityCallback, type OpenSSHAgent, type ParsedKey } from "ssh2";
import type { AgentSettings } from "../connection/settings.ts";
import { parseKey } from "./keys.ts";

/** A private key may have a passphrase, so the public one beside it counts too. */
async function keysInFiles(path: string): Promise<Buffer[]> {
  const texts = await Promise.all([path, `${path}.pub`].map((each) => readFile(each, "utf8").catch(() => "")));
  return texts.flatMap((text) => parseKey(text)?.getPublicSSH() ?? []);
}

/** The user's agent, with the keys of `agent_identity` first: a server hangs up after a few wrong ones. */
export async function openAgent({ socket, identity, directory }: AgentSettings): Promise<OpenSSHAgent> {
  if (identity === undefined) return new ssh2.OpenSSHAgent(socket);
  const named = await keysInFiles(resolve(directory, identity));
  const rank = (key: ParsedKey): number => {
    if (key.comment === identity || named.some((each) => each.equals(key.getPublicSSH()))) return 0;
    return key.comment.endsWith(identity) ? 1 : 2;
  };
  class OrderedAgent extends ssh2.OpenSSHAgent {
    override getIdentities(done: IdentityCallback<ParsedKey>): void {
      super.getIdentities((fault, identities) => {
        const keys = identities?.filter((key) => "getPublicSSH" in key);
        done(
          fault,
          keys?.toSorted((a, b) => rank(a) - rank(b)),
        );
      });
    }
  }
  return new OrderedAgent(socket);
}
