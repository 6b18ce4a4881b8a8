// The schemas that the loader reads bodies with, joined into one tree for editors. No name is listed here that the
// loader accepts: only those that it reads in order to refuse them.
import type { BodySchema } from "@swale/syntax";
import { SCHEMAS } from "./decode/action-or-list.ts";
import { TRIGGER } from "./decode/action-trigger.ts";
import { CALL, LIFECYCLE as CALL_LIFECYCLE } from "./decode/call.ts";
import { IMPORT } from "./decode/import.ts";
import { COMPATIBLE_WITH, LANGUAGE } from "./decode/language.ts";
import { LIFECYCLE, MANAGED_ONLY } from "./decode/lifecycle.ts";
import { CONDITION } from "./decode/meta-arguments.ts";
import { OUTPUT } from "./decode/output.ts";
import { PROVIDER } from "./decode/providers/declarations.ts";
import { PROVISIONER } from "./decode/provisioner.ts";
import { MOVED, REMOVED, REMOVED_LIFECYCLE } from "./decode/refactoring.ts";
import { CHECK, MANAGED, READ_ONLY } from "./decode/resource.ts";
import { SETTINGS } from "./decode/settings.ts";
import { VARIABLE } from "./decode/variable.ts";
import { TOP_LEVEL } from "./files/folder.ts";
import { MODULE } from "./tests/helpers.ts";
import { TEST, TOP_LEVEL as TEST_TOP_LEVEL } from "./tests/load.ts";
import { overrideSchema } from "./tests/overrides.ts";
import { MOCK, MOCK_DEFAULTS, REAL } from "./tests/providers.ts";
import { PLAN_OPTIONS, RUN } from "./tests/run.ts";

/** What the language itself allows in a body. A provider's schema or a module's variables may add to it. */
export interface BodyForm {
  readonly schema: BodySchema;
  /** The forms of its nested blocks, by type. A block that is missing here has no names of the language's own. */
  readonly nested: ReadonlyMap<string, BodyForm>;
}

function form(schema: BodySchema, nested: Record<string, BodyForm> = {}, refused: readonly string[] = []): BodyForm {
  const attributes = schema.attributes?.filter(
    (each) => !refused.includes(typeof each === "string" ? each : each.name),
  );
  const blocks = schema.blocks?.filter(({ type }) => !refused.includes(type));
  return { schema: { attributes: attributes ?? [], blocks: blocks ?? [] }, nested: new Map(Object.entries(nested)) };
}

const condition = form(CONDITION);
const conditions = { precondition: condition, postcondition: condition };
const provisioner = form(PROVISIONER, {}, ["lifecycle"]);
const lifecycle = form(LIFECYCLE, { ...conditions, action_trigger: form(TRIGGER) });
const readOnly = form(READ_ONLY, { lifecycle: form(LIFECYCLE, conditions, [...MANAGED_ONLY, "action_trigger"]) }, [
  "locals",
]);
const variable = form(VARIABLE, { validation: condition });

/** The top level of a `.tf` or `.tofu` file. */
export const CONFIGURATION_FILE: BodyForm = form(
  TOP_LEVEL,
  {
    terraform: form(SETTINGS),
    language: form(LANGUAGE, { compatible_with: form(COMPATIBLE_WITH) }),
    provider: form(PROVIDER, {}, ["count", "depends_on", "source", "lifecycle", "locals"]),
    variable,
    output: form(OUTPUT, conditions, ["postcondition"]),
    module: form(CALL, { lifecycle: form(CALL_LIFECYCLE) }, ["locals", "provider"]),
    resource: form(MANAGED, { lifecycle, provisioner }, ["locals"]),
    data: readOnly,
    ephemeral: readOnly,
    action: form(SCHEMAS.action),
    check: form(CHECK, { data: readOnly, assert: condition }),
    moved: form(MOVED),
    removed: form(REMOVED, { lifecycle: form(REMOVED_LIFECYCLE), provisioner }),
    import: form(IMPORT),
  },
  ["required_providers", "list"],
);

const overrides = {
  override_resource: form(overrideSchema("values")),
  override_data: form(overrideSchema("values")),
  override_ephemeral: form(overrideSchema("values")),
  override_module: form(overrideSchema("outputs")),
};

/** The top level of a `.tftest.hcl` or `.tofutest.hcl` file. */
export const TEST_FILE: BodyForm = form(TEST_TOP_LEVEL, {
  ...overrides,
  variable,
  test: form(TEST),
  provider: form(REAL),
  mock_provider: form(MOCK, {
    ...overrides,
    mock_resource: form(MOCK_DEFAULTS),
    mock_data: form(MOCK_DEFAULTS),
    mock_ephemeral: form(MOCK_DEFAULTS),
  }),
  run: form(RUN, { ...overrides, plan_options: form(PLAN_OPTIONS), assert: condition, module: form(MODULE) }),
});
