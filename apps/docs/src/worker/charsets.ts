/**
 * What the bundle has in the place of the character sets' tables. The page names their file in the worker's address.
 * Evaluation is synchronous, so the request is too, which a worker may do.
 */
export function fetchCharsets(): unknown {
  const request = new XMLHttpRequest();
  request.open("GET", new URLSearchParams(location.search).get("charsets") ?? "", false);
  request.send();
  return JSON.parse(request.responseText);
}
