import { X509Certificate } from "node:crypto";
import { connect } from "node:net";
import { failedToStart } from "../fault.ts";
import { GrpcChannel } from "../wire/grpc.ts";
import type { Credentials } from "./certificate.ts";
import type { Handshake } from "./handshake.ts";

/** Any local user can reach a TCP port, while a socket sits in a directory that only we can enter. */
export function needsTls({ endpoint, certificate }: Handshake): boolean {
  return "port" in endpoint || certificate !== undefined;
}

export async function dial(handshake: Handshake, credentials: Credentials | undefined): Promise<GrpcChannel> {
  const { endpoint, certificate } = handshake;
  if (credentials === undefined) return GrpcChannel.open(() => connect(endpoint));
  if (certificate === undefined) {
    throw failedToStart(
      "offers no TLS certificate, so its connection cannot be secured. Choose a newer version of it.",
    );
  }
  const tls = await import("node:tls");
  const ca = new X509Certificate(certificate).toString();
  return GrpcChannel.open(() =>
    tls.connect({
      ...endpoint,
      ...credentials,
      ca,
      rejectUnauthorized: true,
      servername: "localhost",
      ALPNProtocols: ["h2"],
      // The handshake came through our own pipe, so the very certificate that it held is the provider's identity.
      checkServerIdentity: (_host, peer) =>
        peer.raw.equals(certificate) ? undefined : new Error("its certificate is not the one in its handshake"),
    }),
  );
}
