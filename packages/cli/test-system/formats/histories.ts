import { NAME } from "../../test/support/provider.ts";

/** Revisions of a configuration. Every value in them is the same on each run, so results compare exactly. */
export interface History {
  readonly name: string;
  readonly revisions: readonly string[];
}

const shapes = (name, keys, rest = "") => {
  const objects = (more = "") => keys.map((key) => `{ key = ${key}${more} }`);
  const byName = (more) => objects(more).map((object, index) => `k${index} = ${object}`);
  const attributes = (suffix, more) => `
    single_${suffix} = ${objects(more).at(-1) ?? "null"}
    list_${suffix}   = [${objects(more).join()}]
    set_${suffix}    = [${objects(more).join()}]
    map_${suffix}    = { ${byName(more).join()} }`;
  const blocks = keys.flatMap((key, index) => [
    `list_block { key = ${key} }`,
    `set_block { key = ${key} }`,
    `map_block "k${index}" { key = ${key} }`,
    ...(index === keys.length - 1 ? [`single_block { key = ${key} }`, `group_block { key = ${key} }`] : []),
  ]);
  return `resource "fixture_shapes" "a" {
    name = "${name}"
    ${attributes("attribute")}
    ${attributes("secret", ', secret = "hunter2"')}
    ${blocks.join("\n")}
    ${rest}
  }\n`;
};

const LATER = 'resource "fixture_shapes" "later" { name = "later" }\n';
const UNKNOWN_WHOLE = `
resource "fixture_shapes" "last" { name = "last" }
locals { parts = [for key in split("a", fixture_shapes.last.serial) : { key = key }] }
resource "fixture_shapes" "a" {
  name             = "a"
  single_attribute = local.parts[0]
  list_attribute   = local.parts
  set_attribute    = local.parts
  map_attribute    = { for part in local.parts : part.key => part }
  dynamic "list_block" {
    for_each = local.parts
    content { key = list_block.value.key }
  }
  dynamic "set_block" {
    for_each = local.parts
    content { key = set_block.value.key }
  }
}`;

export const CHILD = `
terraform {
  required_providers {
    fixture = { source = "${NAME}" }
  }
}
variable "word" {
  type = string
  validation {
    condition     = var.word != ""
    error_message = "Give a word."
  }
}
resource "fixture_shapes" "inner" { name = var.word }
data "fixture_echo" "inner" { text = fixture_shapes.inner.serial }
output "echo" { value = data.fixture_echo.inner.echo }
`;

const language = (word, keys, rest) => `
variable "word" {
  description = "A word"
  default     = "${word}"
}
variable "secret" {
  default   = "hunter2"
  sensitive = true
}
variable "options" {
  type    = object({ size = optional(number, 1.5), zones = optional(set(string)) })
  default = {}
}
resource "fixture_shapes" "counted" {
  count    = ${keys.length}
  name     = "\${var.word}-\${count.index}"
  anything = { secret = var.secret, options = var.options }
  lifecycle {
    create_before_destroy = true
    postcondition {
      condition     = self.serial != ""
      error_message = "No serial."
    }
  }
}
module "each" {
  source   = "./child"
  for_each = toset(${JSON.stringify(keys)})
  word     = "\${each.key}\${var.word}"
}
output "echoes" { value = { for key, each in module.each : key => each.echo } }
output "nothing" { value = null }
output "secret" {
  value     = var.secret
  sensitive = true
}
${rest}`;

export const HISTORIES: readonly History[] = [
  {
    name: "every nesting mode",
    revisions: [
      shapes("a", ['"x"', '"y"']),
      shapes("a", ['"x"', '"z"', '"y"']),
      LATER + shapes("a", ['"x"', "fixture_shapes.later.serial"]),
      UNKNOWN_WHOLE,
      shapes("a", []),
    ],
  },
  {
    name: "replacements and marks",
    revisions: [
      shapes("!a", ['"x"']),
      shapes("!a", ['"x"', '"y"']),
      shapes("b", ['"x"', '"y"'], 'anything = [1, { a = "b" }]'),
      shapes("b", ['"x"', 'sensitive("y")'], 'anything = [1, { a = sensitive("c") }, true]'),
    ],
  },
  {
    name: "modules, checks, moves and imports",
    revisions: [
      language("one", ["a", "b c"], 'resource "fixture_thing" "old" { name = "old" }'),
      language(
        "two",
        ["a"],
        `resource "fixture_thing" "new" { name = "old" }
        moved {
          from = fixture_thing.old
          to   = fixture_thing.new
        }
        resource "fixture_thing" "found" { name = "found" }
        import {
          to       = fixture_thing.found
          identity = { id = "found" }
        }`,
      ),
    ],
  },
];
