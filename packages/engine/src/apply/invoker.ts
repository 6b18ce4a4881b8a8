import { formatInstance, type InstanceAddress } from "@swale/addresses";
import type { Module } from "@swale/config";
import type { Turn } from "@swale/graph";
import { checkCompatible, nullWriteOnly, type InvokeReply } from "@swale/provider";
import { formatSlot, type Intent, type StateEdit } from "@swale/state";
import { hasErrors, warning, type Diagnostic } from "@swale/syntax";
import { deepMarks, formatPath, isWhollyKnown, SENSITIVE, unmarkDeep, type Value } from "@swale/values";
import { callerOf, callerUses } from "../actions/callers.ts";
import { actionAt, actionBlockOf, gatherActionInputs } from "../actions/inputs.ts";
import {
  formatInvocation,
  occasionOf,
  runsBefore,
  runsOnDestroy,
  type Invocation,
  type InvocationTrigger,
} from "../model/actions.ts";
import type { ActionEvent } from "../model/events.ts";
import type { Step } from "../model/order.ts";
import type { Plan, ResourceChange } from "../model/plan.ts";
import type { ObjectClient } from "../objects/client.ts";
import { validateObject } from "../objects/reading.ts";
import type { BoundProvider } from "../providers/bound.ts";
import { markLike } from "../secrets/marks.ts";
import { blockOf } from "../static/lookup.ts";
import { append, required } from "../support/collections.ts";
import { asWarnings } from "../support/report.ts";
import { gatherInputs } from "../walk/contents/inputs.ts";
import { described } from "../walk/identity.ts";
import { Trace } from "../walk/trace.ts";
import type { Walk } from "../walk/walk.ts";
import type { FormerProviderOf } from "./former.ts";
import type { ApplyPhase } from "./phase.ts";
import type { Recorder } from "./recorder.ts";
import { mayStart } from "./turn.ts";

/**
 * Runs the actions of one apply.
 *
 * Invariant: an action that follows a change is in the journal before that change starts. The next plan will not
 * trigger it again, so a crash between the two would otherwise lose it without a word.
 */
export class Invoker {
  readonly #walk: Walk;
  readonly #phase: ApplyPhase;
  readonly #plan: Plan;
  readonly #recorder: Recorder;
  readonly #formerProviders: FormerProviderOf;
  /** The actions that follow a change, by the name of that change. */
  readonly #following = new Map<string, Invocation[]>();
  /** Those of them that are in the journal, and that no provider has been asked to run. */
  readonly #announced = new Set<Invocation>();
  /** Those whose change an earlier round has made, and that no provider has been asked to run. */
  readonly #owed = new Set<Invocation>();

  constructor(walk: Walk, phase: ApplyPhase, plan: Plan, recorder: Recorder, formerProviders: FormerProviderOf) {
    this.#formerProviders = formerProviders;
    this.#walk = walk;
    this.#phase = phase;
    this.#plan = plan;
    this.#recorder = recorder;
    for (const each of plan.invocations ?? [])
      if (each.trigger && !runsBefore(each)) append(this.#following, changeBefore(each.trigger), each);
    const changes = new Set(this.#following.size > 0 ? plan.order.steps.map(changeAt) : []);
    for (const [change, following] of this.#following)
      if (!changes.has(change)) for (const each of following) this.#owed.add(each);
  }

  /** Runs a step of the order, once the actions that follow it are in the journal. */
  announcing(step: Step, run: () => boolean | Promise<boolean>): boolean | Promise<boolean> {
    const following = this.#following.size > 0 ? this.#following.get(changeAt(step)) : undefined;
    if (!following) return run();
    for (const each of following) this.#announced.add(each);
    const recorded = Promise.all(following.map((each) => this.#recorder.begin(intentOf(each))));
    return recorded.then(() => !this.#recorder.broken && run());
  }

  /** Holds an action's arguments to the plan, and runs it. */
  async invoke(index: number, step: number, turn: Turn): Promise<boolean> {
    const walk = this.#walk;
    const invocation = required(this.#plan.invocations?.[index], "a step's invocation");
    const { bound, config } = (await this.#inputsOf(invocation)) ?? {};
    if (!bound || !config) return false;
    const client = walk.clientFor({ address: invocation.address }, bound, actionBlockOf(walk.root.config, invocation));
    const intent = intentOf(invocation);
    const isReady = checkAgainstPlan(client, invocation, config) && (await validateObject(client, config));
    if (!isReady || !(await mayStart(client, turn, this.#recorder, intent))) {
      walk.report.add(client.diagnostics);
      return false;
    }
    this.#announced.delete(invocation);
    this.#owed.delete(invocation);
    const reply = await run(client, invocation, config, step);
    const { trigger } = invocation;
    const onFailure =
      trigger && blockOf(walk.root.config, trigger.resource)?.lifecycle.actionTriggers[trigger.block]?.onFailure;
    const hasFailed = hasErrors(client.diagnostics);
    const taints = hasFailed && onFailure === "taint" && trigger?.event === "after_create";
    const edits = taints ? this.#tainting(trigger.resource) : [];
    // A provider that died may have done the work, so the action stays on record as interrupted.
    const recorded = await this.#recorder.commit(edits, reply.unanswered ? undefined : intent);
    if (onFailure === "continue" && !client.isCancelled) {
      walk.report.add(asWarnings(client.diagnostics));
      return recorded;
    }
    walk.report.add(client.diagnostics.map((each) => withOccasion(each, walk.root.config, invocation, taints)));
    return recorded && !hasFailed;
  }

  /** Evaluates the arguments again, unless a delete triggers the action. */
  async #inputsOf(invocation: Invocation): Promise<{ bound: BoundProvider | undefined; config: Value } | undefined> {
    if (runsOnDestroy(invocation)) return { bound: this.#formerProviders.get(invocation), config: invocation.config };
    const walk = this.#walk;
    const action = actionAt(walk, invocation);
    const trace = new Trace(described(formatInvocation(invocation)), action.block.vertex);
    const changing = runsBefore(invocation) ? callerOf(action, invocation) : undefined;
    const planned = changing && (await this.#phase.plannedObject(changing));
    if (changing && !planned) return undefined;
    const inputs = await walk.compute(trace, (reader) =>
      planned ? gatherInputs(action, reader, planned) : gatherActionInputs(action, invocation, reader),
    );
    if (!inputs || walk.report.addAndHasErrors(inputs.diagnostics)) return undefined;
    return { bound: inputs.provider.bound, config: inputs.config };
  }

  #tainting(address: InstanceAddress): StateEdit[] {
    const { state } = this.#recorder;
    const object = required(state.object(address), "the object that was just created");
    const provider = required(state.providerOf(address), "a stored object's provider");
    return [{ kind: "put", address, provider, object: { ...object, tainted: true } }];
  }

  /** Takes the actions that never started out of the journal, and names those whose change has been made. */
  async finish(succeeded: readonly Step[], made: Iterable<ResourceChange>): Promise<void> {
    const unstarted = (this.#plan.invocations ?? []).filter((each) => this.#announced.has(each));
    if (unstarted.length + this.#owed.size === 0) return;
    if (!this.#recorder.broken) await Promise.all(unstarted.map((each) => this.#recorder.commit([], intentOf(each))));
    const changes = new Set([
      ...succeeded.filter(({ kind }) => kind !== "create").map(changeAt),
      ...Array.from(made, formatSlot),
    ]);
    // A tainted object is created again, which triggers its actions again.
    const lost = unstarted.filter(
      ({ trigger }) =>
        trigger &&
        changes.has(changeBefore(trigger)) &&
        (runsOnDestroy({ trigger }) || !this.#recorder.state.object(trigger.resource)?.tainted),
    );
    if (lost.length + this.#owed.size === 0) return;
    const root = this.#walk.root.config;
    const list = [...this.#owed, ...lost].map((each) => `\n  - ${formatInvocation(each)}. ${remedyFor(root, each)}`);
    const detail = `The changes that trigger these actions have been made, so the next plan will not have them:${list.join("")}`;
    this.#walk.report.add([warning("Actions were not run", detail)]);
  }
}

/** A name for the change that a step makes. It is empty where no action can follow the step. */
function changeAt({ kind, name }: Step): string {
  if (kind === "delete") return `the delete of ${name}`;
  return kind === "create" || kind === "update" ? name : "";
}

/** The same name, for the change that an action follows. */
function changeBefore(trigger: InvocationTrigger): string {
  const name = formatSlot({ address: trigger.resource, deposed: trigger.deposed });
  return runsOnDestroy({ trigger }) ? `the delete of ${name}` : name;
}

function intentOf(invocation: Invocation): Intent {
  return { action: "invoke", address: invocation.address, occasion: occasionOf(invocation) };
}

/** How to run an action that follows a change, once that change has been made. */
function remedyFor(root: Module, invocation: Invocation): string {
  const { address, trigger } = invocation;
  const run = `Use -invoke with ${formatInstance(address)}`;
  if (!trigger || callerUses(actionBlockOf(root, invocation)).length === 0) return `${run}.`;
  if (runsOnDestroy(invocation)) return 'Its "caller" is gone, so -invoke cannot run it for that object.';
  return `${run}, and -target with ${formatInstance(trigger.resource)}.`;
}

function checkAgainstPlan(client: ObjectClient, invocation: Invocation, config: Value): boolean {
  const { block } = client.schema;
  const name = formatInvocation(invocation);
  if (!isWhollyKnown(config)) {
    const example = runsBefore(invocation) ? 'a part of "caller" that only its change decides, or ' : "";
    const detail = `${name} reads a value that does not exist, such as ${example}that of an instance that -target left out.`;
    client.fail("Configuration is not known", detail);
    return false;
  }
  const [changed] = checkCompatible(block, invocation.config, nullWriteOnly(block, config));
  if (!changed) return true;
  const argument = formatPath(changed.path.slice(0, 1)).slice(1);
  const detail = `The argument "${argument}" of ${name} is not what was reviewed, so the action has not run. A file that it reads may have changed.`;
  client.fail("The configuration no longer matches the plan", detail);
  return false;
}

/** An action can print its arguments in any form, so nothing of its output is shown if one is a secret. */
async function run(client: ObjectClient, invocation: Invocation, config: Value, step: number): Promise<InvokeReply> {
  const tell = (type: ActionEvent["type"], message = ""): void =>
    client.host.emit({
      type,
      ...client.about(),
      trigger: invocation.trigger,
      caller: invocation.caller,
      step,
      message,
    });
  const shown = markLike(client.schema.block, config, invocation.config);
  const marks = deepMarks(config) | deepMarks(shown);
  let hasSpoken = false;
  const progress = (message: string): void => {
    if (marks === 0) tell("action-progress", message);
    else if (!hasSpoken)
      tell(
        "action-progress",
        `(output suppressed due to ${marks & SENSITIVE ? "sensitive" : "ephemeral"} value in config)`,
      );
    hasSpoken = true;
  };

  tell("action-start");
  const reply = await client.provider.invokeAction({ type: client.type, config: unmarkDeep(config), progress });
  if (client.checkReply(reply, config, shown)) tell("action-complete");
  else {
    const errors = client.diagnostics.filter(({ severity }) => severity === "error");
    tell("action-failed", errors.map(({ summary, detail }) => (detail ? `${summary}: ${detail}` : summary)).join("\n"));
  }
  return reply;
}

function withOccasion(diagnostic: Diagnostic, root: Module, invocation: Invocation, taints: boolean): Diagnostic {
  const { trigger } = invocation;
  if (!trigger || diagnostic.severity !== "error") return diagnostic;
  let outlook = `That change is made, so the next plan will not have the action. ${remedyFor(root, invocation)}`;
  if (runsBefore(invocation)) outlook = "That change has not been made.";
  if (taints) outlook = "The object is now tainted, so the next plan replaces it.";
  const detail = `${diagnostic.detail}\n\nIt was triggered by ${trigger.occasion}. ${outlook}`;
  return { ...diagnostic, detail: detail.trim() };
}
