import { displayProviderSource, type InstanceAddress, type ProviderConfigAddress } from "@swale/addresses";
import type { Resource } from "@swale/config";
import type { EarlierGzip } from "@swale/eval";
import {
  impliedType,
  type Deferrable,
  type DeferrableReply,
  type Provider,
  type Reply,
  type ResourceSchema,
  type Violation,
} from "@swale/provider";
import { formatSlot, type Slot } from "@swale/state";
import { error, hasErrors, type Diagnostic } from "@swale/syntax";
import { formatPath, markPaths, SENSITIVE, valueAt, values, withMarks, type Path, type Value } from "@swale/values";
import type { OperationEvent, RefreshEvent } from "../model/events.ts";
import type { Host } from "../model/host.ts";
import type { BoundProvider } from "../providers/bound.ts";
import { hiding, placeDiagnostics } from "../providers/diagnostics.ts";
import { pathsHolding } from "../secrets/derived.ts";
import type { UnmarkedSecrets } from "../secrets/unmarked-secrets.ts";

/** An object as a provider last described it. */
export interface LiveObject {
  /** With its marks. */
  readonly value: Value;
  readonly private?: Uint8Array | undefined;
  readonly identity?: Value | undefined;
}

type ClientFields = Pick<
  ObjectClient,
  | "host"
  | "address"
  | "deposed"
  | "bound"
  | "provider"
  | "schema"
  | "resource"
  | "providerMeta"
  | "earlierGzip"
  | "secrets"
>;

interface About extends Slot {
  readonly provider: ProviderConfigAddress;
  readonly time: number;
}

/** What the start and the end of an operation both say. */
export interface Underway extends Pick<OperationEvent, "operation" | "step"> {
  readonly idle?: boolean;
}

/**
 * One object and the provider that serves it. Functions that take a client give undefined where they fail, and leave
 * their diagnostics here: whether those stop the command, defer the object or only warn is for the caller to decide.
 */
export class ObjectClient {
  readonly host: Host;
  readonly address: InstanceAddress;
  readonly deposed: string | undefined;
  readonly bound: BoundProvider;
  /** What answers for this object: the bound provider, unless a test has put something in its place. */
  readonly provider: Provider;
  readonly schema: ResourceSchema;
  /** Its block, if it still has one. */
  readonly resource: Resource | undefined;
  readonly providerMeta: Value | undefined;
  readonly earlierGzip: EarlierGzip;
  readonly secrets: UnmarkedSecrets;
  readonly diagnostics: Diagnostic[] = [];
  /** Whether a call that fails is repeated with the offer to defer. Only a plan that can defer the object sets this. */
  offersDeferral = false;
  /** Whether the provider has taken that offer. */
  askedToDefer = false;
  /** The parts of this object that come from an unmarked secret, each with a mark. */
  #concealed: readonly Value[] = [];

  constructor(fields: ClientFields) {
    this.host = fields.host;
    this.address = fields.address;
    this.deposed = fields.deposed;
    this.bound = fields.bound;
    this.provider = fields.provider;
    this.schema = fields.schema;
    this.resource = fields.resource;
    this.providerMeta = fields.providerMeta;
    this.earlierGzip = fields.earlierGzip;
    this.secrets = fields.secrets;
  }

  get type(): string {
    return this.address.type;
  }

  get name(): string {
    return formatSlot(this);
  }

  /** Whether the command has been interrupted, after which no provider is asked anything new. */
  get isCancelled(): boolean {
    return this.host.signal?.aborted ?? false;
  }

  /** No object. */
  get none(): Value {
    return values.null(impliedType(this.schema.block));
  }

  /** Keeps these parts of the object or of its arguments out of the events and diagnostics that follow. */
  conceal(value: Value, paths: readonly Path[] | undefined): void {
    if (!paths?.length) return;
    const parts = paths.flatMap((path) => valueAt(value, path) ?? []);
    this.#concealed = [...this.#concealed, ...parts.map((part) => withMarks(part, SENSITIVE))];
  }

  #shown(object: Value): Value {
    return this.#concealed.length > 0 ? markPaths(object, pathsHolding(object, this.#concealed), SENSITIVE) : object;
  }

  /** The fields that every event has. */
  about(): About {
    return { address: this.address, deposed: this.deposed, provider: this.bound.address, time: this.host.now() };
  }

  /** Nearly all events are of these two kinds, which are therefore made without a spread. */
  tellOfRefresh(type: RefreshEvent["type"], object: Value): void {
    const { address, deposed, host } = this;
    host.emit({ type, address, deposed, provider: this.bound.address, time: host.now(), object: this.#shown(object) });
  }

  tellOfOperation(type: OperationEvent["type"], { operation, step, idle }: Underway, value: Value): void {
    const { address, deposed, host } = this;
    const object = this.#shown(value);
    const event = { type, address, deposed, provider: this.bound.address, time: host.now(), operation, step, object };
    host.emit(idle ? { ...event, idle } : event);
  }

  /** Makes a call that a provider may defer. The first reply stands, whatever a second one says. */
  async ask<R extends DeferrableReply>(call: (offer: Deferrable) => Promise<R>): Promise<R> {
    const reply = await call({});
    if (this.offersDeferral && hasErrors(reply.diagnostics) && !this.isCancelled)
      this.askedToDefer = (await call({ deferralAllowed: true })).deferred === true;
    return reply;
  }

  /** Takes on what another client of the same object has been answered. */
  adoptAnswersOf(other: ObjectClient): void {
    this.diagnostics.push(...other.diagnostics);
    this.askedToDefer ||= other.askedToDefer && this.offersDeferral;
  }

  /** Takes a reply's diagnostics, and says whether the call succeeded. `sent` holds the secrets to keep out of them. */
  checkReply({ diagnostics }: Reply, ...sent: Value[]): boolean {
    if (diagnostics.length === 0) return true;
    const { resource, schema, name } = this;
    const place = {
      body: resource?.body,
      schema: schema.block,
      range: resource?.range,
      value: values.tuple([...sent, ...this.#concealed]),
      address: name,
    };
    this.diagnostics.push(...placeDiagnostics(diagnostics, place));
    return !hasErrors(diagnostics);
  }

  fail(summary: string, detail: string): undefined {
    const shown = hiding(values.tuple(this.#concealed))(detail);
    this.diagnostics.push({ ...error(summary, shown, this.resource?.range), address: this.name });
    return undefined;
  }

  /** Reports a breach of the provider's contract. `did` says what it did, as in "planned an invalid value". */
  blame(summary: string, did: string, violations: readonly Violation[] = []): undefined {
    const remedy = "This is a bug in the provider. Please report it to the provider's authors.";
    return this.fail(summary, `${this.#describe(did, violations)}\n\n${remedy}`);
  }

  /** Says whether a reply may stand. The legacy SDK cannot keep the contract, so its breaches are only logged. */
  checkViolations(legacy: boolean, summary: string, did: string, violations: readonly Violation[]): boolean {
    if (violations.length === 0) return true;
    if (legacy) this.host.log?.(`${this.#describe(did, violations)} This is tolerated, since it uses the legacy SDK.`);
    else this.blame(summary, did, violations);
    return legacy;
  }

  #describe(did: string, violations: readonly Violation[]): string {
    const list = violations.map(({ path, message }) => `\n  ${formatPath(path) || "the object"}: ${message}`).join("");
    return `For ${this.name}, the provider ${displayProviderSource(this.bound.address.source)} ${did}${list ? `:${list}` : "."}`;
  }
}
