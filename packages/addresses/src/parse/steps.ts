import {
  asTraversal,
  error,
  parseExpression,
  type AttributeStep,
  type Diagnostic,
  type IndexStep,
  type SourceRange,
} from "@swale/syntax";
import type { InstanceKey } from "../key.ts";

/** An address as text, or as the traversal that `asTraversal` from `@swale/syntax` finds in an expression. */
export type AddressSource =
  | string
  | { readonly root: string; readonly steps: readonly (AttributeStep | IndexStep)[]; readonly range: SourceRange };

/** What was parsed, or why it could not be. Test `diagnostic` to tell which. */
export type Parsed<T> =
  | { readonly value: T; readonly diagnostic?: undefined }
  | { readonly value?: undefined; readonly diagnostic: Diagnostic };

class Malformed extends Error {}

/** A cursor over the names and keys of a traversal. */
export class Steps {
  readonly #steps: readonly (string | IndexStep)[];
  #at = 0;

  constructor(steps: readonly (string | IndexStep)[]) {
    this.#steps = steps;
  }

  done(): boolean {
    return this.#at === this.#steps.length;
  }

  namesLeft(): number {
    return this.#steps.slice(this.#at).filter((step) => typeof step === "string").length;
  }

  /** Takes the next step if it is this name. */
  accept(name: string): boolean {
    if (this.#steps[this.#at] !== name) return false;
    this.#at++;
    return true;
  }

  name(wanted: string): string {
    const step = this.#steps[this.#at++];
    return typeof step === "string" ? step : this.fail(`The address needs ${wanted}.`);
  }

  /** Takes the next step if it is a key. */
  key(): InstanceKey {
    const step = this.#steps[this.#at];
    if (typeof step !== "object") return undefined;
    this.#at++;
    if (step.key.kind === "string") return step.key.value.normalize("NFC");
    const index = step.key.kind === "number" ? Number(step.key.text) : NaN;
    return Number.isSafeInteger(index) ? index : this.fail("An instance key is a whole number or a quoted string.");
  }

  fail(reason: string): never {
    throw new Malformed(reason);
  }
}

const NOT_A_TRAVERSAL =
  'An address is names joined by dots, with keys in brackets, such as module.app["web"].aws_instance.server[0]. ' +
  "In a shell, put it in single quotes so that the double quotes survive.";

function traversalOf(source: AddressSource): Exclude<AddressSource, string> | undefined {
  if (typeof source !== "string") return source;
  const { expression, diagnostics } = parseExpression(source, "address");
  return diagnostics.length > 0 ? undefined : asTraversal(expression);
}

/** Runs `read` over all of `source`. Text has no place in a file, so its diagnostic quotes it instead. */
export function parseSteps<T>(source: AddressSource, summary: string, read: (steps: Steps) => T): Parsed<T> {
  try {
    const traversal = traversalOf(source);
    if (!traversal) throw new Malformed(NOT_A_TRAVERSAL);
    const rest = traversal.steps.map((step) => (step.kind === "attribute" ? step.name : step));
    const steps = new Steps([traversal.root, ...rest]);
    const value = read(steps);
    if (!steps.done()) steps.fail("There are extra names or keys at its end. Remove them.");
    return { value };
  } catch (fault) {
    if (!(fault instanceof Malformed)) throw fault;
    if (typeof source !== "string") return { diagnostic: error(summary, fault.message, source.range) };
    return { diagnostic: error(summary, `Cannot read ${source || "empty text"} as an address. ${fault.message}`) };
  }
}
