// The root module's folder is not the process's here, as under -chdir and -all.
import { expect, test } from "vitest";
import { zip } from "./support/archives.ts";
import { call, online } from "./support/online.ts";
import { certificate, serve } from "./support/server.ts";

const ARCHIVE = zip({ "main.tf": "" });
const KEYS = 'console.log(JSON.stringify({ Version: 1, AccessKeyId: process.env.KEY, SecretAccessKey: "s" }))';
const PROCESS = `credential_process = "${process.execPath}" keys.cjs`;
const ASSUMED = `<AssumeRoleResponse><AssumeRoleResult><Credentials><AccessKeyId>ROLE</AccessKeyId>
  <SecretAccessKey>s</SecretAccessKey></Credentials></AssumeRoleResult></AssumeRoleResponse>`;

test.for([
  ["keys", "", ["FIXED"]],
  ["process", "", ["OWN"]],
  ["keys", "?aws_profile=role", ["OWN", "ROLE"]],
])(
  "an S3 module with the profile %s%s finds its files and runs its program there",
  async ([profile, query, signers]) => {
    const { url, requests } = await serve({ "/bucket/net.zip": ARCHIVE, "/": ASSUMED });
    const { get, write } = await online(undefined, "", {
      SSL_CERT_FILE: undefined,
      AWS_CA_BUNDLE: "trusted.pem",
      AWS_CONFIG_FILE: "config",
      AWS_SHARED_CREDENTIALS_FILE: "credentials",
      AWS_ENDPOINT_URL_STS: url,
      AWS_PROFILE: profile,
      KEY: "OWN",
    });
    write("keys.cjs", KEYS);
    write("credentials", "[keys]\naws_access_key_id = FIXED\naws_secret_access_key = s");
    write(
      "config",
      `[profile process]\n${PROCESS}\n[profile role]\nrole_arn = arn:aws:iam::1:role/a\nsource_profile = process`,
    );
    expect(await get(call(`s3::${url}/bucket/net.zip${query}`))).toBe("");
    expect(requests.map(({ authorization }) => /Credential=(\w+)/.exec(authorization)[1])).toEqual(signers);
  },
);

test.for([{ SSL_CERT_FILE: "trusted.pem" }, { SSL_CERT_FILE: undefined, SSL_CERT_DIR: "authorities" }])(
  "NETRC and %j start there",
  async (variables) => {
    const { url, requests } = await serve({ "/net.zip": ARCHIVE });
    const { get, write } = await online(undefined, "", { ...variables, NETRC: "passwords" });
    write("authorities/own.pem", (await certificate()).cert);
    write("passwords", "machine 127.0.0.1 login ada password secret");
    expect(await get(call(`${url}/net.zip`))).toBe("");
    expect(requests.at(-1).authorization).toBe(`Basic ${btoa("ada:secret")}`);
  },
);

test.for([
  [{ GOOGLE_APPLICATION_CREDENTIALS: "key.json" }, "key.json"],
  [{ CLOUDSDK_CONFIG: "gcloud" }, "gcloud/application_default_credentials.json"],
])("a Cloud Storage module finds %j there, and the token that it names", async ([variables, file]) => {
  const { url, requests } = await serve({ "/token": { access_token: "granted", expires_in: 3600 } });
  // The request for the object itself ends at this proxy.
  const proxy = await serve({}, { secure: false });
  proxy.server.on("connect", (_, socket) => socket.end("HTTP/1.1 403 Forbidden\r\n\r\n"));
  const network = { HTTPS_PROXY: proxy.url, NO_PROXY: "127.0.0.1", GCE_METADATA_HOST: proxy.host };
  const { get, write } = await online(undefined, "", { ...variables, ...network });
  const federation = { type: "external_account", audience: "pool", subject_token_type: "jwt" };
  write(file, JSON.stringify({ ...federation, token_url: `${url}/token`, credential_source: { file: "token" } }));
  write("token", "federated");
  expect(await get(call("gcs::https://www.googleapis.com/storage/v1/bucket/net.zip"))).toContain("The proxy");
  expect(requests.map(({ path }) => path)).toEqual(["/token"]);
});
