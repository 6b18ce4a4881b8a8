import { attributeStep, identical, types, values, type Value } from "@swale/values";
import { get, problem, put, Refusal, type ManagedDefinition } from "../in-process/definition.ts";
import { decodeStored } from "../in-process/stored.ts";
import type { MoveRequest, PlanReply, PlanRequest } from "../provider.ts";
import { defineBlock } from "../schema/define.ts";
import { emptyValue } from "../schema/implied.ts";
import { applyStore, planStore, sameButForUnusedStore, storeBlock } from "./data-store.ts";

const READ_ONLY = ["id", "output"];

/** A resource that exists in the state alone: `output` follows `input`, and `triggers_replace` replaces it. */
export function terraformData(newId: () => string, hasStore: boolean): ManagedDefinition {
  const block = defineBlock({
    attributes: {
      id: { type: types.string, computed: true },
      input: { type: types.dynamic, optional: true },
      output: { type: types.dynamic, computed: true },
      triggers_replace: { type: types.dynamic, optional: true },
    },
    blocks: hasStore ? { store: storeBlock() } : {},
  });
  const identity = defineBlock({
    attributes: { id: { type: types.string, required: true, description: "The id of the object." } },
  });

  return {
    schema: { version: 0, block, identity: { version: 0, block: identity } },
    validate: (config) =>
      READ_ONLY.filter((name) => get(config, name).kind !== "null").map((name) =>
        problem(`"${name}" attribute is read-only`, "The provider sets it. Remove the argument.", name),
      ),
    read: ({ state }) => ({ state }),

    plan(request) {
      const { planned, requiresReplace } = planAttributes(request);
      if (!hasStore) return { planned, requiresReplace };
      const stored = planStore(request);
      return {
        planned: put(planned, { store: stored.store }),
        requiresReplace: [...requiresReplace, ...stored.requiresReplace],
        private: stored.private,
      };
    },

    apply({ planned, config }) {
      if (planned.kind === "null") return { state: planned };
      const id = get(planned, "id");
      const output = get(planned, "output");
      return {
        state: put(planned, {
          id: id.kind === "unknown" ? values.string(newId()) : id,
          output: output.kind === "unknown" ? get(planned, "input") : output,
          ...(hasStore && { store: applyStore(get(planned, "store"), get(config, "store")) }),
        }),
      };
    },

    import: (id, request) => ({ state: put(emptyValue(block), { id: values.string(id) }), identity: request.identity }),
    move: (request) => ({ state: put(emptyValue(block), fromNullResource(request)) }),
  };
}

function planAttributes({ prior, proposed }: PlanRequest): Pick<PlanReply, "planned" | "requiresReplace"> {
  const input = get(proposed, "input");
  const triggers = get(prior, "triggers_replace");
  if (prior.kind !== "null" && sameButForUnusedStore(triggers, get(proposed, "triggers_replace"))) {
    const kept = put(proposed, { triggers_replace: triggers });
    const planned = identical(get(prior, "input"), input) ? kept : put(kept, { output: values.unknown(input.type) });
    return { planned, requiresReplace: [] };
  }
  return {
    planned: put(proposed, {
      id: values.unknown(types.string, { notNull: true }),
      output: input.kind === "null" ? input : values.unknown(input.type),
    }),
    requiresReplace: prior.kind === "null" ? [] : [[attributeStep("triggers_replace")]],
  };
}

function fromNullResource({ sourceProvider, sourceType, source }: MoveRequest): Record<string, Value> {
  const detail = "Only a null_resource of the hashicorp/null provider can be moved to terraform_data.";
  // Any host will do, since mirrors and OpenTofu's registry serve the same provider.
  if (!sourceProvider.endsWith("/hashicorp/null")) {
    throw new Refusal(problem("Unsupported source provider for move operation", detail));
  }
  if (sourceType !== "null_resource") {
    throw new Refusal(problem("Unsupported source resource type for move operation", detail));
  }
  const attributes = { id: { type: types.string }, triggers: { type: types.map(types.string) } };
  const old = decodeStored(defineBlock({ attributes }), source);
  const triggers = get(old, "triggers");
  // `triggers_replace = { ... }` is an object, and a map in its place would replace the resource.
  return {
    id: get(old, "id"),
    triggers_replace: triggers.kind === "map" ? values.object(triggers.entries) : values.null(),
  };
}
