import { parseExpression, parseTemplate } from "@swale/syntax";
import { expect, test } from "vitest";
import { brief, show } from "./support.ts";

test.for([
  ["1 + 2 - 3", "(1 + 2 - 3)"],
  ["1 + 2 * 3 - 4", "(1 + (2 * 3) - 4)"],
  ["a * b + c < d == e && f || g", "((((((a * b) + c) < d) == e) && f) || g)"],
  ["-a.b * !c", "((- a.b) * (! c))"],
  ["a ? b : c ? d : e", "(conditional a b (conditional c d e))"],
  ["a-b - 1", "(a-b - 1)"],
  ["(a).b", "(parentheses a).b"],
  ["a.0.b[c]", "a[0].b[c]"],
  ["a[*].b[0][*].c", "a*<.b[0]*<.c>>"],
  ["a.*.b.0[1].c", "a*<.b[0]>[1].c"],
  ["[1.5e-3, 1.e3, 007,]", "(tuple 1.5e-3 1e3 007)"],
  ['{ a = 1, null : 2\n (b) = 3\n "c" = 4 }', '(object "a" 1 "null" 2 (parentheses b) 3 "c" 4)'],
  ["p::q::f(a, [1]...)", "(p::q::f a (tuple 1) ...)"],
  ["f(1...)", "(f 1 ...)"],
  ["[for v in x : v if v]", "(for v x v v)"],
  ["{\nfor k, v in x :\nk => v... }", "(for k v x k v ...)"],
  ["größe + 名前 /* c */ # d", "(größe + 名前)"],
  ['"a\\n\\"\\u00e9\\U0001F600\\\\"', JSON.stringify('a\n"é😀\\')],
  ['"$${a} %%{b} $$ $ %"', '"${a} %{b} $$ $ %"'],
  ['"\\u0024{a}"', '"${a}"'],
  ['"${a}"', "(wrap a)"],
  ['" ${~a}"', "(template a)"],
  ['"a ${~ b ~} c${ {d = "${e}"}.d }"', '(template "a" b "c" (object "d" (wrap e)).d)'],
  ['"%{if a}b%{endif}"', '(template (templateIf a (template "b") (template)))'],
  ['"%{for k, v in a}${v}%{endfor}"', "(template (templateFor k v a (template v)))"],
  ["<<E\n  a\\n\n  not E\n  E\n", JSON.stringify("  a\\n\n  not E\n")],
  ["<<E\nE\n", '""'],
  ["<<-E\n    a\n\n  b\n  E\n", JSON.stringify("  a\n\nb\n")],
  ["<<-E\n  a\n${b}\nE\n", '(template "  a\\n" b "\\n")'],
  ["<<-E\r\n\ta\r\n\tE\r\n", JSON.stringify("a\r\n")],
  ["<<-E\n  \u0301a\nE\n", '"a\\n"'],
  ["<<E\n5% \n${~a}\nE\n", '(template "5% " a "\\n")'],
  // A strip marker reaches no further than one line.
  ["<<E\n${a~}\n\n b\nE\n", '(template a "\\n b\\n")'],
] as const)("%j", ([source, expected]) => {
  const { expression, diagnostics } = parseExpression(source);
  expect(diagnostics).toEqual([]);
  expect(show(expression)).toBe(expected);
});

test.for([
  ["", "1,1-1 Missing expression"],
  ["1 2", "1,3-4 Extra characters after expression"],
  ["1.2.3", "1,1-6 Invalid number literal"],
  ["a ? b", "1,6-6 Missing false expression in conditional"],
  ["f(a", "1,2-3 Unterminated function call"],
  ["f(a..., b)", "1,7-8 Missing closing parenthesis"],
  ["[1 2]", "1,4-5 Missing item separator"],
  ["{a = 1 b = 2}", "1,8-9 Missing attribute separator"],
  ["a.0.1", "1,3-6 Invalid legacy index syntax"],
  ["a.*.b.*", "1,7-8 Nested splat expression not allowed"],
  ["[for a in b : a => a]", "1,17-19 Invalid 'for' expression"],
  ["{for a in b : a}", "1,16-17 Invalid 'for' expression"],
  ['"\\d"', "1,2-4 Invalid escape sequence"],
  ['"\\ud800"', "1,2-8 Invalid escape sequence"],
  ['"${a"', "1,2-4 Unclosed template interpolation sequence"],
  ['"${a:-b}"', "1,5-6 Extra characters after interpolation expression"],
  ['"%{if a}"', "1,2-9 Unexpected end of template"],
  ['"%{if a}%{endfor}"', "1,9-18 Unexpected endfor directive"],
  ['"%{else}"', "1,2-9 Unexpected else directive"],
  ["<<E\na\n", "1,1-4 Unterminated template string"],
  ["'a'", "1,1-2 Invalid character"],
  ["a & b", "1,3-4 Unsupported operator"],
  ["a /* b", "1,3-5 Unterminated comment"],
] as const)("%j is refused", ([source, expected]) => {
  const { expression, diagnostics } = parseExpression(source);
  expect(brief(diagnostics)).toEqual([expected]);
  expect(expression.kind).toBe("invalid");
});

test.for([
  ['say "\\n" to ${name}\n', '(template "say \\"\\\\n\\" to " name "\\n")'],
  ["${a}", "(wrap a)"],
  ["\ufeffcosts 5$", '"costs 5$"'],
  ["", '""'],
  ["${a}\r${b}$${c}", '(template a "\\r${b}${c}")'],
] as const)("the template file %j", ([source, expected]) => {
  expect(show(parseTemplate(source).expression)).toBe(expected);
});
