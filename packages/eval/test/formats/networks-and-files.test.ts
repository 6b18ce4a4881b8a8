import { expect, test } from "vitest";
import { failure, hostWithFiles, outcome } from "./support.ts";

test.for([
  [`[cidrhost("172.16.9.9/20", 257), cidrhost("172.016.0.0/20", -2)]`, ["172.16.1.1", "172.16.15.254"]],
  [`cidrhost("172.16.0.0/31", 2)`, failure("no host numbered 2")],
  [`cidrhost("1:0:0:2:0:0:3:0/127", 1)`, "1::2:0:0:3:1"],
  [`cidrhost("1::2::3/64", 1)`, failure("CIDR notation")],
  [`cidrnetmask("172.16.0.0/12")`, "255.240.0.0"],
  [`cidrsubnet("2001:db8::/32", 16, 171)`, "2001:db8:ab::/48"],
  [`cidrsubnet("172.16.0.0/12", 2, 4)`, failure("no room")],
  [`cidrsubnets("172.16.0.0/20", 4, 2, 4)`, ["172.16.0.0/24", "172.16.4.0/22", "172.16.8.0/24"]],
  [`cidrsubnets("172.16.0.0/20", 4, 1, 4)`, failure("no room")],
  [`[for a in ["172.31.0.1", "172.32.0.1", "172.16.0.0/11"] : cidrcontains("172.16.0.0/12", a)]`, [true, false, false]],
])("%s", ([source, expected]) => {
  expect(outcome(source)).toEqual(expected);
});

const host = hostWithFiles({
  "m/.env": "\ufeffe\u0301\r\n",
  "m/a.tf": "",
  "m/x/b.tf": "",
  "m/x/y/c.sh": "",
  [`long/${"a".repeat(200)}`]: "",
  "/home/user/key": [0xff],
});

test.for([
  [`file("m/x/../.env")`, "\ufeffé\r\n"],
  [`filebase64("~/key")`, "/w=="],
  [`file("~/key")`, failure("filebase64")],
  [`file("m/b.tf")`, failure('no file exists at "m/b.tf"')],
  [`[fileexists("./m/a.tf"), fileexists("m/b.tf")]`, [true, false]],
  [`fileexists("m")`, failure("directory")],
  [`fileset("m", "*")`, [".env", "a.tf"]],
  [`fileset("m/", "**/*.{tf,sh}")`, ["a.tf", "x/b.tf", "x/y/c.sh"]],
  [`fileset("m/x", "../[^b-z].t?")`, ["../a.tf"]],
  [`fileset("m", "a.tf/**")`, []],
  [`fileset("long", "${"*a".repeat(30)}*b")`, []],
  [`fileset("m", "${"{a,b}".repeat(40)}")`, failure("at most 4096")],
  [`fileset("m", "[a")`, failure("never closed")],
  [
    `[abspath("a/../b"), pathexpand("~/a/"), basename("a/b//"), dirname("a/./b/c")]`,
    ["/project/b", "/home/user/a", "b", "a/b"],
  ],
])("%s", ([source, expected]) => {
  expect(outcome(source, { host })).toEqual(expected);
});

test("with no files, a function that needs them says so", () => {
  expect(outcome(`file("a")`)).toEqual(failure("needs files"));
});
