import { defaultHost, evaluateExpression } from "@swale/eval";

/** The result as plain data, or "error: " and the first diagnostic's detail. */
export function outcome(source, options) {
  const { data, diagnostics } = evaluateExpression(source, options);
  return diagnostics.length > 0 ? `error: ${diagnostics[0].detail}` : data;
}

export const failure = (words) => ({
  asymmetricMatch: (actual) =>
    typeof actual === "string" && actual.startsWith("error: ") && actual.toLowerCase().includes(words.toLowerCase()),
  toString: () => `an error with "${words}"`,
});

export function hostWithFiles(contents) {
  const paths = Object.keys(contents);
  const under = (directory) =>
    paths.flatMap((path) =>
      directory === "." ? path : path.startsWith(`${directory}/`) ? path.slice(directory.length + 1) : [],
    );
  return defaultHost({
    files: {
      read: (path) => (paths.includes(path) ? Buffer.from(contents[path]) : undefined),
      stat: (path) => (paths.includes(path) ? "file" : under(path).length > 0 ? "directory" : undefined),
      list: (path) => [...new Set(under(path).map((rest) => rest.split("/")[0]))],
      absolute: (path) => `/project/${path}`,
      home: () => "/home/user",
    },
  });
}
