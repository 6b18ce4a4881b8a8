import type { Link, LinkCause } from "@swale/engine";
import { counted } from "../text/counts.ts";
import { paint, type Style } from "../text/style.ts";
import { placeText } from "./words.ts";

/** A longer chain is shown by its two ends. */
const MAX_LINKS = 30;

const CAUSES: Record<Exclude<LinkCause, "reference">, { readonly place: string; readonly note: string }> = {
  implied: { place: "(implied)", note: "" },
  dependent: { place: "(state)", note: "depends on it, so is deleted first" },
  replacement: { place: "(replacement)", note: "" },
  "delete-first": { place: "(state)", note: "is tied to it, and deletes come first" },
  "delete-last": { place: "(state)", note: "is tied to it, and create_before_destroy puts the delete last" },
};

function noteOf({ name, kind, cause, reference }: Link): string {
  if (cause === "replacement") return kind === "delete" ? "the old object goes first" : "the new object comes first";
  if (cause !== "reference") return CAUSES[cause].note;
  if (kind === "unchanged") return "unchanged";
  const isPlain = reference === undefined || name.endsWith(reference) || reference.startsWith(`${name}.`);
  return isPlain ? "" : `as ${reference}`;
}

/** A line for each link: where the reference is written, and what it reaches. */
export function chainLines(chain: readonly Link[], indent: string, style: Style): string[] {
  const isLong = chain.length > MAX_LINKS;
  const shown = isLong ? [...chain.slice(0, MAX_LINKS / 3), ...chain.slice(-MAX_LINKS / 3)] : chain;
  const places = shown.map(({ range, cause }) =>
    cause === "reference" ? (range ? placeText(range) : "") : CAUSES[cause].place,
  );
  const width = Math.max(...places.map((place) => place.length));
  const lines = shown.map((link, index) => {
    const note = noteOf(link);
    const place = paint(style, "cyan", (places[index] ?? "").padEnd(width));
    return `${indent}${place}  ${link.name}${note && paint(style, "gray", `  (${note})`)}`;
  });
  const gap = `${indent}... ${counted(chain.length - shown.length, "more step")}, which -json lists`;
  return isLong ? lines.toSpliced(MAX_LINKS / 3, 0, gap) : lines;
}
