export { builtinProvisioners } from "./builtin.ts";
export { localExec, type LocalExecOptions } from "./local-exec/provisioner.ts";
