/** The places of one root module. */
export interface Folders {
  /** The root module, which holds the lock file. */
  readonly directory: string;
  /** `.terraform`, or what `TF_DATA_DIR` names. */
  readonly dataDirectory: string;
  /** The same folder as the user spelled it. A downloaded module's `path.module` starts with that, as in the peers. */
  readonly dataDirectoryAsGiven?: string | undefined;
  /** Where hashes of packages are remembered. Without it, every command reads every provider in full. */
  readonly hashCache?: string | undefined;
}
