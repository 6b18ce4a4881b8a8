import { emptyValue, impliedType, nullWriteOnly, type BlockSchema } from "@swale/provider";
import type { ApplyReply, ApplyRequest, CallReply, CallRequest, IdentityReply, ImportReply } from "@swale/provider";
import type { ImportRequest, LeaseReply, MoveRequest, ObjectReply, OpenReply, PlanReply } from "@swale/provider";
import type { PlanRequest, Provider, ReadRequest, Reply, ResourceConfigRequest, SchemaReply } from "@swale/provider";
import type { ListReply, StateReply, UpgradeRequest, ValidateResourceRequest } from "@swale/provider";
import { fromJson, values, type Value } from "@swale/values";
import { Inventor, leaveOpen, type Open } from "./made-up.ts";

/** How a mock makes up one object. */
export interface Invention {
  readonly block: BlockSchema;
  /** The values that the test gives for computed attributes, and the place where it does. */
  readonly given: Value | undefined;
  readonly origin: string;
  /** Whether they are known in the plan already. */
  readonly duringPlan: boolean;
  /** Whether they also replace the values of an object that an earlier run made. */
  readonly rewrites: boolean;
  readonly seed: string;
}

const FINE: Reply = { diagnostics: [] };

/**
 * Answers for a provider without touching anything. The real one still checks arguments and runs functions, which need
 * no configuration. A mock never asks for a replacement, and an update keeps the computed values.
 */
export class MockProvider implements Provider {
  readonly #real: Provider;
  readonly #inventionFor: (type: string) => Invention;

  constructor(real: Provider, inventionFor: (type: string) => Invention) {
    this.#real = real;
    this.#inventionFor = inventionFor;
  }

  schema(): Promise<SchemaReply> {
    return this.#real.schema();
  }

  validateResource(request: ValidateResourceRequest): Promise<Reply> {
    return this.#real.validateResource(request);
  }

  callFunction(request: CallRequest): Promise<CallReply> {
    return this.#real.callFunction(request);
  }

  moveState(request: MoveRequest): Promise<ObjectReply> {
    return this.#real.moveState(request);
  }

  async upgradeState({ type, json }: UpgradeRequest): Promise<StateReply> {
    const stored = fromJson(json ?? null, impliedType(this.#inventionFor(type).block));
    return { ...FINE, state: stored.ok ? stored.value : values.null() };
  }

  async upgradeIdentity(): Promise<IdentityReply> {
    return { ...FINE, identity: undefined };
  }

  async read({ type, state, private: bytes, identity }: ReadRequest): Promise<ObjectReply> {
    const read = this.#inventionFor(type).rewrites ? this.#fill(type, state, "given") : { ...FINE, state };
    return { ...read, private: bytes, identity };
  }

  async plan({ type, prior, proposed, private: bytes, identity }: PlanRequest): Promise<PlanReply> {
    const { block, duringPlan } = this.#inventionFor(type);
    const rest = { ...FINE, private: bytes, identity, requiresReplace: [], legacyTypeSystem: false };
    const stored = nullWriteOnly(block, proposed);
    if (prior.kind !== "null") return { ...rest, planned: stored };
    if (!duringPlan) return { ...rest, planned: leaveOpen(block, stored) };
    const { state, diagnostics } = this.#fill(type, stored, "null");
    return { ...rest, planned: state, diagnostics };
  }

  async apply({ type, planned, private: bytes, identity }: ApplyRequest): Promise<ApplyReply> {
    const { state, diagnostics } = this.#fill(type, planned, "unknown");
    const made = diagnostics.length > 0 ? values.null(planned.type) : state;
    return { state: made, diagnostics, private: bytes, identity, legacyTypeSystem: false };
  }

  async importState({ type }: ImportRequest): Promise<ImportReply> {
    const { state, diagnostics } = this.#fill(type, emptyValue(this.#inventionFor(type).block), "null");
    return { objects: [{ type, state }], diagnostics };
  }

  async readDataSource({ type, config }: ResourceConfigRequest): Promise<StateReply> {
    return this.#fill(type, config, "null");
  }

  async openEphemeral({ type, config }: ResourceConfigRequest): Promise<OpenReply> {
    const { state, diagnostics } = this.#fill(type, config, "null");
    return { result: state, diagnostics };
  }

  // The real provider belongs to the pool, which starts, stops and ends it.
  warmUp(): void {}
  readonly validateProvider = async (): Promise<Reply> => FINE;
  readonly configure = async (): Promise<Reply> => FINE;
  readonly renewEphemeral = async (): Promise<LeaseReply> => FINE;
  readonly closeEphemeral = async (): Promise<Reply> => FINE;
  readonly planAction = async (): Promise<Reply> => FINE;
  readonly invokeAction = async (): Promise<Reply> => FINE;
  readonly listObjects = async (): Promise<ListReply> => ({ ...FINE, objects: [] });
  readonly stop = async (): Promise<Reply> => FINE;
  async close(): Promise<void> {}

  #fill(type: string, object: Value, open: Open): StateReply {
    const { block, given, seed, origin } = this.#inventionFor(type);
    const inventor = new Inventor(seed, origin);
    return { state: inventor.fill(block, object, given, open), diagnostics: inventor.diagnostics };
  }
}
