/**
 * A provider's failure to keep to the protocol. It never leaves this package: each call turns it into a diagnostic.
 * The message completes a sentence whose subject is the provider.
 */
export class ProviderFault extends Error {
  readonly summary: string;

  constructor(summary: string, predicate: string) {
    super(predicate);
    this.summary = summary;
  }
}

export const REPORT_IT = "This is a bug in the provider; report it to the provider's developers.";

export function failedToStart(predicate: string): ProviderFault {
  return new ProviderFault("Provider failed to start", predicate);
}

export function invalidReply(problem: string): ProviderFault {
  return new ProviderFault("Provider sent an invalid reply", `sent ${problem}.\n\n${REPORT_IT}`);
}

export function infiniteNumber(): ProviderFault {
  return invalidReply("an infinite number, which a state cannot hold");
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
