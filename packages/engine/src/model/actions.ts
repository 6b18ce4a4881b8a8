import { formatInstance, type InstanceAddress, type ProviderConfigAddress } from "@swale/addresses";
import type { TriggerEvent } from "@swale/config";
import type { Value } from "@swale/values";

/** The entry of an `action_trigger` block that calls for an action. */
export interface InvocationTrigger {
  readonly resource: InstanceAddress;
  /** Set where the delete of a deposed object triggers it. */
  readonly deposed?: string | undefined;
  readonly event: TriggerEvent;
  /** The index of the block among the resource's triggers, and that of the entry in its `actions`. */
  readonly block: number;
  readonly position: number;
  /** Words that tell this invocation from the others of its action, such as `after_create of aws_instance.web`. */
  readonly occasion: string;
}

/** One run of an action. */
export interface Invocation {
  readonly address: InstanceAddress;
  readonly provider: ProviderConfigAddress;
  /**
   * With every sensitive mark, and with null for each write-only argument. Apply evaluates the arguments again, unless a
   * delete triggers the action.
   */
  readonly config: Value;
  /** Undefined where `-invoke` asks for it. */
  readonly trigger?: InvocationTrigger | undefined;
  /** Where `-invoke` asks for an action that reads `caller`, the instance that it runs for. */
  readonly caller?: InstanceAddress | undefined;
}

/** Whether a resource triggers it, and it comes before that resource's change. */
export function runsBefore({ trigger }: Pick<Invocation, "trigger">): boolean {
  return trigger?.event.startsWith("before_") ?? false;
}

/** Whether the delete of an object triggers it. */
export function runsOnDestroy({ trigger }: Pick<Invocation, "trigger">): boolean {
  return trigger?.event.endsWith("_destroy") ?? false;
}

/** Words that tell it from the other invocations of its action. Undefined where there can be no other. */
export function occasionOf({ trigger, caller }: Pick<Invocation, "trigger" | "caller">): string | undefined {
  return trigger?.occasion ?? (caller && `for ${formatInstance(caller)}`);
}

/** Its name in a plan's order, which no other invocation of that plan has. */
export function formatInvocation(invocation: Pick<Invocation, "address" | "trigger" | "caller">): string {
  const [name, occasion] = [formatInstance(invocation.address), occasionOf(invocation)];
  return occasion ? `${name} (${occasion})` : name;
}
