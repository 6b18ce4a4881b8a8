import { expect, test } from "vitest";
import { types, values } from "@swale/values";
import { outcome } from "./support.ts";

const variables = {
  text: values.unknown(types.string),
  id: values.unknown(types.string, { notNull: true, notEmpty: true }),
  n: values.unknown(types.number),
};

// Undefined stands for an unknown result.
test.for([
  { source: `jsonencode(text) != null`, standard: true, sharp: true },
  { source: `jsonencode([text]) == "{}"`, standard: false, sharp: false },
  { source: `jsonencode(text) == ""`, standard: undefined, sharp: false },
  { source: `yamlencode([text]) != null`, standard: undefined, sharp: true },
  { source: `timeadd(text, "1h") != null`, standard: undefined, sharp: true },
  { source: `sha256(text) == ""`, standard: undefined, sharp: false },
  { source: `base64encode(id) == ""`, standard: undefined, sharp: false },
  { source: `base64encode(text) == ""`, standard: undefined, sharp: undefined },
  { source: `jsondecode(text) == null`, standard: undefined, sharp: undefined },
  { source: `length(cidrsubnets(text, 2, n))`, standard: undefined, sharp: 2 },
  { source: `max(2, n) > 1`, standard: undefined, sharp: true },
  { source: `max(2, n) < 3`, standard: undefined, sharp: undefined },
  { source: `min(2, max(5, n))`, standard: undefined, sharp: 2 },
])("$source is $standard, and $sharp at sharp precision", ({ source, standard, sharp }) => {
  expect(["standard", "sharp"].map((precision) => outcome(source, { variables, precision }))).toEqual([
    standard,
    sharp,
  ]);
});

test.for([
  `base64decode(secret)`,
  `jsondecode(secret)`,
  `yamldecode("*\${secret}")`,
  `cidrhost(secret, 1)`,
  `timeadd(secret, "1h")`,
  `parseint(secret, 2)`,
])("%s does not show a sensitive argument", (call) => {
  const message = outcome(`[for secret in [sensitive("hunter2")] : ${call}]`);
  expect(message).toMatch(/^error: /);
  expect(message).not.toContain("hunter2");
});
