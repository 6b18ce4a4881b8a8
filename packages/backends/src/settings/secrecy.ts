import { describeRange, type Diagnostic } from "@swale/syntax";

/** Names the place in words and shows no source line, for text in which any line may hold a password. */
export function withoutExcerpt({ severity, summary, detail, subject }: Diagnostic): Diagnostic {
  return { severity, summary, detail: subject ? `In ${describeRange(subject)}: ${detail}` : detail };
}
