import { contains, formatInstance, formatTarget, parseTarget } from "@swale/addresses";
import { stringifyState, type StoredInstance } from "@swale/state";
import { isJsonObject } from "@swale/values";
import type { STATE_LIST_FLAGS, VariableFlagName } from "../catalog/flag-tables.ts";
import { refuse } from "../project/refusal.ts";
import type { Context } from "./context.ts";
import { addressIn } from "./operation/options.ts";
import { noState, storedState } from "./stored-state.ts";

function hasId({ current }: StoredInstance, id: string): boolean {
  return (isJsonObject(current?.attributes) ? current.attributes.id : current?.flatAttributes?.get("id")) === id;
}

export async function list(context: Context<keyof typeof STATE_LIST_FLAGS>): Promise<number> {
  const { flags, operands, terminal } = context;
  const targets = operands.map((text) => addressIn("resource", text, parseTarget));
  const instances = ((await storedState(context, flags.text("state"))) ?? noState()).state.instances();
  const absent = targets.find((target) => !instances.some(({ address }) => contains(target, address)));
  if (absent)
    refuse(
      "Unknown address",
      `The state has nothing at ${formatTarget(absent)}. "swale state list" shows all that it has.`,
    );

  const id = flags.text("id");
  for (const instance of instances) {
    const wanted = targets.length === 0 || targets.some((target) => contains(target, instance.address));
    if (wanted && (!id || hasId(instance, id))) terminal.print(`${formatInstance(instance.address)}\n`);
  }
  return 0;
}

export async function pull(context: Context<VariableFlagName>): Promise<number> {
  const file = await storedState(context);
  if (file) context.terminal.print(stringifyState(file));
  return 0;
}
