import { types } from "@swale/values";
import type { Type } from "@swale/values";
import { RE2JS, RE2JSException } from "re2js";
import { FunctionError } from "../definition.ts";

/** One match: where it lies, and its groups, the whole match first. A group that took no part is null. */
export interface Match {
  readonly start: number;
  readonly end: number;
  readonly groups: readonly (string | null)[];
}

/** An RE2 expression, which matches in time linear in its input. */
export class Pattern {
  readonly #compiled: RE2JS;
  /** The position of each named group. */
  readonly names: ReadonlyMap<string, number>;
  readonly groupCount: number;

  constructor(compiled: RE2JS) {
    this.#compiled = compiled;
    this.names = new Map(Object.entries(compiled.namedGroups()));
    this.groupCount = compiled.groupCount();
  }

  requireOneKindOfGroup(): void {
    if (this.names.size === 0 || this.names.size === this.groupCount) return;
    throw new FunctionError("cannot mix named and unnamed capture groups", 0);
  }

  /** The type of what `regex` gives for a match. */
  resultType(): Type {
    this.requireOneKindOfGroup();
    if (this.groupCount === 0) return types.string;
    if (this.names.size === 0) return types.tuple(Array.from({ length: this.groupCount }, () => types.string));
    return types.object(Array.from(this.names.keys(), (name) => [name, types.string]));
  }

  /** Matches that do not overlap. As in the peers, an empty one right after another does not count. */
  *matches(text: string): Generator<Match> {
    const matcher = this.#compiled.matcher(text);
    let previousEnd = -1;
    while (matcher.find()) {
      const [start, end] = [matcher.start(), matcher.end()];
      if (end === previousEnd) continue;
      previousEnd = end;
      const groups: (string | null)[] = [];
      for (let i = 0; i <= this.groupCount; i++) groups.push(matcher.group(i));
      yield { start, end, groups };
    }
  }
}

const MAX_CACHED = 256;
const cache = new Map<string, Pattern>();

/** `position` is that of the argument to blame. */
export function compile(source: string, position: number): Pattern {
  let pattern = cache.get(source);
  if (pattern) return pattern;
  try {
    pattern = new Pattern(RE2JS.compile(source));
  } catch (thrown) {
    if (!(thrown instanceof RE2JSException)) throw thrown;
    throw new FunctionError(
      `invalid regular expression: ${thrown.message.replace("error parsing regexp: ", "")}`,
      position,
    );
  }
  if (cache.size >= MAX_CACHED) cache.clear();
  cache.set(source, pattern);
  return pattern;
}
