import { formatModuleInstance, formatResource } from "@swale/addresses";
import type { SourceRange } from "@swale/syntax";
import { importBlocks } from "../../imports/checks.ts";
import { worstCase } from "../../model/later-destroys.ts";
import type { DeferralCause } from "../../model/plan.ts";
import type { Replay } from "../../replay/replay.ts";
import type { Frame } from "../../walk/evaluation/frame.ts";
import { formatIdentity, type CellIdentity } from "../../walk/identity.ts";
import type { Trace } from "../../walk/trace.ts";
import type { References } from "../references.ts";
import type { ExplainedDeferral, Outlook } from "./model.ts";
import { OriginSearch } from "./origins.ts";
import { argumentsAt, type Aim } from "./routes.ts";
import type { Subject } from "./subjects.ts";
import type { Waits } from "./waits.ts";

/** For a subject that is left to a later round: the way to what cannot be settled, and the unknown at the root of that. */
export async function explainDeferral(
  replay: Replay,
  references: References,
  cells: Waits,
  { cell, deferral, identity }: Subject,
): Promise<ExplainedDeferral | undefined> {
  const { nodes } = replay.walk;
  // An existing object has no cell while the keys of its block are unknown, or once its block is gone.
  const cause = nodes[cell ?? -1]?.label.deferral ?? deferral?.cause;
  if (!cause) return undefined;
  const isCause = (index: number): boolean => {
    const label = nodes[index]?.label;
    if (cause.kind === "provider") return isAt(providerRange(label), cause.range);
    const isInstance = cause.kind === "import" || cause.kind === "asked" || cause.kind === "ephemeral";
    return label?.name === cause.block && (isInstance || label.stepSubject !== undefined);
  };
  const isInside = blocksAround(identity).includes(cause.block);
  const unknown = unknownOf(replay, cause);
  return {
    cause,
    direct: deferral?.direct ?? isInside,
    chain: isInside || cell === undefined ? [] : (cells.between([cell], isCause)?.links ?? []),
    origins: unknown ? await new OriginSearch(replay, references).ofExpressions(unknown.aims, unknown.frame) : [],
  };
}

export function outlookOf({ deferral }: Subject): Outlook | undefined {
  const worst = deferral && worstCase(deferral);
  if (!deferral?.existing || !deferral.preview || !worst) return undefined;
  return { fate: deferral.existing.fate, action: deferral.preview.action, worstCase: worst.action };
}

/** The names of a cell itself, of its block, and of the module calls that it lies in. */
function blocksAround(identity: CellIdentity): string[] {
  const module =
    identity.kind === "instance" ? identity.address.module : identity.kind === "value" ? identity.subject.module : [];
  const calls = module.map(({ name }, depth) =>
    formatModuleInstance([...module.slice(0, depth), { name, key: undefined }]),
  );
  return [
    formatIdentity(identity),
    ...(identity.kind === "instance" ? [formatResource(identity.address)] : []),
    ...calls,
  ];
}

function providerRange(trace: Trace | undefined): SourceRange | undefined {
  const subject = trace?.vertex?.subject;
  return subject?.kind === "provider" ? subject.range : undefined;
}

function isAt(range: SourceRange | undefined, other: SourceRange | undefined): boolean {
  return range !== undefined && range.start === other?.start && range.file.name === other.file.name;
}

function unknownOf(replay: Replay, { kind, block, range }: DeferralCause): { aims: Aim[]; frame: Frame } | undefined {
  const { walk } = replay;
  const { configuration, providers } = walk.context;
  const frame = { module: walk.root, vertex: undefined, precision: "standard" } as const;
  if (kind === "import") {
    for (const each of importBlocks(configuration)) {
      const parts = [each.id, each.identity, each.repetition].flatMap((part) => part?.expression ?? []);
      if (!parts.some((expression) => isAt(expression.range, range))) continue;
      const module = replay.imports.instancesOf(each).find(({ node }) => node.label.name === block)?.module;
      const aims = parts.map((expression) => ({ expression, route: [] }));
      return { aims, frame: { ...frame, module: module ?? walk.onlyInstance(each.module) } };
    }
    return undefined;
  }
  if (kind === "provider") {
    const configs = configuration.modules.flatMap((module) => [...module.providers.values()]);
    const config = configs.find((each) => isAt(each.range, range));
    const schema = config && providers.schema(config.source)?.provider;
    if (!schema) return undefined;
    return {
      aims: argumentsAt(config.body, schema, []),
      frame: { ...frame, module: walk.onlyInstance(config.module) },
    };
  }
  const repeater = replay.unknownExpansions.get(block);
  if (!repeater) return undefined;
  return {
    aims: [{ expression: repeater.repetition.expression, route: [] }],
    frame: { ...frame, module: repeater.module },
  };
}
