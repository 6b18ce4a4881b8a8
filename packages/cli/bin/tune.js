// Settings of Node 20 and its V8 that suit a command that starts cold and ends within seconds.
"use strict";
const fs = require("node:fs");

/**
 * `node:http2` binds a function for each request, and Node 20 gives each bound function a deprecated `asyncResource`
 * property, which takes a tenth of a provider call's time. Nothing here reads that, or the function's `length`.
 */
function bindPlainly() {
  require("node:async_hooks").AsyncResource.prototype.bind = function (action, thisArg) {
    const resource = this;
    return function (...args) {
      return resource.runInAsyncScope(action, thisArg === undefined ? this : thisArg, ...args);
    };
  };
}

/** Each is a flag, its default, and our setting. A heap may otherwise grow to four times what it holds. */
const HEAP = [["heap-growing-percent", 0, 100]];

/**
 * Without a core to spare, the optimiser's time is the command's, so it takes small functions later and inlines less.
 *
 * Invariant: the optimiser's thread reads none of these twice in one job, since they change while it runs. It does so
 * with `max-inlined-bytecode-size`, and aborts the process if the two readings differ.
 */
const FEW_CORES = [
  ["max-bytecode-size-for-early-opt", 81, 0],
  ["max-inlined-bytecode-size-cumulative", 920, 100],
  ["turbo-loop-peeling", true, false],
];

/**
 * V8 has four helper threads however few cores there are. On two, they take turns with the main thread on both, so
 * this keeps them off the core that it is on. Later threads and providers take after the main thread, and use both.
 */
function confineHelperThreads() {
  try {
    const libc = require(`@koromix/koffi-linux-${process.arch}`).load(null);
    const threads = fs.readdirSync("/proc/self/task").map(Number);
    const cores = Buffer.alloc(128);
    // A /proc of another PID namespace has numbers that would name other programs.
    if (!threads.includes(process.pid)) return;
    if (libc.func("int sched_getaffinity(int, size_t, void *)")(0, cores.length, cores) !== 0) return;
    const own = libc.func("int sched_getcpu()")();
    cores[own >> 3] &= ~(1 << (own & 7));
    const confine = libc.func("int sched_setaffinity(int, size_t, void *)");
    for (const thread of threads) if (thread !== process.pid) confine(thread, cores.length, cores);
  } catch {
    // Without the optional package or /proc, swale is only a little slower.
  }
}

function tuneV8(cores) {
  const { setFlagsFromString } = require("node:v8");
  const flags = cores <= 2 ? [...HEAP, ...FEW_CORES] : HEAP;
  const spell = (flag, value) => (typeof value === "number" ? `--${flag}=${value}` : `--${value ? "" : "no-"}${flag}`);
  const defaults = flags.map(([flag, value]) => spell(flag, value)).join(" ");
  const tuned = flags.map(([flag, , value]) => spell(flag, value)).join(" ");
  setFlagsFromString(tuned);
  return (action) => {
    setFlagsFromString(defaults);
    try {
      return action();
    } finally {
      setFlagsFromString(tuned);
    }
  };
}

/** Returns a way to act under V8's default flags. */
exports.tune = (command) => {
  const cores = require("node:os").availableParallelism();
  bindPlainly();
  // These commands mostly load the same native package for the state's lock.
  const locks = ["plan", "apply", "destroy"].includes(command);
  if (locks && cores === 2 && process.platform === "linux") confineHelperThreads();
  return tuneV8(cores);
};
