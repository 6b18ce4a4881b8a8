import type { ProjectFile } from "../../worker/protocol.ts";

/** What a project starts as, and what Reset brings back: an example, a shared link or a blank project. */
export interface Origin {
  /** For an example, its folder in `examples` and its fragment in a link. */
  readonly id: string;
  readonly title: string;
  /** What to look at. */
  readonly note: string;
  readonly files: readonly ProjectFile[];
  /** Files that are applied first, so that `files` are a change to them. */
  readonly before?: readonly ProjectFile[] | undefined;
  /** What the real Terraform printed for the example. `test-system/terraform.test.ts` records it. */
  readonly terraform?: string | undefined;
}

const TEXTS = import.meta.glob<string>("../../../examples/**/*.{tf,hcl,txt}", {
  query: "?raw",
  import: "default",
  eager: true,
});

function filesIn(folder: string): ProjectFile[] {
  return Object.entries(TEXTS)
    .filter(([path]) => path.startsWith(folder) && !path.endsWith(".txt"))
    .map(([path, text]) => ({ name: path.slice(folder.length), text }))
    .sort((a, b) => a.name.split("/").length - b.name.split("/").length);
}

function example(id: string, title: string, note: string): Origin {
  const folder = `../../../examples/${id}/`;
  const files = filesIn(folder).filter(({ name }) => !name.startsWith("before/"));
  const before = filesIn(`${folder}before/`);
  const terraform = TEXTS[`${folder}terraform.txt`];
  return { id, title, note, files, before: before.length > 0 ? before : undefined, terraform };
}

export const EXAMPLES: readonly [Origin, ...Origin[]] = [
  example(
    "one-output",
    "Start before a module is done",
    "A DNS record needs each server's address, and each server's provisioner waits for that record. Press Apply. Swale creates the record as soon as the addresses exist. If the record waits for the whole module, as in Terraform, it never starts and the servers time out.",
  ),
  example(
    "connected",
    "Choose the order",
    "A peering takes the id of each network module. It also waits for the routes, which refer to the same network, but not for the archives, which do not. Press Apply, then Destroy, change the order in swale.hcl, and apply again.",
  ),
  example(
    "conditionals",
    "Keep an attribute",
    "One branch of the conditional gives each service a zone. Terraform silently drops it, because the other branch has none. In swale's plan, every service has its zone. The Terraform tab has the plan without it.",
  ),
  example(
    "compacted-ids",
    "Count new ids",
    "The count of rules comes from a list with a new group's id in it, which Terraform refuses to plan. Swale knows that a new id is not empty, so the plan holds both rules.",
  ),
  example(
    "two-modules",
    "Defer a count",
    "The number of keys is known only once two modules are applied, so Terraform stops with an error. Press Apply: swale applies the modules first, and then plans and creates the keys in a second round.",
  ),
  example(
    "splat-length",
    "Measure a splat",
    "The subnets' ids are unknown but there are three, so swale plans three servers where Terraform refuses the count.",
  ),
  example(
    "conditional-replacement",
    "Replace only if needed",
    "These objects exist, and the network's label has just been edited. Terraform replaces the database, because the cidr is unknown until apply. Swale replaces it only if the cidr changes. Press Apply and it stays; then edit the cidr and apply again.",
  ),
  example(
    "found-moves",
    "Find moved blocks",
    'These objects exist under other addresses, so the plan destroys three and creates three. Swale sees that they are the same objects. Press "Write moves.tf" above the plan, and nothing is destroyed.',
  ),
  example(
    "two-roots",
    "Plan two roots",
    "Each folder is a root module with a state of its own, and app reads the outputs of network. Terraform cannot plan app until network has been applied. Swale plans it against the planned outputs. Add a zone in network/main.tf, and both plans change.",
  ),
];
