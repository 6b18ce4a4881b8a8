// Validation knows no inputs, so all that it sees of a variable, a resource or an output is the type. A resource that it
// has found nothing in therefore stays valid while its text, those types and the locals that it reads stay the same.
import { BUILTIN_PROVIDER, formatResourceName, sameProviderSource } from "@swale/addresses";
import { isOverride, type Local, type Module, type Reference, type Resource } from "@swale/config";
import { builtinFunctions, functionCallsOf } from "@swale/eval";
import { textOf, type SourceRange } from "@swale/syntax";
import { partsOfResource, type Vertex } from "../static/vertex.ts";
import type { Context } from "../walk/walk.ts";

/** All that the validation of a declaration depends on, besides locals. Two are compared element by element. */
type Premises = readonly unknown[];

/** What one survey of a root module leaves for the next, so that an edit does not have every resource validated again. */
export class SurveyMemory {
  /** By address, the premises of the locals, and of the resources in which validation has found nothing. */
  premises: ReadonlyMap<string, Premises> = new Map();
}

function areSame(a: Premises, b: Premises | undefined): boolean {
  return a.length === b?.length && a.every((each, index) => each === b[index]);
}

function addressOf(declaration: Local | Resource): string {
  const name = declaration.kind === "local" ? `local.${declaration.name}` : formatResourceName(declaration);
  return `${declaration.module.path.join(".")} ${name}`;
}

/** A file or a provider's function may give another result although no text has changed. */
function isSelfContained({ expression, providerFunctions }: Local): boolean {
  const readsFiles = functionCallsOf(expression).some(
    ({ name }) => builtinFunctions.get(name)?.purity === "reads files",
  );
  return !readsFiles && providerFunctions.length === 0;
}

/** Whether validation only evaluates it. A provisioner and the built-in provider are also asked for their opinion. */
function isOnlyEvaluated(resource: Resource): boolean {
  const { provider, provisioners } = resource;
  if (provider.key || provisioners.length > 0 || sameProviderSource(provider.source, BUILTIN_PROVIDER)) return false;
  return partsOfResource(resource).every(({ providerFunctions }) => providerFunctions.length === 0);
}

/** Tells which resources of one configuration an earlier survey has found valid, and learns that of the others. */
export class ValidResources {
  readonly #context: Context;
  readonly #earlier: ReadonlyMap<string, Premises>;
  readonly #kept = new Map<string, Premises>();
  readonly #unchanged = new Set<Local | Resource>();
  /** The premises of the resources that are to be validated. */
  readonly #open = new Map<Resource, Premises>();

  /** The configuration must have no cycle, since finding one takes the evaluation of every resource in it. */
  constructor(context: Context, memory: SurveyMemory) {
    this.#context = context;
    this.#earlier = memory.premises;
    for (const module of context.configuration.modules) {
      // A block that an override file changes has no one text, and only evaluation tells if a dormant mistake is reached.
      if (!module.files.some(isOverride) && module.dormantMistakes.size === 0) this.#compare(module);
    }
    memory.premises = this.#kept;
  }

  has(resource: Resource): boolean {
    return this.#unchanged.has(resource);
  }

  add(resource: Resource): void {
    const premises = this.#open.get(resource);
    if (premises) this.#kept.set(addressOf(resource), premises);
  }

  /** The graph lists a local before all that reads it. */
  #compare(module: Module): void {
    for (const vertex of this.#context.graph.contents(module)) {
      const { subject, references } = vertex;
      if (subject.kind !== "local" && subject.kind !== "resource") continue;
      const premises = this.#premisesOf(subject, vertex);
      if (!premises) continue;
      const address = addressOf(subject);
      const isUnchanged =
        areSame(premises, this.#earlier.get(address)) &&
        references.every((each) => each.kind !== "local" || this.#unchanged.has(each.local));
      if (isUnchanged) this.#unchanged.add(subject);
      if (isUnchanged || subject.kind === "local") this.#kept.set(address, premises);
      else this.#open.set(subject, premises);
    }
  }

  /** Undefined where the declaration must always be evaluated. */
  #premisesOf(subject: Local | Resource, { references }: Vertex): Premises | undefined {
    if (!(subject.kind === "local" ? isSelfContained(subject) : isOnlyEvaluated(subject))) return undefined;
    const { kind, range } = subject.kind === "local" ? subject.expression : subject.body;
    const premises: unknown[] = [range.file.name, textOf(range), kind];
    if (subject.kind === "resource") premises.push(this.#schemaOf(subject));
    return references.every((each) => this.#addSeen(each, range, premises)) ? premises : undefined;
  }

  /** Adds what validation sees through a reference in `text`. False for a whole module, of which it sees too much. */
  #addSeen(reference: Reference, text: SourceRange, premises: unknown[]): boolean {
    // A name that means nothing has no reference, so the place tells which of the names this is.
    premises.push(reference.range.start - text.start);
    if (reference.kind === "variable") {
      const { type, sensitive, ephemeral } = reference.variable;
      premises.push(type, sensitive, ephemeral);
    } else if (reference.kind === "resource") {
      premises.push(this.#schemaOf(reference.resource), reference.resource.repetition?.kind);
    } else if (reference.kind === "module") {
      const { output, call } = reference;
      if (!output) return false;
      premises.push(output.type, output.sensitive, output.ephemeral, call.repetition?.kind);
    }
    return true;
  }

  #schemaOf({ provider, mode, type }: Resource): unknown {
    return this.#context.providers.schema(provider.source)?.resource(mode, type);
  }
}
