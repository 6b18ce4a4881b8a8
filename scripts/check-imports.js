// Usage: node scripts/check-imports.js [ROOT]. Fails if an import breaks the package table.
import { importViolations } from "./imports/violations.js";

const violations = importViolations(process.argv[2] ?? ".");
for (const violation of violations) console.error(violation);
process.exitCode = violations.length > 0 ? 1 : 0;
