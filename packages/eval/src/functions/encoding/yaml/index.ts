import { types } from "@swale/values";
import { defineFunction, param } from "../../definition.ts";
import { someText } from "../sharp.ts";
import { emitYaml } from "./emit.ts";
import { readYaml } from "./read.ts";

export const yamlencode = defineFunction({
  description: "Encodes a value as YAML in block style.",
  params: [param("value", types.dynamic, { allowNull: true, allowDynamic: true })],
  returns: types.string,
  // It never does, but the peers do not know that.
  mayReturnNull: true,
  call: emitYaml,
  sharp: someText,
  cannotFailLater: () => true,
});

export const yamldecode = defineFunction({
  description: "Decodes one YAML document.",
  params: [param("src", types.string)],
  returns: types.dynamic,
  mayReturnNull: true,
  call: readYaml,
});
