import { formatInstance } from "@swale/addresses";
import { occasionOf, runsBefore, runsOnDestroy, type Invocation, type Plan, type ResourceChange } from "@swale/engine";
import { formatSlot } from "@swale/state";
import { paint } from "../text/style.ts";
import type { ChangePrinter } from "./resource.ts";

/** Puts each of a plan's actions below the change that triggers it, or else in a section of its own. */
export class InvocationPrinter {
  readonly #plan: Plan;
  readonly #printer: ChangePrinter;
  /** The actions that have not been printed yet, by the instance that triggers them. */
  readonly #unprinted = new Map<string, Invocation[]>();

  constructor(plan: Plan, printer: ChangePrinter) {
    this.#plan = plan;
    this.#printer = printer;
    for (const invocation of plan.invocations ?? []) {
      const { trigger } = invocation;
      const name = trigger ? formatSlot({ address: trigger.resource, deposed: trigger.deposed }) : "";
      const others = this.#unprinted.get(name);
      if (others) others.push(invocation);
      else this.#unprinted.set(name, [invocation]);
    }
  }

  below(change: ResourceChange): string {
    if (this.#unprinted.size === 0) return "";
    const name = formatSlot(change);
    const own = this.#unprinted.get(name) ?? [];
    this.#unprinted.delete(name);
    const group = (side: "before" | "after", moment: "change" | "destroy"): string => {
      const blocks = own.filter(
        (each) => runsBefore(each) === (side === "before") && runsOnDestroy(each) === (moment === "destroy"),
      );
      if (blocks.length === 0) return "";
      const title = paint(this.#printer.style, "bold", `# Actions to be invoked ${side} this ${moment} in order:`);
      return `\n    ${title}\n${blocks.map((each) => this.#printer.invocation(each)).join("")}\n`;
    };
    return (
      group("before", "change") + group("before", "destroy") + group("after", "destroy") + group("after", "change")
    );
  }

  /** The actions that `-invoke` asks for or an earlier round has left, and a note on those that this round leaves. */
  rest(): string {
    const texts = [...this.#unprinted.values()].flat().map((each) => invocationText(each, this.#printer));
    const later = (this.#plan.actionsDeferredFor ?? []).map(
      (address) => `\nThe actions that follow the change of ${formatInstance(address)} wait for a later round.\n`,
    );
    return (
      (texts.length > 0 ? `\nSwale will invoke the following action(s):\n${texts.join("")}\n` : "") + later.join("")
    );
  }
}

/** An action under a comment that names it. */
export function invocationText(invocation: Invocation, printer: ChangePrinter): string {
  const [{ address }, occasion] = [invocation, occasionOf(invocation)];
  const title = `${paint(printer.style, "bold", formatInstance(address))} will be invoked`;
  return printer.comments([title, ...(occasion ? [`(${occasion})`] : [])]) + printer.invocation(invocation);
}
