import type { Backend } from "@swale/state";
import type { StateFileFlags } from "./local/backend.ts";
import type { RemoteOptions } from "./remote/service.ts";
import type { BackendArguments } from "./settings/arguments.ts";
import type { ArgumentTypes } from "./settings/types.ts";

/** What a command gives to any backend besides its arguments. Each backend reads the part that concerns it. */
export type BackendOptions = RemoteOptions & StateFileFlags;

/** Terraform 1.15.5 or OpenTofu 1.11.5. */
export type Peer = "terraform" | "opentofu";

/** Where one peer's arguments for a backend are not those of its descriptor. */
export interface PeerArguments {
  /** The arguments that it does not have. `a.b` is the attribute `b` of the argument `a`. */
  readonly lacks?: readonly string[];
  /** The nested blocks that are a list in the descriptor, and an object in this peer. */
  readonly singleBlocks?: readonly string[];
}

/** One type of backend, for `backend` blocks and `terraform_remote_state` alike. */
export interface BackendDescriptor {
  /** The label of its `backend` block. */
  readonly name: string;
  /** Every argument that Terraform or OpenTofu accepts in the block. */
  readonly arguments: ArgumentTypes;
  /** Those of the arguments that are written as a nested block. Each is an object, or a list of at most one. */
  readonly blocks?: readonly string[];
  /** A peer that is left out has just these arguments. */
  readonly peers?: Readonly<Partial<Record<Peer, PeerArguments>>>;
  /** Checks the arguments, and throws a `StateError` if they are not valid. It contacts no service yet. */
  open(given: BackendArguments, options: BackendOptions): Backend;
}
