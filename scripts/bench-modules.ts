// Times the first plan of public modules' own examples, unedited, on the aws provider against the AWS emulator.
import { mkdtempSync } from "node:fs";
import { join, resolve } from "node:path";
import { mediansOf, printHead, printRow, runComparison, SWALE } from "./bench/comparison.ts";
import { environmentFor, startMoto } from "./bench/emulation.ts";
import { BenchFailure } from "./bench/measure.ts";
import { costOf } from "./bench/processes.ts";

/** Repositories of github.com/terraform-aws-modules. These examples call no module from a registry. */
const EXAMPLES = [
  { module: "vpc", commit: "82d1929", example: "complete" },
  { module: "s3-bucket", commit: "dd0c434", example: "complete" },
  { module: "iam", commit: "981121b", example: "iam-role" },
];

const USAGE = `Usage: pnpm bench:modules [--peer PROGRAM]... [--runs N] FOLDER
The default is 2 runs. FOLDER holds clones of ${EXAMPLES.map(({ module }) => `terraform-aws-${module}`).join(", ")}.
moto_server must be on the PATH, and TF_CLI_CONFIG_FILE must name a mirror with the aws and random providers.`;

await runComparison(USAGE, { runs: 2 }, async ({ engines, counts, operands, scratch }) => {
  const [clones] = operands;
  if (clones === undefined || operands.length > 1) throw new BenchFailure(USAGE);
  const env = environmentFor(scratch, await startMoto(USAGE));

  const columns = engines.map(({ name }) => `${name} (s)`);
  printHead(["Module", "Example"], ["Objects", ...columns]);
  for (const { module, commit, example } of EXAMPLES) {
    const archive = join(scratch, `${module}.tar`);
    const clone = resolve(clones, `terraform-aws-${module}`);
    await costOf("git", ["-C", clone, "archive", `--output=${archive}`, commit], scratch, env);

    // Every engine must plan the same objects, or its time says nothing.
    const plans = new Set<string>();
    const jobs: (() => Promise<number>)[] = [];
    for (const { program } of engines) {
      const copy = mkdtempSync(join(scratch, "copy-"));
      await costOf("tar", ["-xf", archive], copy, env);
      const root = join(copy, "examples", example);
      await costOf(program, ["init"], root, env);
      // Swale reads a provider's schema once, and keeps it on disk. That first reading is not timed.
      if (program === SWALE.program) await costOf(program, ["validate"], root, env);
      jobs.push(async () => {
        const { seconds, output } = await costOf(program, ["plan", "-no-color"], root, env);
        const created = output.match(/(?<=^ {2}# ).*(?= will be created$)/gm) ?? [];
        plans.add(created.toSorted().join("\n"));
        return seconds;
      });
    }
    const seconds = await mediansOf(counts.runs, jobs);
    const [plan] = plans;
    if (!plan || plans.size > 1) throw new BenchFailure(`The plans of ${module} are empty, or differ.`);
    printRow([`\`${module}\``, `\`${example}\``, plan.split("\n").length, ...seconds.map((each) => each.toFixed(1))]);
  }
});
