import type { Remains, SuiteResult, TestEvent, TestStatus } from "@swale/engine";

/** Text for one of the two streams. */
export interface Printed {
  readonly text: string;
  readonly isError?: boolean;
}

/** Tells of a test suite as it runs. */
export interface TestReporter {
  event(event: TestEvent): Printed[];
  /** Call it about once a second. */
  tick(): Printed[];
  /** Names what is left when the command must end at once. */
  abandoned(remains: readonly Remains[]): Printed[];
}

export function countRuns({ files }: SuiteResult): Record<TestStatus, number> {
  const counts = { pass: 0, fail: 0, error: 0, skip: 0 };
  for (const { status } of files.flatMap(({ runs }) => runs)) counts[status]++;
  return counts;
}

/** People are told of an error as of a failure. */
export function statusWord(status: TestStatus): Exclude<TestStatus, "error"> {
  return status === "error" ? "fail" : status;
}

export function summaryOf(result: SuiteResult): { readonly verdict: string; readonly counts: string } {
  const { pass, fail, error, skip } = countRuns(result);
  return {
    verdict: statusWord(result.status) === "fail" ? "Failure!" : "Success!",
    counts: `${pass} passed, ${fail + error} failed${skip > 0 ? `, ${skip} skipped` : ""}.`,
  };
}
