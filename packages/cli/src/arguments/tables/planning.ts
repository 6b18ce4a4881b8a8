// The flags of the commands that make a plan, or explain one.
import type { Flag } from "../flags.ts";
import { EVENTS, INPUT, LOCKING, ROOTS, SHOW_SENSITIVE, STATE, VARIABLES, WARNINGS, unsupported } from "./common.ts";

export const PLANNING = {
  "refresh-only": { help: "Update the state to match the real objects, and change none of them." },
  refresh: { on: true, help: "Trust the state, and read no real object." },
  replace: { value: "ADDRESS", help: "Replace this instance even if it has not changed. May be repeated." },
  target: { value: "ADDRESS", help: "Include only this resource or module, and what it depends on. May be repeated." },
  exclude: { value: "ADDRESS", help: "Leave out this resource or module, and what depends on it. May be repeated." },
  "target-file": { value: "FILE", help: "Like -target, with one address on each line of a file. May be repeated." },
  "exclude-file": { value: "FILE", help: "Like -exclude, with one address on each line of a file. May be repeated." },
  order: {
    value: "auto|instances|blocks",
    help: "Choose what a reference waits for. With blocks, it waits as long as in Terraform. The default comes from swale.hcl, or is auto.",
  },
  parallelism: { value: "N", help: "Run at most N operations at once. The default is 10." },
  ...VARIABLES,
  ...INPUT,
  ...LOCKING,
  ...STATE,
  "state-out": { value: "FILE", help: "Write the state to this file, and leave the file that was read unchanged." },
  backup: { value: "FILE", help: 'Back up the previous state to this file. "-" turns the backup off.' },
  ...EVENTS,
  ...WARNINGS,
  ...SHOW_SENSITIVE,
  concise: { help: "Show no progress." },
  "minimal-refresh": { help: "Read only the objects that the configuration would update or replace." },
  invoke: { value: "ADDRESS", help: "Run this action by itself, and change no resource." },
} as const;

const POLICIES = { policies: unsupported('Check a plan by the output of "swale show -json".') } as const;
const DESTROY_MODE = { destroy: { help: "Delete every object in the state." } } as const;

/** The flags of `swale plan`. */
export const PLAN_FLAGS = {
  out: { value: "FILE", help: 'Save the plan, for "swale apply FILE". The file holds sensitive values.' },
  "detailed-exitcode": { help: "Exit with 0 for no changes, 1 for an error and 2 for changes." },
  "generate-config-out": {
    value: "FILE",
    help: "Write resource blocks to this new file, for imports that have none yet.",
  },
  "generate-moves-out": {
    value: "FILE",
    help: "Write moved blocks to this new file, for objects that the plan would destroy and create again.",
  },
  ...POLICIES,
  ...DESTROY_MODE,
  ...ROOTS,
  ...PLANNING,
} as const;

/** The flags of `swale apply`. */
export const APPLY_FLAGS = {
  "auto-approve": { help: "Apply without asking, also in later rounds." },
  "later-rounds": {
    value: "all|no-destroy|none",
    help: "Limit the further rounds that apply blocks whose count or for_each was unknown: all (the default), only those that delete nothing, or none. Exit with 3 if work is left.",
  },
  "suppress-forget-errors": { help: "No effect: a destroy that forgets objects warns, and exits with 0." },
  timeline: { value: "FILE", help: "Write an HTML page that shows when each operation ran, and what it waited for." },
  ...POLICIES,
  ...DESTROY_MODE,
  ...ROOTS,
  ...PLANNING,
} as const;

const unlisted = (flag: Flag): Flag => ({ ...flag, unlisted: true });

/** The flags of `swale destroy`. It always destroys, which conflicts with the other things that an apply can be asked. */
export const DESTROY_FLAGS = {
  ...APPLY_FLAGS,
  destroy: unlisted(APPLY_FLAGS.destroy),
  "refresh-only": unlisted(PLANNING["refresh-only"]),
  replace: unlisted(PLANNING.replace),
  invoke: unlisted(PLANNING.invoke),
} as const;

export const CHOSEN_PLAN = {
  plan: { value: "FILE", help: "Use this saved plan, and make no new one." },
  ...DESTROY_MODE,
  ...ROOTS,
  ...PLANNING,
  input: { on: true, help: "No effect: this command never asks a question." },
  "state-out": { value: "FILE", help: "No effect: this command writes no state." },
  backup: { value: "FILE", help: "No effect: this command writes no state." },
  "show-sensitive": { help: "No effect: this command shows no sensitive value." },
  "json-into": unsupported("Use -json, and send the output to a file."),
} as const;

/** The flags of `swale why`. */
export const WHY_FLAGS = { ...CHOSEN_PLAN, json: { help: "Print one JSON object." } } as const;

/** The flags of `swale graph`. */
export const GRAPH_FLAGS = {
  format: { value: "dot|mermaid|json", help: "The default is dot, or a text report with -narrowed." },
  instances: { help: "Show the operations of a plan, in the order that apply keeps." },
  narrowed: { help: "List where Terraform would make one resource wait for another and swale does not." },
  type: {
    value: "TYPE",
    help: "Show every declaration (plan, plan-refresh-only) or every operation (apply, plan-destroy).",
  },
  "draw-cycles": { help: "Mark the edges of each cycle between blocks." },
  "module-depth": { value: "N", help: "No effect, as in Terraform." },
  ...CHOSEN_PLAN,
  json: { help: "The same as -format=json." },
} as const;

/** The flags of `swale refresh`. It always reads every object and changes none, so no flag can choose another mode. */
export const REFRESH_FLAGS = {
  ...PLANNING,
  destroy: unlisted(DESTROY_MODE.destroy),
  "refresh-only": unlisted(PLANNING["refresh-only"]),
  refresh: unlisted(PLANNING.refresh),
  "minimal-refresh": unlisted(PLANNING["minimal-refresh"]),
  replace: unlisted(PLANNING.replace),
  invoke: unlisted(PLANNING.invoke),
  order: unlisted(PLANNING.order),
} as const;

export const QUERY_FLAGS = {
  "generate-config-out": {
    value: "FILE",
    help: "Write resource and import blocks to this new file, for the objects that are found.",
  },
  ...VARIABLES,
  ...INPUT,
  ...EVENTS,
  ...WARNINGS,
} as const;

/** The flags that the commands which make a plan have in common. */
export type PlanningFlag = keyof typeof PLANNING | keyof typeof DESTROY_MODE;
