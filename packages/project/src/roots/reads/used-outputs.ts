// Which outputs of other roots a configuration uses, as far as its references tell.
import type { Configuration, Local, Reference, Repetition, Resource } from "@swale/config";
import { isRemoteState } from "@swale/engine";
import type { Step } from "@swale/syntax";

/** One use of a `terraform_remote_state` block. */
export interface OutputUse {
  readonly block: Resource;
  /** Undefined where it may use any output. */
  readonly output: string | undefined;
}

/** Expressions, with the repetition that gives their `each` its value. */
export interface Expressions {
  readonly references: readonly Reference[];
  readonly repetition?: Repetition | undefined;
}

function nameOf(step: Step | undefined): string | undefined {
  if (step?.kind === "index") return step.key.kind === "string" ? step.key.value : undefined;
  return step?.kind === "attribute" ? step.name : undefined;
}

/** The reference that is all of a local's value, as in `network = data.terraform_remote_state.network.outputs`. */
function soleReference({ expression, references: [first, second] }: Local): Reference | undefined {
  return expression.kind === "traversal" && expression.source === first?.node && !second ? first : undefined;
}

/** The use that a reference makes, directly or through locals that only give it another name. */
function useBy(reference: Reference): OutputUse | undefined {
  const seen = new Set<Reference>();
  let steps: readonly Step[] = [];
  let current: Reference | undefined = reference;
  while (current?.kind === "local" && !seen.has(current)) {
    seen.add(current);
    steps = [...current.steps, ...steps];
    current = soleReference(current.local);
  }
  if (current?.kind !== "resource" || !isRemoteState(current.resource)) return undefined;
  const block = current.resource;
  const all = [...current.steps, ...steps];
  const isKeyed = block.repetition !== undefined && block.repetition.kind !== "enabled";
  if (isKeyed && all[0]?.kind === "splat") return { block, output: undefined };
  const [attribute, output] = all.slice(isKeyed ? 1 : 0);
  return { block, output: nameOf(attribute) === "outputs" ? nameOf(output) : undefined };
}

/** The names of the outputs that a configuration takes from a block. Undefined where it may take any. */
export function outputsUsed(block: Resource): ReadonlySet<string> | undefined {
  if (block.lifecycle.postconditions.length > 0) return undefined;
  const { references, locals } = block.module;
  const renamings = new Set(Array.from(locals.values(), (local) => soleReference(local)?.node));
  const names = new Set<string>();
  for (const reference of references.values()) {
    const use = renamings.has(reference.node) ? undefined : useBy(reference);
    if (use?.block !== block) continue;
    if (use.output === undefined) return undefined;
    names.add(use.output);
  }
  return names;
}

function sourcesOf(reference: Reference, { repetition }: Expressions, throughResources: boolean): Expressions[] {
  switch (reference.kind) {
    case "local":
      return [reference.local];
    case "each":
      return repetition ? [repetition] : [];
    case "variable": {
      const { call } = reference.variable.module;
      const argument = call?.arguments.get(reference.variable.name);
      return argument ? [{ references: argument.references, repetition: call?.repetition }] : [];
    }
    case "module":
      return reference.output ? [reference.output] : [...(reference.call.module?.outputs.values() ?? [])];
    case "resource":
      return throughResources ? expressionsOf(reference.resource) : [];
    default:
      return [];
  }
}

/** A block's arguments, its repetition, and the `depends_on` of itself and of the module calls around it. */
export function expressionsOf(block: Resource): Expressions[] {
  const all: Expressions[] = [block, ...(block.repetition ? [block.repetition] : []), ...block.dependsOn];
  for (let call = block.module.call; call; call = call.parent.call) all.push(...call.dependsOn);
  return all;
}

/** The uses that expressions take their values from, through locals, variables and outputs, and if asked through resources. */
export function usesBehind(
  start: readonly Expressions[],
  { throughResources }: { readonly throughResources: boolean },
): OutputUse[] {
  const uses: OutputUse[] = [];
  const visited = new Map(start.map((each) => [each.references, each]));
  // The loop also visits the expressions that it adds.
  for (const expressions of visited.values()) {
    for (const reference of expressions.references) {
      const use = useBy(reference);
      if (use) uses.push(use);
      else
        for (const source of sourcesOf(reference, expressions, throughResources))
          if (!visited.has(source.references)) visited.set(source.references, source);
    }
  }
  return uses;
}

/** Every `terraform_remote_state` block of a configuration. */
export function remoteStateBlocks({ modules }: Configuration): Resource[] {
  return modules.flatMap(({ resources }) => [...resources.values()].filter(isRemoteState));
}
