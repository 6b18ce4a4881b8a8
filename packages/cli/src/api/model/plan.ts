import type { Value } from "./data.ts";
import type { RunOptions } from "./options.ts";
import type { ApplyResult, Counts, Diagnostic } from "./results.ts";

/** `no-op` is a change only where the object is moved or imported. `forget` drops it from the state alone. */
export type Action = "no-op" | "create" | "read" | "update" | "replace" | "delete" | "forget";

/** What a plan does to one object. */
export interface Change {
  readonly address: string;
  /** The resource type, such as `aws_instance`. */
  readonly type: string;
  readonly action: Action;
  /** Null where there is no object. */
  readonly before: Value;
  readonly after: Value;
  /** Set for a replacement that apply makes only if one of these arguments turns out to change. */
  readonly onlyIfChanged: readonly string[] | undefined;
  readonly movedFrom: string | undefined;
  readonly imported: boolean;
  /** The key of an object that a replacement has left behind. */
  readonly deposed: string | undefined;
}

/** What a plan does to one output of the root module. */
export interface OutputChange {
  readonly name: string;
  readonly action: "no-op" | "create" | "update" | "delete";
  readonly before: Value;
  readonly after: Value;
}

/** One run of an action. */
export interface Invocation {
  readonly address: string;
  /** The content of its `config` block. */
  readonly config: Value;
  /** The instance whose change runs it, and an event such as `after_create`. Undefined where `invoke` asks for it. */
  readonly trigger: { readonly address: string; readonly event: string } | undefined;
  /** Where `invoke` asks for an action that reads `caller`, the instance that it runs for. */
  readonly caller?: string | undefined;
}

/** An operation that takes a module's output before that module is complete, where Terraform would wait. */
export interface EarlyStart {
  readonly address: string;
  /** The first 20 of the instances that it does not wait for. */
  readonly leftBehind: readonly string[];
  readonly leftBehindCount: number;
}

/** Two addresses: where something is, and where it could move to. */
export interface Move {
  readonly from: string;
  readonly to: string;
}

/** An instance in one of many roots. */
export interface RootAddress {
  readonly root: string;
  readonly address: string;
}

/** An object that one root destroys, and the instance of another root that it could become. */
export interface MoveBetweenRoots {
  readonly from: RootAddress;
  readonly to: RootAddress;
}

/** One root's part in the moves between roots. */
export interface MovesBetweenRoots {
  readonly leaving: readonly MoveBetweenRoots[];
  readonly arriving: readonly MoveBetweenRoots[];
  readonly ambiguous: readonly { readonly from: readonly RootAddress[]; readonly to: readonly RootAddress[] }[];
  /** The moves that have to be made by hand. `obstacle` is as in the plan's JSON. */
  readonly obstructed: readonly (MoveBetweenRoots & { readonly obstacle: "import" | "removal" | "folder" })[];
}

/** What a plan destroys and creates although `moved` blocks would keep it. Nothing moves until they are in a file. */
export interface FoundMoves {
  /** The objects that satisfy a new instance as they are. */
  readonly moves: readonly Move[];
  /** The ends of the blocks that move them. One block may serve a whole resource or module. */
  readonly blocks: readonly Move[];
  /** The objects that satisfy no new instance, and that a block takes along with their module. */
  readonly carried: readonly Move[];
  /** Objects and instances that match in more than one way. No block is written for them. */
  readonly ambiguous: readonly { readonly from: readonly string[]; readonly to: readonly string[] }[];
  /** The matches for which a block would contradict one that the configuration has, or show a secret key. */
  readonly obstructed: readonly Move[];
  /** Undefined unless this is one of many roots, and has a part in a move between them. */
  readonly betweenRoots: MovesBetweenRoots | undefined;
  /** What `swale plan -generate-moves-out` writes. Empty where there is no block. */
  readonly source: string;
}

/** Why an address gets its action. It holds names, and never a value. */
export interface Explanation {
  /** The instances that get the same action for the same reason. The rest describes the first. */
  readonly addresses: readonly string[];
  /** As in `swale why -json`, such as `create_because_not_in_state`. */
  readonly reason: string;
  readonly attributes: readonly { readonly name: string; readonly forcesReplacement: boolean }[];
  /** The nearest instances whose operations come first. */
  readonly waitsFor: readonly string[];
  /** All of it as `swale why` prints it. */
  readonly text: string;
}

/** What can be read of a plan. It holds no lock and no provider, so it needs no closing. */
export interface PlanView {
  /** 1, or the number of a later round of the same `apply`. */
  readonly round: number;
  /** Whether it would change an object, an address or an output, run an action, or leave work deferred. */
  readonly hasChanges: boolean;
  readonly counts: Counts;
  /** Sorted by address. Objects that stay as they are do not appear. */
  readonly changes: readonly Change[];
  /** What the refresh found changed or gone. */
  readonly drift: readonly Change[];
  readonly outputs: readonly OutputChange[];
  readonly invocations: readonly Invocation[];
  /** The addresses that wait for a later round. */
  readonly deferred: readonly string[];
  /** The worst case of each object that later rounds may delete or replace. `counts` and `changes` leave these out. */
  readonly laterDestroys: readonly Change[];
  readonly earlyStarts: readonly EarlyStart[];
  /** Undefined where the plan has found none. */
  readonly foundMoves: FoundMoves | undefined;
  readonly warnings: readonly Diagnostic[];
  /** What `swale show` prints. */
  text(): Promise<string>;
  /** What `swale show -json` prints. It holds sensitive values. */
  json(): Promise<string>;
  /** A key that the address leaves out means every instance. */
  why(address: string): Promise<Explanation[]>;
}

/** A plan that can be saved and applied. */
export interface Plan extends PlanView {
  /** Writes the file that `swale plan -out` would. It holds sensitive values. */
  save(path: string): Promise<void>;
  /** Does what the plan holds and no more, unless the state has changed since. Give ephemeral variables again. */
  apply(options?: RunOptions): Promise<ApplyResult>;
}
