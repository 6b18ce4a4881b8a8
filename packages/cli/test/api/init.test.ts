import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { folder, WORD } from "../support/folder.ts";
import { withProvider } from "../support/provider.ts";
import { failureOf, open, opened } from "./support.ts";

test("init installs providers from where the environment says", async () => {
  const mirror = withProvider("");
  const site = folder({
    "main.tf": `${mirror.read("settings.tf")}\nmodule "inner" { source = "./inner" }`,
    "inner/main.tf": WORD,
    "cli.tfrc": `provider_installation {\nfilesystem_mirror { path = "${mirror.path("mirror")}" }\n}`,
    flags: "",
  });
  const api = open(site, { environment: { TF_CLI_CONFIG_FILE: site.path("cli.tfrc") } });
  expect((await api.validate()).valid).toBe(false);
  const messages = [];
  expect((await api.init({ onEvent: ({ text }) => messages.push(text) })).lockFile).toBe("created");
  expect(messages).toContain("- inner in inner");
  expect((await api.init({ readonlyLockFile: true })).lockFile).toBe("unchanged");
  expect(await api.validate()).toEqual({ valid: true, diagnostics: [] });
  mirror.ok("validate");
});

test("an abort ends a download that never answers", async () => {
  const stop = new AbortController();
  const server = createServer(() => stop.abort()).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const { api } = opened(`module "a" { source = "http://127.0.0.1:${server.address().port}/a.zip" }`);
  expect((await failureOf(api.init({ signal: stop.signal }))).aborted).toBe(true);
});

test("a state moves to a new backend only when that is asked for", async () => {
  const { api, write, has } = opened(WORD);
  await api.apply();
  write("backend.tf", 'terraform {\nbackend "local" {}\n}');
  const backendConfig = { path: "moved.tfstate" };
  expect((await failureOf(api.plan())).message).toContain("Backend initialization required");
  expect((await failureOf(api.init({ backendConfig }))).message).toContain('"migrate"');
  await api.init({ backend: "skip" });
  expect(has("moved.tfstate")).toBe(false);
  await api.init({ backendConfig, backend: "migrate" });
  expect([await api.outputs(), has("moved.tfstate")]).toEqual([{ word: "one" }, true]);
  await api.init({ backendConfig: { path: "empty.tfstate" }, backend: "reconfigure" });
  expect(await api.outputs()).toEqual({});
});

test("a mistake is a diagnostic as the command line prints it", async () => {
  const { api, run } = opened('\uFEFFvariable "size" {}\r\noutput "a" { value = var.sise }\r\n');
  const { valid, diagnostics } = await api.validate();
  expect(valid).toBe(false);
  expect(diagnostics).toMatchObject([
    { place: { file: "main.tf", line: 2, column: 22 }, text: run("validate").stderr.trim() },
  ]);
  expect((await failureOf(api.plan())).diagnostics).toEqual(diagnostics);
});

test("a warning is an event and part of the result", async () => {
  const { api } = opened(WORD, { "terraform.tfvars": "wrod = 1" });
  const events = [];
  const { warnings } = await api.plan({ onEvent: (event) => events.push(event) });
  expect(warnings).toMatchObject([{ summary: "Value for undeclared variable" }]);
  expect(events).toEqual([{ type: "warning", diagnostic: warnings[0] }]);
});

test("a folder that is missing, or has no configuration, is refused", async () => {
  const site = folder();
  expect((await failureOf(open({ root: site.path("absent") }).destroy())).message).toContain("No such folder");
  expect((await failureOf(open(site).apply())).message).toContain("No configuration files");
  expect((await failureOf(open(site, { workspace: "../up" }).outputs())).message).toContain("workspace");
});
