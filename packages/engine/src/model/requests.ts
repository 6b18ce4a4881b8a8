import type { InstanceAddress, ModuleInstanceAddress, ProviderSource, Target } from "@swale/addresses";
import type { Configuration, Module } from "@swale/config";
import type { ProviderSchema } from "@swale/provider";
import type { State, StateStore } from "@swale/state";
import type { Diagnostic, Expression, SourceRange } from "@swale/syntax";
import type { Value } from "@swale/values";
import type { OrderMode } from "./order.ts";
import type { Plan, PlanMode } from "./plan.ts";

/** Values for root variables, before conversion. One that is absent takes its default, or is an error. */
export type VariableValues = ReadonlyMap<
  string,
  {
    readonly value: Value;
    readonly range?: SourceRange | undefined;
    /** Set for an unknown input: the value holds unknowns, and the apply of the plan is given the real one. */
    readonly isUnknownInput?: boolean | undefined;
  }
>;

/** Which rounds may follow the first in the same command: all, those that delete nothing, or none. */
export type LaterRounds = "all" | "no-destroy" | "none";

/** What to plan, and how. */
export interface PlanOptions {
  readonly variables?: VariableValues;
  readonly mode?: PlanMode;
  /**
   * Whether stored objects are read again, which is the default. `minimal` reads only those that a plan from the stored
   * object would update or replace.
   */
  readonly refresh?: boolean | "minimal";
  /** Defaults to `auto`. */
  readonly order?: OrderMode;
  /** Defaults to `none` for a plan that is applied by itself, and to `all` in `converge`. */
  readonly laterRounds?: LaterRounds;
  readonly targets?: readonly Target[];
  readonly excludes?: readonly Target[];
  readonly replace?: readonly InstanceAddress[];
  /**
   * An action to run by itself, with all its instances unless it has a key. The plan is then refresh-only. One that reads
   * `caller` runs for each instance that has a trigger for it, or for those of them that `targets` name.
   */
  readonly invoke?: InstanceAddress | undefined;
  /** Writes a block for an import that has none, into the change's `generatedConfig`. */
  readonly generateConfig?: boolean;
  /** Whether to look for deletes and creates that could be moves, for the plan's `foundMoves`. Defaults to true. */
  readonly findMoves?: boolean;
  /** How many provider calls run at once. Defaults to 10. */
  readonly parallelism?: number;
}

/** A plan with its warnings, or the errors that stopped it. */
export interface PlanResult {
  /** Undefined where the configuration or the variables are invalid. */
  readonly plan: Plan | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/** What an apply needs besides its plan. */
export interface ApplyOptions {
  /** Values for the plan's `ephemeralVariables` and `unknownInputs`. Others are taken from the plan. */
  readonly variables?: VariableValues;
  readonly parallelism?: number;
}

/** Finished operations. A replacement counts as added and as destroyed. */
export interface Tally {
  readonly added: number;
  readonly changed: number;
  readonly destroyed: number;
  readonly imported: number;
  readonly forgotten: number;
  /** The runs of actions. Absent if there are none. */
  readonly invoked?: number;
}

/** What an apply has done, and what went wrong. */
export interface ApplyResult {
  readonly tally: Tally;
  readonly diagnostics: readonly Diagnostic[];
}

/** What a command that plans and applies in rounds needs. */
export interface ConvergeOptions extends PlanOptions {
  readonly store: StateStore;
  /** Shows a round's plan with its warnings, and says whether to apply it. Also called for a plan without changes. */
  approve(plan: Plan, warnings: readonly Diagnostic[]): Promise<boolean>;
}

/** How such a command has ended, with the tally of all its rounds. */
export interface ConvergeResult extends ApplyResult {
  /** `stopped` leaves work to another command, and a warning says why. */
  readonly outcome: "complete" | "declined" | "stopped" | "failed";
  /** The last round's plan, which may be `errored`. */
  readonly plan: Plan | undefined;
}

/** Finds the schema of a provider that has been loaded. */
export type Schemas = (source: ProviderSource) => ProviderSchema | undefined;

/** What the expressions of a console are evaluated against. */
export interface ConsoleOptions {
  readonly state: State;
  /** Objects are then as this plan would leave them. */
  readonly plan?: Plan | undefined;
  readonly variables?: VariableValues;
  /** The module instance whose names expressions see. The default is the root. */
  readonly scope?: ModuleInstanceAddress | undefined;
}

/** What tells where the secrets of a state have come from. */
export interface ShowOptions {
  /** A variable that is left out is unknown. */
  readonly variables?: VariableValues | undefined;
  /** Whether other states are looked for where this one says, which is right whatever the variables were. */
  readonly trustsStoredArguments?: boolean | undefined;
  /** The folder's configuration, where that cannot be evaluated and the engine has an empty one. Only its imports count. */
  readonly unevaluated?: Configuration | undefined;
}

/** A state with a record of the secrets that it holds without a mark, made again if a peer has dropped it. */
export interface RecordedState {
  /** With the parts that are known to come from such a secret. */
  readonly certain: State;
  /** Also with those that may: the configuration no longer gives them, or a variable or another state is missing. */
  readonly withGuesses: State;
}

/** Evaluates expressions in one module instance, against a state. What the state lacks is unknown. */
export interface Console {
  readonly module: Module;
  evaluate(expression: Expression): Promise<{ readonly value: Value; readonly diagnostics: readonly Diagnostic[] }>;
}
