import type { RemoteOptions } from "../remote/service.ts";
import { invalidSetting, Settings, type BackendArguments } from "../settings/arguments.ts";
import type { Place } from "../settings/files.ts";

/** A program that prints credentials, in the form that a kubeconfig file has for it. */
export interface ExecPlugin {
  readonly apiVersion: string;
  readonly command: string;
  readonly args: readonly string[];
  readonly env: readonly { readonly name: string; readonly value: string }[];
  readonly provideClusterInfo?: boolean;
  /** Whether it takes a terminal's input: "Never", "Always", or else where there is one. */
  readonly interactiveMode?: string | undefined;
}

/** The arguments of `backend "kubernetes"`. Those that lead to the cluster are read from `settings` on first use. */
export interface KubernetesSettings extends Place {
  readonly namespace: string;
  readonly suffix: string;
  readonly labels: Readonly<Record<string, string>>;
  readonly exec: ExecPlugin | undefined;
}

/** Whether Kubernetes takes this as the name of a secret or a lease: a DNS subdomain, by RFC 1123. */
export function isObjectName(name: string): boolean {
  return name.length <= 253 && name.split(".").every((label) => /^[a-z\d](?:[a-z\d-]*[a-z\d])?$/.test(label));
}

function execOf(settings: Settings): ExecPlugin | undefined {
  const [block, second] = settings.blocks("exec");
  if (second) throw invalidSetting('Give at most one "exec" block.');
  if (!block) return undefined;
  const [apiVersion, command] = [block.text("api_version"), block.text("command")];
  if (!apiVersion || !command) throw invalidSetting('The "exec" block needs "api_version" and "command".');
  const env = block.entries("env").map(([name, value]) => ({ name, value }));
  return { apiVersion, command, args: block.list("args"), env };
}

/** Reads the arguments and their `KUBE_` variables. */
export function kubernetesSettings(given: BackendArguments, options: RemoteOptions): KubernetesSettings {
  const { environment = process.env, directory = "" } = options;
  const settings = new Settings(given, environment);
  const suffix = settings.required("secret_suffix");
  const namespace = settings.text("namespace", "KUBE_NAMESPACE") ?? "default";
  const rule = 'may hold only small letters, digits, "-" and ".", and must start and end with a letter or a digit.';
  if (!isObjectName(suffix)) throw invalidSetting(`"secret_suffix" ${rule}`);
  if (!isObjectName(namespace)) throw invalidSetting(`"namespace" ${rule}`);
  const labels = Object.fromEntries(settings.entries("labels"));
  return { settings, directory, namespace, suffix, labels, exec: execOf(settings) };
}
