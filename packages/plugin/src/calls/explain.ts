import type { ProviderDiagnostic } from "@swale/provider";
import { EncodeError, LimitError } from "@swale/values";
import { ProviderFault } from "../fault.ts";
import { printable } from "../process/stderr-tail.ts";
import { GrpcStatus, UNIMPLEMENTED } from "../wire/grpc.ts";

/** Turns a failed call into an error that names the provider. Anything else is a bug in swale, and is thrown on. */
export function explain(provider: string, error: unknown): ProviderDiagnostic {
  const { summary, message } = asFault(error);
  return { severity: "error", summary, detail: `The provider ${provider} ${message}` };
}

function asFault(error: unknown): ProviderFault {
  if (error instanceof ProviderFault) return error;
  if (error instanceof LimitError)
    return new ProviderFault("Value too large", `sent a value past a limit. ${error.message}`);
  if (error instanceof EncodeError)
    return new ProviderFault("Invalid value", `cannot be sent this value: ${error.message}`);
  if (!(error instanceof GrpcStatus)) throw error;
  const reason = printable(error.message);
  return error.code === UNIMPLEMENTED
    ? new ProviderFault("Unsupported provider call", `does not support this call (${reason}). A newer version may.`)
    : new ProviderFault("Provider call failed", `failed with gRPC status ${error.code}: ${reason}`);
}
