import { expect, test } from "vitest";
import { block, holds, PLAN, run, suite } from "./suite.ts";

const MAIN = [
  block('resource "sim_server" "a"', "count = 2", 'name = "a"', "disk { size = 1 }"),
  block('data "sim_lookup" "d"', 'name = "absent"'),
  block('module "m"', 'source = "./m"'),
].join("");
const files = {
  "m/main.tf": 'resource "sim_thing" "t" { name = "t" };output "id" { value = sim_thing.t.id }',
  "mocks/a.tfmock.hcl": 'mock_data "sim_lookup" { defaults = { id = "shared" } }',
};
const mock = (...lines) => block('mock_provider "sim"', ...lines);
const defaults = (values, ...lines) => block('mock_resource "sim_server"', `defaults = ${values}`, ...lines);
const override = (kind, target, ...lines) => block(`override_${kind}`, `target = ${target}`, ...lines);
const ip = (target, value) => override("resource", target, `values = { ip = "${value}" }`);
const ips = (...list) => holds(`sim_server.a[*].ip == ${JSON.stringify(list)}`);

test.for([
  mock() + run("a", holds("length(sim_server.a[0].id) == 8 && sim_server.a[0].id != sim_server.a[1].id")),
  mock(defaults('{ ip = "1", name = "ignored" }')) + run("a", ips("1", "1"), holds('sim_server.a[0].name == "a"')),
  mock(defaults('{ disk = { device = "sda" } }')) + run("a", holds('sim_server.a[0].disk[0].device == "sda"')),
  mock(defaults('{ ip = "1" }', "override_during = plan")) + run("a", PLAN, ips("1", "1")),
  // Only OpenTofu passes this one.
  mock(defaults('{ ip = "1" }')) + run("a", PLAN, ips("1", "1")),
  mock('source = "./mocks"') + run("a", PLAN, holds('data.sim_lookup.d.id == "shared"')),
  mock(defaults('{ ip = "1" }'), ip("sim_server.a[1]", "2")) + run("a", ips("1", "2")),
  mock(ip("sim_server.a", "1")) + ip("sim_server.a", "2") + run("a", ip("sim_server.a[0]", "3"), ips("3", "2")),
  mock() + run("a", override("resource", "module.m.sim_thing.t", 'values = { id = "t" }'), holds('module.m.id == "t"')),
  ip("sim_server.a", "1") +
    override("data", "data.sim_lookup.d") +
    override("module", "module.m", 'outputs = { id = "m" }') +
    run("a", ips("1", "1"), holds('module.m.id == "m"')),
])("%s passes, and touches nothing", async (tests) => {
  expect(await suite(MAIN, tests, { files })).toMatchObject({ statuses: "pass", problems: [], changes: [] });
});

test.for([
  [mock(defaults('{ ip = ["1"] }')) + run("a"), "Failed to compute attribute"],
  [mock(defaults('"text"')) + run("a"), "Invalid mock values"],
  [mock(defaults('{ ip = sensitive("1") }')) + run("a"), "Invalid mock values"],
  [mock(defaults("{ ip = 1 / 0 }")) + run("a"), "Invalid mock values"],
  [mock("override_during = apply") + run("a", PLAN, ips("1", "1")), "Unknown condition value"],
])("%s: %s", async ([tests, summary]) => {
  const { statuses, problems } = await suite(MAIN, tests, { files });
  expect([statuses, ...new Set(problems)]).toEqual(["error", summary]);
});

test.for([
  ["a.tftest.hcl", "1"],
  ["a.tofutest.hcl", "2"],
])("in %s, an object that is overridden anew has the value %s", async ([name, value]) => {
  const tests = mock() + run("a", ip("sim_server.a", "1")) + run("b", ip("sim_server.a", "2"), ips(value, value));
  expect((await suite(MAIN, tests, { files, name })).statuses).toBe("pass pass");
});

test("a run chooses between a real provider and a mock", async () => {
  const tests = mock('alias = "fake"') + run("a", 'state_key = "a"', "providers = { sim = sim.fake }") + run("b");
  expect((await suite('resource "sim_thing" "t" { name = "t" }', tests)).changes).toEqual(["create t", "delete t"]);
});

const TOKENS =
  block('ephemeral "sim_token" "t"', "count = 2", 'name = "t"') +
  block('resource "terraform_data" "a"', "store { input = ephemeral.sim_token.t[*].value }");
const tokenDefault = block('mock_ephemeral "sim_token"', 'defaults = { value = "mocked" }');
const token = (index, value) =>
  override("ephemeral", `ephemeral.sim_token.t${index}`, `values = { value = "${value}" }`);
const tokens = (...list) => holds(`terraform_data.a.store.output == ${JSON.stringify(list)}`);

test.for([
  mock(tokenDefault) + run("a", tokens("mocked", "mocked")),
  mock(tokenDefault, token("[1]", "own")) + run("a", tokens("mocked", "own")),
  token("", "file") + run("a", token("[0]", "run"), tokens("run", "file")),
])("%s passes, and opens nothing", async (tests) => {
  const { cloud, statuses, problems } = await suite(TOKENS, tests);
  const calls = new Set(cloud.log.flatMap(({ type, method }) => (type === "sim_token" ? method : [])));
  expect([statuses, problems, [...calls]]).toEqual(["pass", [], ["validateResource"]]);
});
