import { providerRequirements, type Configuration } from "@swale/config";
import type { State, StateEdit, StateStore } from "@swale/state";
import type { Diagnostic } from "@swale/syntax";
import type { Path, Value } from "@swale/values";
import { adoptObject, type ImportOptions } from "./apply/adopt.ts";
import { applyPlan, NOTHING_DONE, refusals, variablesOf } from "./apply/apply-plan.ts";
import { mistakesInLateValues } from "./apply/late-values.ts";
import { followRenewals, outputsWithOldValues } from "./conditional/across-roots.ts";
import {
  renewedOutputParts,
  renewedReadEdits,
  renewedReadParts,
  type Elsewhere,
  type ReadPart,
} from "./conditional/renewed-reads.ts";
import type { FollowedRenewals, OldOutputsOptions, AssumedRenewals } from "./conditional/across-roots.ts";
import { outputCauses } from "./explain/causes/output-causes.ts";
import { questionsOf, type Questions } from "./explain/questions.ts";
import type { Answered } from "./explain/why/model.ts";
import { RootSearch } from "./found-moves/roots/root-search.ts";
import type { OutputCauses } from "./model/causes.ts";
import type { Host } from "./model/host.ts";
import type { Plan } from "./model/plan.ts";
import type {
  ApplyOptions,
  ApplyResult,
  Console,
  ConsoleOptions,
  ConvergeOptions,
  ConvergeResult,
  PlanOptions,
  PlanResult,
  RecordedState,
  Schemas,
  ShowOptions,
  VariableValues,
} from "./model/requests.ts";
import type { QueryOptions, QueryResult } from "./model/query.ts";
import { ProviderPool } from "./providers/pool.ts";
import { learnConcealed } from "./replay/concealed-paths.ts";
import { reliesOnMissingOutputs, type MissingOutputs } from "./replay/missing-outputs.ts";
import { runQuery } from "./query/query.ts";
import { converge, lostRequests, stalled } from "./rounds/converge.ts";
import { planRound } from "./rounds/plan-round.ts";
import { diagnosticConcealer } from "./secrets/diagnostics.ts";
import { concealingEvents } from "./secrets/events.ts";
import { learnHolders } from "./secrets/holders.ts";
import { secretKeysIn } from "./secrets/keys.ts";
import { PublicNames } from "./secrets/text/public-names.ts";
import { learnRecorded } from "./secrets/recorded.ts";
import { UnmarkedSecrets } from "./secrets/unmarked-secrets.ts";
import { BlockRules } from "./static/block-rules.ts";
import { Connections } from "./static/connections.ts";
import { StaticGraph } from "./static/graph.ts";
import { openConsole } from "./stored/console.ts";
import { withSecretsRecordedBeforeMoves } from "./stored/secrets/before-moves.ts";
import { withUnsetAsUnknown } from "./stored/unset-variables.ts";
import { Report } from "./support/report.ts";
import type { Survey, SurveyOptions } from "./survey/model.ts";
import { openSurvey } from "./survey/survey.ts";
import { validate } from "./validate/validate.ts";
import type { Context } from "./walk/walk.ts";

/**
 * Runs one command on a configuration that loaded without errors; `validate` only needs it to be intact. It starts
 * providers as they are needed and keeps them until `close`. A user's mistake is a returned diagnostic; a rejection is
 * a bug in swale.
 */
export class Engine {
  readonly #context: Context;

  /** Without `providers`, the engine makes a pool of its own from the host. */
  constructor(configuration: Configuration, host: Host, providers = new ProviderPool(host, configuration)) {
    const graph = new StaticGraph(configuration);
    const secrets = new UnmarkedSecrets();
    this.#context = {
      configuration,
      host: concealingEvents(host, secrets),
      secrets,
      publicNames: new PublicNames(configuration),
      graph,
      rules: new BlockRules(graph),
      connections: new Connections(graph),
      providers,
    };
  }

  /** Finds the mistakes that hold whatever the variables and the state are. */
  async validate(): Promise<Diagnostic[]> {
    return (await this.#validate(undefined)).sorted();
  }

  /** Validates, refreshes and plans one round. The state is left as it is. */
  async plan(state: State, options: PlanOptions = {}): Promise<PlanResult> {
    const report = await this.#validate(state);
    if (report.failed) return { plan: undefined, diagnostics: report.sorted() };
    const { plan } = await planRound(this.#context, state, options, report);
    if (!report.failed) report.add(stalled(plan));
    return { plan: { ...plan, errored: report.failed }, diagnostics: report.sorted() };
  }

  /**
   * Finds what `apply` would refuse before its first change, such as a value in `options` that fails a validation. It
   * configures no provider. It is for a caller that applies several plans, and must know of all before it starts one.
   */
  async checkApply(plan: Plan, options: ApplyOptions = {}): Promise<Diagnostic[]> {
    return (await this.#checkApply(plan, { ...options, variables: variablesOf(plan, options) })).sorted();
  }

  /** Does what a plan holds, and no more. The store must hold the state that the plan was made from. */
  async apply(plan: Plan, store: StateStore, options: ApplyOptions = {}): Promise<ApplyResult> {
    const complete = { ...options, variables: variablesOf(plan, options) };
    const report = await this.#checkApply(plan, complete);
    if (report.failed) return { tally: NOTHING_DONE, diagnostics: report.sorted() };
    const tally = await applyPlan(this.#context, plan, store, complete, report);
    report.add(lostRequests(plan));
    return { tally, diagnostics: report.sorted() };
  }

  /** Plans and applies, round after round, until nothing is deferred. */
  async converge(options: ConvergeOptions): Promise<ConvergeResult> {
    const report = await this.#validate(options.store.state);
    if (!report.failed) return converge(this.#context, options, report);
    return { outcome: "failed", plan: undefined, tally: NOTHING_DONE, diagnostics: report.sorted() };
  }

  /** Puts an existing object into the store's state, at an address that the configuration declares. */
  async import(options: ImportOptions): Promise<Diagnostic[]> {
    const report = await this.#loadSchemas(options.store.state, { warmUp: true });
    if (!report.failed) await adoptObject(this.#context, options, report);
    return report.sorted();
  }

  /** Runs the `list` blocks of a configuration that was loaded with its query files. The state is left as it is. */
  async query(state: State, options: QueryOptions = {}): Promise<QueryResult> {
    const report = await this.#validate(state);
    const listings = report.failed ? [] : await runQuery(this.#context, state, options, report);
    return { listings, diagnostics: report.sorted() };
  }

  /** The schemas of the providers that the configuration and the state use. */
  async schemas(state?: State): Promise<{ schemas: Schemas; diagnostics: Diagnostic[] }> {
    const report = await this.#loadSchemas(state, { warmUp: false });
    return { schemas: (source) => this.#context.providers.schema(source), diagnostics: report.sorted() };
  }

  async console(options: ConsoleOptions): Promise<{ console: Console | undefined; diagnostics: Diagnostic[] }> {
    const report = await this.#validate(options.state);
    if (report.failed) return { console: undefined, diagnostics: report.sorted() };
    const state = options.plan?.priorState ?? (await this.#withSecretsRecorded(options.state, options)).withGuesses;
    const console = await openConsole(this.#context, { ...options, state }, report);
    return { console, diagnostics: report.sorted() };
  }

  /**
   * A state for show. If Terraform or OpenTofu wrote it last, this finds the secrets that it holds without a mark, and for
   * that reads the other states that it has read. Undefined where a provider's schema cannot be loaded.
   */
  async stateForShow(state: State, options: ShowOptions): Promise<RecordedState | undefined> {
    const report = await this.#loadSchemas(state, { warmUp: false });
    // Without a configuration nothing is evaluated, and the objects are read as plain JSON.
    const isUsable = !report.failed || this.#context.configuration.root.files.length === 0;
    return isUsable ? this.#withSecretsRecorded(state, options) : undefined;
  }

  /** Evaluates what can be known without a provider, for an editor. The host must be a `schemaOnlyHost`. */
  async survey(options: SurveyOptions): Promise<Survey> {
    return openSurvey(this.#context, options, await this.#loadSchemas(options.state, { warmUp: false }));
  }

  /** Opens a plan of this configuration to questions. It configures no provider and reads no object. */
  async explain(plan: Plan): Promise<Answered<Questions>> {
    return questionsOf(this.#context, plan, await this.#loadSchemas(plan.priorState, { warmUp: false }));
  }

  /** A plan's root outputs, unknown only where they come from a new object. Its readers need that for `newObjectsBehind`. */
  async outputsWithOldValues(plan: Plan, options: OldOutputsOptions): Promise<ReadonlyMap<string, Value>> {
    const report = await this.#loadSchemas(plan.priorState, { warmUp: false });
    return report.failed ? new Map() : outputsWithOldValues(this.#context, plan, options);
  }

  /** Where the changes of a plan's root outputs start. Its readers need that for `causesBehind`. */
  async outputCauses(plan: Plan): Promise<OutputCauses[]> {
    const report = await this.#loadSchemas(plan.priorState, { warmUp: false });
    return report.failed ? [] : outputCauses(this.#context, plan);
  }

  /** What some renewals, here or in other root modules, mean for a plan's outputs and replacements. */
  async followRenewals(plan: Plan, renewals: AssumedRenewals): Promise<FollowedRenewals> {
    const report = await this.#loadSchemas(plan.priorState, { warmUp: false });
    return report.failed ? { outputs: new Map(), forced: new Set() } : followRenewals(this.#context, plan, renewals);
  }

  /** The parts of a plan's root outputs that come from some renewals. Its readers need that for `newObjectsBehind`. */
  async renewedOutputParts(
    plan: Plan,
    renewals: Omit<AssumedRenewals, "spreads">,
  ): Promise<ReadonlyMap<string, readonly Path[]>> {
    const report = await this.#loadSchemas(plan.priorState, { warmUp: false });
    return report.failed ? new Map() : renewedOutputParts(this.#context, plan, renewals);
  }

  /** What a plan is going to read from the renewals of other root modules, as far as a deferred object may be attached to that. */
  renewedReadParts(plan: Plan, elsewhere: Elsewhere): ReadPart[] {
    return renewedReadParts(this.#context, plan, elsewhere);
  }

  /** The edits that note such parts in `stored`, before the plan is applied. */
  renewedReadEdits(plan: Plan, stored: State, parts: readonly ReadPart[]): StateEdit[] {
    return renewedReadEdits(this.#context, plan, stored, parts);
  }

  /** Whether a plan must not be applied, now that these outputs of other root modules have turned out null. */
  async reliesOnMissingOutputs(plan: Plan, missing: MissingOutputs): Promise<boolean> {
    const report = await this.#loadSchemas(plan.priorState, { warmUp: false });
    return report.failed || reliesOnMissingOutputs(this.#context, plan, missing);
  }

  /** Opens a root's plan, which this engine has made from `state` and `options`, to `findTransfers`. */
  searchAsRoot(name: string, plan: Plan, state: State, options: PlanOptions): RootSearch {
    return new RootSearch(this.#context, name, plan, state, options);
  }

  /** Ends every provider in the pool. Whoever passed a pool in may close that instead. */
  close(): Promise<void> {
    return this.#context.providers.close();
  }

  /** With `warmUp`, the providers start even if their schemas are cached, since calls will follow. */
  async #loadSchemas(state: State | undefined, { warmUp }: { warmUp: boolean }): Promise<Report> {
    const { configuration, providers, secrets } = this.#context;
    if (state) {
      providers.fitTo(state);
      learnHolders(state, secrets);
      learnRecorded(state, secrets);
      this.#hideSecretKeys(state);
    }
    const stored = new Set([...(state?.resources() ?? [])].map(({ provider }) => provider.source));
    const report = new Report();
    report.concealWith(diagnosticConcealer(this.#context));
    report.add(
      await providers.load(
        [...providerRequirements(configuration), ...[...stored].map((source) => ({ source }))],
        warmUp,
      ),
    );
    return report;
  }

  async #withSecretsRecorded(state: State, options: ShowOptions): Promise<RecordedState> {
    const { host, configuration } = this.#context;
    const recorded = await withSecretsRecordedBeforeMoves(this.#context, state, {
      ...options,
      variables: withUnsetAsUnknown(configuration.root, options.variables),
      timestamp: new Date(host.now()).toISOString(),
    });
    this.#hideSecretKeys(recorded.withGuesses);
    return recorded;
  }

  #hideSecretKeys(state: State): void {
    const { host, secrets } = this.#context;
    for (const key of secretKeysIn(state, secrets)) {
      secrets.learnTransformedKey(key);
      host.secretKey?.(key);
    }
  }

  async #checkApply(plan: Plan, options: ApplyOptions & { readonly variables: VariableValues }): Promise<Report> {
    const report = await this.#loadSchemas(plan.priorState, { warmUp: true });
    if (report.failed || report.addAndHasErrors(refusals(plan, options.variables))) return report;
    learnConcealed(plan, this.#context.secrets);
    report.add(await mistakesInLateValues(this.#context, plan, options));
    return report;
  }

  async #validate(state: State | undefined): Promise<Report> {
    const report = await this.#loadSchemas(state, { warmUp: true });
    if (!report.failed) await validate(this.#context, report);
    return report;
  }
}
