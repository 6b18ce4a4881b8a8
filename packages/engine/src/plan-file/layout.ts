import type { CheckedObject, CheckResult, CheckStatus } from "@swale/state";
import type { Diagnostic, DiagnosticValue, SourceRange } from "@swale/syntax";
import type { Value } from "@swale/values";
import type { ChangedData } from "../model/causes.ts";
import type {
  EarlyStart,
  Order,
  OrderMode,
  Reconsideration,
  Step,
  StepBase,
  StepKind,
  StepSubject,
  ValueWork,
} from "../model/order.ts";
import type {
  Action,
  ActionReason,
  Deferral,
  DeferralCause,
  ExistingObject,
  HeldDelete,
  Importing,
  OutputChange,
  Plan,
  PlanMode,
  OutrightReason,
  ReplacementCondition,
  ResourceChange,
  Triggered,
} from "../model/plan.ts";
import { causeGroupCodec } from "./causes.ts";
import {
  bytes,
  dictionary,
  flag,
  integer,
  list,
  malformed,
  mapOf,
  optional,
  record,
  text,
  word,
  type Codec,
} from "./codec.ts";
import { foundMovesCodec } from "./found-moves.ts";
import { invocationCodec } from "./invocations.ts";
import { addressCodecs, key, rangeCodec, type AddressCodecs } from "./places.ts";
import type { Table } from "./table.ts";
import { pathCodec, valueCodec } from "./values.ts";

type Snapshot = Plan["configuration"];
type Range = Codec<SourceRange | undefined>;

/** The configuration and the state have sections of their own. */
export type PlanBody = Omit<Plan, "configuration" | "priorState">;

export function snapshotCodec(): Codec<Snapshot> {
  const location = record<Snapshot["modules"][string]>({
    directory: text,
    source: optional(text),
    version: optional(text),
    requirements: optional(dictionary(text)),
  });
  return record<Snapshot>({ files: dictionary(text), modules: dictionary(location) });
}

function changeCodec(table: Table, { instance, provider }: AddressCodecs, value: Codec<Value>): Codec<ResourceChange> {
  const action = word<Action>({
    "no-op": true,
    create: true,
    read: true,
    update: true,
    delete: true,
    "delete-then-create": true,
    "create-then-delete": true,
    forget: true,
    "forget-then-create": true,
  });
  const reason = word<ActionReason>({
    replace_because_tainted: true,
    replace_because_cannot_update: true,
    replace_because_attached: true,
    replace_by_request: true,
    replace_by_triggers: true,
    delete_because_no_resource_config: true,
    delete_because_no_module: true,
    delete_because_wrong_repetition: true,
    delete_because_count_index: true,
    delete_because_each_key: true,
    delete_because_enabled_false: true,
    delete_because_no_move_target: true,
    read_because_config_unknown: true,
    read_because_dependency_pending: true,
    read_because_check_nested: true,
  });
  return record<ResourceChange>({
    address: instance,
    provider,
    action,
    before: value,
    after: value,
    replacePaths: list(pathCodec(value)),
    private: optional(table.share(bytes)),
    reason: optional(table.share(reason)),
    beforeIdentity: optional(value),
    afterIdentity: optional(value),
    previousAddress: optional(instance),
    deposed: optional(text),
    importing: optional(record<Importing>({ id: optional(text), identity: optional(value) })),
    generatedConfig: optional(text),
    follows: optional(list(text)),
    usesFormerProvider: optional(flag),
    keptBy: optional(list(text)),
    concealed: optional(list(pathCodec(value))),
    condition: optional(
      record<ReplacementCondition>({
        evaluated: list(text),
        config: value,
        lasting: optional(list(text)),
        followsAnother: optional(flag),
      }),
    ),
    outright: optional(
      word<OutrightReason>({ provisioner: true, actions: true, source: true, cycle: true, read: true }),
    ),
    publicAfter: optional(list(pathCodec(value))),
  });
}

function causeCodec(range: Range): Codec<DeferralCause> {
  const diagnostic = record<Omit<Diagnostic, "comparison" | "deprecated" | "deprecationOrigin" | "hidden">>({
    severity: word<Diagnostic["severity"]>({ error: true, warning: true }),
    summary: text,
    detail: text,
    subject: range,
    context: range,
    address: optional(text),
    values: optional(list(record<DiagnosticValue>({ name: text, description: text }))),
  });
  const kind = word<DeferralCause["kind"]>({
    count: true,
    for_each: true,
    enabled: true,
    import: true,
    provider: true,
    asked: true,
    ephemeral: true,
  });
  return record<DeferralCause>({ kind, block: text, range, errors: list(diagnostic) });
}

/** Every kind of step is stored as one row, with the fields of the other kinds left out. */
interface StepRow extends StepBase {
  readonly kind: StepKind;
  readonly change?: number | undefined;
  readonly subject?: StepSubject | undefined;
  readonly keys?: ValueWork["keys"];
  readonly invocation?: number | undefined;
}

function stepOf({ kind, change, subject, keys, invocation, ...base }: StepRow): Step {
  if (kind === "join") return { ...base, kind };
  if (kind === "invoke") return { ...base, kind, invocation: invocation ?? malformed("a step's invocation") };
  if (kind === "value") return { ...base, kind, subject: subject ?? malformed("a step's subject"), keys };
  return { ...base, kind, change: change ?? malformed("a step's change") };
}

function orderCodec({ module }: AddressCodecs, range: Range): Codec<Order> {
  const kind = word<StepKind>({
    create: true,
    update: true,
    read: true,
    delete: true,
    forget: true,
    value: true,
    unchanged: true,
    join: true,
    invoke: true,
  });
  const subject = record<StepSubject>({
    module,
    kind: word<StepSubject["kind"]>({
      variable: true,
      local: true,
      output: true,
      resource: true,
      call: true,
      check: true,
      validation: true,
    }),
    name: text,
  });
  const row = record<StepRow>({
    kind,
    name: text,
    waits: list(integer),
    via: list(range),
    change: optional(integer),
    subject: optional(subject),
    keys: optional(list(key)),
    invocation: optional(integer),
  });
  const step: Codec<Step> = { encode: row.encode, decode: (json) => stepOf(row.decode(json)) };
  const reconsideration = record<Reconsideration>({ after: integer, maker: integer, replacing: list(integer) });
  return record<Order>({ steps: list(step), reconsiderations: optional(list(reconsideration)) });
}

function checkCodec(): Codec<CheckResult> {
  const status = word<CheckStatus>({ pass: true, fail: true, error: true, unknown: true });
  const object = record<CheckedObject>({ address: text, status, failureMessages: list(text) });
  return record<CheckResult>({ kind: text, address: text, status, objects: list(object) });
}

export function bodyCodec(table: Table, snapshot: Snapshot): Codec<PlanBody> {
  const addresses = addressCodecs(table);
  const { instance, target } = addresses;
  const value = valueCodec(table);
  const range = rangeCodec(table, snapshot.files);
  const change = changeCodec(table, addresses, value);
  const output = record<OutputChange>({
    name: text,
    action: word<OutputChange["action"]>({ "no-op": true, create: true, update: true, delete: true }),
    before: value,
    after: value,
    beforeSensitive: flag,
    afterSensitive: flag,
    concealed: optional(flag),
  });
  const cause = table.share(causeCodec(range));
  const fate = word<ExistingObject["fate"]>({ "key may go": true, "block is gone": true, stays: true });
  return record<PlanBody>({
    mode: word<PlanMode>({ normal: true, destroy: true, "refresh-only": true }),
    round: integer,
    timestamp: text,
    workspace: text,
    errored: flag,
    basis: record<Plan["basis"]>({ lineage: text, serial: integer }),
    variables: mapOf(value),
    ephemeralVariables: list(text),
    targets: list(target),
    excludes: list(target),
    changes: list(change),
    drift: list(change),
    relevantAttributes: list(record<Plan["relevantAttributes"][number]>({ address: instance, path: pathCodec(value) })),
    outputs: list(output),
    deferred: list(
      record<Deferral>({
        address: instance,
        cause,
        direct: flag,
        preview: optional(change),
        requested: optional(flag),
        existing: optional(
          record<ExistingObject>({
            before: value,
            fate,
            deposed: optional(text),
            unread: optional(flag),
            skipsDestroy: optional(flag),
          }),
        ),
      }),
    ),
    unsettled: list(cause),
    held: list(record<HeldDelete>({ change, dependents: list(instance) })),
    checks: list(checkCodec()),
    order: orderCodec(addresses, range),
    orderMode: word<OrderMode>({ auto: true, instances: true, blocks: true }),
    earlyStarts: list(record<EarlyStart>({ address: instance, leftBehind: list(instance), leftBehindCount: integer })),
    triggered: list(record<Triggered>({ sources: list(instance), instances: list(instance) })),
    invocations: optional(list(invocationCodec(addresses, value))),
    actionsDeferredFor: optional(list(instance)),
    unreadCount: optional(integer),
    foundMoves: optional(foundMovesCodec(addresses, value)),
    causes: optional(list(causeGroupCodec(range))),
    changedData: optional(list(record<ChangedData>({ address: instance, paths: list(pathCodec(value)) }))),
    secretKeys: optional(list(text)),
  });
}
