/** Why a remote provisioner cannot go on, in whole sentences for the user. It never holds a key or a password. */
export class Failure extends Error {
  /** The provisioner's argument that is at fault. */
  readonly argument: string | undefined;

  constructor(message: string, argument?: string) {
    super(message);
    this.argument = argument;
  }
}

/** A fault of the system or of a library, as a clause. */
export function reasonOf(fault: unknown): string {
  if (fault instanceof AggregateError) return fault.errors.map(reasonOf).join(", ");
  if (!(fault instanceof Error)) return String(fault);
  const code = "code" in fault ? fault.code : undefined;
  if (code === "ENOENT") return "it does not exist";
  if (code === "EISDIR") return "it is a folder";
  if (code === "EACCES") return "permission is denied";
  return fault.message.trim().replace(/\.$/, "");
}
