import type { Environment } from "../environment.ts";
import { NetworkError } from "../error.ts";
import { fieldsIn } from "../fields.ts";
import { runCredentialProgram, type ProgramOutcome, type ProgramSettings } from "../programs/run.ts";

/** That of AWS's SDK for Go, and so of Terraform and OpenTofu. */
const TIME_LIMIT_SECONDS = 60;
/** Keys that end sooner than this might not last until a request has arrived. */
const RENEWAL_MARGIN_MS = 15_000;

/** What signs a request to AWS, under the SDK's names. */
export interface AwsKeys {
  readonly accessKeyId: string;
  readonly secretAccessKey: string;
  readonly sessionToken?: string | undefined;
  readonly expiration?: Date | undefined;
}

/** The root module for which a profile is read. */
export interface AwsPlace {
  /** Where a program runs and a relative path starts. */
  readonly directory: string;
  readonly environment: Environment;
  readonly programs?: ProgramSettings | undefined;
}

function keysIn(output: string): AwsKeys | undefined {
  const fields = fieldsIn(output) ?? {};
  const [accessKeyId, secretAccessKey, sessionToken, end] = [
    fields.AccessKeyId,
    fields.SecretAccessKey,
    fields.SessionToken,
    fields.Expiration,
  ].map((each) => (typeof each === "string" && each !== "" ? each : undefined));
  const expiration = end === undefined ? undefined : new Date(end);
  if (fields.Version !== 1 || !accessKeyId || !secretAccessKey || Number.isNaN(expiration?.getTime())) return undefined;
  return { accessKeyId, secretAccessKey, sessionToken, expiration };
}

function isUsable(outcome: ProgramOutcome): boolean {
  const keys = "output" in outcome ? keysIn(outcome.output) : undefined;
  return keys !== undefined && (keys.expiration?.getTime() ?? Infinity) - Date.now() > RENEWAL_MARGIN_MS;
}

/** All who ask while the program runs share that run. After a failure, the next to ask runs it again. */
async function outcomeFor(command: string, { directory, environment, programs }: AwsPlace): Promise<ProgramOutcome> {
  const answers = programs?.answers ?? new Map<string, Promise<ProgramOutcome>>();
  const id = JSON.stringify([directory, command]);
  const earlier = answers.get(id);
  if (earlier) {
    const outcome = await earlier;
    if ("problem" in outcome || isUsable(outcome)) return outcome;
    const renewal = answers.get(id);
    if (renewal && renewal !== earlier) return renewal;
  }
  const program = { command, directory, environment, readsInput: true, timeLimitSeconds: TIME_LIMIT_SECONDS };
  const running = runCredentialProgram(program, programs);
  answers.set(id, running);
  const outcome = await running;
  if ("problem" in outcome) answers.delete(id);
  return outcome;
}

/** The keys that a profile's `credential_process` prints. A failure quotes neither the command nor its output. */
export async function keysFromProcess(profile: string, command: string, place: AwsPlace): Promise<AwsKeys> {
  const outcome = await outcomeFor(command, place);
  const keys = "output" in outcome ? keysIn(outcome.output) : undefined;
  if (keys) return keys;
  const problem =
    "problem" in outcome
      ? outcome.problem
      : 'It must print a JSON object with "Version": 1, "AccessKeyId" and "SecretAccessKey". An "Expiration" must be a time.';
  throw new NetworkError(`The credential_process of the profile "${profile}" gave no keys. ${problem}`);
}
