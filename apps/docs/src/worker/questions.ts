import type { Engine, Plan } from "@swale/engine";
import { explanationsText, valueText } from "@swale/render";
import { hasErrors, parseExpression, type Diagnostic } from "@swale/syntax";
import { formatType } from "@swale/values";
import { load, type LoadedProject } from "./load.ts";
import { clipped, refusal, STYLE } from "./output.ts";
import type { Answer, Project } from "./protocol.ts";
import { Session } from "./session.ts";

type Question = (engine: Engine, plan: Plan, loaded: LoadedProject) => Promise<string | readonly Diagnostic[]>;

async function ask(project: Project, question: Question): Promise<Answer> {
  const loaded = load(project.files);
  const reply = hasErrors(loaded.diagnostics)
    ? loaded.diagnostics
    : await Session.with(project, loaded, async (session) => {
        const { plan, diagnostics } = await session.plan();
        return plan ? question(session.engine, plan, loaded) : diagnostics;
      });
  return typeof reply === "string" ? { ok: true, text: clipped(reply) } : refusal(reply, loaded.secretVariables);
}

export function why(project: Project, address: string): Promise<Answer> {
  return ask(project, async (engine, plan) => {
    const questions = await engine.explain(plan);
    if (!questions.answer) return questions.diagnostics;
    const { answer, diagnostics } = await questions.answer.why(address);
    return answer ? explanationsText(answer, STYLE) : diagnostics;
  });
}

export function askConsole(project: Project, source: string): Promise<Answer> {
  return ask(project, async (engine, plan, { variables }) => {
    const { expression, diagnostics: mistakes } = parseExpression(source, "<console-input>");
    if (hasErrors(mistakes)) return mistakes;
    const opened = await engine.console({ state: plan.priorState, plan, variables });
    if (!opened.console) return opened.diagnostics;
    // A type is no value, so `type` can only be the outermost call.
    const asksType = expression.kind === "call" && expression.name === "type" && expression.args.length === 1;
    const { value, diagnostics } = await opened.console.evaluate((asksType && expression.args[0]) || expression);
    if (hasErrors(diagnostics)) return diagnostics;
    return asksType ? formatType(value.type) : valueText(value);
  });
}
