#!/usr/bin/env node
// Runs the bundle from V8's compiled code. It is CommonJS, which starts faster than a module.
"use strict";
const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");

// The version, help and completions run little code, and have a cache that holds no more than that.
const isBrief = /^-{0,2}(?:version|v|help|h|)$/.test(process.argv[2] ?? "") || Boolean(process.env.COMP_LINE);
const bundlePath = path.join(__dirname, "../dist/swale.cjs");
const cachePath = path.join(
  __dirname,
  `../dist/swale-${process.version}-${process.arch}${isBrief ? "-brief" : ""}.cache`,
);

function readIfPresent(file) {
  try {
    return fs.readFileSync(file);
  } catch {
    return undefined;
  }
}

/** Saves what the script that `compile` gives has compiled so far, and returns that script. */
function saveCompiledCode(stamp, compile) {
  const partial = `${cachePath}.${process.pid}`;
  try {
    const descriptor = fs.openSync(partial, "w");
    const script = compile();
    fs.writeFileSync(descriptor, Buffer.concat([stamp, script.createCachedData()]));
    // V8 trusts these bytes, so they are durable before they get their name.
    fs.fsyncSync(descriptor);
    fs.closeSync(descriptor);
    fs.renameSync(partial, cachePath);
    return script;
  } catch {
    // An installation that cannot be written to only starts more slowly.
    return undefined;
  }
}

/** Compiles every function, not only those that this command would run. */
function compileAll(source) {
  const { setFlagsFromString } = require("node:v8");
  setFlagsFromString("--no-lazy");
  const script = new vm.Script(source, { filename: bundlePath });
  // V8 accepts a cache only under the flags that it was saved with.
  setFlagsFromString("--lazy");
  return script;
}

function load(bundle) {
  // Invariant: compiled code runs only with the bundle that it came from. V8 compares no more than the source's length,
  // so the cache starts with the bundle's first line, which is a hash of the rest.
  const source = bundle.toString("latin1");
  const stamp = bundle.subarray(0, bundle.indexOf("\n") + 1);
  const cache = readIfPresent(cachePath);
  if (cache && stamp.equals(cache.subarray(0, stamp.length)))
    return new vm.Script(source, { filename: bundlePath, cachedData: cache.subarray(stamp.length) });

  const whole = isBrief ? undefined : saveCompiledCode(stamp, () => compileAll(source));
  const script = whole ?? new vm.Script(source, { filename: bundlePath });
  if (isBrief) process.on("exit", () => saveCompiledCode(stamp, () => script));
  return script;
}

/** Tunes the V8 of Node 20, the only one that these settings were measured on. Returns the `require` to go on with. */
function tune() {
  if (!process.versions.v8.startsWith("11.3.")) return require;
  const { setFlagsFromString } = require("node:v8");
  // A heap may otherwise grow to four times what it holds before it is collected.
  let tuned = "--heap-growing-percent=100";
  // Without a core to spare, the optimiser takes more from a short command than it gives, so it waits for hotter code.
  if (require("node:os").availableParallelism() <= 2)
    tuned += " --interrupt-budget=300000 --max-bytecode-size-for-early-opt=0";
  setFlagsFromString(tuned);
  return (name) => {
    // Node's own modules come compiled, but only for V8's default flags.
    setFlagsFromString("--heap-growing-percent=0 --interrupt-budget=67584 --max-bytecode-size-for-early-opt=81");
    try {
      return require(name);
    } finally {
      setFlagsFromString(tuned);
    }
  };
}

const bundle = readIfPresent(bundlePath);
if (!bundle) {
  console.error('swale is not built. Run "pnpm --filter swale build" in its repository.');
  process.exit(1);
}

// An installation from git keeps the native package beside the bundle.
module.paths.unshift(path.join(bundlePath, "../node_modules"));
load(bundle).runInThisContext()(isBrief ? require : tune(), bundlePath);
