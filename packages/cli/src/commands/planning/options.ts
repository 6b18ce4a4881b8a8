import { parseInstance, parseTarget, type InstanceAddress, type Parsed } from "@swale/addresses";
import { ORDER_MODES } from "@swale/config";
import type { LaterRounds, OrderMode, PlanMode, PlanOptions } from "@swale/engine";
import { LATER_ROUNDS, type Inputs, type Locking, type StatePaths } from "@swale/project";
import { oneOf } from "../../arguments/choice.ts";
import type { LockFlag, VariableFlagName } from "../../arguments/tables/common.ts";
import type { PlanningFlag } from "../../arguments/tables/planning.ts";
import type { Flags } from "../../arguments/flags.ts";
import { parseCount, parseDuration } from "../../arguments/quantities.ts";
import { UsageError } from "../../arguments/usage-error.ts";
import type { Context } from "../context.ts";
import { variableInputs } from "../variables.ts";
import { addressesInFiles } from "./address-files.ts";

/** Parses an address from the command line. `what` names its place there, such as `-target`. */
export function addressIn<T>(what: string, text: string, parse: (text: string) => Parsed<T>): T {
  const parsed = parse(text);
  if (!parsed.diagnostic) return parsed.value;
  const unquoted = /\[[^"\d]/.test(text) ? ` A shell removes quotes, so put the whole address in single ones.` : "";
  throw new UsageError(
    `Invalid ${what} address`,
    `${JSON.stringify(text)} is not valid. ${parsed.diagnostic.detail}${unquoted}`,
  );
}

function conflict(first: string, second: string): Error {
  return new UsageError("Incompatible flags", `${first} and ${second} cannot be used together.`);
}

/** The value of `-parallelism`. Undefined leaves the engine's default. */
export function parallelismOf(flags: Flags<"parallelism">): number | undefined {
  const text = flags.text("parallelism") ?? "0";
  // The peers take zero for "not set".
  return text === "0" ? undefined : parseCount("parallelism", text);
}

/** The value of `-order`. Undefined leaves the choice to `swale.hcl`. */
export function orderOf(flags: Flags<"order">): OrderMode | undefined {
  const text = flags.text("order");
  return text === undefined ? undefined : oneOf("order", text, ORDER_MODES);
}

/** The value of `-later-rounds`, if it is given. */
export function laterRoundsOf(flags: Flags<"later-rounds">): LaterRounds | undefined {
  const text = flags.text("later-rounds");
  return text === undefined ? undefined : oneOf("later-rounds", text, LATER_ROUNDS);
}

function invokedAction(flags: Flags<PlanningFlag>, destroy: boolean): InstanceAddress | undefined {
  const [first, second] = flags.all("invoke");
  if (!first) return undefined;
  if (second) throw new UsageError("Too many -invoke flags", "Only one action can be invoked at a time.");
  const [rival] = flags.all("exclude", "exclude-file", "replace");
  if (destroy || rival) throw conflict("-invoke", `-${rival?.name ?? "destroy"}`);
  const address = addressIn("-invoke", first.value, parseInstance);
  if (address.mode === "action") return address;
  throw new UsageError("Invalid -invoke address", "Name an action, as in -invoke=action.aws_lambda_invoke.migrate.");
}

/** Checks the flags that shape a plan, and gives them in the engine's form. */
export function planOptions(
  context: Context<PlanningFlag>,
  destroy: boolean,
): PlanOptions & { readonly mode: PlanMode } {
  const { flags } = context;
  const addresses = <T>(name: PlanningFlag, parse: (text: string) => Parsed<T>): T[] =>
    flags.all(name).map(({ value }) => addressIn(`-${name}`, value, parse));
  const targets = [...addresses("target", parseTarget), ...addressesInFiles(context, "target-file")];
  const excludes = [...addresses("exclude", parseTarget), ...addressesInFiles(context, "exclude-file")];
  const replace = addresses("replace", parseInstance);
  const invoke = invokedAction(flags, destroy);
  const mode = destroy ? "destroy" : flags.on("refresh-only") || invoke ? "refresh-only" : "normal";
  const order = orderOf(flags);

  if (destroy && flags.on("refresh-only")) throw conflict("-destroy", "-refresh-only");
  if (flags.on("refresh-only") && !flags.on("refresh")) throw conflict("-refresh-only", "-refresh=false");
  if (flags.on("minimal-refresh") && !flags.on("refresh")) throw conflict("-minimal-refresh", "-refresh=false");
  if (flags.on("minimal-refresh") && mode === "refresh-only")
    throw conflict("-minimal-refresh", invoke ? "-invoke" : "-refresh-only");
  if (mode !== "normal" && replace.length > 0) throw conflict("-replace", `-${mode}`);
  if (targets.length > 0 && excludes.length > 0) throw conflict("-target", "-exclude");
  if (replace.some((address) => address.mode !== "managed")) {
    throw new UsageError("Invalid -replace address", "Only an instance of a resource block can be replaced.");
  }
  return {
    mode,
    order,
    targets,
    excludes,
    replace,
    invoke,
    refresh: flags.on("minimal-refresh") ? "minimal" : flags.on("refresh"),
    parallelism: parallelismOf(flags),
  };
}

/** The values of `-state`, `-state-out` and `-backup`. */
export function statePaths(flags: Flags<"state" | "state-out" | "backup">): StatePaths {
  return { state: flags.text("state"), stateOut: flags.text("state-out"), backup: flags.text("backup") };
}

/** How to take the state's lock. Undefined under `-lock=false`. */
export function locking({ flags, project, view }: Context<LockFlag>): Locking | undefined {
  const timeoutMs = parseDuration("lock-timeout", flags.text("lock-timeout") ?? "0s");
  const onWait = (): void => view.note("Acquiring state lock. This may take a few moments...");
  return flags.on("lock") ? { timeoutMs, signal: project.signal, onWait } : undefined;
}

/** The variables and the locking that the flags give, in the form that `@swale/project` takes. */
export function inputsOf(context: Context<VariableFlagName | LockFlag>, paths?: StatePaths): Inputs {
  return { ...variableInputs(context), lock: locking(context), paths };
}
