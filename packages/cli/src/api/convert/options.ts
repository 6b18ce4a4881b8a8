import { parseInstance, parseTarget, type InstanceAddress, type Parsed } from "@swale/addresses";
import { ORDER_MODES, type VariableFlag } from "@swale/config";
import type * as engine from "@swale/engine";
import { refuse } from "@swale/project";
import { closestName, literalSource } from "@swale/syntax";
import { fromPlain, LimitError } from "@swale/values";
import type { ApplyOptions } from "../model/folder.ts";
import type { CallOptions, InitOptions, OutputsOptions, PlanOptions } from "../model/options.ts";

/** Refuses a call for the value of one of its options. */
export function invalidOption(name: string, detail: string): never {
  return refuse(`Invalid option "${name}"`, detail);
}

const NAMES: Readonly<Record<keyof (ApplyOptions & InitOptions & OutputsOptions), true>> = {
  approve: true,
  backend: true,
  backendConfig: true,
  backendConfigFiles: true,
  excludes: true,
  invoke: true,
  laterRounds: true,
  lock: true,
  lockTimeoutMs: true,
  mode: true,
  onEvent: true,
  order: true,
  parallelism: true,
  readonlyLockFile: true,
  refresh: true,
  replace: true,
  showSensitive: true,
  signal: true,
  targets: true,
  upgrade: true,
  variableFiles: true,
  variables: true,
};

/**
 * Refuses an unknown option, since `destroy({ target })` from a caller without types would destroy everything. One
 * object may still serve several calls. A call takes out first any option that others must refuse, such as `dryRun`.
 */
export function checkNames(options: CallOptions): void {
  const stray = Object.keys(options).find((name) => !Object.hasOwn(NAMES, name));
  if (stray === undefined) return;
  const nearest = closestName(stray, Object.keys(NAMES));
  invalidOption(stray, `This call has no such option.${nearest ? ` Did you mean "${nearest}"?` : ""}`);
}

/** A caller without types must not get a default, such as a normal apply, for a mistyped word. */
export function checkChoice(name: string, given: string | undefined, choices: readonly string[]): void {
  if (given !== undefined && !choices.includes(given))
    invalidOption(name, `Give one of ${choices.map((choice) => `"${choice}"`).join(", ")}.`);
}

/** The value of an option that must be a whole number, if it is given. */
export function wholeNumber(name: string, given: number | undefined, least: number): number | undefined {
  if (given === undefined || (Number.isSafeInteger(given) && given >= least)) return given;
  return invalidOption(name, `Give a whole number of at least ${least}.`);
}

/** A call's variable files and then its values, so that the values win. */
export function variablesOf({ variables = {}, variableFiles = [] }: CallOptions): VariableFlag[] {
  const given = Object.entries(variables).filter(([, data]) => data !== undefined);
  const values = given.map(([name, data]): VariableFlag => {
    try {
      return { kind: "value", name, value: fromPlain(data) };
    } catch (fault) {
      if (!(fault instanceof TypeError || fault instanceof LimitError)) throw fault;
      return invalidOption("variables", `In "${name}": ${fault.message}`);
    }
  });
  return [...variableFiles.map((path) => ({ kind: "var-file", path }) as const), ...values];
}

/** The backend options of `init`, written as the values of `-backend-config` are. */
export function backendOverridesOf({ backendConfig = {}, backendConfigFiles = [] }: InitOptions): string[] {
  const pairs = Object.entries(backendConfig).flatMap(([name, data]) =>
    data === undefined ? [] : `${name}=${typeof data === "string" ? data : literalSource(data)}`,
  );
  return [...backendConfigFiles, ...pairs];
}

function invokedAction(options: PlanOptions): InstanceAddress | undefined {
  if (options.invoke === undefined) return undefined;
  const rival = (["excludes", "replace"] as const).find((name) => options[name]?.length);
  if (rival || options.mode === "destroy") invalidOption("invoke", `It cannot be used with "${rival ?? "destroy"}".`);
  const { value } = parseInstance(options.invoke);
  return value?.mode === "action" ? value : invalidOption("invoke", "Name an action, as in action.TYPE.NAME.");
}

/** Parses an address that a program gave. `what` names the option or argument for the error. */
export function parseAddress<T>(what: string, text: string, parse: (text: string) => Parsed<T>): T {
  const parsed = parse(text);
  if (!parsed.diagnostic) return parsed.value;
  return refuse(`Invalid ${what}`, `${JSON.stringify(text)} is not valid. ${parsed.diagnostic.detail}`);
}

/** Checks a call's planning options, and gives them in the engine's form. */
export function planOptionsOf(options: PlanOptions): engine.PlanOptions {
  const { mode = "normal", order, refresh = true } = options;
  const addresses = <T>(name: "targets" | "excludes" | "replace", parse: (text: string) => Parsed<T>): T[] =>
    (options[name] ?? []).map((text) => parseAddress(`option "${name}"`, text, parse));
  const targets = addresses("targets", parseTarget);
  const excludes = addresses("excludes", parseTarget);
  const replace = addresses("replace", parseInstance);

  checkChoice("mode", mode, ["normal", "destroy", "refresh-only"]);
  checkChoice("order", order, ORDER_MODES);
  // A list that a filter has emptied would otherwise mean everything.
  if (options.targets?.length === 0) invalidOption("targets", "The list is empty. To take everything, leave it out.");
  if (targets.length > 0 && excludes.length > 0) invalidOption("excludes", 'It cannot be used with "targets".');
  if (typeof refresh !== "boolean" && refresh !== "minimal") invalidOption("refresh", 'Give true, false or "minimal".');
  if (mode === "refresh-only" && refresh !== true)
    invalidOption("refresh", 'The mode "refresh-only" needs a full refresh.');
  if (mode !== "normal" && replace.length > 0) invalidOption("replace", `The mode "${mode}" replaces nothing.`);
  if (replace.some((address) => address.mode !== "managed"))
    invalidOption("replace", "Only an instance of a resource block can be replaced.");
  return {
    mode,
    order,
    targets,
    excludes,
    replace,
    invoke: invokedAction(options),
    refresh,
    parallelism: wholeNumber("parallelism", options.parallelism, 1),
  };
}
