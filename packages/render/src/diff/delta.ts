/** What happens to one part of a value. */
export type Edit = "keep" | "add" | "remove" | "change";

interface Common {
  readonly edit: Edit;
  /** The part is why its object is replaced. */
  readonly forces?: boolean;
}

/** A primitive, in the language's notation. A side that is null or absent is undefined. */
interface ScalarDelta extends Common {
  readonly kind: "scalar";
  readonly before: string | undefined;
  readonly after: string | undefined;
}

/** A string of several lines. */
export interface TextDelta extends Common {
  readonly kind: "text";
  readonly lines: readonly { readonly edit: Edit; readonly text: string }[];
}

/** A string that holds a JSON document. */
export interface DocumentDelta extends Common {
  readonly kind: "document";
  readonly content: Delta;
}

/** A value that gives way to one of another shape. */
interface SwapDelta extends Common {
  readonly kind: "swap";
  readonly before: Delta;
  readonly after: Delta;
}

interface UnknownDelta extends Common {
  readonly kind: "unknown";
  readonly before?: Delta;
}

/** It holds nothing of the value, so no printer can leak it. */
export interface SecretDelta extends Common {
  readonly kind: "secret";
  readonly block: boolean;
  /** Set where the value stays, and its mark comes or goes. */
  readonly mark: "gained" | "lost" | undefined;
  readonly sameValue: boolean;
}

interface WriteOnlyDelta extends Common {
  readonly kind: "write-only";
}

export interface ItemsDelta extends Common {
  readonly kind: "items";
  /** Whether the unchanged neighbours of a change are worth showing. */
  readonly ordered: boolean;
  readonly items: readonly Delta[];
}

export interface Named {
  readonly name: string;
  readonly delta: Delta;
}

export interface FieldsDelta extends Common {
  readonly kind: "fields";
  /** The `nested` forms are those of attributes with a nested type. */
  readonly form: "object" | "map" | "nested object" | "nested map";
  readonly fields: readonly Named[];
}

/** The blocks of one type. Those of a map have a label. */
export interface BlockGroup {
  readonly type: string;
  readonly blocks: readonly { readonly label?: string; readonly delta: Delta }[];
}

export interface BlockDelta extends Common {
  readonly kind: "block";
  readonly fields: readonly Named[];
  readonly groups: readonly BlockGroup[];
}

/** The difference between two values, as a tree that is ready to print. */
export type Delta =
  | ScalarDelta
  | TextDelta
  | DocumentDelta
  | SwapDelta
  | UnknownDelta
  | SecretDelta
  | WriteOnlyDelta
  | ItemsDelta
  | FieldsDelta
  | BlockDelta;
