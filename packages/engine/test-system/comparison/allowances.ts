// Three accidents of tofu's that show in its state alone, and that swale does not copy.

const DEPENDENCIES = /,"dependencies":.*/;
const addressesWith = (lines: string[], action: string) =>
  lines.flatMap((line) => new RegExp(`^(\\S+): ${action}[ ,]`).exec(line)?.[1] ?? []);
const stateOf = (lines: string[], address: string) => lines.find((line) => line.startsWith(`state ${address}: `));

/** Under `-target`, tofu may plan a delete and then leave it out. From there on, the two states cannot be compared. */
export const skipsDelete = (lines: string[]): boolean =>
  addressesWith(lines, "delete").some((address) => stateOf(lines, address));

/**
 * Both engines plan an inherited `create_before_destroy` by block, but tofu records it with a new object only if the
 * block that asks for it changes in the same apply. The delete of such an object may then take another place.
 */
export const deletesDisputed = (lines: string[], theirs: string[], ours: string[]): boolean =>
  addressesWith(lines, "delete").some((address) => ours.includes(address) && !theirs.includes(address));

export class Allowances {
  /** An update that turns out to change nothing leaves tofu's record of its dependencies out of date. */
  readonly #idle = new Set<string>();
  #before: string[] = [];

  /** Takes tofu's lines for the next step, and gives what makes either engine's lines for it comparable. */
  after(expected: string[]): (lines: string[]) => string[] {
    for (const action of ["no-op", "update", "(?:\\S+-then-)?create(?:-then-delete)?"])
      for (const address of addressesWith(expected, action)) this.#idle.delete(address);
    for (const address of addressesWith(expected, "update")) {
      const [was, is] = [this.#before, expected].map((lines) => stateOf(lines, address)?.replace(DEPENDENCIES, ""));
      if (was === is) this.#idle.add(address);
    }
    this.#before = expected;
    if (skipsDelete(expected)) return (lines) => lines.filter((line) => !line.startsWith("state "));
    const isIdle = (line: string) => this.#idle.has(/^state (\S+): /.exec(line)?.[1] ?? "");
    return (lines) => lines.map((line) => (isIdle(line) ? line.replace(DEPENDENCIES, "") : line));
  }
}
