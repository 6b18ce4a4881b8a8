import { ANY_KEY, BUILTIN_PROVIDER } from "@swale/addresses";
import type { Plan, ResourceChange } from "@swale/engine";
import { State, storedObject } from "@swale/state";
import { attributeStep, indexStep, JsonNumber, numbers, SENSITIVE, types, values, withMarks } from "@swale/values";

const file = { name: "main.tf", text: "# é\r\ncount = var.n\n" };
const range = { file, start: 13, end: 18 };
const module = [{ name: "m", key: "k" }];
const address = { module, mode: "managed", type: "a_b", name: "c", key: 0 } as const;
const provider = { module: ["m"], source: BUILTIN_PROVIDER, alias: "x", key: "eu" };

export const EXTRA = { backend: { type: "local" }, big: new JsonNumber("123456789012345678901") };

/** A plan that uses every part of format version 2. The fixture was saved from it, so it must not change. */
export function samplePlan(): Plan {
  const plan = sampleOfVersion1();
  const [change] = plan.changes;
  const [deferral] = plan.deferred;
  const existing = { before: change.before, deposed: "00000002", fate: "key may go", unread: true } as const;
  return {
    ...plan,
    changes: [{ ...change, usesFormerProvider: true }],
    deferred: [{ ...deferral, cause: { ...deferral.cause, kind: "asked" }, requested: true, existing }],
    orderMode: "auto",
    earlyStarts: [{ address, leftBehind: [address], leftBehindCount: 21 }],
    triggered: [{ sources: [address], instances: [address] }],
  };
}

/** A plan of format version 2 with what it can say of replacements. Its fixture was saved from it, so it must not change. */
export function sampleOfReplacements(): Plan {
  const plan = samplePlan();
  const [change] = plan.changes;
  const condition = { evaluated: ["tags"], config: change.before, lasting: ["id"], followsAnother: true };
  const cause = { kind: "variable", name: "var.n", range: undefined, root: "network" } as const;
  return {
    ...plan,
    changes: [
      { ...change, reason: "replace_because_attached" },
      { ...change, condition },
      { ...change, outright: "source" },
    ],
    causes: [{ causes: [cause], partial: false, certain: true, replacements: 3, deletes: 0, conditional: 1 }],
  };
}

/** What the fixture of version 1 holds. */
export function sampleOfVersion1(): Plan {
  const priorState = new State();
  priorState.apply({ kind: "put", address, provider, object: storedObject({ attributes: { id: "a\n b" } }) });
  const before = values.object({ id: values.string("a\n b"), tags: values.null(types.map(types.string)) });
  const after = values.object({
    id: values.unknown(types.string, { notNull: true, prefix: "i-" }),
    ports: withMarks(values.set(types.number, [values.number(numbers.parse("0.1"))]), SENSITIVE),
    tags: values.map(types.list(types.bool), { t: values.list(types.bool, [values.true]) }),
  });
  const change: ResourceChange = {
    address,
    previousAddress: { ...address, key: undefined },
    deposed: "00000001",
    provider,
    action: "delete-then-create",
    reason: "replace_because_cannot_update",
    before,
    after,
    beforeIdentity: before,
    afterIdentity: values.emptyObject,
    replacePaths: [[attributeStep("tags"), indexStep("t")]],
    private: Uint8Array.of(0, 255),
    follows: ["a_b.d[1]"],
    importing: { id: "i", identity: before },
    generatedConfig: "resource {}",
  };
  const problem = { severity: "error", summary: "S", detail: "D", subject: range } as const;
  const cause = { kind: "provider", block: "a_b.c", range, errors: [problem] } as const;
  return {
    mode: "normal",
    round: 2,
    timestamp: "2026-01-02T03:04:05Z",
    workspace: "staging",
    configuration: {
      files: { [file.name]: file.text },
      modules: { "": { directory: "." }, m: { directory: "m", source: "./m" } },
    },
    variables: new Map([["n", values.tuple([values.number(1)])]]),
    ephemeralVariables: ["token"],
    targets: [{ kind: "module", module }],
    excludes: [{ kind: "resource", ...address }],
    basis: { lineage: "l", serial: 7 },
    priorState,
    changes: [change],
    drift: [{ address, provider, action: "delete", before, after: values.null(), replacePaths: [] }],
    relevantAttributes: [{ address, path: [attributeStep("id")] }],
    outputs: [
      { name: "o", action: "update", before, after: values.dynamic, beforeSensitive: false, afterSensitive: true },
    ],
    deferred: [{ address: { ...address, key: ANY_KEY }, cause, direct: true, preview: change }],
    unsettled: [],
    held: [{ change, dependents: [address] }],
    checks: [
      {
        kind: "check",
        address: "check.c",
        status: "fail",
        objects: [{ address: "check.c", status: "fail", failureMessages: ["m"] }],
      },
    ],
    order: {
      steps: [
        {
          kind: "value",
          name: "a_b.c",
          subject: { module, kind: "resource", name: "a_b.c" },
          keys: [0, "k", undefined],
          waits: [],
          via: [],
        },
        { kind: "create", name: "a_b.c[0]", change: 0, waits: [0, 0], via: [range, undefined] },
      ],
    },
    orderMode: "instances",
    earlyStarts: [],
    triggered: [],
    errored: false,
  };
}
