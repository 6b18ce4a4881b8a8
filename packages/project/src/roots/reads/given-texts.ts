// The texts that a configuration gives to providers and provisioners. Neither says which of them are paths.
import type { EarlyValues, Module, Repetition } from "@swale/config";
import { childrenOf, walk, type Body, type Expression, type TemplateExpression } from "@swale/syntax";
import { isMapping, isSequence, type Value } from "@swale/values";

/** An expression, with its module and the `count` or `for_each` of its block. */
interface Given {
  readonly expression: Expression;
  readonly module: Module;
  readonly repetition?: Repetition | undefined;
}

/** A text that is given in a module, or a piece of one. A `*` stands for each part that only a plan can tell. */
export interface GivenText {
  readonly text: string;
  readonly module: Module;
}

/** Every string in a value. */
export function textsIn(value: Value): string[] {
  if (value.kind === "string") return [value.value];
  if (isSequence(value)) return value.elements.flatMap(textsIn);
  return isMapping(value) ? [...value.entries.values()].flatMap(textsIn) : [];
}

function argumentsOf(module: Module): Given[] {
  const found: Given[] = [];
  const add = (blocks: readonly { readonly body: Body }[], repetition?: Repetition): void => {
    for (const { body } of blocks) {
      walk(body, (node) => {
        if (node.kind === "attribute") found.push({ expression: node.expression, module, repetition });
        return node.kind !== "attribute";
      });
    }
  };
  for (const block of [...module.resources.values(), ...module.actions.values()])
    add([block, ...block.provisioners], block.repetition);
  for (const provider of module.providers.values()) add([provider], provider.repetition);
  for (const { provisioners } of module.removed) add(provisioners);
  // What a module reads is not known before it is installed, but a path from outside can only come as an argument.
  for (const { module: called, arguments: given, repetition } of module.calls.values())
    for (const { expression } of called ? [] : given.values()) found.push({ expression, module, repetition });
  return found;
}

/** The expressions that a name takes its value from. A resource has none, since its own arguments are looked at anyway. */
function definitionsOf({ expression, module, repetition }: Given): Given[] {
  const reference = expression.kind === "variable" ? module.references.get(expression) : undefined;
  switch (reference?.kind) {
    case "local":
      return [{ expression: reference.local.expression, module }];
    case "each":
      return repetition ? [{ expression: repetition.expression, module }] : [];
    case "variable": {
      const { call } = module;
      const argument = call?.arguments.get(reference.variable.name);
      if (!call || !argument) return [];
      return [{ expression: argument.expression, module: call.parent, repetition: call.repetition }];
    }
    case "module": {
      const called = reference.call.module;
      if (!called) return [];
      const outputs = reference.output ? [reference.output] : [...called.outputs.values()];
      return outputs.map((output) => ({ expression: output.expression, module: called }));
    }
    default:
      return [];
  }
}

/** All that variables and locals tell of the texts in a module's arguments. One that is not known gives its known pieces. */
export function givenTexts(modules: readonly Module[], valuesOf: EarlyValues): GivenText[] {
  const texts: GivenText[] = [];
  const evaluate = ({ expression, module, repetition }: Given): (Value | undefined)[] =>
    valuesOf(expression, module, () => repetition);
  /** Returns whether the value is known in every instance. */
  const take = (given: Given): boolean => {
    const found = evaluate(given);
    for (const value of found)
      for (const text of value ? textsIn(value) : []) texts.push({ text, module: given.module });
    return !found.includes(undefined);
  };
  /** Takes the known parts together, and returns the others. */
  const takeAround = (given: Given, template: TemplateExpression): Expression[] => {
    const open = template.parts.filter((expression) => evaluate({ ...given, expression }).includes(undefined));
    const parts = template.parts.map((part): Expression =>
      open.includes(part) ? { kind: "string", value: "*", range: part.range } : part,
    );
    take({ ...given, expression: { ...template, parts } });
    return open;
  };

  const pending = modules.flatMap(argumentsOf);
  // The calls of one folder share its syntax, and each has a module of its own.
  const followed = new Map(modules.map((module) => [module, new Set<Expression>()]));
  for (let given = pending.pop(); given; given = pending.pop()) {
    const { expression, module, repetition } = given;
    if (followed.get(module)?.has(expression)) continue;
    followed.get(module)?.add(expression);
    if (take(given)) continue;
    const inner = expression.kind === "template" ? takeAround(given, expression) : childrenOf(expression);
    for (const each of inner) pending.push({ expression: each, module, repetition });
    for (const definition of definitionsOf(given)) pending.push(definition);
  }
  return texts;
}
