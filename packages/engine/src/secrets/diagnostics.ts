import type { Configuration } from "@swale/config";
import type { Diagnostic, SourceRange } from "@swale/syntax";
import type { ProviderPool } from "../providers/pool.ts";
import { sensitiveLiterals } from "./literals.ts";
import type { UnmarkedSecrets } from "./unmarked-secrets.ts";

interface ConcealerInputs {
  readonly configuration: Configuration;
  readonly providers: ProviderPool;
  readonly secrets: UnmarkedSecrets;
}

/** Gives a function that takes the unmarked secrets out of a diagnostic, and says what its excerpt must leave out. */
export function diagnosticConcealer({
  configuration,
  providers,
  secrets,
}: ConcealerInputs): (given: Diagnostic) => Diagnostic {
  let literals: ReadonlyMap<string, readonly SourceRange[]> | undefined;
  return (given) => {
    const diagnostic = secrets.hiddenInDiagnostic(given);
    const file = diagnostic.subject?.file;
    if (!file) return diagnostic;
    literals ??= sensitiveLiterals(configuration, providers);
    const hidden = literals.get(file.name);
    return hidden ? { ...diagnostic, hidden } : diagnostic;
  };
}
