import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { RemoteState } from "../remote/service.ts";
import { failure } from "../failure.ts";
import { Bucket } from "./bucket.ts";
import type { Clients } from "./clients.ts";
import { asking } from "./errors.ts";
import { lockAll, lockFile, lockItem, unlock } from "./locks.ts";
import type { S3Settings } from "./settings.ts";
import { LockTable } from "./table.ts";

/** A reader that holds no lock may come between a peer's write of the object and that of its digest. */
const PAUSES_MS = [250, 750, 2000];

const md5 = (text: string): string => createHash("md5").update(text).digest("hex");

/** One workspace's object in the bucket, with its locks. Closing it closes the clients. */
export function s3State(
  clients: Clients,
  options: S3Settings,
  workspace: string,
): RemoteState & { remove(): Promise<void> } {
  const { settings, layout } = options;
  const [bucket, key] = [new Bucket(clients, options), layout.keyOf(workspace)];
  const name = `${layout.bucket}/${key}`;
  const tableName = settings.text("dynamodb_table");
  const table = tableName === undefined ? undefined : new LockTable(clients, tableName);
  const digestId = `${name}-md5`;
  const places = [
    ...(settings.flag("use_lockfile") ? [lockFile(bucket, key)] : []),
    ...(table ? [lockItem(table, name)] : []),
  ];

  async function read(): Promise<string | undefined> {
    for (let tries = 0; ; tries++) {
      // As in the peers, one who may read the bucket and not the table can still read the state.
      const [text, expected] = await Promise.all([bucket.get(key), table?.get(digestId, "Digest").catch(() => "")]);
      if (!expected || (text && md5(text) === expected)) return text || undefined;
      if (tries < PAUSES_MS.length) await sleep(PAUSES_MS[tries]);
      else {
        const remedy = text ? `set that item's Digest to ${md5(text)}` : "delete that item";
        throw failure(
          "State does not match its digest",
          `${name} is not the state that the item "${digestId}" in the DynamoDB table ${tableName} describes. ` +
            `It may have been changed or removed by hand. If it is as it should be, ${remedy}.`,
        );
      }
    }
  }

  // The peers refuse a state whose digest differs, and accept one that has none. So the old digest goes first, and a
  // kill at any point leaves a state that all can read.
  async function write(text: string): Promise<void> {
    await table?.delete(digestId);
    await bucket.put(key, text, "state");
    await Promise.allSettled([table?.put(digestId, "Digest", md5(text))]);
  }

  return {
    name,
    location: `${clients.endpoints.get("s3") ?? "s3:/"}/${name}`,
    // An access point is another name for a bucket.
    key,
    lockOutlivesHolder: true,
    read: () => asking("Failed to read the state", name, read),
    write: (text) => asking("Failed to save the state", name, () => write(text)),
    async tryLock(info) {
      const attempt = await asking("Error acquiring the state lock", name, () => lockAll(places, info));
      return "lock" in attempt ? { lock: () => asking("Failed to unlock state", name, attempt.lock) } : attempt;
    },
    forceUnlock: (id) => asking("Failed to unlock state", name, () => unlock(places, id)),
    async remove() {
      await table?.delete(digestId);
      await bucket.delete(key);
    },
    close: async () => clients.close(),
  };
}
