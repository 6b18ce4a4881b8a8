import { stronglyConnected } from "@swale/graph";
import { isWhollyKnown, values } from "@swale/values";
import { resourceOfVertex } from "../static/vertex.ts";
import { resourceInstanceAt } from "../walk/instance-at.ts";
import type { Trace } from "../walk/trace.ts";
import type { Walk } from "../walk/walk.ts";
import type { NewObjects } from "./new-objects.ts";
import type { Suspect } from "./suspects.ts";

/** What lies among all that a cell waits for, however indirectly. */
export interface Upstream {
  /** A cell with unknowns that are new in themselves: see {@link NewObjects}. */
  readonly new: boolean;
  /** A replacement that is conditional so far. */
  readonly conditional: boolean;
  /** A read of another root's outputs, some of which are new. */
  readonly partlyNew: boolean;
  /** A read of something that another root module may or may not replace. */
  readonly undecidedElsewhere: boolean;
}

const NOTHING: Upstream = { new: false, conditional: false, partlyNew: false, undecidedElsewhere: false };

function joined(all: readonly Upstream[]): Upstream {
  return {
    new: all.some((each) => each.new),
    conditional: all.some((each) => each.conditional),
    partlyNew: all.some((each) => each.partlyNew),
    undecidedElsewhere: all.some((each) => each.undecidedElsewhere),
  };
}

/** What a cell adds, by itself, to the `Upstream` of all that waits for it. */
function ownPart(walk: Walk, newObjects: NewObjects, { identity, change, vertex }: Trace): Upstream {
  const resource = vertex && resourceOfVertex(vertex);
  if (identity.kind !== "instance" || !resource || resource.mode === "ephemeral") return NOTHING;
  // An instance with no change has unknowns only where `-target` leaves it uncreated.
  if (!change)
    return {
      ...NOTHING,
      new: !isWhollyKnown(resourceInstanceAt(walk, identity.address).node.value?.value ?? values.null()),
    };
  const isRead = change.action === "read";
  return {
    new: newObjects.isNew(resource, change),
    conditional: newObjects.assumption.mayStay.has(change),
    partlyNew: isRead && newObjects.readsNewElsewhere(resource, change),
    undecidedElsewhere: isRead && newObjects.elsewhere(resource, change).mayGrow,
  };
}

/** Where the unknowns of a plan come from, given the replacements that are still taken for conditional. */
export class Sources {
  readonly #upstream = new Map<Trace, Upstream>();

  constructor(walk: Walk, newObjects: NewObjects, suspects: readonly Suspect[]) {
    const deciding = new Map(suspects.map((suspect) => [suspect.instance.trace, suspect.deciding]));
    const waitsOf = (trace: Trace): Trace[] => {
      const decision = deciding.get(trace);
      return decision ? [...trace.awaited, decision] : trace.awaited;
    };
    // Each trace comes after all that it waits for.
    for (const trace of stronglyConnected(deciding.keys(), waitsOf).flat()) {
      const awaited = trace.awaited.map((each) => this.upstreamOf(each));
      this.#upstream.set(trace, joined([ownPart(walk, newObjects, trace), ...awaited]));
    }
  }

  /** The cell itself included. It must be one of the suspects, or something that one of them waits for. */
  upstreamOf(trace: Trace): Upstream {
    return this.#upstream.get(trace) ?? NOTHING;
  }
}
