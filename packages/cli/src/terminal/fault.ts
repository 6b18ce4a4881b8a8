import { VERSION } from "../version.ts";

const FRAMES = 8;

/** What to tell the user of an exception that no mistake of theirs explains. */
export function describeFault(fault: unknown): string {
  const frames = fault instanceof Error ? (fault.stack?.match(/^ +at .*/gm) ?? []).slice(0, FRAMES) : [];
  return [
    "",
    "Error: Internal error",
    "",
    "This is a bug in swale, not a mistake in your configuration. Finished changes",
    "are recorded. Please report it with these lines:",
    "",
    `    swale ${VERSION} on Node ${process.version}`,
    `    ${String(fault).replace(/[^\P{Cc}\t\n]/gu, "\ufffd")}`,
    ...frames,
    "",
  ].join("\n");
}
