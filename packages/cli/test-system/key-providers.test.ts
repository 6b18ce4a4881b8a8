import { afterAll, beforeAll, expect, test } from "vitest";
import { teammate } from "./support/engines.ts";
import { startMoto } from "./support/services.ts";
import { startVault } from "./support/vault.ts";

let moto, vault;

async function askKms(action, fields) {
  const headers = {
    "x-amz-target": `TrentService.${action}`,
    "content-type": "application/x-amz-json-1.1",
    authorization: "AWS4-HMAC-SHA256 Credential=test/20260101/us-east-1/kms/aws4_request",
  };
  return fetch(moto.environment.AWS_ENDPOINT_URL, { method: "POST", headers, body: JSON.stringify(fields) });
}

beforeAll(async () => {
  await Promise.all([startMoto().then((server) => (moto = server)), startVault().then((server) => (vault = server))]);
  const { KeyMetadata } = await (await askKms("CreateKey", {})).json();
  await askKms("CreateAlias", { AliasName: "alias/state", TargetKeyId: KeyMetadata.KeyId });
});
afterAll(() => Promise.all([moto?.stop(), vault?.stop()]));

/** Derives each key from a new salt, which it keeps in the metadata. */
const PROGRAM = `
  const { createHmac, randomUUID } = require("node:crypto");
  console.log(JSON.stringify({ magic: "OpenTofu-External-Key-Provider", version: 1 }));
  const stored = JSON.parse(require("node:fs").readFileSync(0, "utf8"))?.external_data?.salt;
  const keyFor = (salt) => salt && createHmac("sha256", process.env.SECRET).update(salt).digest("base64");
  const salt = randomUUID();
  const keys = { encryption_key: keyFor(salt), decryption_key: keyFor(stored) };
  console.log(JSON.stringify({ keys, meta: { external_data: { salt } } }));`;

const MAIN = `
  variable "word" { default = "" }
  output "word" { value = var.word }
  resource "terraform_data" "one" {
    provisioner "local-exec" { command = "touch created" }
  }`;

const block = (type, ...lines) => `key_provider "${type}" "main" {\n${lines.join("\n")}\n}\n`;
const KMS = ['kms_key_id = "alias/state"', 'key_spec = "AES_256"'];
const ROLE = 'assume_role = { role_arn = "arn:aws:iam::123456789012:role/keys" }';
const BAO = 'key_name = "state"';
const EXTERNAL = block("external", 'command = ["node", "keys.cjs"]');

function member(engine, type, blocks) {
  const TF_ENCRYPTION = `${blocks}
    method "aes_gcm" "main" { keys = key_provider.${type}.main }
    state { method = method.aes_gcm.main }
    plan { method = method.aes_gcm.main }`;
  const environment = { ...moto.environment, ...vault.environment, SECRET: "ours", TF_ENCRYPTION };
  return teammate(engine, { "main.tf": MAIN, "keys.cjs": PROGRAM }, environment);
}

test.for([
  ["aws_kms", () => block("aws_kms", ...KMS, ROLE, `endpoints { sts = "${moto.environment.AWS_ENDPOINT_URL}" }`)],
  ["openbao", () => block("openbao", BAO, "key_length = 16")],
  ["external", () => EXTERNAL],
  ["pbkdf2", () => EXTERNAL + block("pbkdf2", "chain = key_provider.external.main", "iterations = 200000")],
])("tofu and swale read each other's states with %s", async ([type, blocks]) => {
  const [ours, theirs] = ["swale", "tofu"].map((engine) => member(engine, type, blocks()));
  await ours.run("plan -out=saved -var=word=first");
  await ours.run("apply saved");
  expect(ours.read("saved") + ours.read("terraform.tfstate")).not.toContain("first");

  await vault.post("transit/keys/state/rotate");
  theirs.write("terraform.tfstate", ours.read("terraform.tfstate"));
  expect(await theirs.run("apply -auto-approve -var=word=second")).toContain('"first" -> "second"');
  ours.write("terraform.tfstate", theirs.read("terraform.tfstate"));
  expect(await ours.run("output word")).toContain("second");
});

test.for(["swale", "tofu"])("%s opens a state whose external key provider has been renamed", async (engine) => {
  const fixed = PROGRAM.replace(
    "keyFor(salt), decryption_key: keyFor(stored)",
    'keyFor("a"), decryption_key: keyFor("a")',
  );
  const before = member("tofu", "external", EXTERNAL.replace("command", 'encrypted_metadata_alias = "old"\ncommand'));
  const after = member(engine, "external", EXTERNAL);
  for (const each of [before, after]) each.write("keys.cjs", fixed);
  await before.run("apply -auto-approve -var=word=first");
  after.write("terraform.tfstate", before.read("terraform.tfstate"));
  expect(await after.run("output word")).toContain("first");
});

test.for([
  ["aws_kms", block("aws_kms", 'kms_key_id = "alias/none"', 'key_spec = "AES_128"'), {}, "NotFoundException"],
  ["openbao", block("openbao", BAO), { BAO_TOKEN: "wrong" }, "permission denied"],
  // Vault makes the key without the associated data, and would then refuse to decrypt it.
  ["openbao", block("openbao", BAO, 'associated_data = "YQ=="'), {}, 'makes no keys with "associated_data"'],
  ["external", EXTERNAL, { SECRET: undefined }, "exited with status 1"],
])(
  "%s that gives no key stops an apply before it creates anything (%#)",
  async ([type, blocks, variables, message]) => {
    const ours = member("swale", type, blocks);
    expect(await ours.run("apply -auto-approve", 1, variables)).toContain(message);
    expect(ours.has("created")).toBe(false);
  },
);

test("aws_kms opens a state after its encryption context is edited", async () => {
  const withTeam = (team) =>
    member("swale", "aws_kms", block("aws_kms", ...KMS, `encryption_context = { team = "${team}" }`));
  const [before, after] = [withTeam("old"), withTeam("new")];
  await before.run("apply -auto-approve -var=word=first");
  after.write("terraform.tfstate", before.read("terraform.tfstate"));
  expect(await after.run("output word")).toContain("first");
});

test("the error output of a sensitive command is hidden", async () => {
  const ours = member("swale", "external", block("external", 'command = ["node", var.secret]'));
  ours.write("secret.tf", 'variable "secret" { sensitive = true }');
  const output = await ours.run("apply -auto-approve -var=secret=hush", 1);
  expect(output).toContain("is hidden");
  expect(output).not.toContain("hush");
});
