import { compareVersions, formatConstraints, parseConstraints, parseVersion, selectVersion } from "@swale/config";
import { expect, test } from "vitest";

const available = ["0.9.0", "1.2.0", "1.2.10", "1.2.9", "1.10.0", "2.0.0", "3.0.0-rc.1", "latest"];

test.for([
  ["", "2.0.0"],
  ["1.2", "1.2.0"],
  ["~> 1.2", "1.10.0"],
  ["~>1.2.0", "1.2.10"],
  ["~> 1", "1.10.0"],
  [">= 1, < 2, != 1.10.0", "1.2.10"],
  ["> 2", undefined],
  ["= 3.0.0-rc.1", "3.0.0-rc.1"],
])("%j selects %s", ([text, expected]) => expect(selectVersion(available, parseConstraints(text))).toBe(expected));

test("for a module, ~> 1 has no upper bound", () => {
  expect(selectVersion(available, parseConstraints("~> 1"), "module")).toBe("2.0.0");
});

test.for(["=> 1", "1.x", "1,", ">= 1 < 2", "^1.0"])("%j is no constraint", (text) => {
  expect(parseConstraints(text)).toBeUndefined();
});

test("prereleases are ordered by their parts", () => {
  const ordered = ["1.0.0-2", "1.0.0-a", "1.0.0-a.2", "1.0.0-a.11", "1.0.0-b", "1.0.0"];
  expect(
    ordered
      .toReversed()
      .map(parseVersion)
      .sort(compareVersions)
      .map(({ text }) => text),
  ).toEqual(ordered);
});

test("constraints are spelled as in a lock file", () => {
  expect(formatConstraints(parseConstraints("<4, ~>3.1, >=3, >= 3.0.0, =3.2.1"))).toBe(
    ">= 3.0.0, ~> 3.1, 3.2.1, < 4.0.0",
  );
});
