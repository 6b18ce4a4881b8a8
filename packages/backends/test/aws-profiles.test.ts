import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { folderAt, refusal } from "./support/clouds/s3.ts";
import { serve } from "./support/servers.ts";
import { READ } from "./support/world.ts";

const ROLE = "role_arn = arn:aws:iam::1:role/a";
const PROCESS = `credential_process = "${process.execPath}" keys.cjs`;
const printing = (more = "") => `require("fs").appendFileSync("runs", "x");
  console.log(JSON.stringify({ Version: 1, AccessKeyId: process.env.KEY, SecretAccessKey: "s", ${more} }));`;
const HANGING = 'require("fs").writeFileSync("pid", String(process.pid)); setInterval(() => {}, 1000);';

const signer = ({ headers }) => /Credential=(\w+)/.exec(headers.authorization ?? "")?.[1];

/** A role's key is named after the key or the token that asked for it. */
function answer(request) {
  if (request.url === "/container") {
    const keys = { AccessKeyId: request.headers.authorization, SecretAccessKey: "s", Token: "t" };
    return [200, JSON.stringify({ ...keys, Expiration: "2999-01-01T00:00:00Z" })];
  }
  if (request.method === "GET") return refusal(404, "NoSuchKey");
  const form = new URLSearchParams(request.body);
  const [action, asker] = [form.get("Action"), form.get("WebIdentityToken") ?? signer(request)];
  const keys = `<AccessKeyId>ROLE_${asker}</AccessKeyId><SecretAccessKey>s</SecretAccessKey>`;
  const result = `<${action}Result><Credentials>${keys}</Credentials></${action}Result>`;
  return [200, `<${action}Response>${result}</${action}Response>`];
}

/** A folder, which is not the process's, with an AWS configuration file and the program `keys.cjs`. */
async function withProfiles(config, program = printing(), variables = () => ({ AWS_PROFILE: "p" })) {
  const { origin, requests } = await serve(answer);
  const place = folderAt(origin, {}, { AWS_CONFIG_FILE: "config", KEY: "OWN", ...variables(origin) });
  for (const [name, text] of Object.entries({ config, "keys.cjs": program, token: "TOKEN" }))
    writeFileSync(place.path(name), text);
  return { ...place, requests, runs: () => place.text("runs").length };
}

test.for([
  [`[profile p]\n${PROCESS}`, "OWN"],
  [`\uFEFF[profile p]\r\n${PROCESS}\r\n`, "OWN"],
  [`[profile p]\n${PROCESS}\n${ROLE}`, "ROLE_OWN"],
  [`[profile p]\n${ROLE}\nsource_profile = q\n[profile q]\n${PROCESS}`, "ROLE_OWN"],
  [
    `[profile p]\n${ROLE}\nsource_profile = q\n[profile q]\n${ROLE}\nsource_profile = r\n[profile r]\n${PROCESS}`,
    "ROLE_ROLE_OWN",
  ],
  [`[profile p]\n${PROCESS}\naws_access_key_id = FIXED\naws_secret_access_key = s`, "FIXED"],
  [`[profile p]\n${ROLE}\nweb_identity_token_file = token`, "ROLE_TOKEN"],
  [
    `[profile p]\n${ROLE}\nsource_profile = q\n[profile q]\n${ROLE}\nweb_identity_token_file = token`,
    "ROLE_ROLE_TOKEN",
  ],
])("%j signs as %s, from the root's folder and environment", async ([config, expected]) => {
  const place = await withProfiles(config);
  await place.open(READ);
  expect(signer(place.requests.at(-1))).toBe(expected);
});

test("a role whose credential_source is the environment takes the root's", async () => {
  const { origin, requests } = await serve(answer);
  const place = folderAt(origin, { profile: "p", shared_config_files: ["config"] });
  writeFileSync(place.path("config"), `[profile p]\n${ROLE}\ncredential_source = Environment`);
  await place.open(READ);
  expect(signer(requests.at(-1))).toBe("ROLE_ENVIRONMENT");
});

test("a container's credentials come from the root's environment and folder", async () => {
  const place = await withProfiles("", "", (origin) => ({
    AWS_CONTAINER_CREDENTIALS_FULL_URI: `${origin}/container`,
    AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE: "token",
  }));
  await place.open(READ);
  expect(signer(place.requests.at(-1))).toBe("TOKEN");
});

test.for([
  [
    'console.error("Sign in first."); process.exit(3)',
    /profile "p" gave no keys. It exited with status 3. Sign in first/,
  ],
  ['console.log("hunter2")', /must print a JSON object/],
  [printing('Version: 2, SessionToken: "hunter2"'), /must print a JSON object/],
  [printing('Expiration: "hunter2"'), /must be a time/],
  ['console.log("hunter2".repeat(200000))', /more than 1 MiB/],
  ['process.exit(require("fs").readFileSync(0).length === 0 ? 4 : 5)', /status 4/],
])("the failure of the program %j is told without its output", async ([program, message]) => {
  const place = await withProfiles(`[profile p]\n${PROCESS}`, program);
  const fault = await place.open(READ).catch((thrown) => thrown);
  expect([fault.message, place.requests]).toEqual([expect.stringMatching(message), []]);
  expect(fault.message).not.toContain("hunter2");
});

test("profiles that are each other's source are refused", async () => {
  const place = await withProfiles(
    `[profile p]\n${ROLE}\nsource_profile = q\n[profile q]\n${ROLE}\nsource_profile = p`,
  );
  await expect(place.open(READ)).rejects.toThrow("cycle");
});

test.for([
  ["never end", "", false],
  ["last two minutes", "Expiration: new Date(Date.now() + 120000)", false],
  ["are about to end", "Expiration: new Date(Date.now() + 1000)", true],
])("keys that %s are fetched again only if need be", async ([, more, isRenewed]) => {
  const place = await withProfiles(`[profile p]\n${PROCESS}`, printing(more));
  const programs = { answers: new Map() };
  await Promise.all([place.open(READ, { programs }), place.open(READ, { programs })]);
  await place.open(READ, { programs });
  expect(place.runs() > 1).toBe(isRenewed);
});

async function hangingProgram(programs) {
  const place = await withProfiles(`[profile p]\n${PROCESS.replace("= ", "= exec ")}`, HANGING);
  const failing = place.open(READ, { programs }).catch(({ message }) => message);
  await vi.waitUntil(() => existsSync(place.path("pid")) && place.text("pid"), { timeout: 20_000, interval: 1 });
  const pid = Number(readFileSync(place.path("pid"), "utf8"));
  return { place, failing, ended: () => vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow("ESRCH")) };
}

test.skipIf(process.platform === "win32")(
  "an interrupt ends the program, and a later run can save the state",
  async () => {
    const controller = new AbortController();
    const programs = { signal: controller.signal, answers: new Map() };
    const { place, failing, ended } = await hangingProgram(programs);
    controller.abort();
    expect(await failing).toContain("It was interrupted");
    await ended();
    writeFileSync(place.path("keys.cjs"), printing());
    await place.open(READ, { programs });
    expect(signer(place.requests.at(-1))).toBe("OWN");
  },
);

test.skipIf(process.platform === "win32")("the program is ended after a minute", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const { failing, ended } = await hangingProgram({});
  vi.advanceTimersByTime(60_000);
  expect(await failing).toContain("did not finish within 60 seconds");
  await ended();
});
