import { cpSync } from "node:fs";
import { expect, test } from "vitest";
import { folder } from "./support/folder.ts";

const placed = (zone) => ({ name: "api", ports: [80], zone });

test.for([
  { name: "hello", plans: ["2 to add"], outputs: { greetings: ["Hello, swale!", "Hello, world!"] } },
  { name: "one-output", plans: ["7 to add"], outputs: { addresses: ["10.0.0.1", "10.0.0.2", "10.0.0.3"] } },
  { name: "conditionals", plans: [], outputs: { placed: [placed("a"), placed("b")] } },
  { name: "compacted-ids", plans: ["3 to add"], outputs: {} },
  {
    name: "two-modules",
    plans: ["2 to add", "3 to add"],
    outputs: { keys: ["key for 10.1.0.4", "key for 10.1.0.5", "key for 10.2.0.4"] },
  },
  { name: "splat-length", plans: ["6 to add"], outputs: {} },
])("the example $name applies in one command", ({ name, plans, outputs }) => {
  const project = folder();
  const isSource = (path) => !/\.terraform|\.tfstate|\.published/.test(path);
  cpSync(new URL(`../../../examples/${name}`, import.meta.url), project.root, { recursive: true, filter: isSource });
  expect(project.ok("apply -auto-approve").match(/\d+ to add/g) ?? []).toEqual(plans);
  const stored = Object.entries(JSON.parse(project.ok("output -json"))).map(([key, { value }]) => [key, value]);
  expect(Object.fromEntries(stored)).toEqual(outputs);
  expect(project.ok("plan -detailed-exitcode")).toContain("No changes.");
});
