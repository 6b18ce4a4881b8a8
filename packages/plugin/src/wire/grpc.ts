import type { ClientHttp2Session, ClientHttp2Stream, IncomingHttpHeaders } from "node:http2";
import type { Socket } from "node:net";
import { invalidReply } from "../fault.ts";

/** The most that providers themselves accept or send. */
const MESSAGE_BYTES = 256 * 1024 * 1024;
const WINDOW_BYTES = 16 * 1024 * 1024;
const PREFIX_BYTES = 5;

export const UNIMPLEMENTED = 12;

/** The server ended a call with a status other than OK. */
export class GrpcStatus extends Error {
  readonly code: number;

  constructor(code: number, message: string) {
    super(message);
    this.code = code;
  }
}

/** The stream or its connection ended before any status came. */
export class ConnectionLost extends Error {}

/** gRPC calls on one HTTP/2 connection. It keeps Node alive only while a unary call runs. */
export class GrpcChannel {
  readonly #session: ClientHttp2Session;
  #running = 0;
  #failure = "the connection closed";

  static async open(connect: () => Socket): Promise<GrpcChannel> {
    // Loading HTTP/2 takes 18 ms, which a command that starts no provider should not pay.
    const http2 = await import("node:http2");
    return new GrpcChannel(
      http2.connect("http://localhost", {
        createConnection: connect,
        maxSessionMemory: 4096,
        settings: { initialWindowSize: WINDOW_BYTES, enablePush: false },
      }),
    );
  }

  private constructor(session: ClientHttp2Session) {
    this.#session = session;
    session.on("error", (error: Error) => (this.#failure = error.message));
    session.on("connect", () => {
      if (!session.destroyed) session.setLocalWindowSize(WINDOW_BYTES);
    });
    session.unref();
  }

  /** Fails the calls if the server has not begun to speak HTTP/2 in this time. */
  expectGreetingWithin(milliseconds: number): void {
    const giveUp = (): void => this.#session.destroy(new Error(`no greeting within ${milliseconds / 1000} s`));
    const timer = setTimeout(giveUp, milliseconds).unref();
    this.#session.once("remoteSettings", () => clearTimeout(timer));
  }

  async unary(path: string, request: Uint8Array): Promise<Uint8Array> {
    if (this.#running++ === 0) this.#session.ref();
    try {
      const replies: Uint8Array[] = [];
      await this.stream(path, request, (reply) => {
        if (replies.push(reply) > 1) throw invalidReply("several replies to one call");
      });
      if (replies[0] === undefined) throw invalidReply("no reply, or only a part of one, to a call that it finished");
      return replies[0];
    } finally {
      if (--this.#running === 0) this.#session.unref();
    }
  }

  /** Sends one message and hands each reply to `receive`, until the server ends the call. */
  stream(path: string, request: Uint8Array, receive: (reply: Uint8Array) => void): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.#session.closed || this.#session.destroyed) throw new ConnectionLost(this.#failure);
      const stream = this.#session.request({
        ":method": "POST",
        ":path": path,
        "content-type": "application/grpc",
        te: "trailers",
      });
      // The status is in the trailers, or in the headers of a call that failed at once.
      let ending: IncomingHttpHeaders = {};
      let failure: string | undefined;
      stream.on("response", (headers) => (ending = headers));
      stream.on("trailers", (headers: IncomingHttpHeaders) => (ending = headers));
      stream.on("error", (error: Error) => (failure = error.message));
      stream.on("close", () => {
        const status = ending["grpc-status"];
        if (status === "0") resolve();
        else if (status === undefined) reject(new ConnectionLost(failure ?? this.#failure));
        else reject(new GrpcStatus(Number(status), percentDecoded(String(ending["grpc-message"] ?? ""))));
      });
      readFrames(stream, receive, reject);
      stream.end(frame(request));
    });
  }

  destroy(): void {
    this.#session.destroy();
  }
}

/** frame = compressed-flag(1) length(4, big-endian) message */
function frame(message: Uint8Array): Buffer {
  const bytes = Buffer.allocUnsafe(PREFIX_BYTES + message.length);
  bytes.writeUInt8(0, 0);
  bytes.writeUInt32BE(message.length, 1);
  bytes.set(message, PREFIX_BYTES);
  return bytes;
}

function readFrames(
  stream: ClientHttp2Stream,
  receive: (reply: Uint8Array) => void,
  fail: (error: unknown) => void,
): void {
  let chunks: Buffer[] = [];
  let held = 0;
  let wanted = PREFIX_BYTES;
  const take = (): void => {
    let rest = Buffer.concat(chunks, held);
    for (wanted = PREFIX_BYTES; rest.length >= PREFIX_BYTES; wanted = PREFIX_BYTES) {
      if (rest[0] !== 0) throw invalidReply("a compressed or malformed gRPC message");
      wanted += rest.readUInt32BE(1);
      if (wanted > PREFIX_BYTES + MESSAGE_BYTES) throw invalidReply("a message larger than the limit of 256 MiB");
      if (rest.length < wanted) break;
      receive(rest.subarray(PREFIX_BYTES, wanted));
      rest = rest.subarray(wanted);
    }
    chunks = [rest];
    held = rest.length;
  };
  stream.on("data", (chunk: Buffer) => {
    chunks.push(chunk);
    held += chunk.length;
    try {
      if (held >= wanted) take();
    } catch (error) {
      fail(error);
      stream.destroy();
    }
  });
}

function percentDecoded(text: string): string {
  return text.replaceAll(/(?:%[\da-f]{2})+/gi, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString());
}
