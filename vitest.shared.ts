import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

// Siblings resolve to their source, so a package's tests run alone with nothing built first.
const conditions = ["swale-source"];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: ["test/**/*.test.ts"],
    env: {
      AWS_EC2_METADATA_DISABLED: "true",
      TF_CLI_CONFIG_FILE: fileURLToPath(new URL("scripts/offline.tfrc", import.meta.url)),
    },
    isolate: false,
    // Transforming the siblings' source takes longer than most test files do. The cache goes by each file's content.
    experimental: { fsModuleCache: true },
    testTimeout: 60_000,
  },
});
