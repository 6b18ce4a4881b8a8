import { dynamic, isUnknown, path, UNKNOWN } from "./wire.js";

/** Sets the `serial` of every object that has one, at any depth. */
function withSerials(value, serialOf) {
  if (Array.isArray(value)) return value.map((each) => withSerials(each, serialOf));
  if (value?.constructor !== Object) return value;
  const entries = Object.entries(value).map(([name, part]) => [name, withSerials(part, serialOf)]);
  return { ...Object.fromEntries(entries), ...("serial" in value && { serial: serialOf(value) }) };
}

/** What each `breach` argument overwrites in a plan, and in the result of an apply. */
const PLAN_BREACHES = {
  other_plan: () => ({ name: "other" }),
  dropped_block: () => ({ list_block: [] }),
  fickle_plan: ({ name }) => ({ serial: isUnknown(name) ? "early" : "late" }),
};
const APPLY_BREACHES = { other_result: { name: "other" }, unknown_result: { serial: UNKNOWN } };

/** A value of dynamic type is stored as JSON beside its type, and sent as that type's JSON and the value. */
const typed = (stored) => stored && [Buffer.from(JSON.stringify(stored.type)), stored.value];

/** The calls about a `fixture_shapes`. */
export const shapesCalls = {
  ValidateResourceConfig: () => [],
  UpgradeResourceState(request) {
    const stored = JSON.parse(request.inner(3).text(1));
    return [[1, dynamic({ ...stored, anything: typed(stored.anything) })]];
  },
  ReadResource: (request) => [[1, dynamic(request.value(2))]],
  PlanResourceChange(request) {
    const [prior, proposed] = [request.value(2), request.value(3)];
    if (proposed === null) return [[1, dynamic(null)]];
    const planned = withSerials(proposed, ({ serial }) => serial ?? UNKNOWN);
    // A name that starts with "!" claims that every argument forces a replacement.
    const forcing = String(proposed.name).startsWith("!") ? Object.keys(proposed) : ["name"];
    return [
      [1, dynamic({ ...planned, ...PLAN_BREACHES[proposed.breach]?.(proposed) })],
      ...(prior ? forcing.map((name) => [2, path(name)]) : []),
      [5, proposed.legacy ?? false],
    ];
  },
  ApplyResourceChange(request) {
    const planned = request.value(3);
    if (planned === null) return [[1, dynamic(null)]];
    const state = withSerials(planned, ({ key, name, serial }) => (isUnknown(serial) ? `#${key ?? name}` : serial));
    return [
      [1, dynamic({ ...state, ...APPLY_BREACHES[planned.breach] })],
      [4, planned.legacy ?? false],
    ];
  },
};
