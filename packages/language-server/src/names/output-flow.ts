// Finds the uses of a called module's outputs. Besides `module.net.id`, a module's instances may be passed through loops,
// locals and functions before an output is picked, as in `[for each in values(module.net) : each.id]`.
//
// Invariant: instances are followed only through what cannot tell the names of their outputs, and only while no other
// object is mixed in with them. Anything else is reported as an escape, since a rename could change its value.
import type { Local, Module } from "@swale/config";
import { childrenOf, type CallExpression, type Expression, type SourceRange, type Step } from "@swale/syntax";
import type { TraversalExpression } from "@swale/syntax";

type Layer = "list" | "map";

/** Instances of a called module. */
export interface Carrier {
  readonly called: Module;
  /** The collections around the instances, outermost first. Empty for one instance. */
  readonly layers: readonly Layer[];
  /** The reference through which they came into the expression. */
  readonly range: SourceRange;
}

/** What the variables of the enclosing loops carry. A `dynamic` block's iterator and `each` are keyed `NAME.value`. */
export type Bindings = ReadonlyMap<string, Carrier | undefined>;

export interface FlowListener {
  output(called: Module, name: string, range: SourceRange): void;
  /** These instances go where the names of their outputs may matter. */
  escaped(carrier: Carrier): void;
}

/** Functions whose result is one of their arguments, or all of them joined. */
const COMBINES = ["merge", "concat", "try", "coalesce", "coalescelist"];

function elementOf(carrier: Carrier | undefined): Carrier | undefined {
  return carrier && carrier.layers.length > 0 ? { ...carrier, layers: carrier.layers.slice(1) } : undefined;
}

function collectionOf(layer: Layer, carrier: Carrier | undefined): Carrier | undefined {
  return carrier && { ...carrier, layers: [layer, ...carrier.layers] };
}

/** True of `null`, `[]` and `{}`, which have no attribute that could be taken for an output. */
function isEmpty(expression: Expression): boolean {
  const isCollection = expression.kind === "tuple" || expression.kind === "object";
  return expression.kind === "null" || (isCollection && expression.items.length === 0);
}

/** Follows the expressions of one module. */
export class OutputFlow {
  readonly #module: Module;
  readonly #listener: FlowListener;
  readonly #locals: Map<Local, Carrier | undefined>;

  constructor(module: Module, listener: FlowListener, locals = new Map<Local, Carrier | undefined>()) {
    this.#module = module;
    this.#listener = listener;
    this.#locals = locals;
  }

  /** Reports the outputs that an expression picks, and returns the instances that its value holds. */
  follow(expression: Expression, bindings: Bindings): Carrier | undefined {
    switch (expression.kind) {
      case "variable":
        if (bindings.has(expression.name)) return bindings.get(expression.name);
        return this.drop(bindings.get(`${expression.name}.value`));
      case "parentheses":
      case "wrap":
        return this.follow(expression.expression, bindings);
      case "traversal":
        return this.#traversal(expression, bindings);
      case "call":
        return this.#call(expression, bindings);
      case "conditional":
        this.consume(expression.condition, bindings);
        return this.#common(this.#alternatives([expression.whenTrue, expression.whenFalse], bindings));
      case "for":
      case "templateFor": {
        const element = this.elementsOf(this.follow(expression.collection, bindings));
        const inner = new Map(bindings).set(expression.keyName ?? "", undefined).set(expression.valueName, element);
        if (expression.kind === "templateFor") return this.consume(expression.body, inner);
        for (const part of [expression.key, expression.condition]) if (part) this.consume(part, inner);
        const value = this.follow(expression.value, inner);
        return collectionOf(expression.key ? "map" : "list", expression.grouped ? collectionOf("list", value) : value);
      }
      default:
        for (const child of childrenOf(expression)) this.consume(child, bindings);
        return undefined;
    }
  }

  /** Reports the outputs that an expression picks, where its value goes on to something that is not followed. */
  consume(expression: Expression, bindings: Bindings): undefined {
    return this.drop(this.follow(expression, bindings));
  }

  /** What a loop or a computed key gets from a value. One instance escapes, since its keys are the names of its outputs. */
  elementsOf(carrier: Carrier | undefined): Carrier | undefined {
    return elementOf(carrier) ?? this.drop(carrier);
  }

  /** Gives up on following instances. */
  drop(carrier: Carrier | undefined): undefined {
    if (carrier) this.#listener.escaped(carrier);
  }

  /** What each expression carries, leaving out the empty ones. */
  #alternatives(expressions: readonly Expression[], bindings: Bindings): (Carrier | undefined)[] {
    return expressions.filter((each) => !isEmpty(each)).map((each) => this.follow(each, bindings));
  }

  /** What alternatives carry, if all carry the same. Otherwise an attribute picked later may be of another object. */
  #common(carriers: readonly (Carrier | undefined)[]): Carrier | undefined {
    const [first] = carriers;
    const isLikeFirst = (each: Carrier | undefined): boolean =>
      each?.called.directory === first?.called.directory && each?.layers.join() === first?.layers.join();
    if (carriers.every(isLikeFirst)) return first;
    for (const carrier of carriers) this.drop(carrier);
    return undefined;
  }

  #call({ name, args, expandFinal }: CallExpression, bindings: Bindings): Carrier | undefined {
    const [subject, ...rest] = args;
    if (!subject) return undefined;
    if (COMBINES.includes(name)) {
      const plain = this.#alternatives(expandFinal ? args.slice(0, -1) : args, bindings);
      const expanded = expandFinal ? this.#alternatives(args.slice(-1), bindings) : [];
      return this.#common([...plain, ...expanded.map((each) => this.elementsOf(each))]);
    }
    const first = this.follow(subject, bindings);
    const [key, ...defaults] = rest;
    if (name === "lookup" && key && !expandFinal)
      return this.#common([this.#index(first, key, bindings), ...this.#alternatives(defaults, bindings)]);
    for (const argument of rest) this.consume(argument, bindings);
    if (expandFinal) return this.drop(first);
    if (name === "length" || name === "can") return undefined;
    if (first?.layers.length === 0) return this.drop(first);
    switch (name) {
      case "keys":
        return undefined;
      case "one":
      case "element":
        return elementOf(first);
      case "values":
        return collectionOf("list", elementOf(first));
      // `toset` is not among these, since the order of a set of objects depends on their attributes' names.
      case "tolist":
      case "tomap":
      case "reverse":
      case "slice":
        return first;
      default:
        return this.drop(first);
    }
  }

  #traversal({ source, steps, range }: TraversalExpression, bindings: Bindings): Carrier | undefined {
    const [first, ...rest] = steps;
    if (source.kind !== "variable" || bindings.has(source.name) || first?.kind !== "attribute")
      return this.#steps(this.follow(source, bindings), steps, bindings);
    const start = bindings.has(`${source.name}.value`)
      ? bindings.get(`${source.name}.${first.name}`)
      : this.#declared(source.name, first.name, range);
    return this.#steps(start && { ...start, range }, rest, bindings);
  }

  /** What `module.NAME` or `local.NAME` carries. Instances that reach a variable or a resource have already escaped. */
  #declared(prefix: string, name: string, range: SourceRange): Carrier | undefined {
    if (prefix === "local") return this.#local(name);
    const call = prefix === "module" ? this.#module.calls.get(name) : undefined;
    const instance = call?.module && !call.module.isMissing ? { called: call.module, layers: [], range } : undefined;
    if (!call?.repetition || call.repetition.kind === "enabled") return instance;
    return collectionOf(call.repetition.kind === "count" ? "list" : "map", instance);
  }

  #steps(start: Carrier | undefined, steps: readonly Step[], bindings: Bindings): Carrier | undefined {
    return steps.reduce((carrier, step) => {
      if (step.kind === "attribute") return this.#pick(carrier, step.name, step.range);
      if (step.kind === "index") return this.#index(carrier, step.key, bindings);
      // A splat takes what is no list as its only element.
      const element = carrier?.layers[0] === "list" ? elementOf(carrier) : carrier;
      return collectionOf("list", this.#steps(element, step.each, bindings));
    }, start);
  }

  #index(carrier: Carrier | undefined, key: Expression, bindings: Bindings): Carrier | undefined {
    if (key.kind === "string") return this.#pick(carrier, key.value, key.range);
    this.consume(key, bindings);
    return this.elementsOf(carrier);
  }

  #pick(carrier: Carrier | undefined, name: string, range: SourceRange): Carrier | undefined {
    if (carrier?.layers.length === 0) this.#listener.output(carrier.called, name, range);
    return elementOf(carrier);
  }

  /** What is in the local's own expression is reported when its file is read. */
  #local(name: string): Carrier | undefined {
    const local = this.#module.locals.get(name);
    if (!local) return undefined;
    if (!this.#locals.has(local)) {
      // Set first, so that locals which refer to each other come to an end.
      this.#locals.set(local, undefined);
      const silent = new OutputFlow(this.#module, { output() {}, escaped() {} }, this.#locals);
      this.#locals.set(local, silent.follow(local.expression, new Map()));
    }
    return this.#locals.get(local);
  }
}
