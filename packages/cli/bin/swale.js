#!/usr/bin/env node
// Runs the bundle from V8's compiled code. It is CommonJS, which starts faster than a module.
"use strict";
const fs = require("node:fs");
const path = require("node:path");
const vm = require("node:vm");

const bundlePath = path.join(__dirname, "../dist/swale.cjs");

// Loading compiled code takes time whether or not it runs, and a command runs a small part of the bundle. So the
// everyday commands each have a cache, which holds what their earlier runs needed.
function cacheName(words) {
  if (process.env.COMP_LINE || words.some((word) => /^--?h(?:elp)?$/.test(word))) return "brief";
  const command = words.find((word) => !word.startsWith("-")) ?? "version";
  if (command === "version" || command === "help") return "brief";
  return ["init", "validate", "fmt", "plan", "apply", "destroy"].includes(command) ? command : "other";
}

const name = cacheName(process.argv.slice(2));
const besideBundle = path.join(__dirname, `../dist/swale-${process.version}-${process.arch}-${name}.cache`);

/** Who cannot write to the installation keeps compiled code at home. Nobody else runs it from there. */
function ownCachePath() {
  try {
    fs.accessSync(path.dirname(bundlePath), fs.constants.W_OK);
    return besideBundle;
  } catch {
    const { XDG_CACHE_HOME = "", HOME = "" } = process.env;
    const home = path.join(HOME, process.platform === "darwin" ? "Library/Caches" : ".cache");
    const root = [XDG_CACHE_HOME, home].find((folder) => path.isAbsolute(folder));
    return root ? path.join(root, "swale/code", path.basename(besideBundle)) : besideBundle;
  }
}

const cachePath = ownCachePath();

// V8 does not say whether a run compiled anything, so a new trait is taken to mean that it did. The traits are the
// modules and chunks that it loaded, its exit status, and what src/traits.ts adds.
const traits = new Set();

function readIfPresent(file) {
  try {
    return fs.readFileSync(file);
  } catch {
    return undefined;
  }
}

/** cache = compiled-code "\n" stamp " " traits. The code is first, since V8 copies it unless it is aligned. */
function readCache(file, stamp) {
  const bytes = readIfPresent(file);
  const end = bytes?.lastIndexOf(0x0a) ?? -1;
  const label = end < 0 ? "" : bytes.toString("latin1", end + 1);
  if (!label.startsWith(`${stamp} `)) return undefined;
  return { code: bytes.subarray(0, end), traits: label.slice(stamp.length + 1).split(" ") };
}

function writeCache(script, label) {
  // Containers that share an installation may have the same pid. The ending keeps a draft out of the package.
  const partial = `${cachePath}.${Math.random().toString(36).slice(2)}.cache`;
  try {
    fs.mkdirSync(path.dirname(cachePath), { recursive: true, mode: 0o700 });
    const descriptor = fs.openSync(partial, "wx");
    fs.writeFileSync(descriptor, Buffer.concat([script.createCachedData(), Buffer.from(`\n${label}`)]));
    // V8 trusts these bytes, so they are durable before they get their name.
    fs.fsyncSync(descriptor);
    fs.closeSync(descriptor);
    fs.renameSync(partial, cachePath);
  } catch {
    // Without a place for the cache, swale only starts more slowly.
    if (fs.existsSync(partial)) fs.unlinkSync(partial);
  }
}

const source = readIfPresent(bundlePath)?.toString("latin1");
if (source === undefined) {
  console.error('swale is not built. Run "pnpm --filter swale build" in its repository.');
  process.exit(1);
}

// Invariant: compiled code runs only with the bundle that it came from. V8 compares no more than the source's length,
// so the cache is stamped with the bundle's first line, which is a hash of the rest.
const stamp = source.slice(0, source.indexOf("\n"));
const cache = readCache(cachePath, stamp) ?? readCache(besideBundle, stamp);
const script = new vm.Script(source, { filename: bundlePath, cachedData: cache?.code });
const known = cache && !script.cachedDataRejected ? cache.traits : [];

// The tuning was measured on Node 20 alone.
const isTuned = name !== "brief" && process.versions.v8.startsWith("11.3.");
// V8 accepts compiled code, be it ours or that of Node's own modules, only under the flags that it was saved with.
const untuned = isTuned ? require("./tune.js").tune(name) : (action) => action();
process.on("exit", (status) => {
  const all = new Set([...known, ...traits, `exit:${status}`]);
  if (all.size > known.length) untuned(() => writeCache(script, [stamp, ...all].join(" ")));
});

const load = (id) => {
  if (traits.has(id)) return require(id);
  traits.add(id);
  return untuned(() => require(id));
};
script.runInThisContext()(load, bundlePath, traits);
