import { formatConfigResource, formatInstance, formatModuleInstance } from "@swale/addresses";
import type { InstanceAddress, ModuleInstanceAddress } from "@swale/addresses";
import type { Formula, Resource } from "@swale/config";
import type { State } from "@swale/state";
import { error, type Diagnostic } from "@swale/syntax";
import { blockOf } from "../../static/lookup.ts";
import { StoredPhase } from "../../stored/phase.ts";
import { entry } from "../../support/collections.ts";
import { Report } from "../../support/report.ts";
import { readModuleInstance } from "../../walk/contents/existing-instance.ts";
import type { ModuleInstance } from "../../walk/contents/module-instance.ts";
import { evaluatePrevention, invalidPrevention, type Prevention } from "../../walk/evaluation/prevent-destroy.ts";
import type { Reader } from "../../walk/evaluation/reader.ts";
import { described } from "../../walk/identity.ts";
import { Trace } from "../../walk/trace.ts";
import { Walk } from "../../walk/walk.ts";

/** The summary of the error for a delete that `prevent_destroy` forbids. */
export const CANNOT_DESTROY = "Instance cannot be destroyed";

/** One `prevent_destroy` expression in one module instance, with the instances that the plan would destroy. */
interface Protection {
  readonly resource: Resource;
  readonly formula: Formula;
  readonly module: ModuleInstanceAddress;
  readonly destroyed: InstanceAddress[];
  /** A later round destroys these, and asks again before it does. */
  readonly destroyedLater: InstanceAddress[];
  answer?: Prevention["answer"] | undefined;
}

/** Enforces `prevent_destroy`. An expression is evaluated once all else is planned, and only where it matters. */
export class Protections {
  readonly #protections = new Map<string, Protection>();

  /** Notes that this round destroys an instance. Gives the error at once where the setting is a constant. */
  noteDestroy(resource: Resource | undefined, address: InstanceAddress): Diagnostic[] {
    this.#addProtection(resource, address)?.destroyed.push(address);
    return resource && settingOf(resource) === true ? [cannotDestroy(resource, address)] : [];
  }

  /** The same, for an instance that a later round is certain to destroy. */
  noteLaterDestroy(resource: Resource | undefined, address: InstanceAddress): Diagnostic[] {
    this.#addProtection(resource, address)?.destroyedLater.push(address);
    return resource && settingOf(resource) === true ? [cannotDestroy(resource, address)] : [];
  }

  /** Whether a deferred instance has `prevent_destroy`, or may turn out to. Call it after `check`. */
  mayGuard(resource: Resource | undefined, address: InstanceAddress): boolean {
    if (!resource || settingOf(resource) === false) return false;
    return this.#protections.get(nameOf(resource, address))?.answer !== false;
  }

  /** Whether a deferred instance is known to have `prevent_destroy`. Call it after `check`. */
  guards(resource: Resource, address: InstanceAddress): boolean {
    return settingOf(resource) === true || this.#protections.get(nameOf(resource, address))?.answer === true;
  }

  /** Evaluates the expressions of the noted instances and of the `deferred` ones, and reports what they forbid. */
  async check(walk: Walk, state: State, deferred: readonly InstanceAddress[]): Promise<void> {
    for (const address of deferred) this.#addProtection(blockOf(walk.root.config, address), address);
    if (this.#protections.size === 0) return;
    // The plan must not enter a module instance that it does not have, or it would plan that instance's resources.
    const { context, variables, timestamp } = walk;
    const stateWalk = new Walk(context, { phase: new StoredPhase(state), report: new Report(), variables, timestamp });
    const answers = [...this.#protections.values()].map(async (protection) => {
      const prevention = await ask(walk, stateWalk, protection);
      protection.answer = prevention.answer;
      if (protection.destroyed.length > 0) walk.report.add(prevention.diagnostics);
      walk.report.add(refusalsOf(protection));
    });
    try {
      await Promise.all(answers);
    } finally {
      await stateWalk.finish();
    }
  }

  /** Makes sure that the expression which guards an instance will be evaluated. Undefined where it is a constant. */
  #addProtection(resource: Resource | undefined, address: InstanceAddress): Protection | undefined {
    const formula = settingOf(resource);
    if (!resource || typeof formula === "boolean") return undefined;
    const { module } = address;
    return entry(this.#protections, nameOf(resource, address), () => ({
      resource,
      formula,
      module,
      destroyed: [],
      destroyedLater: [],
    }));
  }
}

function nameOf(resource: Resource, { module }: InstanceAddress): string {
  return `${formatModuleInstance(module)} ${formatConfigResource(resource.address)}`;
}

/** With `destroy = false` nothing is destroyed, so there is nothing to prevent. */
function settingOf(resource: Resource | undefined): boolean | Formula {
  return resource !== undefined && resource.lifecycle.destroy !== false && resource.lifecycle.preventDestroy;
}

async function ask(walk: Walk, stateWalk: Walk, { formula, module: address }: Protection): Promise<Prevention> {
  const trace = (): Trace => new Trace(described("prevent_destroy"));
  const evaluateIn = (reader: Reader, module: ModuleInstance): Prevention =>
    evaluatePrevention(reader, { module, vertex: undefined, precision: "standard" }, formula);
  const planned = await walk.compute(trace(), (reader) => {
    const module = readModuleInstance(reader, address);
    return { prevention: module && evaluateIn(reader, module) };
  });
  // What it reads has failed, and has been reported.
  if (!planned) return { answer: "invalid", diagnostics: [] };
  if (planned.prevention) return planned.prevention;
  const fromState = await stateWalk.compute(trace(), (reader) =>
    evaluateIn(reader, stateWalk.moduleInstanceAt(address)),
  );
  return fromState ?? { answer: "unknown", diagnostics: [] };
}

function refusalsOf({ resource, formula, answer, destroyed, destroyedLater }: Protection): Diagnostic[] {
  if (answer === true) return [...destroyed, ...destroyedLater].map((address) => cannotDestroy(resource, address));
  if (answer !== "unknown" && answer !== "null") return [];
  const problem =
    answer === "null"
      ? "is null. To allow that, make it false"
      : "is not known. It must not depend on a value that apply decides, nor on the each.value of a module instance that is gone. To allow the destroy, give it the value false";
  return destroyed.map((address) =>
    invalidPrevention(formula, `The plan would destroy ${formatInstance(address)}, whose prevent_destroy ${problem}.`),
  );
}

/** The refusal for a deferred instance that has to follow the replacement of another object. */
export function cannotDestroyAttached(resource: Resource, address: InstanceAddress): Diagnostic {
  const refusal = cannotDestroy(resource, address);
  const reason = `${formatInstance(address)} is deferred, and an argument that cannot change in place comes from an object that is replaced.`;
  return { ...refusal, detail: `${reason} ${refusal.detail}` };
}

function cannotDestroy(resource: Resource, address: InstanceAddress): Diagnostic {
  const remedy = resource.lifecycle.preventDestroy === true ? "Remove that setting" : "Make its expression false";
  const detail = `The plan would destroy ${formatInstance(address)}, which has lifecycle.prevent_destroy set. ${remedy}, or leave the resource out with -target or -exclude.`;
  return error(CANNOT_DESTROY, detail, resource.range);
}
