import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const PROGRAMS = {
  swale: fileURLToPath(new URL("../../../cli/bin/swale.js", import.meta.url)),
  tofu: join(process.env.SWALE_PEERS, "bin/tofu"),
};

/** Runs `apply` or `destroy` on a configuration that has the connection's settings as `var.ssh`. */
export function run(engine, command, directory, ssh) {
  writeFileSync(join(directory, "ssh.tf"), 'variable "ssh" {}\n');
  writeFileSync(join(directory, "terraform.tfvars.json"), JSON.stringify({ ssh }));
  const options = { cwd: directory, env: { ...process.env, SSH_AUTH_SOCK: "" } };
  return new Promise((resolve) => {
    execFile(PROGRAMS[engine], [command, "-auto-approve", "-no-color"], options, (fault, stdout, stderr) => {
      resolve({ status: fault?.code ?? 0, stdout, stderr });
    });
  });
}

/** A resource with a connection to `var.ssh`, and these blocks. */
export const resourceWith = (blocks, connection = "") => `
resource "terraform_data" "host" {
  input = var.ssh.host
  connection {
    host        = self.input
    port        = var.ssh.port
    user        = var.ssh.user
    private_key = sensitive(var.ssh.private_key)
    timeout     = var.ssh.timeout
    ${connection}
  }
  ${blocks}
}
`;
