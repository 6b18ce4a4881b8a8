// What the playground shows of other programs is held to the real ones. Run with -u to renew the recordings.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { stripVTControlCharacters as plain } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { EXAMPLES } from "../src/playground/project/examples.ts";
import { commands } from "../src/worker/commands.ts";

const TERRAFORM = join(process.env.SWALE_PEERS, "bin/terraform");
const require = createRequire(import.meta.url);
const SWALE = join(dirname(require.resolve("swale/package.json")), "bin/swale.js");

function folder() {
  const root = mkdtempSync(join(tmpdir(), "swale-example-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const { PATH, TF_CLI_CONFIG_FILE } = process.env;
  const env = { PATH, TF_CLI_CONFIG_FILE, HOME: root, CHECKPOINT_DISABLE: "1", TF_IN_AUTOMATION: "1" };
  return {
    write: (files) => {
      for (const { name, text } of files) {
        mkdirSync(dirname(join(root, name)), { recursive: true });
        writeFileSync(join(root, name), text);
      }
    },
    run: (program, line) => {
      const args = [...line.split(" "), "-no-color"];
      const { status, stdout, stderr } = spawnSync(program, args, { cwd: root, env, encoding: "utf8" });
      return { status, text: stdout + stderr };
    },
  };
}

// Terraform cannot run the simulated provider.
const RECORDED = EXAMPLES.filter(({ files }) => !files.some(({ text }) => text.includes('"sim_')));

test.for(RECORDED)("Terraform says what is recorded for $id", async ({ id, files, before }) => {
  const { write, run } = folder();
  const chdir = id === "two-roots" ? "-chdir=app " : "";
  write(before ?? files);
  expect(run(TERRAFORM, `${chdir}init`).status).toBe(0);
  if (before) expect(run(TERRAFORM, "apply -auto-approve").status).toBe(0);
  write(files);
  const [version] = run(TERRAFORM, "version").text.split("\n");
  const { status, text } = run(TERRAFORM, `${chdir}plan`);
  expect(status).toBe(/^Error: /m.test(text) ? 1 : 0);
  // The ids are random, and so is the order of the lines of progress.
  const steady = text
    .replace(/^.*: (Refreshing state|Reading)\.\.\..*\n/gm, "")
    .replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, "…")
    .trim();
  // Where objects exist, swale's plan may have Terraform's counts, and only the apply shows the difference.
  const ending = before && /^Apply complete!.*/m.exec(run(TERRAFORM, "apply -auto-approve").text)[0];
  const applied = ending ? `\n$ terraform apply -auto-approve\n…\n${ending}\n` : "";
  await expect(`${version}\n$ terraform ${chdir}plan\n\n${steady}\n${applied}`).toMatchFileSnapshot(
    `../examples/${id}/terraform.txt`,
  );
});

test("the playground's plan of two roots is that of swale plan -all", async () => {
  const { files } = EXAMPLES.find(({ id }) => id === "two-roots");
  const { write, run } = folder();
  write(files);
  expect(run(SWALE, "init -all").status).toBe(0);
  const words = (text) =>
    plain(text)
      .replace(/[\s─]+/g, " ")
      .trim();
  expect(words(run(SWALE, "plan -all").text)).toContain(words((await commands.plan({ files })).text));
});
