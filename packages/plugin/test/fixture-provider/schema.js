const FLAGS = { required: 4, optional: 5, computed: 6, sensitive: 7, writeOnly: 11 };
const NESTING = { single: 1, list: 2, set: 3, map: 4, group: 5 };

const flagged = (flags) => flags.map((flag) => [FLAGS[flag], true]);
const attribute = (name, type, ...flags) => [[1, name], [2, JSON.stringify(type)], ...flagged(flags)];
const block = (...attributes) => attributes.map((each) => [2, each]);
const entry = (field, name, content) => [
  field,
  [
    [1, name],
    [2, content],
  ],
];

/** Every nested object has a `key` that the user gives and a `serial` that the provider computes. */
const part = [attribute("key", "string", "required"), attribute("serial", "string", "computed")];
const nested = (name, nesting, attributes = part) => [
  [1, name],
  [10, [...attributes.map((each) => [1, each]), [3, NESTING[nesting]]]],
  ...flagged(["optional"]),
];
const nestedBlock = (name, nesting, attributes, maxItems) => [
  3,
  [
    [1, name],
    [2, block(...attributes)],
    [3, NESTING[nesting]],
    [5, maxItems],
  ],
];

const thing = [
  ...block(
    attribute("id", "string", "computed"),
    attribute("name", "string", "required"),
    attribute("note", "string", "optional"),
    attribute("fault", "string", "optional"),
    attribute("password_wo", "string", "optional", "sensitive", "writeOnly"),
    attribute("password_length", "number", "computed"),
    nested("owner", "single"),
    nested("ports", "list"),
    nested("rules", "set"),
    nested("disks", "map"),
  ),
  nestedBlock("step", "list", part, 3),
];
const echo = block(attribute("text", "string", "required"), attribute("echo", "string", "computed"));

export const providerSchema = (schemaOptional) => [
  [1, [[2, block(attribute("prefix", "string", "optional"))]]],
  entry(2, "fixture_thing", [
    [1, 1],
    [2, thing],
  ]),
  entry(3, "fixture_echo", [[2, echo]]),
  entry(8, "fixture_token", [[2, echo]]),
  entry(7, "shout", [
    [
      1,
      [
        [1, "text"],
        [2, '"string"'],
      ],
    ],
    [3, [[1, '"string"']]],
  ]),
  [
    6,
    [
      [1, true],
      [2, schemaOptional],
      [3, true],
    ],
  ],
];

const loosePart = [attribute("key", "string", "optional"), attribute("serial", "string", "computed")];
const secretPart = [...part, attribute("secret", "string", "optional", "sensitive")];
const modes = Object.keys(NESTING);
const attributeModes = modes.filter((mode) => mode !== "group");

export const shapesResource = entry(2, "fixture_shapes", [
  [
    2,
    [
      ...block(
        attribute("name", "string", "required"),
        attribute("serial", "string", "computed"),
        attribute("anything", "dynamic", "optional"),
        attribute("breach", "string", "optional"),
        attribute("legacy", "bool", "optional"),
        ...attributeModes.map((mode) => nested(`${mode}_attribute`, mode)),
        ...attributeModes.map((mode) => nested(`${mode}_secret`, mode, secretPart)),
      ),
      ...modes.map((mode) => nestedBlock(`${mode}_block`, mode, loosePart)),
    ],
  ],
]);

export const badResource = entry(2, "fixture_bad", [[2, block(attribute("a", "strung"))]]);

export const identitySchemas = [
  entry(1, "fixture_thing", [
    [1, 1],
    [
      2,
      [
        [1, "id"],
        [2, '"string"'],
        [3, true],
      ],
    ],
  ]),
];

export const emptyThing = {
  id: null,
  name: null,
  note: null,
  fault: null,
  password_wo: null,
  password_length: null,
  owner: null,
  ports: null,
  rules: null,
  disks: null,
  step: [],
};
