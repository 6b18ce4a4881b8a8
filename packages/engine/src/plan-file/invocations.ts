import type { TriggerEvent } from "@swale/config";
import type { Value } from "@swale/values";
import type { Invocation, InvocationTrigger } from "../model/actions.ts";
import { integer, optional, record, text, word, type Codec } from "./codec.ts";
import type { AddressCodecs } from "./places.ts";

export function invocationCodec({ instance, provider }: AddressCodecs, value: Codec<Value>): Codec<Invocation> {
  const trigger = record<InvocationTrigger>({
    resource: instance,
    event: word<TriggerEvent>({
      before_create: true,
      after_create: true,
      before_update: true,
      after_update: true,
      before_destroy: true,
      after_destroy: true,
    }),
    block: integer,
    position: integer,
    occasion: text,
    deposed: optional(text),
  });
  return record<Invocation>({
    address: instance,
    provider,
    config: value,
    trigger: optional(trigger),
    caller: optional(instance),
  });
}
