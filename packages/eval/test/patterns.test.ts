// Simple patterns on short text go to the platform's matcher. A leading flag group keeps a pattern with RE2, and `(?-i)`
// changes nothing, so the two spellings must agree.
import { expect, test } from "vitest";
import { randomSource, run } from "./support.ts";

// prettier-ignore
const CHARACTERS = ["a", "b", "1", "-", " ", ".", ",", "_", "\\.", "\\-", "\\(", "\\|", "\\\\", "\\d", "\\D", "\\w", "\\W", "\\s", "\\S",
  "[ab]", "[^a]", "[a-z]", "[a-z0-9_-]", "[^\\s.]", "[(|)]", "[\\]a]", "[]a]", "[^]a]", "[+--]", "[[:alpha:]]", "[a-\\d]", "\\b", "\\z", "\\pL", "{", "é"];
// prettier-ignore
const REPEATS = ["", "", "", "", "", "*", "+", "?", "*?", "+?", "??", "{2}", "{0}", "{1,}", "{0,2}", "{1,2}?", "{,2}", "{01}"];
const TEXT = Array.from("aaaabbb11--  ..,_(|\\]{A");
const ODD_TEXT = ["\n", "\r", "\v", "\u00a0", "é", "🌧"];

function pattern(random, depth, opening) {
  const piece = () => {
    const choice = random.below(12);
    if (choice === 0) return random.pick(["^", "$", "|"]);
    if (choice > 3 || depth === 0) return random.pick(CHARACTERS) + random.pick(REPEATS);
    const repeat = random.below(8) === 0 ? random.pick(REPEATS) : "";
    return `${random.pick([opening(), opening(), "(?:"])}${pattern(random, depth - 1, opening)})${repeat}`;
  };
  return Array.from({ length: 1 + random.below(3) }, piece).join("");
}

test("a pattern matches the same with either matcher", () => {
  const random = randomSource(3);
  const source = `[try(regex(p, text), "none"), try(regexall(p, text), "invalid"), try(replace(text, "/\${p}/", "<$1$0>"), "invalid")]`;
  let matched = 0;
  for (let round = 0; round < Number(process.env.SWALE_ROUNDS ?? 1500); round++) {
    const named = random.below(3) === 0;
    const p = pattern(random, 2, () => (named ? random.pick(["(?P<a>", "(?<b>", "(?P<1>"]) : "("));
    const character = () => random.pick(random.below(40) === 0 ? ODD_TEXT : TEXT);
    const text = Array.from({ length: random.below(8) }, character).join("");
    const general = run(source, { variables: { p: `(?-i)${p}`, text } });
    expect(run(source, { variables: { p, text } }), `${p} on ${JSON.stringify(text)}`).toBe(general);
    if (!general.startsWith(`["none"`)) matched++;
  }
  expect(matched).toBeGreaterThan(200);
});

// Backtracking would not finish any of these.
test.for([
  { p: "^(a+)+$", text: `${"a".repeat(60)}!` },
  { p: `${"a*".repeat(20)}b`, text: "a".repeat(60) },
  { p: `${"(a|a)".repeat(39)}b`, text: "a".repeat(60) },
  { p: "a*a*a*b", text: "a".repeat(50_000) },
])("$p fails to match without backtracking", (variables) => {
  expect(run("can(regex(p, text))", { variables })).toBe("false");
});
