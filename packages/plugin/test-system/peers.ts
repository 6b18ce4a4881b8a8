import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pluginFactory } from "@swale/plugin";
import { onTestFinished } from "vitest";

const PEERS = process.env.SWALE_PEERS;
if (!PEERS) throw new Error('These tests need the peers. Run them with "pnpm test:system" at the root.');

export function executableOf(type) {
  const root = join(PEERS, "plugins/registry.terraform.io/hashicorp", type);
  const path = readdirSync(root, { recursive: true }).find((each) => each.includes("terraform-provider-"));
  return join(root, path);
}

export function realProvider(type, options = {}) {
  const name = `registry.terraform.io/hashicorp/${type}`;
  const provider = pluginFactory({ name, executable: executableOf(type), cacheDirectory: false, ...options })();
  onTestFinished(() => provider.close());
  return provider;
}

export function runPeer(peer, cwd, args, env = {}) {
  const options = { cwd, env: { ...process.env, ...env }, encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" };
  return execFileSync(join(PEERS, "bin", peer), args, options);
}
