import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { actionsOf, fleet, LOCAL, outputOf, refusalOf } from "./support.ts";

/** Serves states by their paths, whatever the query is. */
async function server(states = new Map()) {
  const answer = async (request, response) => {
    const [path] = request.url.split("?");
    if (request.method === "POST") states.set(path, await text(request));
    response.writeHead(states.has(path) ? 200 : 404).end(states.get(path));
  };
  const running = createServer((request, response) => void answer(request, response));
  await new Promise((resolve) => running.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => running.close().closeAllConnections());
  return { states, address: `http://127.0.0.1:${running.address().port}/net` };
}

const net = (address, generation = 1) => `terraform {\nbackend "http" { address = "${address}" }\n}
  resource "terraform_data" "subnet" {
    input            = "the same name"
    triggers_replace = ${generation}
  }
  output "name" { value = terraform_data.subnet.output }`;
const app = (address) => `${LOCAL}
  resource "terraform_data" "where" {}
  data "terraform_remote_state" "net" {
    backend = "http"
    config  = { address = ${address} }
  }
  resource "terraform_data" "server" { triggers_replace = ${outputOf("net", "name")} }`;

const REPLACED = ["net delete-then-create terraform_data.subnet", "app delete-then-create terraform_data.server"];

/** Two roots that are applied, of which "app" reaches the state of "net" through a second server. */
async function mirrored(spell = (address) => `"${address}?token=1"`) {
  const first = await server();
  const second = await server(first.states);
  const site = await fleet({ "net/main.tf": net(first.address), "app/main.tf": app(spell(second.address)) }).init();
  await site.apply({ names: ["net"] });
  return { site, first, second };
}

test("a read that reaches a root's state under another address gets its planned outputs", async () => {
  const { site, first } = await mirrored();
  await site.apply();
  expect(await site.graph({ names: ["app"] })).toEqual(["app: net", "net:"]);
  site.write("net/main.tf", net(first.address, 2));
  expect(actionsOf(await site.plan())).toEqual(REPLACED);
});

test("so does one whose address only a plan can tell", async () => {
  const { site, first, second } = await mirrored();
  await site.apply();
  // The state's record of the last read is then of no help.
  const third = await server(second.states);
  site.write("app/main.tf", app(`"${third.address}?\${terraform_data.where.id}"`));
  site.write("net/main.tf", net(first.address, 2));
  const state = site.state("app");
  site.write(
    "app/terraform.tfstate",
    JSON.stringify({ ...state, resources: state.resources.filter(({ mode }) => mode !== "data") }),
  );
  expect(actionsOf(await site.plan())).toEqual(REPLACED);
});

test("a saved plan follows such a read when it decides a replacement", async () => {
  const { site, first } = await mirrored();
  const conditional = (cidr) =>
    `${net(first.address, "terraform_data.network.output")}\nresource "terraform_data" "network" { input = "${cidr}" }`;
  site.write("net/main.tf", conditional("a"));
  await site.apply();
  site.write("net/main.tf", conditional("b"));
  site.done.length = 0;
  await site.save();
  await site.applySaved();
  expect(site.done).toContain("app delete terraform_data.server");
});

test.for([{ lineage: "another" }, { serial: 99 }, { outputs: { name: { value: "other", type: "string" } } }])(
  "a state with the same key and %o is read as it is stored",
  async (difference) => {
    const [first, second] = [await server(), await server()];
    const site = await fleet({ "net/main.tf": net(first.address), "app/main.tf": app(`"${second.address}"`) }).init();
    await site.apply({ names: ["net"] });
    second.states.set("/net", JSON.stringify({ ...JSON.parse(first.states.get("/net")), ...difference }));
    await site.apply();
    site.write("net/main.tf", net(first.address, 2));
    expect(actionsOf(await site.plan())).toEqual(REPLACED.slice(0, 1));
  },
);

test("before either state exists, the reader's plan fails with a remedy", async () => {
  const { address } = await server();
  const site = await fleet({ "net/main.tf": net(address), "app/main.tf": app(`"${address}?token=1"`) }).init();
  expect((await site.plan()).errored).toBe(true);
  expect(site.said).toEqual([expect.stringMatching(/^app: .*that of "net".*the same in both/)]);
});

test("two roots that reach one state under two addresses are refused", async () => {
  const { site, second } = await mirrored();
  site.write("twin/main.tf", net(second.address));
  await site.init();
  expect(await refusalOf(site.plan())).toMatch(/Two roots share one state/);
});
