import { Continuation, Limiter, type Result } from "@swale/graph";
import type { SourceRange } from "@swale/syntax";
import type { ResourceInstance } from "../walk/contents/resource-block.ts";
import { Reader } from "../walk/evaluation/reader.ts";
import type { Node, NodeAttempt, NodeResult, Trace } from "../walk/trace.ts";

/** How many blocks may be evaluated and not yet judged by their providers. */
const MAX_AHEAD = 64;

/** An attempt that runs outside the runner, and so can only note what it lacks. */
class Trial implements NodeAttempt {
  readonly lacks: Node[] = [];

  get incomplete(): boolean {
    return this.lacks.length > 0;
  }

  read<T>(node: Node<T>): T | undefined {
    if (node.status !== "done") this.lacks.push(node);
    return node.value;
  }
}

/**
 * Decides when a block is evaluated: once what it refers to is there, so that it need not be evaluated again, and
 * shortly before its provider can take it, so that the values of a large configuration are never held all at once.
 */
export class Pacing {
  readonly #turns = new Limiter(MAX_AHEAD);

  /** As `Walk.evaluate`. A turn never waits for a cell, so every turn ends. */
  evaluate<A, T>(
    instance: ResourceInstance,
    attempt: NodeAttempt,
    evaluate: (reader: Reader) => A,
    finish: (outcome: A) => NonNullable<NodeResult<T>>,
  ): NodeResult<T> {
    const { walk, trace, block } = instance;
    // Only evaluation can tell what a block in a cycle waits for.
    if (block.vertex.component.cyclic) return walk.evaluate(trace, attempt, evaluate, finish);

    const inTurn = async (): Promise<Result<T, Trace, SourceRange>> => {
      const trial = new Trial();
      const reader = new Reader(walk, trace, trial);
      const outcome = walk.reading(reader, evaluate);
      if (trial.incomplete) return new Continuation((next: NodeAttempt) => queueAfter(trial.lacks, next));
      if (reader.settle(trial)) return finish(outcome);
      return new Continuation((next: NodeAttempt) => (reader.settle(next) ? finish(outcome) : undefined));
    };
    const queueAfter = (nodes: readonly Node[], next: NodeAttempt): NodeResult<T> => {
      for (const node of nodes) next.read(node);
      return next.incomplete ? undefined : this.#turns.run(inTurn);
    };
    return queueAfter(foreseenLacks(instance), attempt);
  }
}

/**
 * What the instance is sure to wait for, and is not there yet. A reference to a whole module, or from an `import` block,
 * may come to less than the static graph says.
 */
function foreseenLacks({ walk, block, resource, frame, trace }: ResourceInstance): Node[] {
  const trial = new Trial();
  walk.reading(new Reader(walk, trace, trial), (reader) => {
    walk.providers.forBinding(reader, frame, resource.provider);
    if (walk.context.graph.importsOf(resource).length > 0) return;
    for (const edge of block.vertex.edges) {
      if (!("call" in edge.subject) && edge.subject.kind !== "provider") block.module.waitFor(edge, reader, undefined);
    }
  });
  return trial.lacks;
}
