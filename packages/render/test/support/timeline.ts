/** A timeline of operations that each have a name, a start and an end. `after` is an index. */
export function timelineOf(operations, more = {}) {
  const duration = Math.max(0, ...operations.map(({ end }) => end));
  return {
    began: 0,
    duration,
    unlimited: duration,
    parallelism: 10,
    rounds: [0],
    junctions: [],
    critical: operations.map((_, index) => index),
    operations: operations.map((operation) => ({
      kind: "create",
      round: 1,
      status: "succeeded",
      ready: operation.start,
      waits: { operations: operation.after === undefined ? [] : [operation.after], junctions: [] },
      ...operation,
    })),
    ...more,
  };
}

export const MARKUP = `x.y["</script><img src=x onerror='document.title=1'>&amp;\\""]`;

export const DIAMOND = timelineOf(
  [
    { name: "x.network", start: 0, end: 2000 },
    { name: MARKUP, start: 2000, end: 3000, after: 0 },
    { name: "x.database", start: 2000, end: 65_000, after: 0 },
    { name: "x.record", start: 65_000, end: 65_040, after: 2, waits: { operations: [2], junctions: [0] } },
  ],
  { critical: [0, 2, 3], junctions: [{ operations: [1], junctions: [] }] },
);
