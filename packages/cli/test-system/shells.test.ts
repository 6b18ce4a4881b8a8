import { test } from "vitest";
import { inTerminal } from "./support/tmux.ts";

const FILES = {
  ".bashrc": "PS1='ready> '",
  ".zshrc": "PS1='ready> '",
  ".config/fish/config.fish": "function fish_prompt; echo -n 'ready> '; end\nset fish_autosuggestion_enabled 0\n",
  // Without this folder, fish starts a job that reads every manual page.
  ".local/share/fish/generated_completions/.keep": "",
  "big prod.tfvars": "",
};

test.for(["bash", "zsh", "fish"])("%s completes a command, a flag and a file", async (shell) => {
  const { type, shows } = inTerminal(FILES, shell, ({ ok }) => ok("-install-autocomplete"));
  await shows(/ready>/);
  type("swale stat", "Tab");
  await shows(/swale state$/);
  type("lis", "Tab");
  await shows(/swale state list$/);
  type("--", "-var-file=bi", "Tab");
  await shows(/swale state list -var-file=big\\ prod\.tfvars$/);
  type("--", "-no-c", "Tab");
  await shows(/tfvars -no-color$/);
});
