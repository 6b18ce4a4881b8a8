type Case = readonly [name: string, source: string, expected: string];

/** `test-system/format.test.ts` checks these answers against `tofu fmt`. */
export const AS_THE_PEERS: readonly Case[] = [
  ["indentation", "a {\n\tb {\nc=1  \n   }\n \n}\n", "a {\n  b {\n    c = 1\n  }\n\n}\n"],
  ["many brackets on a line indent once", "a=f([{\nb=1\n}],[\n2\n])\n", "a = f([{\n  b = 1\n  }], [\n  2\n])\n"],
  ["runs of arguments line up", "a=1\nbbb=2\n\ncc=3\ndddd=[\n]\n", "a   = 1\nbbb = 2\n\ncc = 3\ndddd = [\n]\n"],
  ["comments line up", "a=1 # x\nbb=22 // y \n# z\nccc=3\n", "a  = 1  # x\nbb = 22 // y \n# z\nccc = 3\n"],
  ["width counts graphemes", 'a={\n"👩‍👩‍👧"=1\n名前=2\n}\n', 'a = {\n  "👩‍👩‍👧" = 1\n  名前  = 2\n}\n'],
  ["a heredoc keeps its text and its run", "a=<<-E\n x ${ y }\n   E\nbb=1\n", "a  = <<-E\n x ${y}\n   E\nbb = 1\n"],
  ["operators", "a=! b&&- 1<2-3?f (x ...):y . z [ 0 ]\n", "a = !b && -1 < 2 - 3 ? f(x...) : y.z[0]\n"],
  ["for", "a={for k,v in[1]:k=>-v...}\n", "a = { for k, v in [1] : k => - v... }\n"],
  [
    "templates",
    'a="%{ if b }${ {c=1}.c }${ p :: f( ) }%{ endif ~}"\n',
    'a = "%{if b}${ { c = 1 }.c}${p::f()}%{endif~}"\n',
  ],
  ["lone interpolations", 'a="${ b }"\nc=["${d}"]\ne="${"${f}"}"\n', 'a = b\nc = ["${d}"]\ne = "${f}"\n'],
  ["a lone interpolation of several lines", 'a="${\nb ?\n1 : 2\n}"\n', "a = (b ?\n1 : 2)\n"],
  ["labels", 'a b "\\u0063" {  }\n', 'a "b" "c" {}\n'],
  [
    "types of variables",
    'variable "a" {type="list"}\nvariable "b" {type=set}\nother {type="string"}\n',
    'variable "a" { type = list(string) }\nvariable "b" { type = set(any) }\nother { type = "string" }\n',
  ],
  ["CRLF stays and a byte order mark goes", "\ufeffa=1 # x\r\nbb=2\r\n", "a  = 1 # x\r\nbb = 2\r\n"],
  ["no line break is added at the end", "a=1\t", "a = 1 "],
];

/** Here `tofu fmt` loses what the user wrote, or writes a file that does not parse. */
export const UNLIKE_THE_PEERS: readonly Case[] = [
  ["a label with $ or % is kept", 'a "b$c" "d%e" {}\n', 'a "b$c" "d%e" {}\n'],
  ["a comment before a label is kept", 'a /* b */ "c" {}\n', 'a /* b */ "c" {}\n'],
  ["a bool index is kept", "a=b[true]\n", "a = b[true]\n"],
  ["an interpolation that holds lines together is kept", 'a="${(b)\n+(c)}"\n', 'a = "${(b)\n+ (c)}"\n'],
  ["an interpolation that starts with a comment is kept", 'a="${ # b\nc}"\n', 'a = "${ # b\nc}"\n'],
];
