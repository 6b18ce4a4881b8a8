#!/usr/bin/env node
// Runs the bundle from V8's compiled code. It is CommonJS, which starts faster than a module.
"use strict";
const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");

const bundlePath = path.join(__dirname, "../dist/swale.cjs");
const cachePath = path.join(__dirname, `../dist/swale-${process.version}-${process.arch}.cache`);

function readIfPresent(file) {
  try {
    return fs.readFileSync(file);
  } catch {
    return undefined;
  }
}

function saveCompiledCode(source, stamp) {
  const partial = `${cachePath}.${process.pid}`;
  try {
    const descriptor = fs.openSync(partial, "w");
    // Every function is compiled, not only those that this command would run. V8 accepts a cache only under the flags
    // that it was saved with, so the flag is set back first.
    const v8 = require("node:v8");
    v8.setFlagsFromString("--no-lazy");
    const script = new vm.Script(source, { filename: bundlePath });
    v8.setFlagsFromString("--lazy");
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

const bundle = readIfPresent(bundlePath);
if (!bundle) {
  console.error('swale is not built. Run "pnpm --filter swale build" in its repository.');
  process.exit(1);
}

// Invariant: compiled code runs only with the bundle that it came from. V8 compares no more than the source's length,
// so the cache starts with the bundle's first line, which is a hash of the rest.
const source = bundle.toString("latin1");
const stamp = bundle.subarray(0, bundle.indexOf("\n") + 1);
const cache = readIfPresent(cachePath);
const script =
  cache && stamp.equals(cache.subarray(0, stamp.length))
    ? new vm.Script(source, { filename: bundlePath, cachedData: cache.subarray(stamp.length) })
    : (saveCompiledCode(source, stamp) ?? new vm.Script(source, { filename: bundlePath }));

// An installation from git keeps the native package beside the bundle.
module.paths.unshift(path.join(bundlePath, "../node_modules"));
script.runInThisContext()(require, bundlePath);
