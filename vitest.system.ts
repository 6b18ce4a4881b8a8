import { defineConfig } from "vitest/config";
import shared from "./vitest.shared.ts";

/** Tests that need a peer, a real provider or a system service. `pnpm test:system` installs those first. */
export default defineConfig({
  ...shared,
  test: { ...shared.test, include: ["test-system/**/*.test.ts"], testTimeout: 300_000, hookTimeout: 300_000 },
});
