import { laterDestroys, type Plan } from "@swale/engine";
import { configures, type CommandRecord } from "../checks/record.ts";
import { isBlock, isResource } from "../description/program.ts";

/** What a command put to the test, for counting. */
export function featuresOf(record: CommandRecord): Record<string, number | boolean> {
  const { command, plans, operations, layout, graph, limit, replace } = record;
  const changes = plans.flatMap((plan) => plan.changes);
  const any = (holds: (change: Plan["changes"][number]) => unknown) => changes.some(holds);
  const defers = plans.some(({ deferred }) => deferred.length > 0);
  const isCyclic = layout.all.filter(isResource).some(({ name }) => graph.inOneCycle(name, name));
  const modes = {
    "saved plan": command.saved === true,
    "-order=auto": command.order === undefined,
    "-order=instances": command.order === "instances",
    "-order=blocks": command.order === "blocks",
    "-target": limit !== undefined && command.limit?.flag === "target",
    "-exclude": limit !== undefined && command.limit?.flag === "exclude",
    "-replace": replace !== undefined,
    "-refresh=false": command.refresh === false,
    "-parallelism": command.parallelism !== undefined,
    failure: record.injectedFailures > 0,
    moved: any(({ previousAddress }) => previousAddress),
    removed: any(({ action }) => action === "forget"),
    import: any(({ importing }) => importing),
    replace_triggered_by: any(({ reason }) => reason === "replace_by_triggers"),
    create_before_destroy: any(({ action }) => action === "create-then-delete"),
  };
  const paired = Object.entries(modes).flatMap(([name, isUsed]) => [
    [name, isUsed],
    [`${name}, with a deferred block`, isUsed && defers],
    [`${name}, with a cycle of blocks`, isUsed && isCyclic],
  ]);
  const isSharp = layout.all.filter(isBlock).some(({ repeat }) => repeat?.keys.kind === "sharp");
  const causes = plans.flatMap(({ deferred }) => deferred).map(({ cause }) => cause.kind);
  const deletes = operations.filter(({ kind }) => kind === "delete");
  const isPartDestroyed = command.mode === "destroy" && /module\.\w+\[/.test(limit ?? "") && deletes.length > 0;
  const secretRounds = new Set(operations.filter(({ secret }) => secret).map(({ round }) => round));
  return {
    commands: 1,
    "commands that go on with a loop": record.earlier.length > 0,
    "refused rounds": record.outcome === "declined",
    "stops by -later-rounds": record.outcome === "stopped" && command.laterRounds !== undefined,
    "destroys with -target in a module instance": isPartDestroyed && command.limit?.flag === "target",
    "destroys with -exclude in a module instance": isPartDestroyed && command.limit?.flag === "exclude",
    "deletes in later rounds": deletes.filter(({ round }) => round > 1).length,
    "objects named for later rounds": plans[0] ? laterDestroys(plans[0]).length : 0,
    "deferrals by a provider": causes.includes("provider"),
    "objects deleted with what configures their provider": deletes.some((host) =>
      deletes.some((guest) => configures(record, host.address, record.before.get(guest.id!)?.provider)),
    ),
    "ephemeral values used in several rounds": secretRounds.size > 1,
    "readers of an ephemeral value deferred together": causes.includes("ephemeral"),
    "owed replacements made": deletes.filter(({ id }) => record.before.get(id!)?.owed === "surely").length,
    "conditional replacements": changes.filter(({ condition }) => condition).length,
    "conditional replacements dropped": record.kept.size,
    "conditional replacements that follow another": any(({ condition }) => condition?.followsAnother),
    "replacements made outright by a cycle": any(({ outright }) => outright === "cycle"),
    "deferred attachments replaced": changes.filter(({ reason }) => reason === "replace_because_attached").length,
    "-minimal-refresh": command.refresh === "minimal",
    operations: operations.length,
    "reads during apply": operations.filter(({ kind }) => kind === "read").length,
    "later rounds": Math.max(plans.length - 1, 0),
    "held deletes": plans.flatMap(({ held }) => held).length,
    "tainted objects": any(({ reason }) => reason === "replace_because_tainted"),
    "deposed objects": any(({ deposed }) => deposed),
    "sharp expansions": isSharp && record.legacy && !defers && operations.length > 0,
    "-refresh-only with drift": command.mode === "refresh-only" && plans.some(({ drift }) => drift.length > 0),
    ...Object.fromEntries(paired),
  };
}
