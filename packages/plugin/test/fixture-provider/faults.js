import { once } from "node:events";
import { diagnostic, dynamic, frame, identity, write } from "./wire.js";

export const stopping = deferred();

export function deferred() {
  let resolve;
  const promise = new Promise((settle) => (resolve = settle));
  return { promise, resolve };
}

const never = () => new Promise(() => {});
const toStderr = (text) => new Promise((done) => process.stderr.write(text, done));

async function flood() {
  const records = `{"@level":"debug","@message":"token hunter2"}\n`.repeat(10_000);
  for (let count = 0; count < 40; count++) await toStderr(records);
  await toStderr(`${"x".repeat(5_000_000)}\n`);
}

async function panic() {
  await toStderr(`panic: the fixture gave up\n\ngoroutine 1 [running]:\n${"main.frame()\n".repeat(5000)}`);
  process.exit(2);
}

/** What an apply does first, by the thing's `fault` argument. One that returns something replies with that. */
export const faults = {
  crash: panic,
  flood,
  flood_then_crash: () => flood().then(panic),
  exit: () => toStderr(`{"@message":"token hunter2"}\nout of widgets\n`).then(() => process.exit(3)),
  ignore_stop: never,
  await_stop: () => stopping.promise.then(() => [[3, diagnostic("error", "Cancelled")]]),
  partial: ({ state }) => [
    [1, dynamic(state)],
    [3, diagnostic("error", "Half done")],
  ],
  wrong_type: ({ state }) => [[1, dynamic({ ...state, name: ["hunter2"] })]],
  infinite: ({ state }) => [[1, dynamic({ ...state, password_length: Infinity })]],
  extra_attribute: ({ state }) => [[1, dynamic({ ...state, surprise: 1 })]],
  wrong_identity: ({ state }) => [
    [1, dynamic(state)],
    [5, identity([])],
  ],
  not_msgpack: () => [[1, [[1, Uint8Array.of(0xc1)]]]],
  not_protobuf: () => Uint8Array.of(0x0a, 0x7f, 0x01),
  json: ({ state }) => [[1, [[2, JSON.stringify(state)]]]],
  status: () => Promise.reject(new Error("100% broken")),
  hang_up: ({ stream }) => stream.session.destroy(),
  oversized: ({ stream }) => {
    stream.write(Buffer.of(0, 0x7f, 0xff, 0xff, 0xff));
    return never();
  },
  async print({ stdio }) {
    process.stdout.write("noise\n".repeat(100_000));
    const stream = await stdio;
    const chunk = frame(
      write([
        [1, 1],
        [2, "printed\n".repeat(100_000)],
      ]),
    );
    for (let count = 0; count < 30; count++) if (!stream.write(chunk)) await once(stream, "drain");
  },
};
