import { values } from "@swale/values";
import type { Num, Type, Value } from "@swale/values";
import type { Precision } from "../knowledge/precision.ts";
import type { FunctionHost } from "./host.ts";

export type { FunctionHost } from "./host.ts";

/** What an implementation is ready for. Each flag says what happens when it is off. */
export interface ParameterFlags {
  /** Off: a null argument is an error. */
  readonly allowNull?: boolean;
  /** Off: an unknown argument gives an unknown result, with no call. On, it implies the next two. */
  readonly allowUnknown?: boolean;
  /** Off: so does a collection that holds an unknown at any level. */
  readonly allowUnknownParts?: boolean;
  /** Off: where the argument's type is unknown too, so is the result's. */
  readonly allowDynamic?: boolean;
  /** Off: marks are taken off every level of the argument and put on the result. */
  readonly allowMarked?: boolean;
}

/** One parameter of a function. `Argument` is what the implementation receives. Make one with `param`. */
export interface Parameter<Argument = unknown> extends Required<ParameterFlags> {
  readonly name: string;
  /** Arguments are converted to it first. */
  readonly type: Type;
  /** Turns a checked argument into what `call` takes. */
  readonly unwrap: (value: Value) => Argument;
}

/** With no flags, `call` takes a string, a bool or a number as its payload. Everything else comes as a `Value`. */
export function param(name: string, type: Type & { kind: "string" }): Parameter<string>;
export function param(name: string, type: Type & { kind: "number" }): Parameter<Num>;
export function param(name: string, type: Type & { kind: "bool" }): Parameter<boolean>;
export function param(name: string, type: Exclude<Type, { kind: "string" | "number" | "bool" }>): Parameter<Value>;
export function param(name: string, type: Type, flags: ParameterFlags): Parameter<Value>;
export function param(name: string, type: Type, flags?: ParameterFlags): Parameter {
  const allowUnknown = flags?.allowUnknown ?? false;
  return {
    name,
    type,
    allowNull: flags?.allowNull ?? false,
    allowUnknown,
    allowUnknownParts: allowUnknown || (flags?.allowUnknownParts ?? false),
    allowDynamic: allowUnknown || (flags?.allowDynamic ?? false),
    allowMarked: flags?.allowMarked ?? false,
    unwrap: flags || type.kind === "dynamic" ? asItIs : payloadOf,
  };
}

function asItIs(value: Value): Value {
  return value;
}

function payloadOf(value: Value): unknown {
  return value.kind === "string" || value.kind === "number" || value.kind === "bool" ? value.value : value;
}

/** Thrown by an implementation. The message is a lower-case clause, and is hidden if an argument is sensitive. */
export class FunctionError extends Error {
  override readonly name = "FunctionError";
  /** The position of the argument at fault, if one is. */
  readonly argument: number | undefined;

  constructor(message: string, argument?: number) {
    super(message);
    this.argument = argument;
  }
}

/** What a function's implementation may know of the evaluation that calls it. */
export interface CallContext {
  readonly host: FunctionHost;
  readonly precision: Precision;
  /** Whether a failure would be discarded: inside `try`, `can` or an untaken branch. */
  readonly discardsErrors: boolean;
  /** Whether the result is needed only for its type and marks. */
  readonly untaken: boolean;
  /** The functions of the calling scope, which a template may call in turn. */
  lookupFunction(name: string): FunctionDefinition | undefined;
  /** For a function that evaluates expressions of its own, to pass on to their scope. */
  readonly noteComputed?: ((operands: readonly Value[], result: Value) => void) | undefined;
}

/** A call with sensitive arguments, whose result is yet to be marked. */
export interface MarkedCall {
  /** Converted, and with their marks. */
  readonly args: readonly Value[];
  /** What the call gives for the arguments without their marks. */
  readonly result: Value;
  /** Whether an unknown stands for any input, so that the result gets only the marks that it is certain to have. */
  readonly assumesAnyInputs: boolean;
  /** Runs the implementation on other arguments, as they are. */
  readonly callWith: (args: readonly Value[]) => Value;
}

/** Only a `pure` call is shared between instances. An `impure` one is unknown until apply. */
export type Purity = "pure" | "reads files" | "impure";

interface Behaviour {
  /** One sentence, for the reference. */
  readonly description: string;
  /** `dynamic` where it hangs on the arguments. */
  readonly returns: Type;
  /** The result's type when an unknown argument prevents the call; by default, `returns`. It may throw as `call` does. */
  readonly typeOf?: ((args: readonly Value[], context: CallContext) => Type) | undefined;
  /** Off: an unknown result is known not to be null. */
  readonly mayReturnNull?: boolean | undefined;
  /** Tried first at sharp precision, when some argument holds an unknown. Undefined means "nothing more to prove". */
  readonly sharp?: ((args: readonly Value[], context: CallContext) => Value | undefined) | undefined;
  /** Whether a call that succeeds now will succeed whatever the unknowns become, so that sharp `try` can trust it. */
  readonly cannotFailLater?: ((args: readonly Value[]) => boolean) | undefined;
  /** Marks the result where the scope keeps marks on parts. Undefined means that all of it is marked, as elsewhere. */
  readonly markParts?: ((call: MarkedCall) => Value | undefined) | undefined;
}

/** A function that expressions can call. Make one with `defineFunction`. */
export interface FunctionDefinition extends Behaviour {
  readonly params: readonly Parameter[];
  readonly variadic: Parameter | undefined;
  readonly purity: Purity;
  /** Runs the implementation on arguments that have been converted and checked against the flags. */
  readonly run: (args: readonly Value[], context: CallContext) => Value;
}

/** What an implementation may return. A string or a boolean is wrapped as a value. */
export type FunctionResult = Value | string | boolean;

type Arguments<Params extends readonly Parameter[]> = {
  -readonly [Index in keyof Params]: Params[Index] extends Parameter<infer Argument> ? Argument : never;
};

interface Specification<Params, Call> extends Behaviour {
  readonly params: Params;
  /** By default, `pure`. */
  readonly purity?: Purity;
  /** Takes one argument for each parameter, then an array of the variadic ones if it has any, then the context. */
  readonly call: Call;
}

/** Declares a function. Its caller deals with arity, conversion, nulls, unknowns and marks, as the flags ask. */
export function defineFunction<const Params extends readonly Parameter[], Rest = never>(
  specification: Specification<
    Params,
    (...args: [...Arguments<Params>, ...Trailing<NoInfer<Rest>>]) => FunctionResult
  > & { readonly variadic?: Parameter<Rest> },
): FunctionDefinition;
export function defineFunction(
  specification: Specification<readonly Parameter[], Implementation> & {
    readonly variadic?: Parameter;
  },
): FunctionDefinition {
  const { call, params, variadic, purity = "pure", ...behaviour } = specification;
  return defineRawFunction({
    ...behaviour,
    params,
    variadic,
    purity,
    run(args, context) {
      const result = unwrapAndCall(call, params, variadic, args, context);
      if (typeof result === "string") return values.string(result);
      return typeof result === "boolean" ? values.bool(result) : result;
    },
  });
}

/** The overload of `defineFunction` has checked that it takes what its parameters unwrap. */
type Implementation = (...args: never) => FunctionResult;

function unwrapped(params: readonly Parameter[], args: readonly Value[], position: number): unknown {
  const argument = args[position] ?? values.dynamic;
  const unwrap = params[position]?.unwrap ?? asItIs;
  // A direct call can be inlined, and one through `unwrap` cannot.
  return unwrap === asItIs ? argument : unwrap === payloadOf ? payloadOf(argument) : unwrap(argument);
}

/** The usual numbers of parameters are written out, which lets the call be made with no array. */
function unwrapAndCall(
  call: Implementation,
  params: readonly Parameter[],
  variadic: Parameter | undefined,
  args: readonly Value[],
  context: CallContext,
): FunctionResult {
  const count = params.length;
  if (variadic) {
    const given = args.slice(count);
    const rest = variadic.unwrap === asItIs ? given : given.map(variadic.unwrap);
    if (count === 0) return Reflect.apply(call, undefined, [rest, context]);
    if (count === 1) return Reflect.apply(call, undefined, [unwrapped(params, args, 0), rest, context]);
    return Reflect.apply(call, undefined, [...params.map((_, i) => unwrapped(params, args, i)), rest, context]);
  }
  if (count === 0) return Reflect.apply(call, undefined, [context]);
  const first = unwrapped(params, args, 0);
  if (count === 1) return Reflect.apply(call, undefined, [first, context]);
  const second = unwrapped(params, args, 1);
  if (count === 2) return Reflect.apply(call, undefined, [first, second, context]);
  if (count === 3) return Reflect.apply(call, undefined, [first, second, unwrapped(params, args, 2), context]);
  return Reflect.apply(call, undefined, [...params.map((_, i) => unwrapped(params, args, i)), context]);
}

type Trailing<Rest> = [Rest] extends [never] ? [context: CallContext] : [rest: Rest[], context: CallContext];

/** Declares a function whose parameters are known only at run time, as a provider's are. `run` takes plain values. */
export function defineRawFunction(
  definition: Omit<FunctionDefinition, "variadic" | "purity"> & Partial<FunctionDefinition>,
): FunctionDefinition {
  // Every definition gets one shape, which keeps the caller's reads of it inlined.
  const { description, params, variadic, returns, purity = "pure", run } = definition;
  const { typeOf, mayReturnNull, sharp, cannotFailLater, markParts } = definition;
  return {
    description,
    params,
    variadic,
    returns,
    purity,
    run,
    typeOf,
    mayReturnNull,
    sharp,
    cannotFailLater,
    markParts,
  };
}
