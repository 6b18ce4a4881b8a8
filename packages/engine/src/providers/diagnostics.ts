import type { BlockSchema, ProviderDiagnostic } from "@swale/provider";
import type { Body, Diagnostic, SourceRange } from "@swale/syntax";
import { deepMarks, numbers, walk, type Value } from "@swale/values";
import { locate } from "../blocks/index.ts";

/** What a provider's or a provisioner's diagnostic is about. */
export interface DiagnosticSubject {
  readonly body: Body | undefined;
  readonly schema: BlockSchema;
  readonly range: SourceRange | undefined;
  /** What was sent, with its marks. */
  readonly value: Value;
  readonly address?: string;
}

/** Hiding anything shorter would garble a message, and show where the secret stood in it. */
const MIN_HIDDEN_LENGTH = 4;

/** Points each diagnostic at the user's own line, and takes out the secrets that it quotes. */
export function placeDiagnostics(diagnostics: readonly ProviderDiagnostic[], place: DiagnosticSubject): Diagnostic[] {
  if (diagnostics.length === 0) return [];
  const { body, schema, range, address } = place;
  const hide = hiding(place.value);
  return diagnostics.map(({ severity, summary, detail, path }) => ({
    severity,
    summary: hide(summary),
    detail: hide(detail),
    subject: (body && path && path.length > 0 ? locate(body, schema, path) : undefined) ?? range,
    address,
  }));
}

/** A function that takes the secrets in this value out of a text. */
export function hiding(value: Value): (text: string) => string {
  const secrets = secretsIn(value);
  return (text) => secrets.reduce((rest, secret) => rest.replaceAll(secret, "(sensitive value)"), text);
}

/** Longest first, so that one secret inside another does not leave the rest of that showing. */
function secretsIn(value: Value): string[] {
  const secrets = new Set<string>();
  const collect = (part: Value): void => {
    if (part.kind === "number") secrets.add(numbers.format(part.value));
    if (part.kind === "string") secrets.add(part.value).add(JSON.stringify(part.value).slice(1, -1));
  };
  walk(value, (part) => {
    if (part.marks !== 0) walk(part, collect);
    return part.marks === 0 && deepMarks(part) !== 0;
  });
  return [...secrets].filter((secret) => secret.length >= MIN_HIDDEN_LENGTH).sort((a, b) => b.length - a.length);
}
