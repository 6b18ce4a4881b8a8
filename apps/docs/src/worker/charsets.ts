/**
 * What the bundle has in the place of the character sets' tables. The worker's name is the address of their file.
 * Evaluation is synchronous, so the request is too, which a worker may do.
 */
export function fetchCharsets(): unknown {
  const request = new XMLHttpRequest();
  request.open("GET", self.name, false);
  request.send();
  return JSON.parse(request.responseText);
}
