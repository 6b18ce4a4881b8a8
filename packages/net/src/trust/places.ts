import { delimiter, isAbsolute, resolve } from "node:path";
import type { Environment } from "../environment.ts";

/**
 * The environment, with a relative `SSL_CERT_FILE` or `SSL_CERT_DIR` made to start at a root module's folder. Terraform
 * reads them after `-chdir`, and so do providers. Without such a path, the environment itself comes back.
 */
export function withAuthoritiesFrom(directory: string, environment: Environment): Environment {
  const { SSL_CERT_FILE: file, SSL_CERT_DIR: folders } = environment;
  const listed = folders?.split(delimiter).filter(Boolean) ?? [];
  if ([file, ...listed].every((path) => !path || isAbsolute(path))) return environment;
  return {
    ...environment,
    SSL_CERT_FILE: file && resolve(directory, file),
    SSL_CERT_DIR: folders && listed.map((folder) => resolve(directory, folder)).join(delimiter),
  };
}
