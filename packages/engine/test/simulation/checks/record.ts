import { formatInstance } from "@swale/addresses";
import type { ConvergeResult, Plan, ResourceChange } from "@swale/engine";
import type { Diagnostic } from "@swale/syntax";
import { toPlain } from "@swale/values";
import { blockAddress, withoutKeys } from "../description/addresses.ts";
import type { Layout } from "../description/layout.ts";
import { isResource, type Resource } from "../description/program.ts";
import type { Command } from "../generate/history.ts";
import type { BlockGraph } from "../model/block-graph.ts";
import type { Entry, Facts, Ledger } from "../model/ledger.ts";

/** A provider call that changes an object, or reads a data source during apply. */
export interface Operation {
  kind: "create" | "update" | "delete" | "read";
  address: string;
  id: string | undefined;
  round: number;
  /** Places in the one sequence of all starts and ends. */
  start: number;
  end?: number;
  failed?: boolean;
  /** The write-only password that it was given. */
  secret?: string | undefined;
  /** What the provider made of it. */
  result?: Facts;
}

/** An object as it was when the command began, with what the state then recorded of it. */
export interface Standing extends Entry {
  dependencies: readonly string[];
  /** The ids of the objects that it follows inside a cycle of blocks. */
  after: string[];
  createBeforeDestroy: boolean;
  /** The alias of its provider configuration. */
  provider: string | undefined;
}

/** All that is known of one command, for the checks to judge. */
export interface CommandRecord {
  layout: Layout;
  graph: BlockGraph;
  ledger: Ledger;
  command: Command;
  legacy: boolean;
  /** The addresses given to `-target` or `-exclude`, and to `-replace`. */
  limit: string | undefined;
  replace: string | undefined;
  /** Whether the state was in step with the last program, and no object has a new address since. */
  isCalm: boolean;
  before: Map<string, Standing>;
  /** The earlier commands of the loop that this one goes on with. */
  earlier: CommandRecord[];
  /** The plans that were applied, one for each round. */
  plans: Plan[];
  /** The plan of the round before which the command stopped. Its warnings are shown. */
  unapplied?: Plan;
  operations: Operation[];
  /** The conditional replacements that apply has dropped. */
  kept: Set<string>;
  diagnostics: Diagnostic[];
  injectedFailures: number;
  outcome: ConvergeResult["outcome"];
  /** No error, and nothing left deferred. */
  readonly complete: boolean;
}

/** The block of a resource instance, if the program still has it. */
export function blockAt({ layout }: CommandRecord, address: string): Resource | undefined {
  return layout.all.filter(isResource).find((each) => blockAddress(layout, each) === withoutKeys(address));
}

/** Whether the provider configuration of this name reads the block of this instance, directly or not. */
export function configures(record: CommandRecord, address: string, provider: string | undefined): boolean {
  const block = blockAt(record, address);
  if (!block || !provider || !record.layout.find(provider)) return false;
  return record.graph.upstream(provider).has(block.name);
}

/** The id of the object that a change starts from, if there is one. */
export const idOf = ({ before }: ResourceChange): string | undefined => (toPlain(before) as { id: string } | null)?.id;

/** Whether a change is a conditional replacement that apply has dropped, and so is an update at most. */
export const isKept = ({ kept }: CommandRecord, { address, condition }: ResourceChange): boolean =>
  condition !== undefined && kept.has(formatInstance(address));

export const NOT_BELIEVED = "An object could not be found";

/** Whether drift took this object, and the provider that said so was not believed. A destroy then deletes it in vain. */
export function isPhantom({ command, before, diagnostics }: CommandRecord, id: string | undefined): boolean {
  if (command.mode !== "destroy" || !command.drift || id === undefined || before.has(id)) return false;
  return diagnostics.some(({ summary }) => summary === NOT_BELIEVED);
}

export const describe = ({ kind, address }: Pick<Operation, "kind" | "address">): string => `the ${kind} of ${address}`;

export const isReplacement = (action: string): boolean => action.includes("-then-");
