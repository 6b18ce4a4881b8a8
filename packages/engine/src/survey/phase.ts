import { ANY_KEY } from "@swale/addresses";
import type { State, StoredObject } from "@swale/state";
import { EPHEMERAL, pathEquals, transform, values, withMarks } from "@swale/values";
import type { Value } from "@swale/values";
import { decodeStored } from "../objects/storage.ts";
import { markLike } from "../secrets/marks.ts";
import { isRemoteState } from "../secrets/recorded.ts";
import { StateSecrets } from "../secrets/shown.ts";
import { UNKNOWN_EXPANSION, type Expansion } from "../walk/contents/expansion.ts";
import { gatherInputs } from "../walk/contents/inputs.ts";
import type { ResourceInstance } from "../walk/contents/resource-block.ts";
import type { InstanceValue, Phase } from "../walk/phase.ts";
import { FROM_STATE, type Policies } from "../walk/policies.ts";
import type { NodeAttempt, NodeResult } from "../walk/trace.ts";
import { foreseenObject } from "./foreseen.ts";
import { hasSchema, schemalessInstance } from "./schemaless.ts";

/** Takes each object from its arguments and a state, and asks no provider. */
export class SurveyPhase implements Phase {
  readonly policies: Policies = {
    ...FROM_STATE,
    continuesAfterMistakes: true,
    conditionsOnlyWarn: false,
    checksUnusedElements: true,
    tracksWaits: false,
    listsCells: true,
    providers: "ignored",
    opensEphemerals: false,
  };
  readonly #state: State | undefined;
  readonly #secrets: StateSecrets | undefined;

  constructor(state: State | undefined) {
    this.#state = state;
    this.#secrets = state && new StateSecrets(state);
  }

  instance(instance: ResourceInstance, attempt: NodeAttempt): NodeResult<InstanceValue> {
    // Only the schema says which stored attributes are secret, so the state is not used without it.
    if (!hasSchema(instance)) return schemalessInstance(instance, attempt);
    const { walk, trace, resource } = instance;
    return walk.evaluate(
      trace,
      attempt,
      (reader) => gatherInputs(instance, reader),
      ({ config, diagnostics }) => {
        walk.report.add(diagnostics);
        return { value: withMarks(this.#object(instance, config), resource.mode === "ephemeral" ? EPHEMERAL : 0) };
      },
    );
  }

  whenKeysUnknown(): Expansion {
    return UNKNOWN_EXPANSION;
  }

  #object(instance: ResourceInstance, config: Value): Value {
    const { address, block, resource } = instance;
    const schema = block.schema.block;
    const record = this.#record(instance);
    const stored = record && !record.tainted ? decodeStored(block.schema, record) : undefined;
    const foreseen = foreseenObject(schema, config, stored, resource.lifecycle.ignoreChanges);
    const object = markLike(schema, foreseen, config);
    const secretPaths =
      foreseen === stored ? this.#secrets?.pathsIn({ address, provider: resource.provider }, record, object) : [];
    if (!secretPaths?.length) return object;
    // A mark on a secret that has none in a plan would refuse what the plan accepts. An unknown tells nothing, and neither
    // does anything that is computed from it.
    return transform(object, (part, path) => {
      if (!secretPaths.some((secret) => pathEquals(path, secret))) return part;
      // An object's type names its keys. Only inside a collection must the type stay, to match that of the other elements.
      const isInObjects = path.every(({ kind }) => kind === "attribute");
      return withMarks(isInObjects ? values.dynamic : values.unknown(part.type), part.marks);
    });
  }

  /** A state that Terraform wrote does not say which outputs of a `terraform_remote_state` are sensitive. */
  #record({ address, block }: ResourceInstance): StoredObject | undefined {
    const isRepresentative = block.module.isRepresentative || address.key === ANY_KEY;
    return isRepresentative || isRemoteState(address) ? undefined : this.#state?.object(address);
  }
}
