import type { InstanceAddress, ProviderConfigAddress } from "@swale/addresses";
import type { Diagnostic } from "@swale/syntax";
import type { Value } from "@swale/values";
import type { InvocationTrigger } from "./actions.ts";
import type { OperationKind } from "./order.ts";

interface AboutInstance {
  readonly address: InstanceAddress;
  readonly deposed?: string | undefined;
  readonly provider: ProviderConfigAddress;
  /** By the host's clock, in milliseconds. */
  readonly time: number;
}

/** `object` keeps its marks, so a listener can show its `id` unless that is sensitive. */
export interface RefreshEvent extends AboutInstance {
  readonly type: "refresh-start" | "refresh-complete" | "refresh-failed";
  readonly object: Value;
}

/** A change to an object, or the read of a data source, which may also happen while planning. */
export interface OperationEvent extends AboutInstance {
  readonly type: "operation-start" | "operation-complete" | "operation-failed";
  readonly operation: OperationKind;
  /** The object before the operation at its start, and after it at its end. */
  readonly object: Value;
  /** The index in the plan's order; undefined for a read while planning. */
  readonly step: number | undefined;
  /** Set for an update whose unknown values turned out to be the old ones. The peers neither show nor count it. */
  readonly idle?: true;
}

/** An object is fetched for import while planning (`prepare`), and enters the state while applying. */
export interface ImportEvent extends AboutInstance {
  readonly type: "import-prepare" | "import-start" | "import-complete";
  readonly id: string | undefined;
}

/** The start or the end of one provisioner. */
export interface ProvisionEvent extends AboutInstance {
  readonly type: "provision-start" | "provision-complete" | "provision-failed";
  readonly provisioner: string;
}

/** Where the provisioner's configuration is sensitive or ephemeral, `line` only says that output is suppressed. */
export interface ProvisionOutputEvent extends AboutInstance {
  readonly type: "provision-output";
  readonly provisioner: string;
  readonly line: string;
}

/** The opening, renewal or closing of an ephemeral resource. */
export interface EphemeralEvent extends AboutInstance {
  readonly type: "ephemeral-start" | "ephemeral-complete" | "ephemeral-failed";
  readonly operation: "open" | "renew" | "close";
}

/** An action starts, sends a message, or ends. `address` is the action's. */
export interface ActionEvent extends AboutInstance {
  readonly type: "action-start" | "action-progress" | "action-complete" | "action-failed";
  /** Undefined under `-invoke`. */
  readonly trigger: InvocationTrigger | undefined;
  /** Under `-invoke`, the instance that an action which reads `caller` runs for. */
  readonly caller?: InstanceAddress | undefined;
  /** The index in the plan's order. */
  readonly step: number;
  /**
   * What the action has sent, or why it has failed; otherwise empty. Where its arguments are sensitive or ephemeral,
   * one message says that its output is suppressed.
   */
  readonly message: string;
}

/** A conditional replacement has turned out not to be needed. An update may follow. */
export interface KeptEvent extends AboutInstance {
  readonly type: "object-kept";
  /** The index in the plan's order of the create that is now an update. */
  readonly maker: number;
  /** The indexes of the steps that will not run. */
  readonly dropped: readonly number[];
}

/** A step of the order has failed, so nothing that waits for it will run. An operation can fail before it starts. */
export interface StepFailedEvent {
  readonly type: "step-failed";
  readonly step: number;
  /** An early look at errors that the result holds too. */
  readonly errors: readonly Diagnostic[];
  readonly time: number;
}

/** Progress. Diagnostics are results, not events. */
export type EngineEvent =
  | RefreshEvent
  | OperationEvent
  | ImportEvent
  | ProvisionEvent
  | ProvisionOutputEvent
  | EphemeralEvent
  | ActionEvent
  | KeptEvent
  | StepFailedEvent;
