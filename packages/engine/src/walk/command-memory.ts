import type { FunctionDefinition } from "@swale/eval";
import { hashKey, values, type Value } from "@swale/values";
import type { Leases } from "./contents/ephemeral.ts";
import type { Reader } from "./evaluation/reader.ts";
import { formatIdentity, type CellIdentity } from "./identity.ts";

/** What the rounds of one command share, so that they add up to one apply. */
export class CommandMemory {
  /** The ephemeral resources that the applies of earlier rounds have left open, oldest first. */
  readonly leases: Leases[] = [];
  readonly #results = new Map<string, Value>();

  /**
   * A function such as `uuid()`, made to give each call in a local, variable or output the result that an earlier round
   * got. A call is known by its cell, its arguments and how many like it the evaluation has made before it.
   */
  withEarlierResults(name: string, definition: FunctionDefinition, reader: Reader): FunctionDefinition {
    const cell = keyAcrossRounds(reader.trace.identity);
    if (cell === undefined) return definition;
    const run: FunctionDefinition["run"] = (args, context) => {
      const call = JSON.stringify([cell, name, ...args.map(hashKey)]);
      const key = `${call} ${reader.nextOrdinal(call)}`;
      const earlier = this.#results.get(key);
      if (earlier) return earlier;
      if (reader.walk.functionHost.impureAsUnknown || reader.attempt.incomplete)
        return values.unknown(definition.returns);
      const result = definition.run(args, context);
      this.#results.set(key, result);
      return result;
    };
    // The function reads no file. Its purity is set to "reads files" because the evaluator then calls it in a plan too,
    // and shares its result with no other call.
    return { ...definition, purity: "reads files", run };
  }

  async close(): Promise<void> {
    for (const leases of this.leases.splice(0).reverse()) await leases.close();
  }
}

/** Identifies a cell that every round evaluates anew. A resource instance has no key, since only one round plans it. */
function keyAcrossRounds(identity: CellIdentity): string | undefined {
  switch (identity.kind) {
    case "value": {
      // A condition is meant to judge the present, as with `timestamp()` against the expiry of a certificate.
      const { kind } = identity.subject;
      return kind === "check" || kind === "validation" ? undefined : `${kind} ${formatIdentity(identity)}`;
    }
    case "provider":
    case "provider keys":
      return `${identity.kind} ${formatIdentity(identity)}`;
    case "part": {
      const whole = keyAcrossRounds(identity.of);
      return whole === undefined || identity.element === undefined ? whole : `element ${identity.element} of ${whole}`;
    }
    default:
      return undefined;
  }
}
