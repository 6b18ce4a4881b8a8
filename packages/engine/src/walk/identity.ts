import {
  ANY_KEY,
  formatInstance,
  formatModuleInstance,
  formatProviderConfig,
  type InstanceAddress,
  type InstanceKey,
  type ModuleInstanceAddress,
  type ProviderConfigAddress,
} from "@swale/addresses";
import type { StepSubject } from "../model/order.ts";

/** What a cell stands for. Its name is printed from this. A name may serve as a key, but is never parsed. */
export type CellIdentity =
  | { readonly kind: "instance"; readonly address: InstanceAddress }
  /** A variable, local, output, expansion or check, which apply can find and evaluate again. */
  | { readonly kind: "value"; readonly subject: StepSubject }
  /** A provider's configuration, or the expansion of its `for_each`. */
  | { readonly kind: "provider" | "provider keys"; readonly address: ProviderConfigAddress }
  /**
   * A further cell of another: its value at sharp precision, a subexpression that is computed once, or in a cycle one of
   * its elements. `element` numbers the elements of one cell in the order of their evaluation.
   */
  | { readonly kind: "part"; readonly of: CellIdentity; readonly element?: number }
  /** What the reader of an output waits for inside its module instance, where that is less than the peers wait for. */
  | { readonly kind: "partial wait"; readonly output: StepSubject }
  /** Any other cell, such as one that only waits for a group of others. */
  | { readonly kind: "other"; readonly description: string };

/** The identity of a cell that nothing needs to recognise. */
export function described(description: string): CellIdentity {
  return { kind: "other", description };
}

/** The cell as a message shows it, such as `module.app["a"].local.name`. */
export function formatIdentity(identity: CellIdentity): string {
  switch (identity.kind) {
    case "instance":
      return formatInstance(identity.address);
    case "value":
      return formatSubject(identity.subject);
    case "provider":
    case "provider keys":
      return formatProviderConfig(identity.address);
    case "part":
      return formatIdentity(identity.of);
    case "partial wait":
      return `what is connected to ${formatSubject(identity.output)}`;
    case "other":
      return identity.description;
  }
}

/** What stands before a declaration's name where it is referred to. */
export const PREFIXES: Record<StepSubject["kind"], string> = {
  variable: "var.",
  validation: "var.",
  local: "local.",
  output: "output.",
  check: "check.",
  call: "module.",
  resource: "",
};

function formatSubject({ module, kind, name }: StepSubject): string {
  const local = PREFIXES[kind] + name;
  return module.length === 0 ? local : `${formatModuleInstance(module)}.${local}`;
}

/** Whether a cell stands for instances whose keys are unknown, or lies in such an instance of a module. */
export function isRepresentative(identity: CellIdentity): boolean {
  const hasAnyKey = (module: ModuleInstanceAddress): boolean => module.some(({ key }) => key === ANY_KEY);
  if (identity.kind === "instance") return identity.address.key === ANY_KEY || hasAnyKey(identity.address.module);
  return identity.kind === "value" && hasAnyKey(identity.subject.module);
}

/** The same cell with every instance key replaced. Undefined for a cell whose name is only a description. */
export function withKeys(identity: CellIdentity, replacement: InstanceKey): CellIdentity | undefined {
  const replace = (key: InstanceKey): InstanceKey => (key === undefined ? undefined : replacement);
  const inModule = (module: ModuleInstanceAddress): ModuleInstanceAddress =>
    module.map(({ name, key }) => ({ name, key: replace(key) }));
  switch (identity.kind) {
    case "instance": {
      const { address } = identity;
      return { kind: "instance", address: { ...address, module: inModule(address.module), key: replace(address.key) } };
    }
    case "value":
      return { kind: "value", subject: { ...identity.subject, module: inModule(identity.subject.module) } };
    case "provider":
    case "provider keys":
      return { kind: identity.kind, address: { ...identity.address, key: replace(identity.address.key) } };
    case "part":
      return withKeys(identity.of, replacement);
    default:
      return undefined;
  }
}
