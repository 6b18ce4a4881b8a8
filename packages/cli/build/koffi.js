// Stands for koffi in the bundle. What koffi exports is its platform's native module, with some deprecated aliases that
// the lock does not use. Its way of finding that module would cost every command that locks about 4 ms.
// package.json names the platforms' packages, in the version of koffi that @swale/backends is written for.
import { createRequire } from "node:module";

export default createRequire(import.meta.url)(`@koromix/koffi-${process.platform}-${process.arch}`);
