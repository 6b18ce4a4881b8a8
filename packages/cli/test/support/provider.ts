import { chmodSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { FIXTURE, isRunning, NAME } from "../../../plugin/test/support/fixture.ts";
import { folder } from "./folder.ts";

export { NAME };

const SETTINGS = `
terraform {
  required_providers {
    fixture = { source = "${NAME}" }
  }
}
provider "fixture" { prefix = "eu-" }
`;

const PROGRAM = `#!/bin/sh
echo $$ >>pids
unset NODE_OPTIONS
exec '${process.execPath}' '${FIXTURE}' --trace=trace $(cat flags)
`;

const hurry = (milliseconds) => `
const original = setTimeout;
globalThis.setTimeout = (run, delay, ...rest) => original(run, delay === ${milliseconds} ? 500 : delay, ...rest);
`;

/**
 * An initialized folder whose provider is the protocol 6 fixture of `@swale/plugin`. Each test that uses it also checks
 * that no provider process is left.
 */
export function withProvider(main, flags = "") {
  const project = folder({ "main.tf": main, "settings.tf": SETTINGS, flags, pids: "", trace: "" });
  const { ok, path, read, write } = project;
  const executable = `mirror/${NAME}/1.0.0/${JSON.parse(ok("version -json")).platform}/terraform-provider-fixture`;
  write(executable, PROGRAM);
  chmodSync(path(executable), 0o755);
  ok("init -plugin-dir=mirror");

  const lines = (name) => read(name).split("\n").filter(Boolean);
  const running = () => lines("pids").map(Number).filter(isRunning);
  onTestFinished(() => {
    expect(lines("pids")).not.toEqual([]);
    expect(running()).toEqual([]);
  });
  const state = () => JSON.parse(read("terraform.tfstate"));
  return {
    ...project,
    state,
    running,
    /** Gives the provider these flags from its next start on. */
    startWith: (next) => write("flags", next),
    /** Variables under which swale's timers of this length fire soon, so that no test sits through a time limit. */
    hurried: (milliseconds) => {
      write("hurry.cjs", hurry(milliseconds));
      return { NODE_OPTIONS: "-r ./hurry.cjs" };
    },
    calls: (method) => lines("trace").filter((line) => line.endsWith(` ${method}`)).length,
    /** The stored object of the resource with this name. */
    stored: (name) => state().resources.find((resource) => resource.name === name)?.instances[0],
  };
}
