// Paths as text, with forward slashes. Nothing here looks at a file, so `a/../b` is `b` even where `a` is a link.

/** The shortest path that names the same thing: no empty, `.` or avoidable `..` step, and no slash at the end. */
export function cleanPath(path: string): string {
  const rooted = path.startsWith("/");
  const steps: string[] = [];
  for (const step of path.split("/")) {
    if (step === ".." && steps.length > 0 && steps.at(-1) !== "..") steps.pop();
    else if (step === ".." ? !rooted : step !== "" && step !== ".") steps.push(step);
  }
  return (rooted ? "/" : "") + steps.join("/") || ".";
}

/** The steps of a clean path. The root is a first step of its own, "/". */
export function stepsOf(path: string): string[] {
  const names = path.split("/").filter((step) => step !== "" && step !== ".");
  return path.startsWith("/") ? ["/", ...names] : names;
}

/** The way from one clean path to another that starts from the same place. */
export function relativePath(from: string, to: string): string {
  const [base, target] = [stepsOf(from), stepsOf(to)];
  let shared = 0;
  while (shared < base.length && base[shared] === target[shared]) shared++;
  return [...base.slice(shared).map(() => ".."), ...target.slice(shared)].join("/") || ".";
}
