import { readAttributes, readBody, type Body, type BodySchema, type SourceRange } from "@swale/syntax";

const HOLDERS: BodySchema = { blocks: [{ type: "variables" }, { type: "run", labels: ["name"] }] };

/** What a test file's `variables` blocks give to secret variables. Where those are not known, it is all of it. */
export function inTestVariables(body: Body, secret: ReadonlySet<string> | undefined): SourceRange[] {
  return readBody(body, HOLDERS, { partial: true }).blocks.flatMap((block) => {
    if (block.type === "run") return inTestVariables(block.body, secret);
    const attributes = [...readAttributes(block.body).attributes.values()];
    return attributes.filter(({ name }) => secret?.has(name) ?? true).map(({ expression }) => expression.range);
  });
}
