import { expect, test } from "vitest";
import { commandsPage } from "./support/commands-page.ts";

test("the manual's table of commands is that of the catalog (-u renews it)", async () => {
  await expect(commandsPage()).toMatchFileSnapshot("../../../apps/docs/guide/commands.md");
});
