import { execFile } from "node:child_process";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { EMPTY_STATE_FILE } from "../../test/simulation/description/hcl.ts";
import { actionLine, outputLine, UNKNOWN, waitsBetween, type Request, type Summary } from "./summary.ts";

const EMPTY_STATE = '{"version":4,"terraform_version":"1.11.5","serial":1,"lineage":"x","outputs":{},"resources":[]}';

interface Change<T> {
  actions: string[];
  after: T | null;
  after_unknown: T;
  importing?: unknown;
}

interface PlanJson {
  resource_changes?: {
    address: string;
    previous_address?: string;
    deposed?: string;
    action_reason?: string;
    change: Change<Record<string, unknown>>;
  }[];
  output_changes?: Record<string, Change<unknown>>;
}

/** `tofu` would not plan the configuration, so there is nothing to compare. */
export class Refused extends Error {}

/** Runs a history's commands with `tofu`, in a folder of its own. */
export class Tofu {
  readonly #folder: string;
  #calls = "";

  constructor(folder: string) {
    this.#folder = folder;
  }

  async #run(...words: string[]): Promise<string> {
    const program = `${process.env.SWALE_PEERS}/bin/tofu`;
    return (await promisify(execFile)(program, words, { cwd: this.#folder, maxBuffer: 2 ** 26 })).stdout;
  }

  async #write(files: Request["files"]): Promise<void> {
    for (const [path, text] of Object.entries({ ...files, [EMPTY_STATE_FILE]: EMPTY_STATE })) {
      await mkdir(dirname(join(this.#folder, path)), { recursive: true });
      await writeFile(join(this.#folder, path), text);
    }
    const calls =
      Object.values(files)
        .join("")
        .match(/^module .*/gm)
        ?.join() ?? "";
    if (calls !== this.#calls) await this.#run("get");
    this.#calls = calls;
  }

  async apply({ files, mode, refresh, target, exclude, replace }: Request): Promise<Summary> {
    await this.#write(files);
    const given = Object.entries({ refresh, target, exclude, replace }).filter(([, value]) => value !== undefined);
    const flags = [...(mode ? [`-${mode}`] : []), ...given.map(([name, value]) => `-${name}=${value}`)];
    await this.#run("plan", "-no-color", "-out=saved", ...flags).catch(
      (error: Error & { code: unknown; stderr: string }) => {
        throw error.code === 1 ? new Refused(error.stderr.trim()) : error;
      },
    );
    const plan = JSON.parse(await this.#run("show", "-json", "saved")) as PlanJson;
    const operations = new Map<string, string>();
    for (const { address, change } of plan.resource_changes ?? []) {
      const kind = change.actions.find((each) => ["create", "update", "read"].includes(each));
      if (kind) operations.set(address, `${kind} ${address}`);
    }
    const waits = readWaits(await this.#run("graph", "-plan=saved"), operations);
    await this.#run("apply", "-no-color", "saved");
    const state = await readFile(join(this.#folder, "terraform.tfstate"), "utf8");
    return { actions: readActions(plan), state, waits };
  }
}

function readActions({ resource_changes: resources = [], output_changes: outputs = {} }: PlanJson): string[] {
  const changes = resources.map(({ address, previous_address: from, deposed, action_reason: reason, change }) => {
    const { actions, after, after_unknown: unknown, importing } = change;
    const values = ["input", "triggers_replace"].map((name) => (unknown[name] ? UNKNOWN : (after?.[name] ?? null)));
    const action = actions.join("-then-");
    return actionLine({ address, deposed: deposed !== undefined, from, action, reason, imports: !!importing, values });
  });
  const values = Object.entries(outputs).map(([name, { actions, after, after_unknown: unknown }]) =>
    outputLine(name, actions.join(), unknown ? UNKNOWN : after),
  );
  return [...changes, ...values];
}

/** `operations` names the create, update or read of each address, since the graph also has nodes that do nothing. */
function readWaits(dot: string, operations: Map<string, string>): Set<string> {
  const edges = new Map<string, string[]>();
  for (const [, ...ends] of dot.matchAll(/^\s*"\[root\] (.*)" -> "\[root\] (.*)"$/gm)) {
    const [from, to] = ends.map((end) => end.replaceAll('\\"', '"'));
    edges.set(from!, [...(edges.get(from!) ?? []), to!]);
  }
  return waitsBetween(edges, (node) => {
    const [, deleted] = /^(.*) \(destroy(?: deposed \w+)?\)$/.exec(node) ?? [];
    // A data source has a node that takes it out of the state, which is no call to a provider.
    if (deleted && /(?:^|\.)data\./.test(deleted)) return undefined;
    return deleted ? `delete ${deleted}` : operations.get(node);
  });
}
