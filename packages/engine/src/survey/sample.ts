// Evaluates an expression in the instances and iterations that its standpoint has.
import { ANY_KEY, formatKey, type InstanceKey } from "@swale/addresses";
import { resolveReferences, type Module, type Reference } from "@swale/config";
import { evaluate, referencesOf, type Scope } from "@swale/eval";
import type { Diagnostic, Expression, VariableExpression } from "@swale/syntax";
import { isCollectionType, isWhollyKnown, types, values, withMarks, type Value } from "@swale/values";
import { iterations, iteratorValue, withIterator } from "../blocks/dynamic.ts";
import { withoutSecrets } from "../secrets/diagnostics.ts";
import type { Repeater } from "../walk/contents/expansion.ts";
import type { ModuleInstance } from "../walk/contents/module-instance.ts";
import type { Frame } from "../walk/evaluation/frame.ts";
import type { Reader } from "../walk/evaluation/reader.ts";
import { forced } from "../walk/groups/cell-values.ts";
import { awaitedBy } from "./awaited.ts";
import type { EnclosingLoop, Sample, Standpoint } from "./model.ts";

const isError = ({ severity }: Diagnostic): boolean => severity === "error";

/** The first keys of a block. A representative stands in where there are none. */
function keysOf(repeater: Repeater | undefined, reader: Reader, limit: number): readonly InstanceKey[] {
  if (!repeater) return [undefined];
  const keys = reader.read(repeater.node)?.keys.slice(0, limit);
  return keys?.length === 0 ? [ANY_KEY] : (keys ?? []);
}

/** The first instances of a module, with representatives last. */
export function instancesOf({ call }: Module, reader: Reader, limit: number): ModuleInstance[] {
  if (!call) return [reader.walk.root];
  const all = instancesOf(call.parent, reader, limit).flatMap((parent) => {
    const block = parent.call(call);
    return keysOf(block.repeater, reader, limit).map((key) => block.child(key));
  });
  return all.toSorted((a, b) => Number(a.isRepresentative) - Number(b.isRepresentative)).slice(0, limit);
}

/** The iterator for an element that is not known, with as much of a type as the collection gives it. */
function madeUpIterator({ type, marks }: Value): Value {
  if (!isCollectionType(type)) return withMarks(iteratorValue(values.dynamic, values.dynamic), marks);
  const key = type.kind === "set" ? type.element : type.kind === "map" ? types.string : types.number;
  return withMarks(iteratorValue(values.unknown(key), values.unknown(type.element)), marks);
}

/** The iterator's key or value. It is as secret as the collection. */
function partOf(iterator: Value, name: "key" | "value"): Value {
  return withMarks((iterator.kind === "object" && iterator.entries.get(name)) || values.dynamic, iterator.marks);
}

function bind(scope: Scope, { kind, keyName, valueName }: EnclosingLoop, iterator: Value): Scope {
  if (kind === "dynamic") return withIterator(scope, valueName, iterator);
  const withKey = keyName === undefined ? scope : withIterator(scope, keyName, partOf(iterator, "key"));
  return withIterator(withKey, valueName, partOf(iterator, "value"));
}

interface Iteration {
  readonly scope: Scope;
  readonly keys: Sample["keys"];
}

function* iterate(outer: Iteration, [loop, ...inner]: readonly EnclosingLoop[]): Generator<Iteration> {
  if (!loop) return yield outer;
  const collection = evaluate(loop.collection, outer.scope).value;
  let isEmpty = true;
  // A sample for each element of a secret would tell how many it has.
  for (const iterator of collection.marks === 0 ? iterations(collection) : []) {
    const scope = bind(outer.scope, loop, iterator);
    const filter = loop.condition && evaluate(loop.condition, scope).value;
    // A secret filter is not applied, since the elements that pass would tell of it.
    if (filter?.kind === "bool" && filter.marks === 0 && !filter.value) continue;
    isEmpty = false;
    yield* iterate({ scope, keys: [...outer.keys, partOf(iterator, "key")] }, inner);
  }
  if (isEmpty)
    yield* iterate(
      { scope: bind(outer.scope, loop, madeUpIterator(collection)), keys: [...outer.keys, undefined] },
      inner,
    );
}

/** One question about one expression. */
export class Sampler {
  readonly #expression: Expression;
  readonly #standpoint: Standpoint;
  readonly #limit: number;
  readonly #references = new Map<VariableExpression, Reference>();

  constructor(expression: Expression, standpoint: Standpoint, limit: number) {
    this.#expression = expression;
    this.#standpoint = standpoint;
    this.#limit = limit;
    const { module, owner, loops = [] } = standpoint;
    const resource = owner?.kind === "resource" ? owner : undefined;
    const place = { repetition: owner?.repetition, self: () => resource, check: this.#checkName() };
    const parts = loops.flatMap(({ collection, condition }) => [collection, condition]);
    for (const part of [expression, owner?.repetition?.expression, ...parts]) {
      const found = part ? resolveReferences(part, module, [], place).references : [];
      for (const reference of found) this.#references.set(reference.node, reference);
    }
  }

  samples(reader: Reader): Sample[] {
    const samples: Sample[] = [];
    for (const module of instancesOf(this.#standpoint.module, reader, this.#limit)) {
      const { name, repeater } = this.#ownerIn(module);
      // What names neither `count`, `each` nor `self` is the same in every instance of its block.
      const varies = this.#variesByKey();
      for (const key of keysOf(varies ? repeater : undefined, reader, this.#limit)) {
        const frame = this.#frame(reader, module, repeater, key);
        const instance = key === undefined ? module.name : name + formatKey(key);
        for (const { scope, keys } of iterate({ scope: this.#scope(reader, frame), keys: [] }, this.#usedLoops())) {
          samples.push({ instance, keys, ...this.#evaluate(reader, frame, scope) });
          if (samples.length >= this.#limit) return samples;
        }
      }
    }
    return samples;
  }

  /** The check whose own data source the expression names, if it does. */
  #checkName(): string | undefined {
    const written = referencesOf(this.#expression).map(
      ({ steps: [, step] }) => step?.kind === "attribute" && step.name,
    );
    return [...this.#standpoint.module.checks.values()].find(({ data }) => data && written.includes(data.name))?.name;
  }

  /** The loops that bind a name which the expression, or such a loop, uses. */
  #usedLoops(): EnclosingLoop[] {
    const namesIn = (part: Expression | undefined): string[] =>
      part ? referencesOf(part).map(({ variable }) => variable.name) : [];
    const names = new Set(namesIn(this.#expression));
    const used: EnclosingLoop[] = [];
    for (const loop of (this.#standpoint.loops ?? []).toReversed()) {
      if (!names.has(loop.valueName) && !(loop.keyName && names.has(loop.keyName))) continue;
      used.unshift(loop);
      for (const name of [...namesIn(loop.collection), ...namesIn(loop.condition)]) names.add(name);
    }
    return used;
  }

  #variesByKey(): boolean {
    const parts = [
      this.#expression,
      ...this.#usedLoops().flatMap(({ collection, condition }) => [collection, condition ?? collection]),
    ];
    return parts.flatMap(referencesOf).some(({ variable }) => ["each", "count", "self"].includes(variable.name));
  }

  #ownerIn(module: ModuleInstance): { readonly name: string; readonly repeater: Repeater | undefined } {
    const { owner } = this.#standpoint;
    if (!owner) return { name: module.name, repeater: undefined };
    if (owner.kind === "provider")
      return { name: module.qualify(`provider.${owner.name}`), repeater: module.provider(owner).repeater };
    return owner.kind === "resource" ? module.block(owner) : module.call(owner);
  }

  #frame(reader: Reader, module: ModuleInstance, repeater: Repeater | undefined, key: InstanceKey): Frame {
    const { owner } = this.#standpoint;
    const frame: Frame = { module, vertex: undefined, precision: "sharp", key, repeater, references: this.#references };
    const usesSelf = owner?.kind === "resource" && [...this.#references.values()].some(({ kind }) => kind === "self");
    const self = usesSelf ? reader.read(module.block(owner).instance(key).node)?.value : undefined;
    if (key !== ANY_KEY || repeater?.repetition.kind !== "for_each") return { ...frame, self };
    const iterator = madeUpIterator(evaluate(repeater.repetition.expression, reader.scope(frame, [])).value);
    return { ...frame, self, each: { key: values.unknown(types.string), value: partOf(iterator, "value") } };
  }

  #scope(reader: Reader, frame: Frame): Scope {
    const scope = reader.scope(frame, []);
    if (!this.#standpoint.seesOutputs) return scope;
    const access = { frame, via: undefined, precision: frame.precision, onlyWhatIsRead: true };
    return withIterator(scope, "output", forced(reader.openHandle(frame.module.outputs, access)));
  }

  #evaluate(reader: Reader, frame: Frame, scope: Scope): Pick<Sample, "value" | "mistake" | "awaited"> {
    const { secrets, publicNames } = reader.walk.context;
    const { value, diagnostics } = evaluate(this.#expression, scope);
    const mistake = diagnostics.find(isError);
    const sources = [this.#expression, ...this.#usedLoops().map(({ collection }) => collection)];
    const isAwaiting = !mistake && !isWhollyKnown(value) && !reader.attempt.incomplete;
    return {
      value: secrets.concealed(value),
      mistake: mistake && withoutSecrets(mistake, secrets, publicNames),
      awaited: isAwaiting ? awaitedBy(reader, sources, frame, scope) : [],
    };
  }
}
