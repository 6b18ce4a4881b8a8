import type { VNode } from "vue";
import { Terminal } from "../../client/Terminal.tsx";
import type { Draft } from "../project/draft.ts";
import { sameFiles } from "../project/files.ts";

interface Props {
  readonly draft: Draft;
  /** Shows only the errors, or else the lines of counts. */
  readonly isBrief?: boolean;
}

/** What the real Terraform printed for an example. The first line of a recording names the version. */
export function Recording({ draft: { origin, files }, isBrief = false }: Props): VNode {
  const [version, ...lines] = (origin.terraform ?? "").split("\n");
  const text = lines.join("\n").trim();
  const errors = /^Error: [^]*/m.exec(text)?.[0];
  const isRefused = errors !== undefined;
  const gist = errors ?? text.match(/^(Plan:|Apply complete!) .*/gm)?.join("\n") ?? text;
  return (
    <section class="timeline recording" aria-label="Terraform's answer">
      <h3>
        <code>{version}</code>
        <span class={["verdict", { failed: isRefused }]}>{isRefused ? "refuses to plan" : "plans this"}</span>
      </h3>
      <p class="hint">
        Recorded from the real program, for the example as it starts
        {sameFiles(files, origin.files) ? "." : ". It has not seen your edits."}
        {isBrief && " The Terraform tab has the whole text."}
      </p>
      <Terminal text={isBrief ? gist : text} />
    </section>
  );
}
Recording.props = ["draft", "isBrief"];
