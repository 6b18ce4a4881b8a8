import { expect, test } from "vitest";
import { folder } from "./support/folder.ts";
import { exits, stateServer } from "./support/state-server.ts";

const item = (name) => `resource "terraform_data" "${name}" {}\n`;

test("a run that cannot release its lock keeps what the next holder's write erases", async () => {
  const server = await stateServer();
  const site = folder({ "main.tf": server.block + item("first") });
  await exits(0, site, "init");
  await exits(0, site, "apply -auto-approve");
  const readByColleague = JSON.parse(server.state);

  site.write("main.tf", server.block + item("first") + item("late"));
  server.keepsLock = true;
  expect(await exits(1, site, "apply -auto-approve")).toMatch(/Failed to release.*errored\.tfstate/);
  const outputs = { theirs: { value: "x", type: "string" } };
  const state = JSON.stringify({ ...readByColleague, outputs, serial: readByColleague.serial + 1 });
  Object.assign(server, { state, lock: undefined, keepsLock: false });

  expect(await exits(1, site, "state push errored.tfstate")).toContain("terraform_data.late");
  expect(server.state).toBe(state);
});
