import { format } from "@swale/syntax";
import { expect, test } from "vitest";
import { sample } from "./support.ts";
import { AS_THE_PEERS, UNLIKE_THE_PEERS } from "./format-cases.ts";

test.for([...AS_THE_PEERS, ...UNLIKE_THE_PEERS])("%s", ([, source, expected]) => {
  expect(format(source)).toEqual({ text: expected, diagnostics: [] });
});

test("a formatted file stays as it is", () => {
  expect(format(sample("service.tf")).text).toBe(sample("service.tf"));
});

test("a file that does not parse stays as it is", () => {
  expect(format("a=[", "main.tf")).toMatchObject({
    text: "a=[",
    diagnostics: [{ subject: { file: { name: "main.tf" } } }],
  });
});
