import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { loadConfiguration } from "@swale/config";
import { installedModules, installModules, installProviders, readCliConfig, recordModules } from "@swale/install";
import { messages, need, site } from "../site.ts";
import { environmentFor } from "./registry.ts";

/** A root module whose CLI configuration leads only to the given server. */
export async function online(server, settings = "", variables = {}) {
  const place = site();
  const { directory, folders, write } = place;
  const environment = { ...(await environmentFor(place, server, settings)), ...variables };
  const lines = [];
  const config = () => ({ ...readCliConfig(directory, environment), report: (line) => lines.push(line) });
  const at = (path) => join(directory, path);
  const files = {
    read: (path) => readFileSync(at(path)),
    list: (path) =>
      existsSync(at(path))
        ? readdirSync(at(path)).filter((name) => statSync(at(`${path}/${name}`)).isFile())
        : undefined,
  };
  const load = (locateModule = installedModules(folders)) => loadConfiguration(files, { locateModule });

  /** Installs the modules of this root, and gives the errors. */
  async function get(text, options = {}) {
    write("main.tf", text);
    const result = await installModules(folders, (locate) => load(locate).configuration, { ...config(), ...options });
    const errors = messages(result) || messages(load());
    if (errors === "") recordModules(folders, load().configuration);
    return errors;
  }

  return {
    ...place,
    environment,
    lines,
    config,
    load,
    get,
    read: (path) => readFileSync(at(path), "utf8"),
    /** Every file and link below a folder. */
    leftIn: (path) =>
      (existsSync(at(path)) ? readdirSync(at(path), { recursive: true, withFileTypes: true }) : [])
        .filter((entry) => !entry.isDirectory())
        .map(({ name }) => name),
    records: () => JSON.parse(readFileSync(at(".terraform/modules/modules.json"), "utf8")).Modules.slice(1),
    install: async (requirements = [need()], options = {}) =>
      messages(await installProviders(folders, requirements, { ...config(), ...options })),
  };
}

export const call = (source, more = "", name = "net") =>
  `module "${name}" {\n source = ${JSON.stringify(source)}\n ${more}\n}\n`;
