import type { Action, ChangedAttribute, Explanation, Influence, Reason } from "@swale/engine";
import { outlookText } from "../plan/later-changes.ts";
import { placeText } from "./words.ts";

const FATES: Record<Action, string> = {
  "no-op": "stays as it is",
  create: "will be created",
  read: "will be read during apply",
  update: "will be updated in place",
  delete: "will be destroyed",
  "delete-then-create": "will be replaced: destroyed, then created",
  "create-then-delete": "will be replaced: created, then destroyed",
  forget: "will be taken out of the state",
  "forget-then-create": "will be replaced, and its old object taken out of the state without being destroyed",
};

const OUTPUT_FATES: Partial<Record<Action, string>> = {
  create: "will be set",
  update: "will change",
  delete: "will be removed",
};

export const REASONS: Record<Reason, string> = {
  create_because_not_in_state: "The state has no object for it.",
  create_because_gone: "Its object has been deleted outside swale.",
  update_because_different: "The object differs from its configuration.",
  replace_because_tainted: "Its object is tainted: it was marked so, or its creation failed part way.",
  replace_because_cannot_update: "The provider cannot make this change in place.",
  replace_because_attached: "What it is attached to has been replaced, in an earlier round or by another root.",
  replace_by_request: "The -replace flag asks for it.",
  replace_by_triggers: "Something in its replace_triggered_by changes.",
  delete_because_no_resource_config: "Its block is no longer in the configuration.",
  delete_because_no_module: "Its module instance is no longer in the configuration.",
  delete_because_wrong_repetition: "Its key no longer fits the block, where count or for_each was added or removed.",
  delete_because_count_index: "Its index is out of range for count.",
  delete_because_each_key: "Its key is no longer in for_each.",
  delete_because_enabled_false: "The block's enabled is false.",
  delete_because_no_move_target: "It was moved to an address that is not in the configuration.",
  delete_because_destroy: "This is a destroy plan.",
  delete_because_deposed: "It is left over from a replacement that failed part way.",
  delete_because_removed: "The configuration no longer has it.",
  forget_because_removed:
    "The configuration sets destroy = false for it, or did when it was last applied, so the object stays.",
  read_because_config_unknown: "Its arguments are not known yet.",
  read_because_dependency_pending: "Something that it depends on has a change pending.",
  read_because_check_nested: "It belongs to a check, which looks again after every change.",
  invoke_because_triggered: "An action_trigger block calls for it.",
  invoke_by_request: "The -invoke flag asks for it.",
  not_triggered: "No change in this plan triggers it.",
  unchanged: "The object matches its configuration.",
  read_while_planning: "Its arguments were known, and nothing that it depends on has a change pending.",
  deferred: "",
  ephemeral: "It is opened whenever a plan or an apply needs it, and is never stored.",
  no_instances: "Its count, for_each or enabled gives none.",
  not_planned: "It is in the state, but this plan leaves it out.",
  value: "",
};

/** What follows the name in an explanation's first line. */
export function fateText({ action, reason, influences, unknowns, outlook }: Explanation): string {
  if (outlook)
    return `is deferred. It ${outlookText({ fate: outlook.fate, skipsDestroy: outlook.worstCase === "forget" }, outlook.action)}`;
  if (reason === "deferred") return "is deferred to a later round";
  if (reason === "ephemeral") return "is ephemeral";
  if (reason.startsWith("invoke_")) return "will be invoked";
  if (reason === "not_triggered") return "will not be invoked";
  if (reason === "no_instances") return "has no instances";
  if (reason === "read_while_planning") return "was read while planning";
  if (reason === "value") {
    const known = unknowns.length > 0 ? "is not known until apply" : "is known";
    return action ? `${OUTPUT_FATES[action] ?? FATES[action]}${unknowns.length > 0 ? `, and ${known}` : ""}` : known;
  }
  if (action === "delete" && influences.some(({ kind }) => kind === "holds"))
    return "will be destroyed in a later round";
  return action ? FATES[action] : "is not planned";
}

export function attributeText({ name, range, forcesReplacement, drifted, known }: ChangedAttribute): string {
  const what = drifted
    ? "was changed outside swale"
    : known
      ? "changes"
      : "may change, since its value is not known yet";
  const place = range ? placeText(range) : "not set in the block";
  return `${name} (${place}) ${what}${forcesReplacement ? ". That forces replacement" : ""}.`;
}

export function influenceText({ kind, name, range }: Influence): string {
  const placed = range ? `${name} (${placeText(range)})` : name;
  switch (kind) {
    case "trigger":
      return `${placed} triggers it.`;
    case "create_before_destroy":
      return `The new object comes first because of create_before_destroy in ${placed}.`;
    case "pending":
      return `${placed} has a change pending.`;
    case "holds":
      return `Its delete is held, since ${placed} is deferred and still depends on it.`;
    case "moved":
      return `It has moved from ${placed}.`;
    case "conditional":
      return `The conditional at ${placed} keeps an attribute that Terraform drops.`;
    case "import":
      return `It is imported by ${placed}.`;
  }
}
