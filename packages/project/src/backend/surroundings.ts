import { withAuthoritiesFrom, type Environment, type ProgramSettings } from "@swale/backends";
import { readCliConfig, type CliConfig } from "@swale/install";
import type { Project } from "../folder/project.ts";

/** Where a backend or a key provider looks for its credentials, and how it runs a program that prints them. */
export interface Surroundings {
  readonly directory: string;
  readonly environment: Environment;
  readonly programs: ProgramSettings;
}

export function surroundingsOf({
  directory,
  environment,
  shareInput,
  signal,
  credentialAnswers,
}: Project): Surroundings {
  return {
    directory,
    environment: withAuthoritiesFrom(directory, environment),
    programs: { shareInput, signal, answers: credentialAnswers },
  };
}

/** The CLI configuration, for installing a project's providers and modules. */
export function cliConfigOf(project: Project): CliConfig {
  return readCliConfig(project.directory, project.environment, project.signal, surroundingsOf(project).programs);
}
