// Follows an unknown value back to what it waits for.
import type { Reference } from "@swale/config";
import { builtinFunctions, evaluate, functionCallsOf, referencesOf, type Scope } from "@swale/eval";
import { textOf, type Expression, type SourceRange, type Step } from "@swale/syntax";
import { isWhollyKnown } from "@swale/values";
import type { ModuleInstance } from "../walk/contents/module-instance.ts";
import type { Frame } from "../walk/evaluation/frame.ts";
import type { Reader } from "../walk/evaluation/reader.ts";
import { referenceAt } from "../walk/evaluation/scope.ts";
import type { Awaited } from "./model.ts";

/** How many expressions are looked into for one value. */
const MAX_FOLLOWED = 200;

interface Lead {
  readonly expression: Expression;
  readonly frame: Frame;
  readonly scope: Scope;
}

/** The part of an object that is written out, which these steps pick. */
function picked(expression: Expression, [step, ...rest]: readonly Step[]): Expression {
  if (expression.kind !== "object" || step?.kind !== "attribute") return expression;
  const item = expression.items.findLast(({ key }) => key.kind === "string" && key.value === step.name);
  return item ? picked(item.value, rest) : expression;
}

class Search {
  readonly found = new Map<string, Awaited>();
  readonly leads: Lead[] = [];
  readonly #reader: Reader;

  constructor(reader: Reader) {
    this.#reader = reader;
  }

  follow({ expression, frame, scope }: Lead): void {
    for (const { name } of functionCallsOf(expression)) {
      if (builtinFunctions.get(name)?.purity === "impure" || name === "plantimestamp")
        this.#add("function", `${name}()`);
      else if (name.startsWith("provider::") && !name.startsWith("provider::terraform::"))
        this.#add("provider function", `${name}()`);
    }
    for (const { variable, steps, range } of referencesOf(expression)) {
      const reference = referenceAt(frame, variable);
      const whole: Expression = steps.length > 0 ? { kind: "traversal", source: variable, steps, range } : variable;
      if (reference && !isWhollyKnown(evaluate(whole, scope).value)) this.#followReference(reference, frame, range);
    }
  }

  #followReference(reference: Reference, frame: Frame, range: SourceRange): void {
    const { module, repeater } = frame;
    switch (reference.kind) {
      case "variable": {
        const { caller } = module;
        const argument = caller?.call.arguments.get(reference.variable.name);
        if (!caller) this.#add("variable", `var.${reference.variable.name}`);
        else if (argument)
          this.#lead(picked(argument.expression, reference.steps), caller.frame(module.key, undefined));
        return;
      }
      case "local":
        return this.#leadIn(module, picked(reference.local.expression, reference.steps));
      case "resource": {
        const { mode } = reference.resource;
        return this.#add(mode === "data" || mode === "ephemeral" ? mode : "resource", module.qualify(textOf(range)));
      }
      case "module":
        return this.#followCall(reference, module);
      case "each":
      case "count":
        if (repeater) this.#leadIn(module, repeater.repetition.expression);
        return;
      default:
    }
  }

  #followCall({ call, steps }: Reference & { kind: "module" }, module: ModuleInstance): void {
    const block = module.call(call);
    if (!call.module || call.module.isMissing) return this.#add("module", block.name);
    if (call.repetition) this.#leadIn(module, call.repetition.expression);
    const step = steps
      .flatMap((each) => (each.kind === "splat" ? each.each : each))
      .find(({ kind }) => kind === "attribute");
    const named = step?.kind === "attribute" ? call.module.outputs.get(step.name) : undefined;
    const [first] = steps;
    const key = first?.kind === "index" ? first.key : undefined;
    const written = key?.kind === "string" ? key.value : key?.kind === "number" ? Number(key.text) : undefined;
    const children = block.readChildren(this.#reader).filter((child) => written === undefined || child.key === written);
    for (const child of children.slice(0, MAX_FOLLOWED))
      for (const { expression } of named ? [named] : call.module.outputs.values()) this.#leadIn(child, expression);
  }

  #leadIn(module: ModuleInstance, expression: Expression): void {
    this.#lead(expression, { module, vertex: undefined, precision: "standard" });
  }

  #lead(expression: Expression, frame: Frame): void {
    const isSame = (lead: Lead): boolean =>
      lead.expression === expression && lead.frame.module === frame.module && lead.frame.key === frame.key;
    if (this.leads.length < MAX_FOLLOWED && !this.leads.some(isSame))
      this.leads.push({ expression, frame, scope: this.#reader.scope(frame, []) });
  }

  #add(kind: Awaited["kind"], name: string): void {
    this.found.set(name, { kind, name });
  }
}

/** The unset variables, objects and functions that the unknown parts of these expressions come from, nearest first. */
export function awaitedBy(reader: Reader, expressions: readonly Expression[], frame: Frame, scope: Scope): Awaited[] {
  const search = new Search(reader);
  search.leads.push(...expressions.map((expression) => ({ expression, frame, scope })));
  // Following a lead adds more, which the iterator then reaches too.
  for (const lead of search.leads) search.follow(lead);
  return [...search.found.values()];
}
