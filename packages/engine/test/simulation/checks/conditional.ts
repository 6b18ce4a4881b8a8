// Section 6 of the design: a replacement that only unknown values force.
import { formatInstance } from "@swale/addresses";
import { isBlock } from "../description/program.ts";
import { wholeOf } from "../model/block-graph.ts";
import { Evaluation, type Attributes, type Inputs } from "../model/evaluation.ts";
import { addressOf, type Instance } from "../model/scope.ts";
import { blockAt, type CommandRecord, type Operation } from "./record.ts";
import { demand } from "./violation.ts";

const KEPT = "no attachment is kept on a replaced object";
const NEEDLESS = "nothing is replaced for an unknown that turns out the same";

export function checkConditional(record: CommandRecord): void {
  const { plans, operations, before, kept } = record;
  for (const { address: instance, condition } of plans.flatMap(({ changes }) => changes)) {
    const address = formatInstance(instance);
    const created = operations.find((each) => each.address === address && each.kind === "create")?.result;
    const old = [...before.values()].find((each) => each.address === address && !each.deposed);
    if (!condition || !created || created.replace_on !== old?.facts.replace_on) continue;
    const followed = plans
      .flatMap(({ changes }) => changes)
      .some((each) => each.condition && each.address !== instance && !kept.has(formatInstance(each.address)));
    demand(condition.followsAnother && followed, NEEDLESS, () => `${address} was replaced`);
  }
  if (!record.complete || record.limit) return;

  for (const address of kept) {
    const { round } = plans.find(({ changes }) =>
      changes.some((each) => each.condition && formatInstance(each.address) === address),
    )!;
    const created = operations.filter((each) => each.kind === "create" && each.round === round);
    demand(!isAttached(record, address, created, "planned"), KEPT, () => `${address} was kept`);
  }
  checkDeferredAttachments(record);
}

/** An object that was deferred while another was replaced, by this command or by an earlier one of its loop. */
function checkDeferredAttachments(record: CommandRecord): void {
  const loop = [...record.earlier, record];
  const rounds = loop.flatMap(({ plans, operations, before }) =>
    plans.map(({ deferred }, index) => {
      const hadObject = ({ address }: Operation) =>
        [...before.values()].some((each) => each.address === address && !each.deposed);
      const renewals = operations.filter(
        (each) => each.kind === "create" && each.round === index + 1 && hadObject(each),
      );
      return { deferred, renewals };
    }),
  );
  for (const { address, facts, transit } of record.ledger.all()) {
    if (transit || !loop[0]!.before.has(facts.id)) continue;
    const missed = rounds.filter(({ deferred }) => deferred.some((each) => formatInstance(each.address) === address));
    const renewals = missed.flatMap((each) => each.renewals);
    const isKept = renewals.some((renewal) => isAttached(record, address, [renewal], "deferred"));
    demand(!isKept, KEPT, () => `${address} was deferred, and then kept`);
  }
}

/**
 * Whether the argument that replaces an instance comes from the id or the output of an object that these have created.
 * For a deferred instance, the output of an object that stays does not count, nor does an object that gives keys.
 */
function isAttached(record: CommandRecord, address: string, created: Operation[], instanceWas: "planned" | "deferred") {
  const { ledger, layout, graph } = record;
  const awaited = (instance: Instance, { input }: Inputs): Attributes => {
    const name = addressOf(instance);
    const facts = instance.block.kind === "data" ? undefined : ledger.current(name)?.facts;
    const isNew = created.some((each) => each.address === name);
    const followsInput = input.unknown && (instanceWas === "planned" || !facts);
    const output = { text: facts?.output ?? `${name}=${input.text}`, unknown: isNew || followsInput };
    return { id: { text: facts?.id ?? "", unknown: isNew }, input, output };
  };
  if (instanceWas === "deferred" && created.some((each) => mayGiveKeys(record, each.address, address))) return false;
  const model = new Evaluation(layout, { awaited }, graph);
  return model.inputs(model.locate(address)!).replaceOn?.unknown ?? false;
}

/** Whether an object's block lies behind the keys of an instance, of a call around it, or of a block that it reads. */
function mayGiveKeys(record: CommandRecord, object: string, address: string): boolean {
  const { layout, graph } = record;
  const [source, block] = [blockAt(record, object)!, blockAt(record, address)!];
  const read = layout.all.filter(({ name }) => graph.upstream(block.name).has(name));
  return [block, ...read]
    .flatMap((each) => [each, ...layout.pathOf(each)])
    .concat(layout.all.filter((each) => each.kind === "call" && graph.upstream(block.name).has(wholeOf(each))))
    .filter(isBlock)
    .flatMap(({ repeat }) => (repeat && "from" in repeat.keys ? graph.vertices(repeat.keys.from) : []))
    .some((vertex) => vertex === source.name || graph.upstream(vertex).has(source.name));
}
