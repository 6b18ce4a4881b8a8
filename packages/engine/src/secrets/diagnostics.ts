import type { Configuration } from "@swale/config";
import type { Diagnostic, SourceRange } from "@swale/syntax";
import type { ProviderPool } from "../providers/pool.ts";
import { sensitiveLiterals } from "./literals.ts";
import type { PublicNames } from "./text/public-names.ts";
import { withSpansReplaced } from "./text/text-set.ts";
import { HIDDEN, type UnmarkedSecrets } from "./unmarked-secrets.ts";

interface ConcealerInputs {
  readonly configuration: Configuration;
  readonly providers: ProviderPool;
  readonly secrets: UnmarkedSecrets;
  readonly publicNames: PublicNames;
}

/** Gives a function that takes the unmarked secrets out of a diagnostic, and says what its excerpt must leave out. */
export function diagnosticConcealer({
  configuration,
  providers,
  secrets,
  publicNames,
}: ConcealerInputs): (given: Diagnostic) => Diagnostic {
  let literals: ReadonlyMap<string, readonly SourceRange[]> | undefined;
  return (given) => {
    const diagnostic = withoutSecrets(given, secrets, publicNames);
    const file = diagnostic.subject?.file;
    if (!file) return diagnostic;
    literals ??= sensitiveLiterals(configuration, providers);
    const hidden = literals.get(file.name);
    return hidden ? { ...diagnostic, hidden } : diagnostic;
  };
}

/** A diagnostic that tells no unmarked secret. It may have the key of a secret map if that is among the `names`. */
export function withoutSecrets(diagnostic: Diagnostic, secrets: UnmarkedSecrets, names: PublicNames): Diagnostic {
  if (secrets.isEmpty) return diagnostic;
  const { summary, detail, values, comparison } = diagnostic;
  const withoutKeys = (text: string): string =>
    withSpansReplaced(text, secrets.maps.spansIn(text, names, "quoted"), HIDDEN);
  const hide = (text: string): string => secrets.hiddenInText(text).split(HIDDEN).map(withoutKeys).join(HIDDEN);
  const tells = (description: string): boolean =>
    secrets.isRevealedBy(description) ||
    secrets.isRevealedBy(description.replace(/^is "?|"$/g, "")) ||
    withoutKeys(description) !== description;
  return {
    ...diagnostic,
    summary: hide(summary),
    detail: hide(detail),
    values: values?.map((note) => (tells(note.description) ? { ...note, description: "has a sensitive value" } : note)),
    comparison: comparison && { ...comparison, left: hide(comparison.left), right: hide(comparison.right) },
  };
}

/** A diagnostic whose detail is the `error_message` of a condition, without the keys of secret maps. */
export function withoutKeysInMessage(
  diagnostic: Diagnostic,
  { maps }: UnmarkedSecrets,
  names: PublicNames,
): Diagnostic {
  const { detail } = diagnostic;
  return maps.isEmpty
    ? diagnostic
    : { ...diagnostic, detail: withSpansReplaced(detail, maps.spansIn(detail, names, "anywhere"), HIDDEN) };
}
