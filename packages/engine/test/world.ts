import { formatInstance, parseTarget } from "@swale/addresses";
import { loadConfiguration, memoryFiles } from "@swale/config";
import { Engine } from "@swale/engine";
import { reachable } from "@swale/graph";
import { builtinProvider, defineBlock, SimulatedCloud } from "@swale/provider";
import { MemoryStore } from "@swale/state";
import { positionAt } from "@swale/syntax";
import { fromPlain, toPlain, types } from "@swale/values";

/** `thing("a", "count = 2")` declares sim_thing.a. Unless a line names it, a last one does. */
export function thing(name, ...lines) {
  const named = lines.some((line) => line.startsWith("name = ")) ? lines : [...lines, 'name = "unnamed"'];
  return `resource "sim_thing" "${name}" {\n${named.join("\n")}\n}\n`;
}
export const call = (name, ...lines) => `module "${name}" {\nsource = "./m"\n${lines.join("\n")}\n}\n`;
export const output = (name, value, ...lines) => `output "${name}" {\nvalue = ${value}\n${lines.join("\n")}\n}\n`;
export const target = (text) => parseTarget(text).value;

/** Addresses without the type that nearly all have. */
export const short = (text) => text.replaceAll("sim_thing.", "").replaceAll('"', "");

export function describe({ severity, summary, detail, subject }) {
  const line = subject ? ` ${positionAt(subject.file, subject.start).line}` : "";
  return `${severity}${line}: ${summary}: ${detail}`;
}

/** A cloud and a state that last from one command to the next. Files are the text of main.tf, or a record. */
export class World {
  store = new MemoryStore();
  events = [];
  /** The commands that the provisioner `note` has run. One that starts with "fail" fails. */
  notes = [];
  controller = new AbortController();
  /** Stands for other root modules that have something left to do. */
  postponesRead = () => false;
  providersStarted = 0;
  /** What the file functions read. */
  disk = undefined;
  /** Changes each simulated provider as it starts. */
  alter = (provider) => provider;

  constructor(options = {}) {
    this.cloud = new SimulatedCloud(options);
  }

  async with(files, use, options = {}) {
    const loaded = loadConfiguration(memoryFiles(typeof files === "string" ? { "main.tf": files } : files), options);
    if (loaded.diagnostics.some(({ severity }) => severity === "error"))
      throw new Error(describe(loaded.diagnostics.at(-1)));
    const note = {
      schema: defineBlock({ attributes: { command: { type: types.string, required: true } } }),
      run: async ({ config, output: print }) => {
        const { command } = toPlain(config);
        this.notes.push(command);
        print(command);
        return command.startsWith("fail") ? [{ severity: "error", summary: "It failed", detail: command }] : [];
      },
    };
    const startSimulated = () => {
      this.providersStarted++;
      return this.alter(this.cloud.provider());
    };
    const engine = new Engine(loaded.configuration, {
      provider: ({ type }) => (type === "sim" ? startSimulated : builtinProvider),
      provisioners: new Map([["note", note]]),
      files: this.disk,
      workingDirectory: "/",
      workspace: "default",
      now: () => Date.now(),
      emit: (event) => this.events.push(event),
      signal: this.controller.signal,
      postponesRead: this.postponesRead,
    });
    try {
      return await use(engine);
    } finally {
      await engine.close();
    }
  }

  async validate(files) {
    return (await this.with(files, (engine) => engine.validate())).map(describe);
  }

  async plan(files, options = {}) {
    const { plan, diagnostics } = await this.with(files, (engine) => engine.plan(this.store.state, settings(options)));
    return { plan, problems: diagnostics.map(describe), actions: plan && actionsOf(plan) };
  }

  /** `operations` are in the order in which they finished. */
  async apply(files, { answers = [], ...options } = {}) {
    this.events.length = 0;
    const [rounds, warnings] = [[], []];
    const approve = async (plan, shown) => {
      warnings.push(...shown);
      return answers[rounds.push(plan) - 1] ?? true;
    };
    const result = await this.with(files, (engine) =>
      engine.converge({ ...settings(options), store: this.store, approve }),
    );
    const finished = this.events.filter(({ type, step }) => type === "operation-complete" && step !== undefined);
    return {
      ...result,
      rounds,
      problems: [...warnings, ...result.diagnostics].map(describe),
      operations: finished.map(({ operation, address }) => `${operation} ${short(formatInstance(address))}`),
    };
  }

  async applySaved(files, plan, options = {}) {
    const { diagnostics } = await this.with(files, (engine) => engine.apply(plan, this.store, settings(options)));
    return diagnostics.map(describe);
  }

  get addresses() {
    return this.store.state.instances().map(({ address }) => short(formatInstance(address)));
  }

  object(address) {
    return this.store.state.object(target(address));
  }

  output(name) {
    const stored = this.store.state.outputs.get(name);
    return stored && toPlain(stored.value);
  }
}

function settings({ variables = {}, ...options }) {
  return {
    ...options,
    variables: new Map(Object.entries(variables).map(([name, data]) => [name, { value: fromPlain(data) }])),
  };
}

export function actionsOf(plan) {
  const changes = plan.changes.filter(({ action }) => action !== "no-op");
  return changes.map(({ action, address }) => `${action} ${short(formatInstance(address))}`);
}

/** Every instance whose operation the create, update or read of this one waits for, directly or not. */
export function waitsOf({ order: { steps } }, name) {
  const isOperation = ({ kind }) => ["create", "update", "read"].includes(kind);
  const start = steps.find((step) => isOperation(step) && short(step.name) === name);
  const upstream = [...reachable(start.waits, (index) => steps[index].waits)].map((index) => steps[index]);
  return upstream
    .filter(isOperation)
    .map((step) => String(short(step.name)))
    .sort();
}
