import type { Condition, Module, Repetition, Resource } from "@swale/config";
import { asKeyword, childrenOf, rangeBetween, warning } from "@swale/syntax";
import type { BinaryExpression, Block, Body, Diagnostic, Expression } from "@swale/syntax";
import type { Schemas } from "../../model/requests.ts";
import type { Subject } from "../../static/vertex.ts";
import { areNeverEqual, neverEqualDetail } from "./never-equal.ts";
import { keyAndValue, TypeScope, type Iterators } from "./type-scope.ts";

const NO_ITERATORS: Iterators = new Map();

/** A warning for each `==` and `!=` of a module whose two sides can never be equal, whatever its inputs are. */
export function checkComparisons(
  module: Module,
  schemas: Schemas,
  isValid: (subject: Subject) => boolean,
): Diagnostic[] {
  const open = <T extends Subject>(declarations: ReadonlyMap<string, T>): T[] =>
    [...declarations.values()].filter((each) => !isValid(each));
  const search = new ComparisonSearch(new TypeScope(module, schemas));
  for (const { expression } of open(module.locals)) search.inExpression(expression, NO_ITERATORS);
  for (const { validations } of open(module.variables)) search.inConditions(validations, NO_ITERATORS);
  for (const { asserts } of module.checks.values()) search.inConditions(asserts, NO_ITERATORS);
  for (const { expression, preconditions } of open(module.outputs)) {
    search.inExpression(expression, NO_ITERATORS);
    search.inConditions(preconditions, NO_ITERATORS);
  }
  for (const call of module.calls.values()) {
    const iterators = search.inRepetition(call.repetition);
    for (const { expression } of call.arguments.values()) search.inExpression(expression, iterators);
  }
  for (const { body, repetition } of module.providers.values()) search.inBody(body, search.inRepetition(repetition));
  for (const resource of [...open(module.resources), ...module.actions.values()]) search.inResource(resource);
  return search.warnings;
}

class ComparisonSearch {
  readonly warnings: Diagnostic[] = [];
  readonly #scope: TypeScope;

  constructor(scope: TypeScope) {
    this.#scope = scope;
  }

  inResource({ repetition, body, provisioners, lifecycle }: Resource): void {
    const iterators = this.inRepetition(repetition);
    for (const each of [body, ...provisioners.map((provisioner) => provisioner.body)]) this.inBody(each, iterators);
    this.inConditions([...lifecycle.preconditions, ...lifecycle.postconditions], iterators);
  }

  /** Searches a `count` or `for_each`, and returns the iterators that its block has. */
  inRepetition(repetition: Repetition | undefined): Iterators {
    if (repetition) this.inExpression(repetition.expression, NO_ITERATORS);
    return repetition?.kind === "for_each" ? this.#with(NO_ITERATORS, "each", repetition.expression) : NO_ITERATORS;
  }

  inConditions(conditions: readonly Condition[], iterators: Iterators): void {
    for (const { condition } of conditions) this.inExpression(condition, iterators);
  }

  inBody({ attributes, blocks }: Body, iterators: Iterators): void {
    for (const { expression } of attributes) this.inExpression(expression, iterators);
    for (const block of blocks) {
      if (block.type === "dynamic") this.#inDynamic(block, iterators);
      else this.inBody(block.body, iterators);
    }
  }

  inExpression(expression: Expression, iterators: Iterators): void {
    if (expression.kind === "binary") this.#judge(expression, iterators);
    const isLoop = expression.kind === "for" || expression.kind === "templateFor";
    const inner = isLoop ? this.#scope.inLoop(expression, iterators) : iterators;
    for (const child of childrenOf(expression))
      this.inExpression(child, isLoop && child === expression.collection ? iterators : inner);
  }

  #inDynamic({ labels: [type = ""], body }: Block, iterators: Iterators): void {
    const argument = (name: string): Expression | undefined =>
      body.attributes.find((each) => each.name === name)?.expression;
    const [collection, named] = [argument("for_each"), argument("iterator")];
    if (!collection) return;
    this.inExpression(collection, iterators);
    const inner = this.#with(iterators, (named && asKeyword(named)) ?? type, collection);
    for (const content of body.blocks) this.inBody(content.body, inner);
  }

  #with(outer: Iterators, name: string, collection: Expression): Iterators {
    return new Map(outer).set(name, () => keyAndValue(this.#scope.elementOf(collection, outer)));
  }

  /** In a run such as `a == b == c`, the later operators compare a bool that nobody would take for something else. */
  #judge({ first, rest: [term] }: BinaryExpression, iterators: Iterators): void {
    if (term?.operator !== "==" && term?.operator !== "!=") return;
    if (first.kind === "null" || term.operand.kind === "null") return;
    const [left, right] = [this.#scope.valueOf(first, iterators), this.#scope.valueOf(term.operand, iterators)];
    if (!areNeverEqual(left, right)) return;
    const detail = neverEqualDetail(left, right, term.operator);
    this.warnings.push(
      warning("Compared values are never equal", detail, rangeBetween(first.range, term.operand.range)),
    );
  }
}
