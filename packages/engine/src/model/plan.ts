import type { InstanceAddress, ProviderConfigAddress, Target } from "@swale/addresses";
import type { Snapshot } from "@swale/config";
import type { CheckResult, State } from "@swale/state";
import type { Diagnostic, SourceRange } from "@swale/syntax";
import { isWhollyKnown, type Path, type Value } from "@swale/values";
import type { Invocation } from "./actions.ts";
import type { CauseGroup, ChangedData } from "./causes.ts";
import type { FoundMoves } from "./found-moves.ts";
import type { EarlyStart, Order, OrderMode } from "./order.ts";

/** What a plan is for: making the objects match the configuration, destroying them, or only reading them. */
export type PlanMode = "normal" | "destroy" | "refresh-only";

/**
 * What a plan does to one object. A replacement says which of its halves comes first. `forget-then-create`, for a block
 * with `destroy = false`, is one operation: the old object stays in the state until the new one takes its place.
 */
export type Action =
  | "no-op"
  | "create"
  | "read"
  | "update"
  | "delete"
  | "delete-then-create"
  | "create-then-delete"
  | "forget"
  | "forget-then-create";

/** Spelled as `action_reason` in the peers' JSON. Only swale has `replace_because_attached`. */
export type ActionReason =
  | "replace_because_tainted"
  | "replace_because_cannot_update"
  | "replace_because_attached"
  | "replace_by_request"
  | "replace_by_triggers"
  | "delete_because_no_resource_config"
  | "delete_because_no_module"
  | "delete_because_wrong_repetition"
  | "delete_because_count_index"
  | "delete_because_each_key"
  | "delete_because_enabled_false"
  | "delete_because_no_move_target"
  | "read_because_config_unknown"
  | "read_because_dependency_pending"
  | "read_because_check_nested";

/** What an imported object is found by. */
export interface Importing {
  readonly id?: string | undefined;
  readonly identity?: Value | undefined;
}

/** What makes a replacement conditional: only unknown values force it, so apply plans it again once they are known. */
export interface ReplacementCondition {
  /** The arguments and nested blocks that apply evaluates before it does so. */
  readonly evaluated: readonly string[];
  /** The instance's arguments as the plan knew them, with null in the place of those that are evaluated. */
  readonly config: Value;
  /** The attributes, such as `id`, that are unknown only because of the replacement: an update would leave them known. */
  readonly lasting?: readonly string[] | undefined;
  /** Set where those values wait for another conditional replacement, in any root. If that is made, so is this. */
  readonly followsAnother?: boolean | undefined;
}

/**
 * Why a replacement is certain although only unknown values force it.
 * - `provisioner`, `actions`: the resource has those, and they may be what the replacement is for.
 * - `source`: an unknown comes from an object that is created or replaced, or from a function such as `uuid()`.
 * - `cycle`: the values cannot be known until the old object has been deleted.
 * - `read`: something is planned with an attribute that the new object would have and the old one does not.
 */
export type OutrightReason = "provisioner" | "actions" | "source" | "cycle" | "read";

/** What a plan does to one object, with the object before and after. */
export interface ResourceChange {
  readonly address: InstanceAddress;
  /** Set where the object was stored under another address. */
  readonly previousAddress?: InstanceAddress | undefined;
  /** The key of a deposed object. */
  readonly deposed?: string | undefined;
  readonly provider: ProviderConfigAddress;
  readonly action: Action;
  readonly reason?: ActionReason | undefined;
  /** Both carry every sensitive mark, the schema's included. Null where there is no object. */
  readonly before: Value;
  readonly after: Value;
  readonly beforeIdentity?: Value | undefined;
  readonly afterIdentity?: Value | undefined;
  /** The changed arguments that force a replacement. */
  readonly replacePaths: readonly Path[];
  /** Set where apply may find that the object can stay. The action and `after` are the worst case. */
  readonly condition?: ReplacementCondition | undefined;
  /** Set where a replacement would be conditional but for this. */
  readonly outright?: OutrightReason | undefined;
  readonly private?: Uint8Array | undefined;
  /** The instances that this one follows inside a cycle of blocks, for the state to record. */
  readonly follows?: readonly string[] | undefined;
  readonly importing?: Importing | undefined;
  /** A block written for an import that has none. */
  readonly generatedConfig?: string | undefined;
  /** Where the conditionals stand, as `file:line`, that cause it by keeping an attribute that the peers drop. */
  readonly keptBy?: readonly string[] | undefined;
  /** The parts of both sides that come from a secret but carry no mark. `shownPlan` marks them. */
  readonly concealed?: readonly Path[] | undefined;
  /** The parts that the state records as concealed, and to which the configuration gives a new, public value. */
  readonly publicAfter?: readonly Path[] | undefined;
  /**
   * Set where the plan also destroys something that configures this object's provider. The object is then deleted first,
   * through the provider as it was configured before.
   */
  readonly usesFormerProvider?: boolean | undefined;
}

/** What a plan does to one output of the root module. */
export interface OutputChange {
  readonly name: string;
  readonly action: "no-op" | "create" | "update" | "delete";
  /** Unmarked; null where there is no value. */
  readonly before: Value;
  readonly after: Value;
  readonly beforeSensitive: boolean;
  readonly afterSensitive: boolean;
  /** Set where it comes from a secret that carries no mark. `shownPlan` flags it as sensitive. */
  readonly concealed?: boolean | undefined;
}

/** Why something waits for a later round. */
export interface DeferralCause {
  /**
   * - `count`, `for_each`, `enabled`, `import`: that argument is unknown.
   * - `provider`: a provider whose configuration is unknown has failed, or has said that an object is gone.
   * - `asked`: a provider has failed, and has asked for the deferral when it was offered one. Or it could not read an
   *   object that depends on one which is gone, and which this round creates again.
   * - `ephemeral`: a deferred block takes the same ephemeral value, which a later command would not have.
   */
  readonly kind: "count" | "for_each" | "enabled" | "import" | "provider" | "asked" | "ephemeral";
  /** The block that cannot be settled, such as `module.app.aws_instance.web` or `module.app`. */
  readonly block: string;
  /** The expression that is unknown, or the provider's block. */
  readonly range: SourceRange | undefined;
  /** What the provider answered, for kinds `provider` and `asked`. */
  readonly errors: readonly Diagnostic[];
}

/** A resource block, or instance, of which nothing is changed in this round. */
export interface Deferral {
  /** Holds `ANY_KEY` wherever the instances are not known. */
  readonly address: InstanceAddress;
  readonly cause: DeferralCause;
  /** False where it is deferred only because it waits for the block that `cause` names. */
  readonly direct: boolean;
  /** Whether a replacement was asked for that only this command remembers, as with `-replace`. */
  readonly requested?: boolean | undefined;
  /**
   * What the instance is likely to get if it stays. An existing object always has one, which is a delete where its block
   * is gone. For any other it is undefined where the provider could not say.
   */
  readonly preview: ResourceChange | undefined;
  /** Set where the state has the object. */
  readonly existing?: ExistingObject | undefined;
}

/** The stored object of a deferred instance. */
export interface ExistingObject {
  readonly deposed?: string | undefined;
  readonly before: Value;
  /** "block is gone" stands for any object that is certain to be deleted, as one whose key is gone, or a deposed one. */
  readonly fate: "key may go" | "block is gone" | "stays";
  /** Set where it was not refreshed, so that it may turn out to be gone and have to be created again. */
  readonly unread?: boolean | undefined;
  /** Set where it is forgotten rather than deleted if its key goes. */
  readonly skipsDestroy?: boolean | undefined;
}

/** Existing instances that `replace_triggered_by` has to replace once any of the sources has been changed. */
export interface Triggered {
  readonly sources: readonly InstanceAddress[];
  readonly instances: readonly InstanceAddress[];
}

/** A delete that is put off because instances of a deferred block still depend on its object. */
export interface HeldDelete {
  readonly change: ResourceChange;
  readonly dependents: readonly InstanceAddress[];
}

/** Everything that `apply` needs, as data. */
export interface Plan {
  readonly mode: PlanMode;
  /** 1, or the number of a later round of the same command. */
  readonly round: number;
  /** RFC 3339; what `plantimestamp()` gives. */
  readonly timestamp: string;
  readonly workspace: string;
  readonly configuration: Snapshot;
  /** The values given for root variables, unconverted and unmarked. Ephemeral ones are left out. */
  readonly variables: ReadonlyMap<string, Value>;
  /** Ephemeral root variables that were given a value, and so need one again to apply. */
  readonly ephemeralVariables: readonly string[];
  readonly targets: readonly Target[];
  readonly excludes: readonly Target[];
  /** The stored state that the plan started from. Whoever saves the plan sets it, and refuses it on any other. */
  readonly basis: { readonly lineage: string; readonly serial: number };
  /** That state after moves, upgrades, imports, refreshes and the data reads of the plan. */
  readonly priorState: State;
  /** Sorted by address, no-ops included. Data sources appear only where they are read during apply. */
  readonly changes: readonly ResourceChange[];
  /** What the refresh found changed (`update`), gone (`delete`) or only moved (`no-op`). */
  readonly drift: readonly ResourceChange[];
  /** How many objects a minimal refresh has not read. Absent if none. */
  readonly unreadCount?: number | undefined;
  /** The attributes that changed resources and outputs refer to, which decide what drift is worth showing. */
  readonly relevantAttributes: readonly { readonly address: InstanceAddress; readonly path: Path }[];
  /** Root outputs, sorted by name. One that waits for a deferred block is absent. */
  readonly outputs: readonly OutputChange[];
  readonly deferred: readonly Deferral[];
  /** What is not known and defers no resource, such as the `count` of a module that has only outputs. */
  readonly unsettled: readonly DeferralCause[];
  readonly held: readonly HeldDelete[];
  readonly checks: readonly CheckResult[];
  readonly order: Order;
  readonly orderMode: OrderMode;
  /** Sorted by address. */
  readonly earlyStarts: readonly EarlyStart[];
  readonly triggered: readonly Triggered[];
  /** The actions to run, by the resource that triggers them and then in the order in which they run. Absent if none. */
  readonly invocations?: readonly Invocation[] | undefined;
  /** The instances that this round changes, but whose `after_` actions wait for a later round. Absent if none. */
  readonly actionsDeferredFor?: readonly InstanceAddress[] | undefined;
  /** What it deletes and creates although `moved` blocks would keep it. Absent if nothing. */
  readonly foundMoves?: FoundMoves | undefined;
  /** The replacements and deletes by root cause, the largest group first. Absent unless there are several. */
  readonly causes?: readonly CauseGroup[] | undefined;
  /** Sorted by address. Absent if none, and where no existing object is updated, replaced or deleted. */
  readonly changedData?: readonly ChangedData[] | undefined;
  /** The instance keys that hold a secret which came without its mark, sorted. Absent if none. */
  readonly secretKeys?: readonly string[] | undefined;
  /** The plan stopped at an error. It shows what was planned until then, and cannot be applied. */
  readonly errored: boolean;
}

/** The arguments of which a change would force a conditional replacement, sorted. Undefined for any other change. */
export function decidingArguments({ condition, replacePaths }: ResourceChange): string[] | undefined {
  if (!condition) return undefined;
  const named = [...new Set(replacePaths.flatMap(([step]) => (step?.kind === "attribute" ? [step.name] : [])))];
  // A provider may also name an attribute that it computes from the unknown arguments, and that the user never set.
  return (named.every((name) => condition.evaluated.includes(name)) ? named : [...condition.evaluated]).sort();
}

/** Whether `-invoke` asked for the plan. Its first target is then that action, and any others name its callers. */
export function isInvokePlan({ targets: [target] }: Plan): boolean {
  return target?.kind === "resource" && target.mode === "action";
}

/** The root variables whose values the plan does not wholly know. Its apply needs the real ones. */
export function unknownInputs({ variables }: Plan): string[] {
  return [...variables].flatMap(([name, value]) => (isWhollyKnown(value) ? [] : name));
}

/** The variables whose values a saved plan takes only at apply: its ephemeral variables and its unknown inputs. */
export function lateVariables(plan: Plan): string[] {
  return [...plan.ephemeralVariables, ...unknownInputs(plan)];
}

/** Whether anything is left to a later round. */
export function leavesWork({ deferred, unsettled, held }: Plan): boolean {
  return deferred.length + unsettled.length + held.length > 0;
}

/** Whether applying the plan would change an object, an address or an output, run an action, or leave something deferred. */
export function hasChanges(plan: Plan): boolean {
  if (plan.outputs.some((output) => output.action !== "no-op") || leavesWork(plan)) return true;
  if (plan.invocations) return true;
  if (plan.mode === "refresh-only") return plan.drift.some((change) => change.action !== "no-op");
  return plan.changes.some(
    (change) => change.action !== "no-op" || change.importing !== undefined || change.previousAddress !== undefined,
  );
}
