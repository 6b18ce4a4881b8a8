import { canonicalProviderSource, compareResources, formatProviderSource, formatResource } from "@swale/addresses";
import { parseProviderSource, sameProviderSource } from "@swale/addresses";
import { printable } from "@swale/render";
import type { StateSession } from "@swale/state";
import type { STATE_REPLACE_PROVIDER_FLAGS } from "../../catalog/flag-tables.ts";
import type { Context } from "../context.ts";
import { isConfirmed } from "./confirm.ts";
import { addressIn } from "../planning/options.ts";
import { noState } from "./stored.ts";
import { editState } from "./editing.ts";

export async function replaceProvider(context: Context<keyof typeof STATE_REPLACE_PROVIDER_FLAGS>): Promise<number> {
  const { flags, operands, terminal, view } = context;
  const from = addressIn("provider", operands[0] ?? "", parseProviderSource);
  const to = canonicalProviderSource(addressIn("provider", operands[1] ?? "", parseProviderSource));

  const replace = async (session: StateSession): Promise<string> => {
    if (!session.identity && session.state.isEmpty()) noState();
    const resources = [...session.state.resources()]
      .filter(({ provider }) => sameProviderSource(provider.source, from))
      .sort((a, b) => compareResources(a.address, b.address));
    if (resources.length === 0) return "No matching resources found.";

    terminal.print(`Updating provider:\n  - ${formatProviderSource(from)}\n  + ${formatProviderSource(to)}\n\n`);
    terminal.print(`Changing ${resources.length} resources:\n`);
    for (const { address } of resources) terminal.print(`  ${printable(formatResource(address))}\n`);
    const question = { title: "\nDo you want to make these changes?", description: "Only 'yes' will be accepted." };
    if (!flags.on("auto-approve") && !(await isConfirmed(context, question, "-auto-approve"))) {
      return "Cancelled replacing providers.";
    }
    await session.commit(
      resources.map(({ address, provider }) => ({
        kind: "setProvider",
        address,
        provider: { ...provider, source: to },
      })),
    );
    return `\nSuccessfully replaced provider for ${resources.length} resources.`;
  };
  const place = { state: flags.text("state"), stateOut: flags.text("state-out"), backup: flags.text("backup") };
  view.note(await editState(context, "state-replace-provider", replace, place));
  return 0;
}
