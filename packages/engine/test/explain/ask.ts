import { decodePlan, encodePlan } from "@swale/engine";
import { positionAt } from "@swale/syntax";
import { describe, short, World } from "../world.ts";

export const lineOf = (range) => range && positionAt(range.file, range.start).line;

/** `3 local.x, 1 a`: the line of each reference, or else its cause, and what it reaches. */
export const chainOf = (links) =>
  links.map(({ name, range, cause }) => `${lineOf(range) ?? cause} ${short(name)}`).join(", ");

/** Plans, saves the plan, and asks a new engine about what was read back. */
export async function ask(files, question, { world = new World(), ...options } = {}) {
  const { plan: made, problems } = await world.plan(files, options);
  if (!made || made.errored) throw new Error(problems.join("\n"));
  const { plan } = decodePlan(encodePlan(made, null));
  return world.with(files, async (engine) => question((await engine.explain(plan)).answer, plan));
}

export async function whyAll(files, address, options) {
  const { answer, diagnostics } = await ask(files, (questions) => questions.why(address), options);
  if (diagnostics.length > 0) throw new Error(diagnostics.map(describe).join("\n"));
  return answer;
}

export const why = async (files, address, options) => (await whyAll(files, address, options))[0];

export async function applied(files, options) {
  const world = new World(options);
  const { problems } = await world.apply(files);
  if (problems.length > 0) throw new Error(problems.join("\n"));
  return world;
}

/** A block on one line, so that its line number is its place in the list. */
export const one = (name, input = "1") =>
  `resource "terraform_data" "${name}" { input = ${input.replaceAll("@", "terraform_data.")} }`;
export const text = (...lines) => `${lines.join("\n")}\n`;
export const bare = (name) => short(name).replaceAll("terraform_data.", "");
