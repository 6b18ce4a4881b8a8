import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { serve } from "../../backends/test/support/servers.ts";
import { serve as serveSecurely } from "../../install/test/support/server.ts";
import { folder } from "./support/folder.ts";

const hasScript = spawnSync("script", ["--version"], { encoding: "utf8" }).stdout?.includes("util-linux");

/** It fails if another is asking at the same time. */
const ASKING = `set -e
mkdir ../asking
printf 'Code for %s: ' "$(basename "$PWD")" >&2
read -r code
sleep 0.1
rmdir ../asking
echo "{\\"Version\\": 1, \\"AccessKeyId\\": \\"$(basename "$PWD")$code\\", \\"SecretAccessKey\\": \\"s\\"}"`;

/** Roots in an empty bucket, whose profile asks for a code. `signers` gives the keys that were used. */
async function rootsInS3(...names) {
  const { origin, requests } = await serve(({ url }) =>
    url.includes("list-type") ? [200, "<ListBucketResult/>"] : [404, "<Error><Code>NoSuchKey</Code></Error>"],
  );
  const main = (name) => `terraform {
    backend "s3" {
      bucket         = "b"
      key            = "${name}"
      region         = "us-east-1"
      use_path_style = true
    }
  }`;
  const files = Object.fromEntries(names.map((name) => [`${name}/main.tf`, main(name)]));
  const project = folder(
    { ...files, "ask.sh": ASKING, ".aws/config": "[default]\ncredential_process = exec sh ../ask.sh" },
    { AWS_ENDPOINT_URL: origin },
  );
  const signers = () => new Set(requests.splice(0).map(({ headers }) => /=(\w+)/.exec(headers.authorization)[1]));
  return { ...project, signers };
}

test("a credential_process asks once, in the root's folder", async () => {
  const { sh, signers } = await rootsInS3("app");
  for (const command of ["init", "plan"]) {
    expect((await sh(`echo 123 | swale -chdir=app ${command} 2>&1`)).match(/Code for \w+/g)).toEqual(["Code for app"]);
    expect(signers()).toEqual(new Set(["app123"]));
  }
});

test("the programs of many roots ask one at a time", async () => {
  const { sh, signers } = await rootsInS3("a", "b", "c");
  for (const command of ["init", "plan"]) {
    expect((await sh(`yes 1 | swale ${command} -all 2>&1`)).match(/Code for/g)).toHaveLength(3);
    expect(signers()).toEqual(new Set(["a1", "b1", "c1"]));
  }
});

test("the first interrupt ends a command whose credential_process is asking", async () => {
  const { sh, start } = await rootsInS3("app");
  await sh("echo 1 | swale -chdir=app init");
  const { child, status, until, output } = start("-chdir=app plan");
  await until((text) => text.includes("Code for app"));
  child.kill("SIGINT");
  expect([await status, output()]).toEqual([1, expect.stringMatching(/It\s+was\s+interrupted/)]);
});

/** A root in a cluster, whose kubeconfig file has a program that takes its token from standard input if it may. */
async function rootInCluster(mode) {
  const routes = { "/api/v1/namespaces/default/secrets": { kind: "SecretList", items: [] } };
  const { url, requests } = await serveSecurely(routes);
  const exec = {
    apiVersion: "client.authentication.k8s.io/v1",
    command: "sh",
    args: ["ask.sh"],
    interactiveMode: mode,
  };
  const kubeconfig = {
    "current-context": "main",
    contexts: [{ name: "main", context: { cluster: "main", user: "ada" } }],
    clusters: [{ name: "main", cluster: { server: url, "insecure-skip-tls-verify": true } }],
    users: [{ name: "ada", user: { exec } }],
  };
  const project = folder({
    "main.tf": 'terraform {\nbackend "kubernetes" {\nsecret_suffix = "app"\nconfig_path = "kubeconfig"\n}\n}',
    kubeconfig: JSON.stringify(kubeconfig),
    "ask.sh": `echo "Signing in" >&2
      case "$KUBERNETES_EXEC_INFO" in *'"interactive":true'*) said=told ;; *) said=untold ;; esac
      read -r code
      echo "{\\"status\\": {\\"token\\": \\"$said$code\\"}}"`,
  });
  return { ...project, requests };
}

const AT_TERMINAL = "yes 123 | head -n 9 | script -qec 'swale init' /dev/null || true";
const THROUGH_PIPE = "echo 123 | swale init 2>&1 || true";

test.runIf(hasScript).for([
  ["IfAvailable", AT_TERMINAL, "Bearer told123"],
  ["Always", AT_TERMINAL, "Bearer told123"],
  ["Never", AT_TERMINAL, "Bearer untold"],
  ["IfAvailable", THROUGH_PIPE, "Bearer untold"],
])("a Kubernetes program in the mode %s, under %s, gives %s", async ([mode, script, authorization]) => {
  const { sh, requests } = await rootInCluster(mode);
  expect(await sh(script)).toContain("Signing in");
  expect(requests[0].authorization).toBe(authorization);
});

test("a Kubernetes program that always asks is refused without a terminal", async () => {
  const { sh, requests } = await rootInCluster("Always");
  expect([await sh(THROUGH_PIPE), requests]).toEqual([expect.stringContaining('"interactiveMode"'), []]);
});
