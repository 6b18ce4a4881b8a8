import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { builtinProvider } from "@swale/provider";
import { fromPlain } from "@swale/values";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4, depthSize: "large" },
    fc.constantFrom(null, true, -1, 0.5, 1e21, "", 'a\n${b}%{c}\\"\u0001\u00a0é'),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom("a", "long-key", "for", "1", "a b", "é", "👍🏽", ""), tie("value"), { maxKeys: 4 }),
  ),
}));

test("encode_tfvars and encode_expr give Terraform's bytes", async () => {
  const samples = fc.sample(fc.record({ a: value, bcd: value }), { seed: 3, numRuns: 200 });
  const cwd = mkdtempSync(join(tmpdir(), "provider-test-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const texts =
    '[for each in jsondecode(file("samples.json")) : [provider::terraform::encode_tfvars(each), provider::terraform::encode_expr([each.a, each.bcd])]]';
  const terraform = { required_providers: { terraform: { source: "terraform.io/builtin/terraform" } } };
  writeFileSync(join(cwd, "samples.json"), JSON.stringify(samples));
  writeFileSync(join(cwd, "main.tf.json"), JSON.stringify({ terraform, output: { texts: { value: `\${${texts}}` } } }));
  const run = (...args) =>
    execFileSync(join(process.env.SWALE_PEERS, "bin/terraform"), args, { cwd, encoding: "utf8", maxBuffer: 1 << 26 });
  run("apply", "-auto-approve");

  const provider = builtinProvider();
  const call = async (name, data) => (await provider.callFunction({ name, args: [fromPlain(data)] })).result.value;
  const ours = await Promise.all(
    samples.map((each) => Promise.all([call("encode_tfvars", each), call("encode_expr", [each.a, each.bcd])])),
  );
  expect(ours).toEqual(JSON.parse(run("output", "-json", "texts")));
});
