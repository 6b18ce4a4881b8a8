import { isIdentifier } from "@swale/syntax";
import { decodeProvider, type ComputeRequirement } from "./providers/declarations.ts";
import { providerLabel } from "./providers/names.ts";
import { declareActionOrList } from "./action-or-list.ts";
import { decodeCall, type PendingCall } from "./call.ts";
import type { Context } from "./context.ts";
import { decodeImport } from "./import.ts";
import { checkLanguage } from "./language.ts";
import { decodeOutput } from "./output.ts";
import { decodeMoved, decodeRemoved } from "./refactoring.ts";
import { declareResource, decodeCheck } from "./resource.ts";
import { decodeSettings } from "./settings.ts";
import { decodeVariable } from "./variable.ts";

function declareVariablesAndLocals(context: Context): void {
  const { module, folder } = context;
  for (const block of folder.blocks) {
    if (block.type === "variable")
      context.declare(module.variables, block.labels[0] ?? "", decodeVariable(context, block), "variable");
  }
  for (const { name, nameRange: range, expression } of folder.locals) {
    if (!isIdentifier(name))
      context.error("Invalid local value name", `${JSON.stringify(name)} is no valid name.`, range);
    const local = { kind: "local", name, range, module, ...context.formula(expression, {}) } as const;
    context.declare(module.locals, name, local, "local value");
  }
}

/** Decodes and links all that does not need the module's children, and returns the calls that lead to them. */
export function decodeDeclarations(context: Context, compute: ComputeRequirement): PendingCall[] {
  const { module, folder } = context;
  const calls: PendingCall[] = [];
  // The provider requirements may read these, and every other block needs those requirements.
  declareVariablesAndLocals(context);
  decodeSettings(context, compute);
  for (const block of folder.blocks) {
    if (block.type !== "provider") continue;
    const provider = decodeProvider(context, block);
    context.declare(module.providers, providerLabel(provider), provider, "provider configuration");
  }
  for (const block of folder.blocks) if (block.type === "action") declareActionOrList(context, block, "action");
  for (const block of folder.blocks) {
    const name = block.labels[0] ?? "";
    switch (block.type) {
      case "output":
        context.declare(module.outputs, name, decodeOutput(context, block), "output");
        break;
      case "language":
        checkLanguage(context, block);
        break;
      case "check":
        context.declare(module.checks, name, decodeCheck(context, block), "check");
        break;
      case "resource":
      case "data":
      case "ephemeral":
        declareResource(context, block);
        break;
      case "list":
        declareActionOrList(context, block, "list");
        break;
      case "module": {
        const pending = decodeCall(context, block);
        context.declare(module.calls, name, pending.call, "module call");
        if (module.calls.get(name) === pending.call) calls.push(pending);
        break;
      }
      default:
    }
  }
  context.link();
  return calls;
}

/** Decodes and links the blocks that may name something inside a child, once the children are loaded. */
export function decodeRefactorings(context: Context): void {
  const { module, folder } = context;
  module.moved = folder.blocks.flatMap((block) => (block.type === "moved" && decodeMoved(context, block)) || []);
  module.removed = folder.blocks.flatMap((block) => (block.type === "removed" && decodeRemoved(context, block)) || []);
  module.imports = folder.blocks.flatMap((block) => (block.type === "import" && decodeImport(context, block)) || []);
  context.link();
}
