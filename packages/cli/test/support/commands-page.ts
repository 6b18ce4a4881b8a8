import { GLOBAL_FLAGS } from "../../src/arguments/globals.ts";
import { COMMANDS } from "../../src/catalog/commands.ts";
import { spelling } from "../../src/catalog/help.ts";
import { ALIASES, UNSUPPORTED_COMMANDS } from "../../src/catalog/other-names.ts";

const OPENING = `# Commands and flags

<!-- Made from packages/cli/src/catalog. To renew it: pnpm --filter swale test commands-page -u -->
<!-- prettier-ignore-start -->

This page has every command and flag in the help of Terraform 1.15.5 and OpenTofu 1.11.5, and swale's own. Each works
unless it is marked **Not supported**, and those say so when used. A flag takes one dash or two, and its value after
\`=\` or a space. [The terminal](terminal.md) has the environment variables.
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

/** The text of the manual's page on commands. */
export function commandsPage() {
  const uses = COMMANDS.flatMap(({ flags }) => Object.entries(flags));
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
    const own = Object.entries(flags).filter((entry) => !isShared(entry));
    const others = Object.entries(flags).filter(isShared);
    return [
      `## ${name}\n`,
      `${code(`swale ${name} [flags]${operands ? ` ${operands.usage}` : ""}`)}\n`,
      `${prose(description)}\n`,
      ...(own.length > 0 ? [flagTable(own)] : []),
      `[Shared flags](#shared-flags): ${others.map(([each]) => code(`-${each}`)).join(", ")}.\n`,
    ];
  });
  return [
    OPENING,
    table(["Command", "What it does"], overview),
    "## Global flags\n",
    flagTable(Object.entries(GLOBAL_FLAGS)),
    "## Shared flags\n",
    flagTable([...shared].filter(isShared).sort(([a], [b]) => (a < b ? -1 : 1))),
    ...sections,
    "<!-- prettier-ignore-end -->\n",
  ].join("\n");
}
