/** Draws the branches of a tree. Each is its own line, followed by those of what is below it. */
export function branches(list: readonly string[][]): string[] {
  return list.flatMap((branch, index, all) => {
    const [first, rest] = index === all.length - 1 ? ["└── ", "    "] : ["├── ", "│   "];
    return branch.map((line, depth) => (depth === 0 ? first : rest) + line);
  });
}
