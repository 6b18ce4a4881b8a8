import { displayProviderSource, formatProviderSource } from "@swale/addresses";
import { automaticFiles, helpersOf, loadSwaleFile, loadTests, providerRequirements } from "@swale/config";
import { hasErrors, type Diagnostic } from "@swale/syntax";
import { values } from "@swale/values";
import { kindOf, relativePath, resolvePath } from "../../files/paths.ts";
import { FILE_NOT_READ } from "../../host/host.ts";
import type { Analysis } from "../../workspace/analysis.ts";
import { swaleFilesAbove } from "../../workspace/declared-roots.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { Finding } from "./finding.ts";
import { unusedDeclarations } from "./unused.ts";
import { checkVariableFile } from "./variable-files.ts";

/** Whether `init` would mend it. Such a diagnostic is no mistake in the configuration. */
export function awaitsInit({ summary }: Diagnostic): boolean {
  return summary === "Module not installed";
}

function withTrustAsHint(diagnostic: Diagnostic): Finding {
  return diagnostic.detail.includes(FILE_NOT_READ)
    ? { ...diagnostic, severity: "hint", summary: "File not read", detail: diagnostic.detail.replace(/\.\.$/, ".") }
    : diagnostic;
}

/** One hint for all the schemas and modules that are not at hand. */
async function whatIsMissing(analysis: Analysis, diagnostics: readonly Diagnostic[]): Promise<Finding[]> {
  const { reasons } = await analysis.schemas();
  const providers = providerRequirements(analysis.configuration).filter(({ source }) =>
    reasons.has(formatProviderSource(source)),
  );
  const modules = diagnostics.filter(awaitsInit);
  const subject = providers[0]?.range ?? modules[0]?.subject;
  if (!subject) return [];
  const lacking = [
    ...(providers.length > 0
      ? [`the schema of ${providers.map(({ source }) => displayProviderSource(source)).join(", ")}`]
      : []),
    ...(modules.length > 0 ? ["the modules that are not installed"] : []),
  ];
  const [remedy = 'Run "swale init".'] = reasons.values();
  const detail = `Checks, values and completion go without ${lacking.join(" and ")}. ${remedy}`;
  return [{ severity: "hint", summary: "Not everything is checked", detail, subject }];
}

async function mistakesInTests(analysis: Analysis): Promise<Diagnostic[]> {
  const { files, diagnostics } = loadTests(analysis.files, analysis.configuration, analysis.loadOptions);
  const found = [
    ...diagnostics,
    ...files.flatMap(({ runs, warnings }) => [...runs.flatMap((run) => run.mistakes), ...warnings]),
  ];
  for (const helper of new Set(helpersOf(files).map(({ configuration }) => configuration))) {
    const unset = new Map(Array.from(helper.root.variables.keys(), (name) => [name, { value: values.dynamic }]));
    found.push(...(await (await analysis.surveyWith({ variables: unset, state: undefined }, helper)).diagnose()));
  }
  return found;
}

/** The mistakes in the variable files that the root reads or the editor has open, and in open files that no load reads. */
function mistakesInOtherFiles({ documents, index }: Workspace, analysis: Analysis): Diagnostic[] {
  const {
    files,
    folder,
    configuration: { root },
  } = analysis;
  const open = documents.openPaths.filter((path) => index.homeOf(path) === folder);
  const read = [...automaticFiles(files, "."), ...analysis.variableFiles].map((name) => resolvePath(folder, name));
  const isIntact = root.files.every((name) => !hasErrors(files.parsed.get(name)?.diagnostics ?? []));
  return [...new Set([...read, ...open])].flatMap((path) =>
    kindOf(path) === "variables" || read.includes(path)
      ? checkVariableFile(files.syntaxOf(path), root, isIntact)
      : files.syntaxOf(path).diagnostics,
  );
}

/** The mistakes in the nearest `swale.hcl`, as it is saved. */
function mistakesInSwaleFile({ documents }: Workspace, { files, folder: root }: Analysis): readonly Diagnostic[] {
  for (const path of swaleFilesAbove(root)) {
    if (!files.mayRead(path)) return [];
    files.watch(path);
    if (documents.stamp(path) !== undefined) return loadSwaleFile(files, relativePath(root, path)).diagnostics;
  }
  return [];
}

async function find(workspace: Workspace, analysis: Analysis): Promise<Finding[]> {
  const written = [
    ...analysis.loadDiagnostics,
    ...mistakesInOtherFiles(workspace, analysis),
    ...mistakesInSwaleFile(workspace, analysis),
  ];
  const [ofTests, survey] = await Promise.all([mistakesInTests(analysis), analysis.survey()]);
  const places = written.flatMap(({ severity, subject }) => (severity === "error" && subject ? [subject] : []));
  // Evaluation runs into what the loader has reported, and words it differently.
  const isNew = ({ subject }: Diagnostic): boolean =>
    !places.some(({ file, start, end }) => subject?.file === file && subject.start < end && start < subject.end);
  const all = [...written, ...ofTests, ...(await survey.diagnose()).filter(isNew)];
  return [
    ...all.filter((each) => !awaitsInit(each)).map(withTrustAsHint),
    ...(await whatIsMissing(analysis, all)),
    ...unusedDeclarations(analysis),
  ];
}

const found = new WeakMap<Analysis, Promise<Finding[]>>();

/** All that is wrong with a root module, its variable files and its tests. Each load is examined once. */
export function findingsOf(workspace: Workspace, analysis: Analysis): Promise<Finding[]> {
  const findings = found.get(analysis) ?? find(workspace, analysis);
  found.set(analysis, findings);
  return findings;
}
