import type { Terminal } from "./terminal.ts";
import type { View } from "./view.ts";

/** The first signal aborts, so that the command can save and unlock. The second leaves, and the journal covers it. */
export function watchInterrupts(terminal: Terminal, view: View): AbortSignal {
  const controller = new AbortController();
  const onSignal = (name: NodeJS.Signals): void => {
    if (!controller.signal.aborted) {
      view.note(
        "\nInterrupt received. Swale starts nothing new, and saves what finishes.\nInterrupt again to leave at once.",
      );
      terminal.flush();
      controller.abort();
    } else if (name !== "SIGHUP") {
      view.note("\nTwo interrupts received. Leaving at once; the next command names any unfinished operation.");
      terminal.exit(1);
    }
  };
  // A closed terminal may send SIGHUP more than once, and nobody is there to be impatient.
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(name, onSignal);
  return controller.signal;
}
