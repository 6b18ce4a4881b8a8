import { formatConfigResource, formatInstance, type InstanceAddress } from "@swale/addresses";
import type { Import, Module, Resource } from "@swale/config";
import { evaluate, invariantSubexpressions, type Outcome, type Scope } from "@swale/eval";
import { Continuation, FAILED } from "@swale/graph";
import { impliedType } from "@swale/provider";
import type { State } from "@swale/state";
import {
  error,
  hasErrors,
  type Diagnostic,
  type Expression,
  type SourceRange,
  type VariableExpression,
} from "@swale/syntax";
import {
  convert,
  deepMarks,
  EPHEMERAL,
  formatPath,
  identical,
  isMapping,
  isSequence,
  isWhollyKnown,
  numbers,
  SENSITIVE,
  types,
  unmarkDeep,
  values,
  type Type,
  type Value,
} from "@swale/values";
import type { ImportKey } from "../objects/reading.ts";
import { entry } from "../support/collections.ts";
import type { ModuleInstance } from "../walk/contents/module-instance.ts";
import type { ResourceInstance } from "../walk/contents/resource-block.ts";
import type { Precision } from "../walk/evaluation/precision.ts";
import type { Reader } from "../walk/evaluation/reader.ts";
import { described } from "../walk/identity.ts";
import { Trace, type Node, type NodeAttempt, type NodeResult } from "../walk/trace.ts";
import type { Walk } from "../walk/walk.ts";

export interface ImportRequest extends ImportKey {
  readonly address: InstanceAddress;
  readonly block: Import;
}

/** By the address imported to. */
export type ImportRequests = ReadonlyMap<string, ImportRequest>;

type Argument = "to" | "id" | "identity";

interface Evaluation {
  readonly requests: Map<string, ImportRequest>;
  readonly diagnostics: Diagnostic[];
  /** The first expression whose value is not known. */
  unknown: SourceRange | undefined;
}

/** An `import` block in one instance of its module. */
export interface ImportInstance {
  readonly block: Import;
  readonly module: ModuleInstance;
  readonly node: Node<ImportRequests>;
}

/** Evaluates `import` blocks. One that is not known yet defers the resource that it imports to. */
export class Imports {
  readonly #walk: Walk;
  readonly #stored: State | undefined;
  readonly #nodes = new Map<Import, Map<ModuleInstance, Node<ImportRequests>>>();
  readonly #declaring = new Map<Resource, readonly Module[]>();
  readonly #gathered = new Map<Resource, Map<ModuleInstance, Node<ImportRequests>>>();

  /** A validation has no state. */
  constructor(walk: Walk, stored: State | undefined) {
    this.#walk = walk;
    this.#stored = stored;
  }

  /** The cell of a block in one instance of its module. */
  node(block: Import, module = this.#walk.root): Node<ImportRequests> {
    const byModule = entry(this.#nodes, block, () => new Map());
    return entry(byModule, module, () => {
      const { type, name } = block.to.address;
      const trace = new Trace(described(`import to ${module.qualify(`${type}.${name}`)}`));
      return this.#walk.node(trace, (attempt) => this.#compute({ block, module }, trace, attempt, "standard"));
    });
  }

  /** Starts a block in every instance of its module. */
  start(block: Import): void {
    const walk = this.#walk;
    const trace = new Trace(described(`the imports to ${formatConfigResource(block.to.address)}`));
    const startAll = (modules: readonly ModuleInstance[]): true => {
      for (const module of modules) if (!module.overridden) walk.runner.start(this.node(block, module));
      return true;
    };
    if (!block.module.parent) startAll([walk.root]);
    else walk.runner.start(walk.evaluatedNode(trace, (reader) => instancesOf(block.module, reader), startAll));
  }

  /** The instances of a block that have been asked for. */
  instancesOf(block: Import): ImportInstance[] {
    return Array.from(this.#nodes.get(block) ?? [], ([module, node]) => ({ block, module, node }));
  }

  /**
   * The import to one instance, if it has one. Of several, that of the outermost module counts. The reader waits for
   * every import to the instance's resource from the module instances around it.
   */
  requestFor({ resource, block, trace }: ResourceInstance, reader: Reader): ImportRequest | undefined {
    const blocks = this.#walk.context.graph.importsOf(resource);
    if (blocks.length === 0) return undefined;
    let request: ImportRequest | undefined;
    for (const module of this.#modulesImportingTo(resource, blocks)) {
      const requests = reader.read(this.#gather(resource, block.module.enclosing(module)));
      request ??= requests?.get(trace.name);
    }
    return request;
  }

  /** One cell for all the blocks of a resource, so that n instances and n blocks make 2n waits rather than n × n. */
  #gather(resource: Resource, module: ModuleInstance): Node<ImportRequests> {
    const byModule = entry(this.#gathered, resource, () => new Map());
    return entry(byModule, module, () =>
      this.#walk.derive(described(`the imports to ${formatConfigResource(resource.address)}`), undefined, (reader) => {
        const gathered = new Map<string, ImportRequest>();
        for (const block of this.#walk.context.graph.importsOf(resource)) {
          if (block.module !== module.config) continue;
          for (const [name, request] of reader.read(this.node(block, module), block.range) ?? [])
            if (!gathered.has(name)) gathered.set(name, request);
        }
        return gathered;
      }),
    );
  }

  #modulesImportingTo(resource: Resource, blocks: readonly Import[]): readonly Module[] {
    return entry(this.#declaring, resource, () => [...new Set(blocks.map(({ module }) => module))]);
  }

  #compute(
    target: Omit<ImportInstance, "node">,
    trace: Trace,
    attempt: NodeAttempt,
    precision: Precision,
  ): NodeResult<ImportRequests> {
    const walk = this.#walk;
    const finish = ({ requests, diagnostics, unknown }: Evaluation): NodeResult<ImportRequests> => {
      if (walk.report.addAndHasErrors(diagnostics)) return FAILED;
      if (!unknown) return requests;
      if (!this.#stored) return new Map();
      if (precision === "standard")
        return new Continuation((next: NodeAttempt) => this.#compute(target, trace, next, "sharp"));
      if (trace.followsOperation) trace.defer({ kind: "import", block: trace.name, range: unknown, errors: [] });
      if (trace.deferral) return new Map();
      walk.report.add([
        error(
          "Invalid import argument",
          "This value is not known, and no apply would settle it. Use a value that stays the same.",
          unknown,
        ),
      ]);
      return FAILED;
    };
    return walk.evaluate(trace, attempt, (reader) => this.#evaluate(target, reader, precision), finish);
  }

  #evaluate({ block, module: own }: Omit<ImportInstance, "node">, reader: Reader, precision: Precision): Evaluation {
    const walk = this.#walk;
    const result: Evaluation = { requests: new Map(), diagnostics: [], unknown: undefined };
    const references = [block, block.id, block.identity, block.repetition].flatMap((part) => part?.references ?? []);
    own.waitForOpening(reader);
    const frame = { module: own, vertex: undefined, precision };
    const known = (argument: Argument, expression: Expression, scope: Scope, type: Type): Value | undefined =>
      usableValue(result, argument, expression, evaluate(expression, scope), type);

    let items: [Value, Value][] = [[values.null(), values.null()]];
    if (block.repetition) {
      const { expression } = block.repetition;
      const first = evaluate(expression, reader.scope(frame, references));
      const isRefused = (first.value.marks & SENSITIVE) !== 0;
      const { value, diagnostics } = isRefused
        ? evaluate(expression, reader.scope({ ...frame, precision: "partwise" }, references))
        : first;
      result.diagnostics.push(...diagnostics);
      items = elementsOf(result, value, expression.range);
      if (result.unknown && !this.#stored) items = [[values.dynamic, values.dynamic]];
    }
    const invariants = block.repetition && invariantsOf(block);
    for (const [key, value] of items) {
      const scope = reader.scope({ ...frame, invariants, each: { key, value } }, references);
      const keyAt = (expression: Expression | undefined): string | number | undefined => {
        const found = expression && known("to", expression, scope, types.dynamic);
        const index = found?.kind === "number" ? numbers.toSafeInteger(found.value) : undefined;
        if (index !== undefined) return index;
        if (found && found.kind !== "string")
          result.diagnostics.push(
            error("Invalid import address", "An instance key must be a string or a whole number.", expression?.range),
          );
        return found?.kind === "string" ? found.value : undefined;
      };
      const { to, provider } = block;
      const module = to.address.module.map(
        (name, index) => own.address[index] ?? { name, key: keyAt(to.moduleKeys[index]) },
      );
      const address = { ...to.address, module, key: keyAt(to.key) };
      const unknownBefore = result.unknown;
      const id = block.id && known("id", block.id.expression, scope, types.string);
      const schema = walk.context.providers.schema(provider.source)?.resource("managed", address.type)?.identity;
      if (block.identity && !schema) {
        result.diagnostics.push(
          error(
            "Invalid import identity",
            `${address.type} has no identity. Import it by id.`,
            block.identity.expression.range,
          ),
        );
      }
      const identity =
        block.identity &&
        schema &&
        known("identity", block.identity.expression, scope, withOptionalAttributes(impliedType(schema.block)));
      // An import that is done has no further effect, so it need not wait for its id.
      if (this.#stored?.object(address)) result.unknown = unknownBefore;
      const name = formatInstance(address);
      const request = {
        address,
        block,
        id: id?.kind === "string" ? id.value : undefined,
        identity: identity && unmarkDeep(identity),
        sensitive: deepMarks(id ?? identity ?? values.null()) !== 0,
      };
      // Another program may have written the state since, and dropped the record that this id is a secret.
      if (request.sensitive) this.#walk.context.secrets.learn(id ?? identity ?? values.null());
      const earlier = result.requests.get(name);
      if (earlier && !result.unknown && !isSameObject(earlier, request))
        result.diagnostics.push(duplicateImport(name, block));
      result.requests.set(name, request);
    }
    return result;
  }
}

function instancesOf({ call }: Module, reader: Reader): ModuleInstance[] {
  if (!call) return [reader.walk.root];
  return instancesOf(call.parent, reader).flatMap((parent) =>
    parent.overridden ? [] : parent.call(call).readChildren(reader),
  );
}

/** The parts of a block's arguments that are the same for every element of its `for_each`. */
function invariantsOf({ module, to, id, identity }: Import): Set<Expression> {
  const varies = (variable: VariableExpression): boolean =>
    (module.references.get(variable)?.kind ?? "each") === "each";
  const expressions = [to.key, ...to.moduleKeys, id?.expression, identity?.expression];
  return new Set(
    expressions.flatMap((each) => (each ? invariantSubexpressions(each, { repeated: true, varies }) : [])),
  );
}

function isSameObject(a: ImportKey, b: ImportKey): boolean {
  return a.identity && b.identity ? identical(a.identity, b.identity) : a.id === b.id;
}

export function duplicateImport(name: string, block: Import): Diagnostic {
  return error(
    "Duplicate import configuration",
    `${name} is imported to more than once. Keep one import for it.`,
    block.to.range,
  );
}

function withOptionalAttributes(type: Type): Type {
  return type.kind === "object" ? types.object(type.attributes, new Set(type.attributes.keys())) : type;
}

function elementsOf(result: Evaluation, value: Value, range: SourceRange): [Value, Value][] {
  const invalid = (detail: string): [] => {
    result.diagnostics.push(error("Invalid for_each argument", detail, range));
    return [];
  };
  if (value.marks !== 0) return invalid("The for_each of an import must be neither sensitive nor ephemeral.");
  if (value.kind === "unknown" || (value.kind === "set" && !isWhollyKnown(value))) {
    result.unknown ??= range;
    return [];
  }
  if (value.kind === "null") return [];
  if (isMapping(value)) return [...value.entries].map(([key, element]) => [values.string(key), element]);
  if (!isSequence(value)) return invalid("The for_each of an import must be a map, a set or a list.");
  return value.elements.map((element, index) => [value.kind === "set" ? element : values.number(index), element]);
}

/** A value that an import can use. Otherwise the reason is left in `result`. */
function usableValue(
  result: Evaluation,
  argument: Argument,
  { range }: Expression,
  { value, diagnostics }: Outcome,
  type: Type,
): Value | undefined {
  const invalid = (problem: string): undefined => {
    result.diagnostics.push(error(`Invalid import ${argument} argument`, problem, range));
    return undefined;
  };
  result.diagnostics.push(...diagnostics);
  if (hasErrors(diagnostics)) return undefined;
  if (deepMarks(value) & EPHEMERAL) return invalid("A plan records what it imports, so this must not be ephemeral.");
  if (argument === "to" && value.marks !== 0)
    return invalid("A key shows in the address, so it must not be sensitive. If it is no secret, use nonsensitive().");
  const converted = convert(value, type);
  if (!converted.ok)
    return invalid(`This value does not suit: ${formatPath(converted.error.path)} ${converted.error.message}.`);
  if (!isWhollyKnown(converted.value)) {
    result.unknown ??= range;
    return undefined;
  }
  const isEmpty =
    converted.value.kind === "null" ||
    (type.kind === "string" && converted.value.kind === "string" && !converted.value.value);
  return isEmpty
    ? invalid("This value is null or empty. Give the id or key of an object that exists.")
    : converted.value;
}
