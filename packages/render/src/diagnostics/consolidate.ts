import { sortDiagnostics, type Diagnostic } from "@swale/syntax";

/** A diagnostic that stands for others with the same summary too. */
export interface Consolidated {
  readonly first: Diagnostic;
  others: number;
}

/** Each failed check has its author's own message under one summary, so none may hide another. */
const ALWAYS_APART = /^Check block assertion/;

/** Sorts, and folds those of the given severities that have a place and share a summary. */
export function consolidate(
  diagnostics: readonly Diagnostic[],
  folded: Record<Diagnostic["severity"], boolean>,
): Consolidated[] {
  const groups = new Map<unknown, Consolidated>();
  for (const [index, diagnostic] of sortDiagnostics(diagnostics).entries()) {
    const { severity, summary, subject } = diagnostic;
    const key = folded[severity] && subject && !ALWAYS_APART.test(summary) ? `${severity} ${summary}` : index;
    const group = groups.get(key);
    if (group) group.others++;
    else groups.set(key, { first: diagnostic, others: 0 });
  }
  return Array.from(groups.values());
}
