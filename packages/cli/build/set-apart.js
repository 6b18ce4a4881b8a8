/**
 * Large libraries that few configurations use. Each gets a file of its own beside the bundle, since every command
 * pays to load all of the bundle's compiled code. Import them with `await import()`.
 */
const LARGE = /^(?:ssh2|yauzl)$/;

/** Leaves those libraries out, and adds each one's entry file to `found` under its name. */
export function setApart(found) {
  return {
    name: "set-apart",
    setup(build) {
      build.onResolve({ filter: LARGE, namespace: "file" }, async ({ path, kind, resolveDir }) => {
        const real = await build.resolve(path, { kind, resolveDir, namespace: "set-apart" });
        found.set(path, real.path);
        // The bundle is given the `require` of bin/swale.js.
        return { errors: real.errors, path: `../dist/${path}.cjs`, external: true };
      });
    },
  };
}
