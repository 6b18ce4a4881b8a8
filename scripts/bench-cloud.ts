// Times a plan with one edit, on the aws provider, against a service whose every answer is slow.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Engine, folderWith, mediansOf, printHead, printRow, runComparison, SWALE } from "./bench/comparison.ts";
import { environmentFor } from "./bench/emulation.ts";
import { BenchFailure } from "./bench/measure.ts";
import { ParameterStore } from "./bench/parameter-store.ts";
import { costOf } from "./bench/processes.ts";

const USAGE = `Usage: pnpm bench:cloud [--peer PROGRAM]... [--size OBJECTS] [--delay MS] [--runs N]
The defaults are 80 objects, 100 ms and 2 runs. TF_CLI_CONFIG_FILE must name a mirror with the aws provider.`;

const PROVIDER = `terraform {
  required_providers {
    aws = { source = "hashicorp/aws" }
  }
}

provider "aws" {
  region                      = "eu-west-1"
  skip_credentials_validation = true
  skip_requesting_account_id  = true
}

variable "note" { default = "first" }
`;

/** Each object refers to one of the layer before. Only the first object of the last layer reads `var.note`. */
function layered(layers: number, width: number): string {
  const blocks = Array.from({ length: layers }, (_, layer) => {
    const above = layer === 0 ? '"top"' : `aws_ssm_parameter.layer${layer - 1}[count.index].name`;
    return `resource "aws_ssm_parameter" "layer${layer}" {
  count          = ${width}
  name           = "/layer${layer}/\${count.index}"
  type           = "String"
  insecure_value = ${layer === layers - 1 ? `count.index == 0 ? var.note : ${above}` : above}
}
`;
  });
  return [PROVIDER, ...blocks].join("\n");
}

await runComparison(USAGE, { size: 80, delay: 100, runs: 2 }, async ({ engines, counts, scratch }) => {
  const store = new ParameterStore();
  const env = environmentFor(scratch, await store.start());

  /** Plans the edit, and checks that the plan found it by reading this many objects. */
  async function timePlan({ name, program }: Engine, folder: string, flags: string[], reads: number): Promise<number> {
    store.read.clear();
    const { seconds, output } = await costOf(program, ["plan", "-no-color", "-var=note=second", ...flags], folder, env);
    if (!output.includes("Plan: 0 to add, 1 to change, 0 to destroy."))
      throw new BenchFailure(`${name} did not plan exactly one update.\n${output.slice(-3000)}`);
    if (store.read.size !== reads) throw new BenchFailure(`${name} read ${store.read.size} objects, not ${reads}.`);
    return seconds;
  }

  printHead(["Objects"], [...engines.map(({ name }) => `${name} (s)`), "Swale with `-minimal-refresh` (s)"]);
  const deep = Math.ceil(counts.size / 4);
  const broad = Math.ceil(counts.size / 2);
  for (const { layers, width } of [
    { layers: deep, width: 4 },
    { layers: 2, width: broad },
  ]) {
    const main = layered(layers, width);
    const applied = folderWith(scratch, { "main.tf": main });
    store.delayMs = 0;
    await costOf(SWALE.program, ["init"], applied, env);
    await costOf(SWALE.program, ["apply", "-auto-approve"], applied, env);
    const files = { "main.tf": main, "terraform.tfstate": readFileSync(join(applied, "terraform.tfstate")) };

    const jobs: (() => Promise<number>)[] = [];
    for (const engine of engines) {
      const folder = folderWith(scratch, files);
      await costOf(engine.program, ["init"], folder, env);
      jobs.push(() => timePlan(engine, folder, [], layers * width));
    }
    jobs.push(() => timePlan(SWALE, applied, ["-minimal-refresh"], 1));
    store.delayMs = counts.delay;
    const seconds = await mediansOf(counts.runs, jobs);
    printRow([`${layers * width}, ${layers} deep`, ...seconds.map((each) => each.toFixed(1))]);
  }
});
