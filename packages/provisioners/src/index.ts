export { builtinProvisioners } from "./builtin.ts";
export { file } from "./file/provisioner.ts";
export { localExec } from "./local-exec/provisioner.ts";
export type { ProvisionerOptions } from "./options.ts";
export { remoteExec } from "./remote-exec/provisioner.ts";
