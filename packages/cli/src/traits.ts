import type { Configuration } from "@swale/config";

/** The launcher's. It saves V8's compiled code again after a run with a trait that no earlier run had. */
declare const SWALE_TRAITS: Set<string>;

const DECLARATIONS = ["variables", "locals", "outputs", "calls", "checks", "providers"] as const;

/** A trait is one word that stands for some of swale's code. It comes from a fixed set, never from the user's text. */
export function noteTrait(trait: string): void {
  SWALE_TRAITS.add(trait);
}

export function noteDeclarations({ modules }: Configuration): void {
  for (const module of modules) {
    for (const kind of DECLARATIONS) if (module[kind].size > 0) noteTrait(kind);
    for (const { mode, type, repetition } of module.resources.values()) {
      noteTrait(type === "terraform_data" ? "builtin" : mode);
      if (repetition) noteTrait(repetition.kind);
    }
  }
}
