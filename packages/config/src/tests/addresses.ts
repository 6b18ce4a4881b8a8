import { formatResourceName, parseTarget, type Target } from "@swale/addresses";
import { asTraversal, error, type Diagnostic, type Expression } from "@swale/syntax";
import type { Context } from "../decode/context.ts";
import type { ExpectedFailure } from "./model.ts";

export function decodeTarget(context: Context, expression: Expression): Target | undefined {
  const traversal = asTraversal(expression);
  if (!traversal) {
    const detail = "Write the address of a resource or a module, without quotes. It cannot be computed.";
    return context.error("Invalid address", detail, expression.range);
  }
  const { value, diagnostic } = parseTarget(traversal);
  if (diagnostic) context.report([diagnostic]);
  return value;
}

export function decodeExpectedFailure(expression: Expression): ExpectedFailure | Diagnostic {
  const { range } = expression;
  const traversal = asTraversal(expression);
  const kind = (["var", "output", "check"] as const).find((each) => each === traversal?.root);
  const [step] = traversal?.steps ?? [];
  if (kind && step?.kind === "attribute") return { kind, name: step.name, key: undefined, range };

  // As in the peers, an attribute after the address is passed over.
  const nameLength = traversal?.root === "data" || traversal?.root === "ephemeral" ? 2 : 1;
  const length = nameLength + (traversal?.steps[nameLength]?.kind === "index" ? 1 : 0);
  const target = traversal && parseTarget({ ...traversal, steps: traversal.steps.slice(0, length) }).value;
  if (target?.kind === "resource" && !["local", "run", "path"].includes(target.type))
    return { kind: "resource", name: formatResourceName(target), key: target.key, range };
  const detail = "Name a variable, output, check, resource or data source of the module under test, as in var.size.";
  return error("Invalid `expect_failures` reference", detail, range);
}
