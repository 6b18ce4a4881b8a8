import { execFile } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { describe, expect, test, vi } from "vitest";
import { applied, create, folder, interrupted, names, PLAN, put, READ, said } from "../test/support/world.ts";

const HOLDING = `
resource "terraform_data" "held" {
  provisioner "local-exec" {
    command = "touch started; for i in $(seq 1200); do [ -e release ] && break; sleep 0.1; done"
  }
}`;

describe.for(["terraform", "tofu"])("%s", (peer) => {
  function configured(configuration) {
    const place = folder();
    writeFileSync(place.path("main.tf"), configuration);
    return place;
  }
  const run = (place, ...args) =>
    promisify(execFile)(`${process.env.SWALE_PEERS}/bin/${peer}`, [...args, "-no-color"], {
      cwd: place.directory,
      env: { ...process.env, CHECKPOINT_DISABLE: "1" },
    });

  test("is locked out by swale, also after a write, and then takes over its state", async () => {
    const place = configured('resource "terraform_data" "a" {}');
    const session = await place.open();
    const { ID } = place.json(".terraform.tfstate.lock.info");
    await create(session, "a");
    await session.flush();
    await (await place.open(READ)).close();
    await expect(run(place, "plan")).rejects.toThrow(new RegExp(`${ID}[^]*OperationTypeApply`));
    await session.close();
    expect((await run(place, "plan", "-detailed-exitcode")).stdout).toContain("No changes");
  });

  test("locks swale out, until it is done", async () => {
    const place = configured(HOLDING);
    const applying = run(place, "apply", "-auto-approve");
    await vi.waitUntil(() => existsSync(place.path("started")), { timeout: 120_000 });
    await expect(place.open(PLAN)).rejects.toThrow(place.json(".terraform.tfstate.lock.info").ID);
    const onWait = () => writeFileSync(place.path("release"), "");
    const session = await place.open({ access: "read", lock: { operation: "test", timeoutMs: 120_000, onWait } });
    expect(names(session)).toEqual(["held"]);
    await applying;
  });

  test("moves the state on after swale has crashed", async () => {
    const before = await applied(configured('resource "terraform_data" "b" {}'), "a");
    await create(await before.open(), "b");
    const place = before.killed();
    await run(place, "apply", "-auto-approve");
    const theirs = place.text();
    const session = await place.open(PLAN);
    expect([place.text(), interrupted(session)]).toEqual([theirs, ["b"]]);
    expect(said(session)).toContain('"id-b"');
  });

  test("accepts the order that swale records between instances", async () => {
    const place = configured('resource "terraform_data" "x" { count = 2 }');
    const session = await place.open();
    const second = put("x[1]");
    await session.commit([put("x[0]"), { ...second, object: { ...second.object, after: ["terraform_data.x[0]"] } }]);
    await session.close();
    expect((await run(place, "plan", "-detailed-exitcode")).stdout).toContain("No changes");
  });
});
