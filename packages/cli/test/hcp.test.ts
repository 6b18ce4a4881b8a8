import { createHash } from "node:crypto";
import { chmodSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { HOST, mockHcp, TOKEN } from "../../backends/test/support/clouds/hcp.ts";
import { json } from "../../backends/test/support/clouds/internet.ts";
import { NET_CALL, offerModule } from "./support/hcp-registry.ts";
import { folder } from "./support/folder.ts";

const MAIN = `variable "word" {}
resource "terraform_data" "a" { input = var.word }
output "word" { value = "\${var.word} in \${terraform.workspace}" }`;
const CREDENTIALS = ".terraform.d/credentials.tfrc.json";

const block = (header, workspaces) =>
  `terraform {\n${header} {\nhostname = "${HOST}"\norganization = "acme"\nworkspaces {\n${workspaces}\n}\n}\n}`;

async function setUp(files, variables = TOKEN) {
  const hcp = await mockHcp();
  const project = folder({ "main.tf": MAIN, ...files }, { ...hcp.environment, ...variables });
  const refused = async (script) => (await project.sh(`${script} 2>&1 </dev/null`, 1)).replace(/[\s│]+/g, " ");
  return { hcp, refused, ...project };
}

test("a local state moves to a cloud block that the environment fills, and back", async () => {
  const variables = { TF_CLOUD_HOSTNAME: HOST, TF_CLOUD_ORGANIZATION: "acme", TF_CLOUD_PROJECT: "shop" };
  const { hcp, sh, write, read } = await setUp({}, { ...TOKEN, ...variables });
  await sh("swale apply -auto-approve -var word=one");
  const { lineage } = JSON.parse(read("terraform.tfstate"));
  write("backend.tf", 'terraform {\ncloud {\nworkspaces { name = "app" }\n}\n}');
  await sh("swale init -force-copy; swale plan -var word=two -out saved; swale apply -lock=false saved");
  const { versions, project, lock } = hcp.workspaces.get("app");
  expect([project, lock]).toEqual([hcp.projects[0].id, undefined]);
  expect(versions.at(-1)).toMatchObject({ lineage, force: false, outputs: { word: { value: "two in app" } } });
  const elsewhere = hcp.requests.filter(({ url }) => url.host !== HOST);
  expect(new Set(elsewhere.map(({ headers }) => headers.authorization))).toEqual(new Set([undefined]));
  write("backend.tf", "");
  await sh("swale init -force-copy; swale plan -detailed-exitcode -var word=two");
});

test("workspaces move to a prefix, are read by terraform_remote_state, and keep their states under tags", async () => {
  const { hcp, sh, write, refused } = await setUp();
  for (const name of ["app-x", "app-y", "other-app-z"]) hcp.add(name);
  await sh("swale apply -auto-approve -var word=one");
  write("backend.tf", block('backend "remote"', 'prefix = "app-"'));
  expect(await refused("swale init -force-copy")).toContain('"default" needs a name');
  await sh("TF_WORKSPACE=prod swale init -force-copy; swale workspace select prod");
  expect(await sh("swale workspace list")).toMatch(/^\* prod\s+x\s+y\s*$/);
  await sh("swale workspace delete y");
  expect(await sh("TF_WORKSPACE=app-prod swale output -raw word")).toBe("one in default");

  const config = `{ hostname = "${HOST}", organization = "acme", workspaces = { name = "app-prod" } }`;
  const reader = `data "terraform_remote_state" "app" {\nbackend = "remote"\nconfig = ${config}\n}
    output "word" { value = data.terraform_remote_state.app.outputs.word }`;
  write("reader/main.tf", reader);
  expect(await sh("swale -chdir=reader plan")).toContain("one in default");

  write("backend.tf", block("cloud", 'tags = { team = "web" }'));
  expect(await refused("swale init -force-copy")).toContain("The backend has app-prod, app-x.");
  expect(await sh("swale workspace select app-prod; swale state list")).toContain("terraform_data.a");
  expect([...hcp.workspaces.keys()]).toEqual(["app-x", "other-app-z", "app-prod"]);
  expect(await refused("TF_WORKSPACE=other-app-z swale plan -var word=one")).toContain("lacks the tags");
});

test("a workspace that runs remotely gives its state, and is neither planned nor applied", async () => {
  const { hcp, sh, refused } = await setUp({ "backend.tf": block("cloud", 'name = "app"') });
  await sh("swale init; swale apply -auto-approve -var word=one; swale plan -var word=two -out saved");
  hcp.workspaces.get("app").mode = "remote";
  for (const line of ["plan", "destroy", "apply saved", "import terraform_data.a x", "console"]) {
    expect(await refused(`swale ${line}`)).toMatch(/runs remotely.*execution mode to "Local"/);
  }
  expect(await sh("swale output word")).toContain("one in app");
  hcp.operations = false;
  await sh("swale plan -detailed-exitcode -var word=one");
});

test("a state that cannot be seen is never taken for an empty one, and only a push forces another over it", async () => {
  const { hcp, sh, write, read, refused } = await setUp({ "backend.tf": block('backend "remote"', 'name = "app"') });
  await sh("swale init; swale apply -auto-approve -var word=one; swale state pull >pulled");
  const plan = "swale plan -var word=one";
  expect(await refused(`TF_TOKEN_hcp_stack_test=token-of-guest ${plan}`)).toContain("may not read");
  expect(await refused(`TF_TOKEN_hcp_stack_test= ${plan}`)).toContain(`swale login ${HOST}`);
  write("pulled", JSON.stringify({ ...JSON.parse(read("pulled")), lineage: "another" }));
  await sh("swale state push -force pulled");
  expect(hcp.workspaces.get("app").versions.at(-1)).toMatchObject({ lineage: "another", force: true });
  hcp.workspaces.clear();
  expect(await refused(plan)).toContain("does not exist");
});

test("a workspace that another run starts to use while it is being deleted stays, unless forced", async () => {
  const { hcp, sh, refused } = await setUp({ "backend.tf": block('backend "remote"', 'prefix = "app-"') });
  const [, old] = [hcp.add("app-new"), hcp.add("app-old")];
  await sh("TF_WORKSPACE=new swale init");
  hcp.intercept = (proceed, { url }) => {
    const reply = proceed();
    if (url.pathname.endsWith("/unlock")) old.lock = { user: "bob", reason: "apply" };
    return reply;
  };
  expect(await refused("TF_WORKSPACE=new swale workspace delete old")).toContain("is locked");
  expect(hcp.workspaces.has("app-old")).toBe(true);
  await sh("TF_WORKSPACE=new swale workspace delete -force -lock=false old");
  expect(hcp.workspaces.has("app-old")).toBe(false);
});

test("a workspace stays locked after its state could not be saved, and the next run saves it", async () => {
  const { hcp, sh, refused } = await setUp({ "backend.tf": block("cloud", 'name = "app"') });
  await sh("swale init; swale apply -auto-approve -var word=one");
  hcp.intercept = (proceed, { url }) => (url.pathname.endsWith("/state-versions") ? [422] : proceed());
  const output = await refused("swale apply -auto-approve -var word=two");
  expect(output).toContain("status 422");
  expect(output).toMatch(/stays locked.*swale force-unlock acme\/app/);
  expect(hcp.workspaces.get("app").lock).toBeDefined();
  hcp.intercept = (proceed) => proceed();
  await sh("swale force-unlock -force acme/app; swale apply -auto-approve -var word=two");
  expect(hcp.workspaces.get("app")).toMatchObject({ lock: undefined });
  expect(hcp.workspaces.get("app").versions.at(-1).outputs.word.value).toBe("two in app");
});

test("login stores a pasted token that works, for its owner alone, and logout removes only that", async () => {
  const other = { "other.test": { token: "kept" } };
  const files = { "backend.tf": block("cloud", 'name = "app"'), [CREDENTIALS]: JSON.stringify({ credentials: other }) };
  const { sh, read, path } = await setUp(files, { TF_CLI_CONFIG_FILE: "" });
  expect(await sh(`printf 'yes\\nwrong\\n' | swale login ${HOST} 2>&1`, 1)).toContain("not valid");
  expect(await sh(`printf 'yes\\ntoken-of-ada\\n' | swale login ${HOST} 2>&1; swale init`)).not.toContain("of-ada");
  expect(statSync(path(CREDENTIALS)).mode & 0o777).toBe(0o600);
  await sh(`swale logout ${HOST}`);
  expect(JSON.parse(read(CREDENTIALS))).toEqual({ credentials: other });
});

test("login follows a host's OAuth service, and gives the token to the credentials helper", async () => {
  const helper = ".terraform.d/plugins/terraform-credentials-safe";
  const files = { ".terraformrc": 'credentials_helper "safe" {}', [helper]: '#!/bin/sh\ncat >"$HOME/$1-$2"' };
  const { hcp, start, read, path } = await setUp(files, { TF_CLI_CONFIG_FILE: "" });
  chmodSync(path(helper), 0o755);
  hcp.services["login.v1"] = { client: "cli", authz: "/authorize", token: "/token", ports: [41_000, 41_100] };
  const login = start(`login ${HOST}`);
  login.child.stdin.end("yes\n");
  await login.until((output) => /authorize\S+\n/.test(output));
  const query = new URL(/https:\S+/.exec(login.output())[0]).searchParams;
  hcp.intercept = (proceed, { body }) => {
    const form = new URLSearchParams(body.toString());
    const proof = createHash("sha256").update(form.get("code_verifier")).digest("base64url");
    const isRight = proof === query.get("code_challenge") && form.get("code") === "granted";
    return isRight ? json({ access_token: "token-of-ada" }) : [400];
  };
  const back = query.get("redirect_uri").replace("localhost", "127.0.0.1");
  expect((await fetch(`${back}?code=stray&state=other`)).status).toBe(400);
  await fetch(`${back}?code=granted&state=${query.get("state")}`);
  expect([await login.status, JSON.parse(read(`store-${HOST}`))]).toEqual([0, { token: "token-of-ada" }]);
});

test.for([
  ["init", block("cloud", 'name = "app"')],
  ["get", block("cloud", 'name = "app"')],
  [`init -backend-config=hostname=${HOST}`, block('backend "remote"', 'name = "app"').replace(/hostname.*/, "")],
])("%s takes localterraform.com for the backend's host", async ([command, backend]) => {
  const { hcp, sh, read } = await setUp({ "net.tf": NET_CALL, "backend.tf": backend });
  offerModule(hcp);
  await sh(`swale ${command}; swale validate`);
  expect(read(".terraform/modules/net/main.tf")).toBe("# net");
  expect(new Set(hcp.requests.map(({ url }) => url.host))).toEqual(new Set([HOST]));
});

test("localterraform.com is not asked where no backend has a host", async () => {
  const { hcp, refused } = await setUp({ "net.tf": NET_CALL });
  expect(await refused("swale init")).toContain('stands for the host of the "cloud" block');
  expect(hcp.requests).toEqual([]);
});
