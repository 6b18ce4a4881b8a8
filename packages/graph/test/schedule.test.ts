import { Limiter, reachable, schedule, stronglyConnected } from "@swale/graph";
import fc from "fast-check";
import { expect, test } from "vitest";

const working = (...waits) => ({ slot: "working", waits });

test("the longest remaining path starts first", async () => {
  const started = [];
  const run = async (index) => started.push(index) > 0;
  await schedule([working(), working(), working(1), working(2)], { parallelism: 1, run });
  expect(started).toEqual([1, 2, 0, 3]);
});

test("a failure stops only what waits for it", async () => {
  const tasks = [working(), { slot: "none", waits: [0] }, working(1), working()];
  const statuses = await schedule(tasks, { parallelism: 2, run: (index) => index !== 0 });
  expect(statuses).toEqual(["failed", "skipped", "skipped", "succeeded"]);
});

test("polling tasks in every slot do not starve the task that they poll for", async () => {
  let publish;
  const published = new Promise((resolve) => (publish = resolve));
  const polling = { slot: "polling", waits: [] };
  const run = async (index) => (index === 3 ? publish() : await published) === undefined;
  const statuses = await schedule([polling, polling, polling, working()], { parallelism: 2, run });
  expect(statuses).toEqual(Array(4).fill("succeeded"));
});

test("nothing starts after an abort, and a throw waits for what is running", async () => {
  const signal = { aborted: false };
  const run = () => (signal.aborted = true);
  expect(await schedule([working(), working()], { parallelism: 1, run, signal })).toEqual(["succeeded", "skipped"]);

  let ended = false;
  const crash = (index) => (index ? JSON.parse("{") : new Promise((r) => setTimeout(() => r((ended = true)))));
  await expect(schedule([working(), working()], { parallelism: 2, run: crash })).rejects.toThrow(SyntaxError);
  expect(ended).toBe(true);
});

test("a cycle of waits is refused", async () => {
  await expect(schedule([working(1), working(0)], { parallelism: 1, run: () => true })).rejects.toThrow(/cycle/);
});

test("any schedule keeps its waits and its slots", async () => {
  const task = fc.record({
    slot: fc.constantFrom("none", "working", "polling"),
    waits: fc.array(fc.nat(), { maxLength: 3 }),
    ticks: fc.nat(9),
  });
  const check = async (drawn, parallelism) => {
    const tasks = drawn.map((each, i) => ({ ...each, waits: i ? each.waits.map((wait) => wait % i) : [] }));
    const done = new Set();
    const busy = { none: 0, working: 0, polling: 0 };
    const run = async (index) => {
      const { slot, waits, ticks } = tasks[index];
      expect(waits.every((wait) => done.has(wait))).toBe(true);
      busy[slot]++;
      const extra = parallelism > 1 && busy.polling === parallelism ? 1 : 0;
      expect(busy.working + busy.polling).toBeLessThanOrEqual(parallelism + extra);
      for (let tick = 0; tick < ticks; tick++) await Promise.resolve();
      busy[slot]--;
      return done.add(index).size > 0;
    };
    await schedule(tasks, { parallelism, run });
    expect(done.size).toBe(tasks.length);
  };
  await fc.assert(fc.asyncProperty(fc.array(task, { size: "medium" }), fc.integer({ min: 1, max: 4 }), check), {
    seed: 1,
  });
});

test("a slot that is handed over lets the next task prepare, and no more", async () => {
  const task = fc.record({
    slot: fc.constantFrom("working", "working", "polling"),
    waits: fc.array(fc.nat(), { maxLength: 2 }),
    ticks: fc.tuple(fc.nat(5), fc.nat(9)),
    end: fc.constantFrom("hands over", "hands over", "keeps", "gives up"),
  });
  let handed = 0;
  const check = async (drawn, parallelism) => {
    const tasks = drawn.map((each, i) => ({ ...each, waits: i ? each.waits.map((wait) => wait % i) : [] }));
    const done = new Set();
    const [active, underway] = [new Set(), new Set()];
    const expectRoom = (indexes) => {
      const polling = [...indexes].filter((index) => tasks[index].slot === "polling").length;
      expect(indexes.size).toBeLessThanOrEqual(parallelism + (parallelism > 1 && polling === parallelism ? 1 : 0));
    };
    const pass = async (ticks) => {
      for (let tick = 0; tick < ticks; tick++) await Promise.resolve();
    };
    const run = async (index, turn) => {
      const { waits, ticks, end } = tasks[index];
      expect(waits.every((wait) => done.has(wait))).toBe(true);
      if (turn.predecessor) handed++;
      if (end === "gives up") return false;
      expectRoom(active.add(index));
      await turn.predecessor;
      expectRoom(underway.add(index));
      await pass(ticks[0]);
      active.delete(index);
      if (end === "hands over") turn.handOver();
      await pass(ticks[1]);
      underway.delete(index);
      return done.add(index).size > 0;
    };
    const statuses = await schedule(tasks, { parallelism, run });
    const expected = ({ waits, end }) =>
      !waits.every((wait) => done.has(wait)) ? "skipped" : end === "gives up" ? "failed" : "succeeded";
    expect(statuses).toEqual(tasks.map(expected));
  };
  await fc.assert(fc.asyncProperty(fc.array(task, { size: "medium" }), fc.integer({ min: 1, max: 4 }), check), {
    seed: 1,
    numRuns: 300,
  });
  expect(handed).toBeGreaterThan(100);
});

test("a slot is not handed over past the longest path", async () => {
  const started = [];
  const run = async (index, turn) => {
    started.push(index);
    await turn.predecessor;
    turn.handOver();
    return true;
  };
  await schedule([working(), working(), working(1), working(2)], { parallelism: 1, run });
  expect(started).toEqual([1, 2, 0, 3]);
});

test("a limiter runs jobs in order, a few at a time", async () => {
  const limiter = new Limiter(2);
  const seen = [];
  let busy = 0;
  const job = (name) => async () => {
    seen.push([name, ++busy]);
    await new Promise((resolve) => setTimeout(resolve));
    busy--;
  };
  await Promise.all(["a", "b", "c", "d", "e"].map((name) => limiter.run(job(name))));
  expect(seen.map(([name]) => name).join("")).toBe("abcde");
  expect(Math.max(...seen.map(([, count]) => count))).toBe(2);
});

test("components are the nodes that reach each other, after all that they reach", () => {
  const graphs = fc.array(fc.array(fc.nat(9), { maxLength: 3 }), { minLength: 10, maxLength: 10 });
  const check = (edges) => {
    const components = stronglyConnected(edges.keys(), (node) => edges[node]);
    const place = (node) => components.findIndex((component) => component.includes(node));
    const reaches = (a, b) => reachable([a], (node) => edges[node]).has(b);
    for (const a of edges.keys()) {
      for (const b of edges.keys()) {
        expect(place(a) === place(b)).toBe(reaches(a, b) && reaches(b, a));
        if (reaches(a, b)) expect(place(b)).toBeLessThanOrEqual(place(a));
      }
    }
  };
  fc.assert(fc.property(graphs, check), { seed: 1 });
});
