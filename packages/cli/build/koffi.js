// Stands for koffi in the bundle. The package's own loader takes 5 ms of every command that locks, and gives the native
// module with some aliases that the lock does not use. So this goes to the platform's package where that is in sight.
import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const requireHere = createRequire(import.meta.url);

function nativeModule() {
  const manifests = requireHere.resolve.paths("koffi").map((folder) => join(folder, "koffi/package.json"));
  return createRequire(realpathSync(manifests.find(existsSync)))(`@koromix/koffi-${process.platform}-${process.arch}`);
}

function load() {
  try {
    return nativeModule();
  } catch {
    return requireHere("koffi");
  }
}

export default load();
