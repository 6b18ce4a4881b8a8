import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LANDINGS, LOCAL, REMOTE } from "../test/support/landings.ts";
import { filesIn, folderWith, provision } from "../test/support/provision.ts";
import { resourceWith, run } from "./support/engines.ts";
import { startSshd } from "./support/sshd.ts";

function modesIn(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  return names.map((name) => `${statSync(join(folder, name)).mode.toString(8)} ${name}`);
}

test.for(LANDINGS)("$config lands where OpenTofu puts it", async ({ config, adds, fails }) => {
  const [ours, theirs] = [await startSshd({ files: REMOTE }), await startSshd({ files: REMOTE })];
  const settings = Object.entries(config).map(([name, value]) => `${name} = ${JSON.stringify(value)}\n`);
  const directory = folderWith({ ...LOCAL, "main.tf": resourceWith(`provisioner "file" {\n${settings.join("")}}`) });

  const { status } = await run("tofu", "apply", directory, theirs.connection);
  const { errors } = await provision("file", config, ours.connection, { directory });
  expect([status, filesIn(theirs.home)]).toEqual([fails ? 1 : 0, { ...REMOTE, ...adds }]);
  expect([errors.length, filesIn(ours.home)]).toEqual([fails ? 1 : 0, { ...REMOTE, ...adds }]);
  expect(modesIn(ours.home)).toEqual(modesIn(theirs.home));
});
