// The evaluator runs these two itself. Their `call` sees only arguments spread out by `...`, which cannot fail any more.
import { isWhollyKnown, types, values } from "@swale/values";
import { ANYTHING } from "./arguments.ts";
import { defineFunction, FunctionError, param } from "./definition.ts";

const tryFunction = defineFunction({
  description: "Gives the first of its arguments that evaluates without an error.",
  params: [],
  variadic: param("expressions", types.dynamic, ANYTHING),
  returns: types.dynamic,
  mayReturnNull: true,
  call([first]) {
    if (!first) throw new FunctionError("at least one argument is required");
    return isWhollyKnown(first) ? first : values.dynamic;
  },
});
export { tryFunction as try };

export const can = defineFunction({
  description: "Tells whether its argument evaluates without an error.",
  params: [param("expression", types.dynamic, ANYTHING)],
  returns: types.bool,
  call: (value) => isWhollyKnown(value) || values.unknown(types.bool),
});
