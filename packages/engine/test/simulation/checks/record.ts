import type { Plan } from "@swale/engine";
import type { Diagnostic } from "@swale/syntax";
import type { Layout } from "../description/layout.ts";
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
  /** What the provider made of it. */
  result?: Facts;
}

/** An object as it was when the command began, with what the state then recorded of it. */
export interface Standing extends Entry {
  dependencies: readonly string[];
  /** The ids of the objects that it follows inside a cycle of blocks. */
  after: string[];
  createBeforeDestroy: boolean;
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
  plans: Plan[];
  operations: Operation[];
  diagnostics: Diagnostic[];
  injectedFailures: number;
  /** No error, and nothing left deferred. */
  complete: boolean;
}

export const describe = ({ kind, address }: Pick<Operation, "kind" | "address">): string => `the ${kind} of ${address}`;

export const isReplacement = (action: string): boolean => action.includes("-then-");
