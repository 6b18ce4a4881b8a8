import {
  formatInstance,
  formatResourceName,
  type InstanceAddress,
  type InstanceKey,
  type ModuleInstanceAddress,
  type Target,
} from "@swale/addresses";
import type { MockValues, Override, ProviderConfig, TestProvider, UnderTest } from "@swale/config";
import { evaluate, type Outcome, type Scope } from "@swale/eval";
import { emptyValue, type BlockSchema, type Provider, type ResourceSchema } from "@swale/provider";
import { describeRange, error, hasErrors, type Body, type Diagnostic, type Expression } from "@swale/syntax";
import { deepMarks, holdsInfinity, isMapping, isWhollyKnown, type Value } from "@swale/values";
import { decodeBody } from "../blocks/index.ts";
import type { Schemas } from "../model/requests.ts";
import type { BoundProvider } from "../providers/bound.ts";
import { entry, required } from "../support/collections.ts";
import type { Substitutes } from "../walk/substitutes.ts";
import { MockProvider, type Invention } from "./mock-provider.ts";

export interface Substitution {
  readonly providers: UnderTest["providers"];
  /** The run's overrides and the file's, in that order of precedence. */
  readonly overrides: readonly (readonly Override[])[];
  readonly scope: (node: Expression | Body) => Scope;
  readonly schemas: Schemas;
  /** Differs from run to run, so that a replaced object gets a new id. */
  readonly seed: string;
  /** Whether made-up values are known in the plan, where the file does not say. */
  readonly duringPlan: boolean;
  readonly rewrites: Invention["rewrites"];
}

const fits = (wanted: InstanceKey, found: InstanceKey): boolean => wanted === undefined || wanted === found;

function names(target: Target, module: ModuleInstanceAddress, instance: InstanceAddress | undefined): boolean {
  const isHere =
    target.module.length === module.length &&
    target.module.every(({ name, key }, index) => module[index]?.name === name && fits(key, module[index].key));
  if (!isHere || target.kind === "module") return isHere && !instance;
  return !!instance && formatResourceName(target) === formatResourceName(instance) && fits(target.key, instance.key);
}

function keyCount({ target }: Override): number {
  return [...target.module, target].filter((step) => "key" in step && step.key !== undefined).length;
}

/** The mocks, overrides and provider settings of one run. All their values are evaluated at the start. */
export class RunSubstitutes implements Substitutes {
  readonly diagnostics: Diagnostic[] = [];
  /** Set once a plan has left a made-up value unknown without the file asking for that. */
  leftUnknown = false;
  readonly #given: Substitution;
  readonly #values = new Map<MockValues, Value>();
  readonly #settings = new Map<TestProvider, Outcome>();

  constructor(given: Substitution) {
    this.#given = given;
    const mocks = [...given.providers.values()].flatMap(({ mock }) => mock ?? []);
    const ofMocks = mocks.flatMap(({ defaults, overrides }) => [...defaults.values(), ...overrides]);
    for (const each of [...given.overrides.flat(), ...ofMocks]) this.#evaluate(each);
  }

  settings(config: ProviderConfig, schema: BlockSchema): Outcome | undefined {
    const provider = this.#providerOf(config);
    if (!provider) return undefined;
    if (provider.mock) return { value: emptyValue(schema), diagnostics: [] };
    return entry(this.#settings, provider, () => decodeBody(provider.body, schema, this.#given.scope(provider.body)));
  }

  /** Keeps the real provider from being configured. Each object gets a mock of its own from `server`. */
  mock(config: ProviderConfig, real: Provider): Provider | undefined {
    if (!this.#providerOf(config)?.mock) return undefined;
    const { schemas, seed } = this.#given;
    return new MockProvider(real, (type) => {
      const { block } = required(schemas(config.source)?.resource("ephemeral", type), "a checked schema");
      return { block, given: undefined, origin: "", duringPlan: true, rewrites: false, seed: seed + type };
    });
  }

  server(address: InstanceAddress, bound: BoundProvider, { block }: ResourceSchema): Provider | undefined {
    const mock = bound.config && this.#providerOf(bound.config)?.mock;
    const chosen =
      this.#override([...this.#given.overrides, mock?.overrides ?? []], address.module, address) ??
      mock?.defaults.get(address.mode === "managed" ? address.type : `${address.mode}.${address.type}`);
    if (!chosen && !mock) return undefined;
    const during = chosen ? chosen.during : mock?.during;
    const duringPlan = during ? during === "plan" : this.#given.duringPlan;
    this.leftUnknown ||= !during && !duringPlan && address.mode === "managed";
    return new MockProvider(bound.provider, () => ({
      block,
      given: chosen && this.#values.get(chosen),
      origin: chosen ? describeRange(chosen.values?.range ?? chosen.range) : "",
      duringPlan,
      rewrites: this.#given.rewrites,
      seed: this.#given.seed + formatInstance(address),
    }));
  }

  outputs(module: ModuleInstanceAddress): ReadonlyMap<string, Value> | undefined {
    const override = this.#override(this.#given.overrides, module, undefined);
    const given = override && this.#values.get(override);
    return override && (given && isMapping(given) ? given.entries : new Map());
  }

  /** Within the first level that has one, the override with the most keys wins. */
  #override(
    levels: Substitution["overrides"],
    module: ModuleInstanceAddress,
    instance: InstanceAddress | undefined,
  ): Override | undefined {
    return levels.flatMap((level) =>
      level.filter(({ target }) => names(target, module, instance)).sort((a, b) => keyCount(b) - keyCount(a)),
    )[0];
  }

  #providerOf({ module, name, alias }: ProviderConfig): TestProvider | undefined {
    return module.parent ? undefined : this.#given.providers.get(alias === undefined ? name : `${name}.${alias}`);
  }

  #evaluate(mocked: MockValues): void {
    const expression = mocked.values;
    if (!expression) return;
    const { value, diagnostics } = evaluate(expression, this.#given.scope(expression));
    this.diagnostics.push(...diagnostics);
    if (hasErrors(diagnostics) || value.kind === "null") return;
    const refuse = (detail: string): void => {
      this.diagnostics.push(error("Invalid mock values", detail, expression.range));
    };
    if (!isWhollyKnown(value)) refuse("These values are not known, since they come from a run that only plans.");
    else if (!isMapping(value)) refuse('Give an object here, such as { id = "example" }.');
    else if (holdsInfinity(value)) refuse("An infinite number cannot be stored. Look for a division by zero.");
    // A provider's answers carry no marks, so a secret would come back as plain text.
    else if (deepMarks(value) !== 0)
      refuse("Mock values cannot be sensitive or ephemeral. Make up a value, or use nonsensitive().");
    else this.#values.set(mocked, value);
  }
}
