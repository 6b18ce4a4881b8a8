import { parseExpression } from "@swale/syntax";
import { SENSITIVE } from "@swale/values";
import { expect, test } from "vitest";
import { applied, hcl } from "./lifecycle/support.ts";

const HOLDER = hcl(`resource "terraform_data" "holder" {
  input = sensitive("s3cr3t")
  provisioner "note" { command = "login \${self.output}" }
}`);

test("a provisioner gets the output of a terraform_data, and does not print its secret", async () => {
  const world = await applied(HOLDER);
  const lines = world.events.flatMap((event) => (event.type === "provision-output" ? event.line : []));
  expect([world.notes, lines]).toEqual([["login s3cr3t"], ["(output suppressed due to sensitive value in config)"]]);
});

test.for([
  ["terraform_data.holder.output", SENSITIVE],
  ["nonsensitive(terraform_data.holder.input)", 0],
])("the console gives %s the marks %d", async ([source, marks]) => {
  const world = await applied(HOLDER);
  const { value } = await world.with(HOLDER, async (engine) =>
    (await engine.console({ state: world.store.state })).console.evaluate(parseExpression(source, "input").expression),
  );
  expect([value.value, value.marks]).toEqual(["s3cr3t", marks]);
});
