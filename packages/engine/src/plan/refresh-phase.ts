import { impliedType } from "@swale/provider";
import { FAILED } from "@swale/graph";
import { hasErrors } from "@swale/syntax";
import { isWhollyKnown, values } from "@swale/values";
import { readDataSource } from "../objects/reading.ts";
import { StoredPhase } from "../stored/phase.ts";
import { storedValue } from "../stored/stored-value.ts";
import { asWarnings } from "../support/report.ts";
import { recordCheckFailures } from "../walk/contents/check.ts";
import { gatherInputs, type Inputs } from "../walk/contents/inputs.ts";
import { conclude } from "../walk/contents/outcome.ts";
import type { ResourceInstance } from "../walk/contents/resource-block.ts";
import type { InstanceValue } from "../walk/phase.ts";
import type { NodeAttempt, NodeResult } from "../walk/trace.ts";
import type { Draft } from "./draft.ts";
import type { StoredObjects } from "./removal/stored-objects.ts";

/** The phase of a destroy or refresh-only plan: stored objects are refreshed, and data sources read if they can be. */
export class RefreshPhase extends StoredPhase {
  readonly #draft: Draft;
  readonly #objects: StoredObjects;

  constructor(draft: Draft, objects: StoredObjects) {
    super(draft.beforeRefresh);
    this.#draft = draft;
    this.#objects = objects;
  }

  override instance(instance: ResourceInstance, attempt: NodeAttempt): NodeResult<InstanceValue> {
    const { walk, trace, resource, address, block } = instance;
    const { options, selection } = this.#draft;
    if (options.mode === "refresh-only" && !selection.includesInstance(block.vertex, address))
      return storedValue(instance, this.state);
    const unknown = { value: values.unknown(impliedType(block.schema.block)) };
    const gather = (finish: (inputs: Inputs) => NodeResult<InstanceValue>): NodeResult<InstanceValue> =>
      walk.evaluate(trace, attempt, (reader) => gatherInputs(instance, reader), finish);
    if (resource.mode === "data") return gather((inputs) => this.#read(instance, inputs));

    const found = this.state.object(address) && attempt.read(this.#objects.refreshCell(walk, { address }));
    if (attempt.incomplete) return undefined;
    const value = found?.refreshed?.current?.value;
    // An ordinary plan would create it, and so would not read a data source that depends on it.
    if (!value) {
      trace.markAsOperation();
      return unknown;
    }
    const { preconditions, postconditions } = resource.lifecycle;
    if (preconditions.length + postconditions.length === 0 || this.#draft.options.mode === "destroy") return { value };
    return gather((inputs) => {
      walk.report.add(asWarnings(inputs.preconditions.diagnostics));
      return conclude(instance, inputs.preconditions, { value });
    });
  }

  #read(
    instance: ResourceInstance,
    { config, provider, preconditions, diagnostics }: Inputs,
  ): NodeResult<InstanceValue> {
    const { walk, trace, resource } = instance;
    const isPostponed = trace.followsOperation && walk.context.rules.readPostponers(resource).length > 0;
    if (hasErrors(preconditions.diagnostics)) walk.report.add(asWarnings(preconditions.diagnostics));
    else if (walk.report.addAndHasErrors(diagnostics)) return FAILED;
    if (hasErrors(diagnostics) || !provider.bound || isPostponed || !isWhollyKnown(config))
      return storedValue(instance, this.state);

    const client = walk.clientFor(instance, provider.bound, resource);
    return walk.limiter.run(async () => {
      if (client.isCancelled) return FAILED;
      const { value, concealedPaths } = (await readDataSource(client, config, undefined)) ?? {};
      if (walk.report.addAndHasErrors(recordCheckFailures(instance, client.diagnostics))) return FAILED;
      if (!value) return { value: values.unknown(impliedType(client.schema.block)) };
      this.#draft.put(client, { value }, { concealedPaths });
      return conclude(instance, preconditions, { value });
    });
  }
}
