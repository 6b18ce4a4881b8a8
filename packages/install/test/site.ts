import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { parseProviderSource } from "@swale/addresses";
import { parseConstraints } from "@swale/config";
import { currentPlatform, filesystemMirror, findProviders, installProviders } from "@swale/install";
import { zipSync } from "fflate";
import { onTestFinished } from "vitest";

export const TERRAFORM = "registry.terraform.io";
export const TOFU = "registry.opentofu.org";

export function need(name = "acme/demo", constraints = "") {
  return { source: parseProviderSource(name).value, constraints: parseConstraints(constraints) };
}

/** A root module beside a mirror, in a temporary folder. */
export function site() {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), "swale-install-")));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const folders = { directory, dataDirectory: join(directory, ".terraform"), hashCache: join(directory, "cache") };
  const mirror = join(directory, "mirror");
  const write = (path, content) => {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), content);
    return join(directory, path);
  };
  return {
    ...folders,
    folders,
    mirror,
    write,
    lock: () => readFileSync(join(directory, ".terraform.lock.hcl"), "utf8"),
    unpacked: (version, { host = TERRAFORM, type = "demo", content = "program" } = {}) =>
      write(`mirror/${host}/acme/${type}/${version}/${currentPlatform()}/terraform-provider-${type}`, content),
    packed: (version, files = { "terraform-provider-demo": Buffer.from("program") }) =>
      write(
        `mirror/${TERRAFORM}/acme/demo/terraform-provider-demo_${version}_${currentPlatform()}.zip`,
        zipSync(files),
      ),
    install: (requirements = [need()], options = {}) =>
      installProviders(folders, requirements, { methods: [filesystemMirror(mirror)], ...options }),
    find: (requirements = [need()]) => findProviders(folders, requirements),
  };
}

export function messages({ diagnostics }) {
  return diagnostics.map(({ summary, detail }) => `${summary}: ${detail}`).join("\n");
}
