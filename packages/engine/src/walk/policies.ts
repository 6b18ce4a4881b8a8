/** The ways in which a walk treats all but resource instances. The walk asks these, and never which phase it runs in. */
export interface Policies {
  /**
   * Whether the walk stands for every possible input. Root variables and the workspace are then unknown, nothing known
   * passes into or out of a module, and each repeated block has one representative instance.
   */
  readonly assumesAnyInputs: boolean;
  /** Whether a value with a mistake becomes unknown, so that its readers are checked too. Otherwise they fail with it. */
  readonly continuesAfterMistakes: boolean;
  /** Whether a failed precondition of an output, or a failed postcondition, is only a warning. */
  readonly conditionsOnlyWarn: boolean;
  /** Whether a `check` block whose condition is unknown gets a warning that apply will decide it. */
  readonly announcesOpenChecks: boolean;
  /** Whether the elements of a value in a cycle are all evaluated for their mistakes, even those that nothing reads. */
  readonly checksUnusedElements: boolean;
  /** Whether each cell records what it waits for. */
  readonly tracksWaits: boolean;
  /** Whether the walk keeps a list of all its cells, as for an order to be read from. */
  readonly listsCells: boolean;
  /** Whether the waits become the order of an apply, which graphs and progress show and so must tell no secret. */
  readonly showsOrder: boolean;
  /** Whether a reference in a cycle is read although an unknown condition or key may turn out not to need it. */
  readonly readsOnSpeculation: boolean;
  /**
   * What is done with a `provider` block.
   * - `validated`: it is checked, even if nothing uses it, and never configured.
   * - `configured`: its provider is configured when first needed.
   * - `former`: likewise, but as a provider of its own beside the one that the plan configures.
   * - `ignored`: no provider is asked anything, as when a finished plan is explained.
   */
  readonly providers: "validated" | "configured" | "former" | "ignored";
  /** Whether a provider that refuses a configuration with unknowns defers its resources. Otherwise that is an error. */
  readonly defersForProviders: boolean;
  /** Whether every instance is sure to need its provider, so that a block can ask for it once for all of them. */
  readonly needsEveryProvider: boolean;
  /** Whether an ephemeral resource is opened when it is read. Otherwise the phase computes it like any instance. */
  readonly opensEphemerals: boolean;
  /** Whether ephemeral resources stay open for the later rounds of the command. */
  readonly keepsEphemeralsOpen: boolean;
  /** Whether a `for_each`, an `enabled` or a root output may be sensitive, for a walk that only follows marks. */
  readonly acceptsSensitive: boolean;
  /** What `terraform.applying` gives. */
  readonly isApplying: boolean;
}

/** For a walk that takes objects from a state or a finished plan, as a destroy plan and the console do. */
export const FROM_STATE: Policies = {
  assumesAnyInputs: false,
  continuesAfterMistakes: false,
  conditionsOnlyWarn: true,
  announcesOpenChecks: false,
  checksUnusedElements: false,
  tracksWaits: true,
  listsCells: false,
  showsOrder: false,
  readsOnSpeculation: false,
  providers: "configured",
  defersForProviders: false,
  needsEveryProvider: false,
  opensEphemerals: true,
  keepsEphemeralsOpen: false,
  acceptsSensitive: false,
  isApplying: false,
};

/** For finding the mistakes that hold whatever the inputs are. */
export const VALIDATING: Policies = {
  ...FROM_STATE,
  assumesAnyInputs: true,
  continuesAfterMistakes: true,
  conditionsOnlyWarn: false,
  checksUnusedElements: true,
  providers: "validated",
  opensEphemerals: false,
};

/** For an ordinary plan. */
export const PLANNING: Policies = {
  ...FROM_STATE,
  conditionsOnlyWarn: false,
  announcesOpenChecks: true,
  checksUnusedElements: true,
  listsCells: true,
  showsOrder: true,
  readsOnSpeculation: true,
  defersForProviders: true,
};

/** For an apply, which takes its order from the plan and so needs no waits of its own. */
export const APPLYING: Policies = {
  ...FROM_STATE,
  conditionsOnlyWarn: false,
  tracksWaits: false,
  readsOnSpeculation: true,
  keepsEphemeralsOpen: true,
  isApplying: true,
};
