import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { filesIn, folderWith, greet, GREETED } from "../test/support/provision.ts";
import { PROGRAMS, resourceWith, run } from "./support/engines.ts";
import { startSshd } from "./support/sshd.ts";

const LIFE = `
  provisioner "file" {
    source      = "app"
    destination = "."
  }
  provisioner "remote-exec" {
    inline = ["echo found $(cat app/name)", "echo created >> log"]
  }
  provisioner "remote-exec" {
    inline     = ["exit 1"]
    on_failure = continue
  }
  provisioner "remote-exec" {
    script = "last.sh"
    connection {
      host        = self.input
      script_path = "./elsewhere.sh"
    }
  }`;

/** A destroy-time provisioner may read only `self`. */
const FAREWELL = `
resource "terraform_data" "host" {
  input = var.ssh
  provisioner "remote-exec" {
    when   = destroy
    inline = ["echo destroyed >> log"]
    connection {
      host        = self.input.host
      port        = self.input.port
      user        = self.input.user
      private_key = self.input.private_key
    }
  }
}`;

describe.for(["swale", "tofu"])("%s", (engine) => {
  test("provisions through a bastion, in order, past a failure that may be ignored", async () => {
    const [host, bastion] = [await startSshd(), await startSshd()];
    const through = `bastion_host = "127.0.0.1"\nbastion_port = ${bastion.port}\nbastion_private_key = file("jump")`;
    const directory = folderWith({
      "main.tf": resourceWith(LIFE, through),
      "app/name": "shop",
      "last.sh": "echo $0 >> log",
      jump: bastion.connection.private_key,
    });
    const { status, stdout, stderr } = await run(engine, "apply", directory, host.connection);
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).toContain("terraform_data.host (remote-exec): found shop\n");
    expect(filesIn(host.home)).toMatchObject({ "app/name": "shop", log: "created\n./elsewhere.sh\n" });
    expect(bastion.log()).toContain("Accepted publickey");
  });

  test("runs a destroy-time script only on destroy", async () => {
    const [{ connection, home }, directory] = [await startSshd(), folderWith({ "main.tf": FAREWELL })];
    expect([(await run(engine, "apply", directory, connection)).status, filesIn(home)]).toEqual([0, {}]);
    expect([(await run(engine, "destroy", directory, connection)).status, filesIn(home)]).toEqual([
      0,
      { log: "destroyed\n" },
    ]);
  });

  test("taints a resource whose script fails", async () => {
    const directory = folderWith({
      "main.tf": resourceWith(`provisioner "remote-exec" { inline = ["rm $0; exit 3"] }`),
    });
    const { status, stderr } = await run(engine, "apply", directory, (await startSshd()).connection);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/exited\s+with\s+status\s+3/)]);
    const state = JSON.parse(readFileSync(join(directory, "terraform.tfstate"), "utf8"));
    expect(state.resources[0].instances[0].status).toBe("tainted");
  });
});

test("no sensitive value is shown, from a script or from a connection", async () => {
  const blocks = `
    provisioner "remote-exec" {
      inline     = ["echo \${sensitive("secret-token")} | tee seen"]
    }
    provisioner "remote-exec" {
      inline = ["true"]
      connection {
        host    = self.input
        user    = sensitive("secret-user")
        timeout = "2s"
      }
    }`;
  const [{ connection, home }, directory] = [await startSshd(), folderWith({ "main.tf": resourceWith(blocks) })];
  const { status, stdout, stderr } = await run("swale", "apply", directory, connection);
  expect([status, filesIn(home)]).toEqual([1, { seen: "secret-token\n" }]);
  expect(stdout + stderr).not.toMatch(/secret-token|secret-user|PRIVATE KEY/);
});

test("WinRM is refused by name", async () => {
  const main = resourceWith(`provisioner "remote-exec" { inline = ["dir"] }`, 'type = "winrm"\nuse_ntlm = true');
  const { status, stderr } = await run(
    "swale",
    "apply",
    folderWith({ "main.tf": main }),
    (await startSshd()).connection,
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining("WinRM")]);
});

test("keys that the tls provider makes log in, in each of its formats", async () => {
  const main = `
    resource "tls_private_key" "key" {
      for_each    = toset(["RSA", "ECDSA", "ED25519"])
      algorithm   = each.key
      ecdsa_curve = "P384"
    }`;
  const directory = folderWith({ "main.tf": main });
  execFileSync(PROGRAMS.tofu, ["init"], { cwd: directory });
  await run("tofu", "apply", directory, {});
  const [{ instances }] = JSON.parse(readFileSync(join(directory, "terraform.tfstate"), "utf8")).resources;
  expect(instances).toHaveLength(3);
  for (const { attributes } of instances) {
    const { connection } = await startSshd({ key: { publicKey: attributes.public_key_openssh } });
    for (const format of ["pem", "pem_pkcs8", "openssh"]) {
      expect(await greet({ ...connection, private_key: attributes[`private_key_${format}`] })).toMatchObject(GREETED);
    }
  }
});
