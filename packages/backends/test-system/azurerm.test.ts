import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ACCESS_KEY } from "../test/support/clouds/azure.ts";
import { retrying, testServiceFaults } from "../test/support/service-faults.ts";
import { applied, create, names, PLAN, READ, WRITE } from "../test/support/world.ts";
import { startAzurite } from "./support/azurite.ts";

let azurite;
beforeAll(async () => void (azurite = await startAzurite()));
afterAll(() => azurite?.stop());

async function start() {
  const azure = await azurite.mock();
  const folder = (given, options) => azure.folder({ ...azure.settings, access_key: ACCESS_KEY, ...given }, options);
  return { azure, folder, blob: azure.container.getBlockBlobClient("app.tfstate") };
}

async function listed(container) {
  const found = [];
  for await (const { name, snapshot } of container.listBlobsFlat({ includeSnapshots: true }))
    found.push({ name, snapshot });
  return found;
}

test("a blob keeps its own metadata, and has the lock's description only while it is locked", async () => {
  const { folder, blob } = await start();
  await blob.upload("", 0, { metadata: { team: "ops" } });
  const session = await folder().open();
  await create(session, "a");
  await session.flush();
  await expect(folder().open(PLAN)).rejects.toThrow("OperationTypeApply");
  await session.close();
  const { metadata, leaseStatus } = await blob.getProperties();
  expect([metadata, leaseStatus]).toEqual([{ team: "ops" }, "unlocked"]);
});

test("a key with a dot as a folder is no empty state while the name without it has one", async () => {
  const { folder } = await start();
  await applied(folder(), "a");
  await expect(folder({ key: "./app.tfstate" }).open()).rejects.toThrow('remove "./" from "key"');
  expect(names(await folder().open())).toEqual(["a"]);
});

test("an encryption scope goes with each write of the blob", async () => {
  const { azure, folder } = await start();
  await applied(folder({ encryption_scope: "team" }), "a");
  const uploads = azure.requests.filter(({ headers }) => headers["x-ms-blob-type"]);
  expect(new Set(uploads.map(({ headers }) => headers["x-ms-encryption-scope"]))).toEqual(new Set(["team"]));
});

test("of runs that start at once on a new state, one gets the lock", async () => {
  const { folder } = await start();
  const outcomes = await Promise.allSettled([1, 2, 3, 4].map(() => folder().open()));
  const refusals = outcomes.flatMap(({ reason }) => reason?.diagnostic.detail ?? []);
  expect(refusals).toEqual(Array(3).fill(expect.stringContaining("Another process holds the lock")));
});

test("a run whose lock was forced open writes nothing, and leaves the next lock alone", async () => {
  const { folder, blob } = await start();
  const [first, other] = [await folder().open(), folder()];
  await create(first, "a");
  const { ID } = JSON.parse(atob((await blob.getProperties()).metadata.terraformlockid));
  await expect(other.backend().forceUnlock("default", "1")).rejects.toThrow("does not have the ID");
  await other.backend().forceUnlock("default", ID);
  await other.open();
  await expect(first.close()).rejects.toThrow(/lock was removed[^]*errored.tfstate/);
  await expect(folder().open(PLAN)).rejects.toThrow("OperationTypeApply");
  expect(names(await folder().open(READ))).toEqual([]);
});

test("a lease that was never described can be removed", async () => {
  const { folder, blob } = await start();
  const place = await applied(folder(), "a");
  await blob.getBlobLeaseClient().acquireLease(-1);
  await expect(place.open(PLAN)).rejects.toThrow('with ID "undescribed"');
  await place.backend().forceUnlock("default", "undescribed");
  expect(names(await place.open(PLAN))).toEqual(["a"]);
});

test("a run takes one snapshot, of the state that it found", async () => {
  const { azure, folder, blob } = await start();
  const place = await applied(folder({ snapshot: true }), "a");
  const before = await blob.downloadToBuffer();
  const session = await place.open();
  for (const name of ["b", "c"]) await create(session, name).then(() => session.flush());
  await session.close();
  const snapshots = (await listed(azure.container)).flatMap(({ snapshot }) => snapshot || []);
  expect(await Promise.all(snapshots.map((id) => blob.withSnapshot(id).downloadToBuffer()))).toEqual([before]);
});

test("a workspace is the key, then env: and its name", async () => {
  const { azure, folder } = await start();
  const backend = folder({ key: "équipe a/app#1" }).backend();
  for (const name of ["prod", "qa"]) await backend.createWorkspace(name, WRITE.lock);
  await backend.deleteWorkspace("qa");
  expect(await backend.workspaces()).toEqual(["default", "prod"]);
  expect(await listed(azure.container)).toEqual([{ name: "équipe a/app#1env:prod" }]);
});

async function faultyService() {
  const { azure, folder, blob } = await start();
  return {
    folder: (limit) => folder({}, retrying(limit)),
    intercept(hook) {
      azure.intercept = hook;
      return azure.idle();
    },
    stored: () =>
      blob.download().then(
        async ({ readableStreamBody }) => (await text(readableStreamBody)) || undefined,
        (fault) => (fault.statusCode === 404 ? undefined : Promise.reject(fault)),
      ),
    isLocked: async () => (await blob.getProperties()).leaseStatus === "locked",
    async reset(state) {
      await azure.container.delete();
      await azure.container.create();
      if (state) await blob.upload(state, state.length);
    },
  };
}

testServiceFaults(faultyService);
