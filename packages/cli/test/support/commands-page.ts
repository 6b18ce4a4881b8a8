import { GLOBAL_FLAGS } from "../../src/arguments/globals.ts";
import { COMMANDS } from "../../src/catalog/commands.ts";
import { spelling } from "../../src/catalog/help.ts";
import { ALIASES, UNSUPPORTED_COMMANDS } from "../../src/catalog/other-names.ts";

const OPENING = `# Commands and flags

<!-- Made from packages/cli/src/catalog. To renew it: pnpm --filter swale test commands-page -u -->
<!-- prettier-ignore-start -->

Swale takes the commands and flags in the help of Terraform 1.15.5 and OpenTofu 1.11.5, and adds some of its own. The few
that are marked **Not supported** stop with an error that says so. A flag takes one dash or two, and its value after \`=\`
or a space. Other pages have the [exit statuses](exit-status.md) and the
[environment variables](terminal.md#other-variables).
`;

/** A flag that this many commands have is described once. */
const SHARED_FROM = 3;

const prose = (text) => text.replace(/[\\|*<[]/g, "\\$&");
const code = (text) => `\`${text.replaceAll("|", "\\|")}\``;
const table = (head, rows) =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |\n`).join("");

function flagRow([name, flag]) {
  return [code(spelling(name, flag)), (flag.unsupported ? "**Not supported.** " : "") + prose(flag.help)];
}

const flagTable = (entries) => table(["Flag", "What it does"], entries.map(flagRow));

const listed = (flags) => Object.entries(flags).filter(([, flag]) => !flag.unlisted);

/** The text of the manual's page on commands. */
export function commandsPage() {
  const uses = COMMANDS.flatMap(({ flags }) => listed(flags));
  const sameAs = ([name, flag]) => uses.filter((use) => use[0] === name && use[1].help === flag.help);
  const shared = new Map();
  for (const use of uses.toSorted((a, b) => sameAs(a).length - sameAs(b).length)) {
    if (sameAs(use).length >= SHARED_FROM) shared.set(use[0], use[1]);
  }
  const isShared = ([name, flag]) => shared.get(name)?.help === flag.help && !flag.unsupported;

  const overview = [
    ...COMMANDS.map(({ name, summary }) => [`[${code(name)}](#${name.replace(" ", "-")})`, prose(summary)]),
    ...[...ALIASES].map(([alias, name]) => [code(alias), `Another name for ${code(name)}`]),
    ...[...UNSUPPORTED_COMMANDS].map(([name, reason]) => [code(name), `**Not supported.** ${prose(reason)}`]),
  ];
  const sections = COMMANDS.flatMap(({ name, operands, description, flags }) => {
    const own = listed(flags).filter((entry) => !isShared(entry));
    const others = listed(flags).filter(isShared);
    return [
      `## ${name}\n`,
      `${code(`swale ${name} [flags]${operands ? ` ${operands.usage}` : ""}`)}\n`,
      `${prose(description)}\n`,
      ...(own.length > 0 ? [flagTable(own)] : []),
      ...(others.length > 0
        ? [`[Shared flags](#shared-flags): ${others.map(([each]) => code(`-${each}`)).join(", ")}.\n`]
        : []),
    ];
  });
  return [
    OPENING,
    table(["Command", "What it does"], overview),
    "## Global flags\n",
    flagTable(Object.entries(GLOBAL_FLAGS)),
    "## Shared flags\n",
    "Several commands take these. There is more on [`-target` and `-exclude`](targeting.md), [`-parallelism`](waits.md#parallelism), [`-order`](waits.md#setting-the-order), [`-json`](automation.md#json-output) and [`-all`](roots.md).\n",
    flagTable([...shared].filter(isShared).sort(([a], [b]) => (a < b ? -1 : 1))),
    ...sections,
    "<!-- prettier-ignore-end -->\n",
  ].join("\n");
}
