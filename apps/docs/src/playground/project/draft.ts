import { shallowReactive } from "vue";
import type { Answer, Applied, Project, ProjectFile, TerminalText, World } from "../../worker/protocol.ts";
import type { Example } from "./examples.ts";

/** An example or a shared link, with what the user has since done to it. It lasts as long as the page. */
export interface Draft extends Project {
  readonly origin: Example;
  files: readonly ProjectFile[];
  /** The name of the file in the editor. */
  open: string;
  world: World | undefined;
  stateText: TerminalText | undefined;
  lastApply: Applied | Answer | undefined;
  transcript: readonly { readonly source: string; readonly answer: Answer }[];
}

/** Shallow, so that its fields stay plain data that can be sent to the worker. */
export function draftOf(origin: Example): Draft {
  return shallowReactive<Draft>({
    origin,
    files: origin.files,
    open: origin.files[0]?.name ?? "",
    world: undefined,
    stateText: undefined,
    lastApply: undefined,
    transcript: [],
  });
}
