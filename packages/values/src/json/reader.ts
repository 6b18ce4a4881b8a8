// The slow path of `parseJson`. Lossless JSON libraries take `__proto__` for the prototype and set no nesting limit.
import { MAX_JSON_DEPTH } from "../limits.ts";
import type { Result } from "../result.ts";
import { type Json, jsonNumber, setMember } from "./json.ts";

/** The message never quotes the text, which may be secret. Lines and columns count from 1. */
export interface JsonSyntaxError {
  readonly message: string;
  readonly offset: number;
  readonly line: number;
  readonly column: number;
}

export type RepeatedKeyRule = (earlier: Json, later: Json) => boolean;

class Stop extends Error {}

const SPACE = /[ \t\r\n]*/y;
const SCALAR = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const UNESCAPED = /[ !#-[\]-\uffff]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;

export class JsonReader {
  readonly #text: string;
  readonly #allowRepeat: RepeatedKeyRule | undefined;
  #at = 0;

  constructor(text: string, allowRepeat?: RepeatedKeyRule) {
    this.#text = text;
    this.#allowRepeat = allowRepeat;
  }

  document(): Result<Json, JsonSyntaxError> {
    try {
      if (this.#text.startsWith("\ufeff")) throw new Stop("the text starts with a byte order mark");
      const value = this.#value(0);
      this.#skip(SPACE);
      if (this.#at < this.#text.length) throw new Stop("there is more text after the JSON value");
      return { ok: true, value };
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      const lines = this.#text.slice(0, this.#at).split("\n");
      const message = this.#at < this.#text.length ? error.message : "the JSON ends too early";
      return {
        ok: false,
        error: { message, offset: this.#at, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 },
      };
    }
  }

  #skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.#at;
    const found = pattern.test(this.#text);
    if (found) this.#at = pattern.lastIndex;
    return found;
  }

  #take(character: string): boolean {
    if (this.#text.charCodeAt(this.#at) <= 0x20) this.#skip(SPACE);
    const found = this.#text[this.#at] === character;
    if (found) this.#at++;
    return found;
  }

  #value(depth: number): Json {
    if (this.#take('"')) return this.#string();
    const start = this.#at;
    if (this.#skip(SCALAR)) {
      const word = this.#text.slice(start, this.#at);
      return word === "null" ? null : word === "true" ? true : word === "false" ? false : jsonNumber(word);
    }
    if (depth >= MAX_JSON_DEPTH) throw new Stop(`JSON may nest at most ${MAX_JSON_DEPTH} levels deep`);
    if (this.#take("[")) return this.#array(depth + 1);
    if (this.#take("{")) return this.#object(depth + 1);
    throw new Stop("a JSON value is expected");
  }

  #string(): string {
    const start = this.#at - 1;
    do this.#skip(UNESCAPED);
    while (this.#skip(ESCAPE));
    const stop = this.#text[this.#at];
    if (stop !== '"')
      throw new Stop(
        stop === "\\" ? "a string has an invalid escape" : "a string has a raw line break or control character",
      );
    const string: string = JSON.parse(this.#text.slice(start, ++this.#at));
    return string;
  }

  #array(depth: number): Json {
    const items: Json[] = [];
    if (this.#take("]")) return items;
    do items.push(this.#value(depth));
    while (this.#take(","));
    if (!this.#take("]")) throw new Stop('"," or "]" is expected');
    return items;
  }

  #object(depth: number): Json {
    const members: Record<string, Json> = {};
    if (this.#take("}")) return members;
    do {
      if (!this.#take('"')) throw new Stop("a key in double quotes is expected");
      const start = this.#at - 1;
      const key = this.#string();
      if (!this.#take(":")) throw new Stop('":" is expected');
      const member = this.#value(depth);
      if (this.#allowRepeat && Object.hasOwn(members, key) && !this.#allowRepeat(members[key] ?? null, member)) {
        this.#at = start;
        throw new Stop("an object repeats a key");
      }
      setMember(members, key, member);
    } while (this.#take(","));
    if (!this.#take("}")) throw new Stop('"," or "}" is expected');
    return members;
  }
}
