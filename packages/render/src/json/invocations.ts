import { formatInstance, formatProviderSource } from "@swale/addresses";
import type { Invocation, InvocationTrigger } from "@swale/engine";
import type { Members } from "./document.ts";
import { knownJson, sensitiveMask, unknownShape } from "./values.ts";

/** A trigger's event as Terraform's JSON spells it. */
export const EVENT_NAMES: Readonly<Record<InvocationTrigger["event"], string>> = {
  before_create: "BeforeCreate",
  after_create: "AfterCreate",
  before_update: "BeforeUpdate",
  after_update: "AfterUpdate",
  before_destroy: "BeforeDestroy",
  after_destroy: "AfterDestroy",
};

/** An entry of a plan's `action_invocations`. */
export function invocationJson({ address, provider, config, trigger, caller }: Invocation): Members {
  return {
    address: formatInstance(address),
    type: address.type,
    name: address.name,
    config_values: knownJson(config),
    config_sensitive: sensitiveMask(config),
    config_unknown: unknownShape(config),
    provider_name: formatProviderSource(provider.source),
    lifecycle_action_trigger: trigger && {
      triggering_resource_address: formatInstance(trigger.resource),
      action_trigger_event: EVENT_NAMES[trigger.event],
      action_trigger_block_index: trigger.block,
      actions_list_index: trigger.position,
    },
    invoke_action_trigger: trigger ? undefined : { calling_resource_address: caller && formatInstance(caller) },
  };
}
