// The `moved` blocks that keep a renamed resource's or call's objects.
import { formatTarget, type Target } from "@swale/addresses";
import { isOverride, type Moved } from "@swale/config";
import { describeRange, textOf, type Block } from "@swale/syntax";
import { isJson } from "../../files/paths.ts";
import type { LoadedModule, Occurrence } from "../../names/occurrence.ts";
import { argumentOf } from "../../place/place.ts";
import { insertion, type Splice } from "../../text/splice.ts";
import { RenameRefusal } from "./refusal.ts";

/** Whether an address is that of the resource or call `whole`, of an instance of it, or of something in it. */
function isUnder(target: Target, whole: string): boolean {
  const address = formatTarget(target);
  return address === whole || address.startsWith(`${whole}[`) || address.startsWith(`${whole}.`);
}

/** Whether whole moves lead from one address to another. */
function leadsTo(moves: readonly Moved[], from: string, to: string): boolean {
  const reached = new Set([from]);
  for (const address of reached)
    for (const move of moves) if (formatTarget(move.from) === address) reached.add(formatTarget(move.to));
  return reached.has(to);
}

function writtenBlock({ analysis }: LoadedModule, { range }: Moved): { path: string; block: Block } {
  const path = analysis.pathOf(range.file);
  const block = analysis.files.syntaxOf(path).body.blocks.find((each) => each.headerRange.start === range.start);
  if (!block) throw new RenameRefusal(`The moved block at ${describeRange(range)} is in JSON. Remove it first.`);
  return { path, block };
}

/**
 * A name that the object has had before is taken out of its history, which would otherwise run in a circle. With a → b → c
 * and a rename to b, the history becomes a → c, and the new block adds c → b.
 */
function leaveHistory(within: LoadedModule, from: string, to: string): Splice[] {
  const { moved, removed } = within.module;
  const leaving = moved.find((move) => formatTarget(move.from) === to && leadsTo(moved, to, from));
  const arriving = leaving ? moved.filter((move) => formatTarget(move.to) === to) : [];
  const others = moved.filter((move) => move !== leaving && !arriving.includes(move));
  const obstacle =
    others.find((move) => isUnder(move.from, to) || isUnder(move.to, to)) ??
    removed.find((each) => isUnder(each.from, to));
  if (obstacle)
    throw new RenameRefusal(
      `The ${obstacle.kind} block at ${describeRange(obstacle.range)} is about ${to}, and would then apply to this object. Choose another name.`,
    );
  if (!leaving) return [];
  const redirected = arriving.flatMap((move) => {
    const { path, block } = writtenBlock(within, move);
    const range = argumentOf(block, "to")?.range;
    return range ? [{ path, range, text: formatTarget(leaving.to) }] : [];
  });
  const {
    path,
    block: { range },
  } = writtenBlock(within, leaving);
  const blankLines =
    /(?:\r?\n){0,2}$/.exec(textOf({ ...range, start: Math.max(0, range.start - 4), end: range.start }))?.[0].length ??
    0;
  return [...redirected, { path, range: { ...range, start: range.start - blankLines }, text: "" }];
}

/** `from` and `to` are addresses, such as `aws_vpc.main` and `module.net`. Each declaration gets the block after it. */
export function recordMove(
  within: LoadedModule,
  declarations: readonly Occurrence[],
  from: string,
  to: string,
): Splice[] {
  const added = declarations.flatMap(({ path, block }) => {
    if (!block || isJson(path) || isOverride(path)) return [];
    const { file, end } = block.range;
    const lineEnd = end + file.text.slice(end).search(/\r?\n|$/);
    // A comment that starts after the block may go on in the next line.
    const offset = file.text.slice(end, lineEnd).includes("/*") ? end : lineEnd;
    return [insertion(path, file, offset, `\n\nmoved {\n  from = ${from}\n  to   = ${to}\n}`)];
  });
  if (added.length === 0)
    throw new RenameRefusal(`${from} is declared in JSON, where no moved block is added. Rename it by hand.`);
  return [...added, ...leaveHistory(within, from, to)];
}
