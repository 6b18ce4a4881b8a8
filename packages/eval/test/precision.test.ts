import { expect, test } from "vitest";
import { run } from "./support.ts";

test.for([
  [`"id-\${str}" == ""`, "false", "false"],
  [`"\${str}-x" == ""`, "?", "false"],
  [`id != ""`, "?", "true"],
  [`id != "" ? "a" : "a"`, "?", `"a"`],
  [`length(compact([id, "x", ""]))`, "?", "2"],
  [`length(compact([str, "x"])) > 0`, "?", "true"],
  [`length(compact([str, "x"]))`, "?", "?"],
  [`length(distinct(["a-\${str}", "b-\${str}", "c", "c"]))`, "?", "3"],
  [`length(toset(["a-\${str}", "b-\${str}"]))`, "?", "2"],
  [`join("/", ["key", str]) == "default"`, "?", "false"],
  [`format("%d:%s", 1, str) == "2"`, "?", "false"],
  [`startswith(upper("id-\${str}"), "ID")`, "?", "true"],
  [`coalesce(str, "a") != ""`, "?", "true"],
  [`coalescelist(compact([id]), ["a", "b"])`, "?", "list[?]"],
  [`flag ? [443, 1] : [80, 1]`, "?", "[?, 1]"],
  [`keys(flag ? tomap({ a = 1 }) : tomap({ a = 2 }))`, "?", `list["a"]`],
  [`(flag ? 1 : 2) + 1 >= 2`, "?", "true"],
  [`length(strs) >= 0`, "?", "true"],
  [`alltrue([flag, false])`, "?", "false"],
  [`contains(["", "x"], "id-\${str}")`, "?", "false"],
  [`[for x in [id, ""] : 1 if x != ""]`, "?", "[1]"],
  [`flatten([flag ? ["a"] : ["b"], ["c"]])`, "?", `[?, "c"]`],
  [`keys(merge({ a = 1 }, flag ? { b = 1 } : { b = 2 }))`, `["a", "b"]`, `["a", "b"]`],
  [`length(lookup({ a = [1], b = [2] }, str, [3]))`, "?", "1"],
  [`setsubtract(["a", "id-b"], ["x-\${str}"])`, "?", `set["a", "id-b"]`],
  [`try({ a = { b = dyn } }.a, {})`, "?", "{b = ?}"],
  [`try(merge({ a = dyn }, { b = 1 }), {})`, "?", "{a = ?, b = 1}"],
  [`can({ a = str }.a)`, "?", "true"],
  [`length(concat(["a"], strs)) > 0`, "?", "true"],
  [`concat(["a"], dyn)[0]`, "?", `"a"`],
  [`length(flatten([["a"], strs])) > 0`, "?", "true"],
  [`length([for x in ["a", str] : x if x != ""]) > 0`, "?", "true"],
  [`length([for x in ["a", str] : x if x != ""]) > 1`, "?", "?"],
  [
    `[merge(dyn, { a = 1 }).a, lookup(merge(dyn, { a = 1 }), "a", 2), merge({ a = 1 }, dyn).a]`,
    "[?, ?, ?]",
    "[1, 1, ?]",
  ],
  // Each of these may still fail once the unknown is known.
  [`try([strs[0]], [])`, "?", "?"],
  [`try([upper(str)], [])`, "?", "?"],
  [`can(tonumber(id))`, "?", "?"],
  [`try([strs[5], 1][1], 2)`, "1", "?"],
  // The members may turn out to be equal.
  [`length([for x in toset([str, id]) : x])`, "2", "?"],
  [`length(toset([str, id])[*])`, "2", "?"],
])("%s is %s at standard precision, and %s at sharp", ([source, standard, sharp]) => {
  expect([run(source), run(source, { precision: "sharp" })]).toEqual([standard, sharp]);
});
