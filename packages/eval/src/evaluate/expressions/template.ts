import type { Expression, TemplateExpression, TemplateForExpression } from "@swale/syntax";
import { convert, isNotNull, isPrimitiveType, refine, types, values, withMarks } from "@swale/values";
import type { Marks, Value } from "@swale/values";
import { hasText, NOT_NULL } from "../../knowledge/partial.ts";
import { concatenation, startingWith } from "../../knowledge/text.ts";
import { checkStringLength } from "../../limits.ts";
import { valueOf } from "../dispatch.ts";
import type { Evaluation } from "../evaluation.ts";
import { evaluateCollection, isCollection, iterate, marksOf } from "./loop.ts";

/** Joins strings, some of which may be unknown. */
class Text {
  /** What came before the first unknown. */
  #start = "";
  /** The first unknown and all after it. */
  #rest: Value[] | undefined;
  #marks: Marks;
  /** What has been joined, if the scope wants to be told. */
  readonly #parts: Value[] | undefined;

  constructor(marks: Marks, run: Evaluation) {
    this.#marks = marks;
    this.#parts = run.scope.noteComputed && [];
  }

  addLiteral(text: string): void {
    if (this.#rest) this.#rest.push(values.string(text));
    else {
      checkStringLength(this.#start.length + text.length);
      this.#start += text;
    }
  }

  add(part: Value): void {
    this.#marks |= part.marks;
    this.#parts?.push(part);
    if (part.kind === "string") this.addLiteral(part.value);
    else {
      this.#rest ??= [];
      this.#rest.push(part);
    }
  }

  finish(run: Evaluation, keepsPrefix: boolean): Value {
    run.budget.add(0, this.#start.length);
    if (!this.#rest) {
      const whole = withMarks(values.string(this.#start), this.#marks);
      if (this.#parts) run.scope.noteComputed?.(this.#parts, whole);
      return whole;
    }
    if (run.precision === "sharp")
      return withMarks(concatenation([values.string(this.#start), ...this.#rest]), this.#marks);
    return withMarks(keepsPrefix ? startingWith(this.#start) : values.unknown(types.string, NOT_NULL), this.#marks);
  }
}

function interpolate(part: Expression, template: TemplateExpression, run: Evaluation): Value {
  const value = valueOf(part, run);
  if (value.kind === "string") return value;
  if (value.kind === "unknown") {
    if (!isNotNull(value) || !isPrimitiveType(value.type)) run.doubts++;
    return value.type.kind === "string"
      ? value
      : withMarks(refine(values.unknown(types.string), { notEmpty: hasText(value) }), value.marks);
  }
  const converted = convert(value, types.string);
  if (converted.ok && value.kind !== "null") return converted.value;
  const detail = converted.ok
    ? "The expression result is null. Cannot include a null value in a string template."
    : `Cannot include the given value in a string template: ${converted.error.message}. Use jsonencode or join to make it text.`;
  return run.fail("Invalid template interpolation value", detail, {
    subject: part.range,
    context: template.range,
    about: part,
  });
}

export function evaluateTemplate(template: TemplateExpression, run: Evaluation): Value {
  const text = new Text(0, run);
  for (const part of template.parts) {
    if (part.kind === "string") text.addLiteral(part.value);
    else text.add(interpolate(part, template, run));
  }
  return text.finish(run, true);
}

export function evaluateTemplateFor(loop: TemplateForExpression, run: Evaluation): Value {
  const collection = evaluateCollection(loop, run);
  const text = new Text(marksOf(collection), run);
  if (!isCollection(collection)) text.add(values.dynamic);
  else {
    iterate(loop, collection, run, () => {
      const part = valueOf(loop.body, run);
      text.add(part);
      return part;
    });
  }
  return text.finish(run, false);
}
