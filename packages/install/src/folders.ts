/** The places of one root module. */
export interface Folders {
  /** The root module, which holds the lock file. */
  readonly directory: string;
  /** `.terraform`, or what `TF_DATA_DIR` names. */
  readonly dataDirectory: string;
  /** Where hashes of packages are remembered. Without it, every command reads every provider in full. */
  readonly hashCache?: string | undefined;
}
