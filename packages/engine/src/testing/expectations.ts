import { formatKey, formatResourceName } from "@swale/addresses";
import type { Condition, Configuration, ExpectedFailure, Module, Resource } from "@swale/config";
import type { CheckResult } from "@swale/state";
import { error, type Diagnostic, type SourceRange } from "@swale/syntax";

/** What a plan or an apply came to. */
export interface Findings {
  readonly diagnostics: readonly Diagnostic[];
  readonly checks: readonly CheckResult[];
  /** The addresses of the data sources that could not be read. */
  readonly failedReads: ReadonlySet<string>;
}

export interface Sifted {
  /** What no entry expects. A failed check is among them as an error. */
  readonly unexpected: readonly Diagnostic[];
  /** The entries that came true, with what fulfilled them. */
  readonly met: ReadonlyMap<ExpectedFailure, readonly Diagnostic[]>;
}

/** The summaries of a condition that is false, as against one that cannot be evaluated. */
const FALSE_CONDITION = /^Invalid value for variable$|(?:condition|assertion) failed$|known after apply$/;

const UNDECIDED_CHECK = "Check block assertion known after apply";

export function describeExpectation({ kind, name, key }: ExpectedFailure): string {
  return kind === "resource" ? name + formatKey(key) : `${kind}.${name}`;
}

function conditionsOfResource(resource: Resource | undefined): Condition[] {
  return resource ? [...resource.lifecycle.preconditions, ...resource.lifecycle.postconditions] : [];
}

function conditionsOf(module: Module, { kind, name }: Pick<ExpectedFailure, "kind" | "name">): readonly Condition[] {
  if (kind === "var") return module.variables.get(name)?.validations ?? [];
  if (kind === "output") return module.outputs.get(name)?.preconditions ?? [];
  if (kind === "resource") return conditionsOfResource(module.resources.get(name));
  const check = module.checks.get(name);
  return [...(check?.asserts ?? []), ...conditionsOfResource(check?.data)];
}

/** A failed condition's diagnostic points at the condition, which tells whose it is. */
function isFailureOf(diagnostic: Diagnostic, conditions: readonly Condition[]): boolean {
  const isAt = (range: SourceRange | undefined, { condition }: Condition): boolean =>
    range?.file === condition.range.file && range.start === condition.range.start && range.end === condition.range.end;
  return FALSE_CONDITION.test(diagnostic.summary) && conditions.some((each) => isAt(diagnostic.subject, each));
}

function failsCheck(diagnostic: Diagnostic, module: Module, name: string, { failedReads }: Findings): boolean {
  const data = module.checks.get(name)?.data;
  const { address = "", subject } = diagnostic;
  const isItsRead = data && subject?.file === data.range.file && address.endsWith(formatResourceName(data));
  return (
    (isItsRead && failedReads.has(address)) || isFailureOf(diagnostic, conditionsOf(module, { kind: "check", name }))
  );
}

/** Separates the failures that a run expects from the rest. */
export function sift(configuration: Configuration, expected: readonly ExpectedFailure[], findings: Findings): Sifted {
  const { root, modules } = configuration;
  const met = new Map<ExpectedFailure, Diagnostic[]>();
  const unexpected: Diagnostic[] = [];
  for (const diagnostic of findings.diagnostics) {
    // A plan warns of a check that it leaves open. Apply decides it, or `undecidedChecks` makes it an error.
    if (diagnostic.severity === "warning" && diagnostic.summary === UNDECIDED_CHECK) continue;
    const entries = expected.filter((each) =>
      each.kind === "check"
        ? failsCheck(diagnostic, root, each.name, findings)
        : isFailureOf(diagnostic, conditionsOf(root, each)),
    );
    // Instances share a diagnostic, so the check results say which of them failed.
    const objects = findings.checks.find(({ address }) => address === entries[0]?.name)?.objects ?? [];
    const failed = objects.filter(({ status }) => status === "fail").map(({ address }) => address);
    const fulfilled = entries.filter((each) => each.key === undefined || failed.includes(describeExpectation(each)));
    for (const each of fulfilled) met.set(each, [...(met.get(each) ?? []), diagnostic]);
    const covers = (address: string): boolean =>
      fulfilled.some((each) => each.key === undefined || describeExpectation(each) === address);
    if (fulfilled.length > 0 && failed.every(covers)) continue;

    const isCheck = modules.some((module) =>
      [...module.checks.keys()].some((name) => failsCheck(diagnostic, module, name, findings)),
    );
    unexpected.push(isCheck ? { ...diagnostic, severity: "error" } : diagnostic);
  }
  return { unexpected, met };
}

export function missingFailure(expected: ExpectedFailure, root: Module): Diagnostic {
  const name = describeExpectation(expected);
  const detail =
    conditionsOf(root, expected).length > 0
      ? `${name} was expected to fail, but none of its conditions did.`
      : `${name} was expected to fail, but the module under test has no conditions for it. Check the name.`;
  return error("Missing expected failure", detail, expected.range);
}

/** A plan cannot pass a check that it cannot decide. */
export function undecidedChecks({ modules }: Configuration, results: readonly CheckResult[]): Diagnostic[] {
  const open = new Set(
    results.flatMap(({ address, objects }) => (objects.some(({ status }) => status === "unknown") ? address : [])),
  );
  return modules.flatMap(({ path, checks }) =>
    [...checks.values()].flatMap(({ name, asserts: [first] }) => {
      const address = [...path.map((step) => `module.${step}`), `check.${name}`].join(".");
      const detail = `The plan cannot decide ${address}. Apply in this run, or name the check in expect_failures.`;
      return open.has(address) ? error(UNDECIDED_CHECK, detail, first?.condition.range) : [];
    }),
  );
}
