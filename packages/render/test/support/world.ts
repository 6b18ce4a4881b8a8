import { loadConfiguration, memoryFiles } from "@swale/config";
import { Engine, type EngineEvent, type PlanOptions } from "@swale/engine";
import { builtinProvider, SimulatedCloud, type SimulatedOptions } from "@swale/provider";
import { diagnosticsText, PLAIN_STYLE, planJson, planText } from "@swale/render";
import { MemoryStore, type State } from "@swale/state";
import { hasErrors } from "@swale/syntax";

export type Source = string | Record<string, string>;

/** A state and a simulated cloud that last from one command to the next. */
export class World {
  readonly cloud;
  readonly store;
  readonly events: EngineEvent[] = [];
  #ids = 0;

  constructor(options: SimulatedOptions = {}, state?: State) {
    this.cloud = new SimulatedCloud(options);
    this.store = new MemoryStore(state);
  }

  async #run<T>(source: Source, use: (engine: Engine) => Promise<T>) {
    const loaded = loadConfiguration(memoryFiles(typeof source === "string" ? { "main.tf": source } : source));
    if (hasErrors(loaded.diagnostics)) throw new Error(diagnosticsText(loaded.diagnostics, PLAIN_STYLE));
    const builtin = () => builtinProvider({ newId: () => `id-${++this.#ids}` });
    const engine = new Engine(loaded.configuration, {
      provider: ({ type }) => (type === "sim" ? this.cloud.provider : builtin),
      provisioners: new Map(),
      files: undefined,
      workingDirectory: "/",
      workspace: "default",
      now: () => 0,
      emit: (event) => void this.events.push(event),
    });
    try {
      const result = await use(engine);
      const { schemas } = await engine.schemas(this.store.state);
      return { ...result, schemas, configuration: loaded.configuration };
    } finally {
      await engine.close();
    }
  }

  async plan(source: Source, options: PlanOptions = {}) {
    const { plan, diagnostics, schemas, configuration } = await this.#run(source, (engine) =>
      engine.plan(this.store.state, options),
    );
    if (!plan) throw new Error(diagnosticsText(diagnostics, PLAIN_STYLE));
    const rawJson = planJson(plan, schemas, configuration);
    return { plan, schemas, text: planText(plan, schemas, PLAIN_STYLE), rawJson, json: JSON.parse(rawJson) };
  }

  /** Applies every round, and gives the text of each round's plan. */
  async apply(source: Source, options: PlanOptions = {}) {
    const plans: Parameters<typeof planText>[0][] = [];
    const approve = async (plan: (typeof plans)[number]) => plans.push(plan) > 0;
    const { diagnostics, schemas, tally } = await this.#run(source, (engine) =>
      engine.converge({ ...options, store: this.store, approve }),
    );
    return { diagnostics, schemas, tally, rounds: plans.map((plan) => planText(plan, schemas, PLAIN_STYLE)) };
  }
}

/** Text written as an indented template literal, without that indent and its first and last line breaks. */
export function lines(text: string) {
  const body = text.replace(/^\n/, "").replace(/\n *$/, "");
  const indent = Math.min(...(body.match(/^ *(?=\S)/gm) ?? [""]).map((spaces) => spaces.length));
  return body.replace(new RegExp(`^ {0,${indent}}`, "gm"), "");
}
