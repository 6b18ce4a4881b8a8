// Accidents of tofu's that swale does not copy.
import { withoutKeys } from "../../test/simulation/description/addresses.ts";
import { UNKNOWN } from "./summary.ts";

const DEPENDENCIES = /,"dependencies":.*/;
const addressesWith = (lines: string[], action: string) =>
  lines.flatMap((line) => new RegExp(`^(\\S+): ${action}[ ,]`).exec(line)?.[1] ?? []);
const stateOf = (lines: string[], address: string) => lines.find((line) => line.startsWith(`state ${address}: `));

/** Under `-target`, tofu may plan a change and then leave it out. From there on, the two states cannot be compared. */
export function skipsChange(lines: string[]): boolean {
  if (addressesWith(lines, "delete").some((address) => stateOf(lines, address))) return true;
  if (addressesWith(lines, "create").some((address) => !stateOf(lines, address))) return true;
  const objectsAt = (address: string) => lines.filter((line) => line.startsWith(`state ${address}: `)).length;
  if (addressesWith(lines, "create-then-delete").some((address) => objectsAt(address) > 1)) return true;
  return lines.some((line) => {
    const [, address, input] = /^(\S+): update \[("[^]*"),(?:null|"[^"]*")\]$/.exec(line) ?? [];
    return address && input !== JSON.stringify(UNKNOWN) && !stateOf(lines, address)?.includes(`"value":${input}`);
  });
}

/** To tofu, a repeated module without outputs has no instances, so its length is 0. Terraform counts them. */
export const miscountsModule = (files: Record<string, string>, differences: string[]): boolean =>
  Object.entries(files).some(([path, text]) => path.includes("/") && !text.includes('output "')) &&
  differences.some((line) => /^tofu: .*"0"/.test(line));

/** tofu may go on recording a dependency on a block that has just left the configuration and the state. */
function withoutBlocks(line: string, blocks: ReadonlySet<string>): string {
  return line.replace(/(?<="dependencies":)\[.*?\]/, (list) =>
    JSON.stringify(JSON.parse(list).filter((block: string) => !blocks.has(block))),
  );
}

/**
 * Both engines plan an inherited `create_before_destroy` by block, but tofu records it with a new object only if the
 * block that asks for it changes in the same apply. The delete of such an object may then take another place.
 */
export const deletesDisputed = (lines: string[], theirs: string[], ours: string[]): boolean =>
  addressesWith(lines, "delete").some((address) => ours.includes(address) && !theirs.includes(address));

export class Allowances {
  /** An update that turns out to change nothing leaves tofu's record of its dependencies out of date. */
  readonly #idle = new Set<string>();
  /** Under `-target`, tofu may store an output that its plan did not show. Terraform does not. */
  readonly #unplanned = new Set<string>();
  readonly #removed = new Set<string>();
  #before: string[] = [];

  /** Takes tofu's lines for the next step, and gives what makes either engine's lines for it comparable. */
  after(expected: string[]): (lines: string[]) => string[] {
    for (const action of ["no-op", "update", "(?:\\S+-then-)?create(?:-then-delete)?"])
      for (const address of addressesWith(expected, action)) this.#idle.delete(address);
    for (const address of addressesWith(expected, "update")) {
      const [was, is] = [this.#before, expected].map((lines) => stateOf(lines, address)?.replace(DEPENDENCIES, ""));
      if (was === is) this.#idle.add(address);
    }
    for (const line of expected) {
      const [, output] = /^state (output \w+):/.exec(line) ?? [];
      const isPlanned = expected.some((each) => each.startsWith(`${output}: `));
      if (output && !isPlanned && !this.#before.includes(line)) this.#unplanned.add(output);
    }
    for (const address of addressesWith(expected, "delete, delete_because_no_resource_config"))
      this.#removed.add(withoutKeys(address));
    this.#before = expected;
    if (skipsChange(expected)) return (lines) => lines.filter((line) => !line.startsWith("state "));
    const isIdle = (line: string) => this.#idle.has(/^state (\S+): /.exec(line)?.[1] ?? "");
    return (lines) =>
      lines
        .filter((line) => !this.#unplanned.has(/output \w+(?=:)/.exec(line)?.[0] ?? ""))
        .map((line) => (isIdle(line) ? line.replace(DEPENDENCIES, "") : withoutBlocks(line, this.#removed)));
  }
}
