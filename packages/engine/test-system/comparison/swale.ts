import { formatInstance, parseInstance, parseTarget } from "@swale/addresses";
import type { Plan, PlanOptions } from "@swale/engine";
import { builtinProvider } from "@swale/provider";
import { MemoryStore, stringifyState } from "@swale/state";
import type { Diagnostic } from "@swale/syntax";
import { isMapping, isWhollyKnown, toPlain, type Value } from "@swale/values";
import { load, withEngine } from "../../test/simulation/run/engine.ts";
import { actionLine, outputLine, UNKNOWN, waitsBetween, type Request, type Summary } from "./summary.ts";

const provider = () => builtinProvider({ remoteStates: { outputs: async () => new Map() } });

function refuseErrors(diagnostics: readonly Diagnostic[]): void {
  const found = diagnostics.find(({ severity }) => severity === "error");
  if (found) throw new Error(`swale refused: ${found.summary}. ${found.detail}`);
}

/** Runs a history's commands with the engine. */
export class Swale {
  readonly #store = new MemoryStore();

  apply({ files, mode, refresh, order, target, exclude, replace }: Request): Promise<Summary> {
    const store = this.#store;
    const [targets, excludes] = [target, exclude].map((each) => (each ? [parseTarget(each).value!] : []));
    const options: PlanOptions = {
      mode,
      refresh,
      targets,
      excludes,
      replace: replace ? [parseInstance(replace).value!] : [],
    };
    return withEngine(load(files), provider, async (engine) => {
      const makePlan = async (chosen: PlanOptions["order"]): Promise<Plan> => {
        const { plan, diagnostics } = await engine.plan(store.state, { ...options, order: chosen });
        refuseErrors(diagnostics);
        return plan!;
      };
      const coarse = await makePlan("blocks");
      const plan = order ? coarse : await makePlan("instances");
      refuseErrors((await engine.apply(plan, store)).diagnostics);
      const state = stringifyState({ lineage: "comparison", serial: 1, state: store.state });
      return { actions: actionsOf(plan), state, waits: waitsOf(coarse) };
    });
  }
}

const plain = (value?: Value) => (!value ? null : isWhollyKnown(value) ? toPlain(value) : UNKNOWN);

function actionsOf({ changes, outputs }: Plan): string[] {
  const lines = changes.map(({ address, previousAddress, deposed, action, reason, importing, after }) =>
    actionLine({
      address: formatInstance(address),
      deposed: deposed !== undefined,
      from: previousAddress && formatInstance(previousAddress),
      action,
      reason,
      imports: importing !== undefined,
      values: ["input", "triggers_replace"].map((name) =>
        plain(isMapping(after) ? after.entries.get(name) : undefined),
      ),
    }),
  );
  return [...lines, ...outputs.map(({ name, action, after }) => outputLine(name, action, plain(after)))];
}

function waitsOf({ order: { steps }, changes }: Plan): Set<string> {
  return waitsBetween(new Map(steps.map(({ waits }, index) => [index, waits])), (index) => {
    const { kind, change } = steps[index]!;
    const isOperation = ["create", "update", "read", "delete"].includes(kind);
    return isOperation ? `${kind} ${formatInstance(changes[change!]!.address)}` : undefined;
  });
}
