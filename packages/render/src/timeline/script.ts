/** Selection and filtering. Invariant: it sets names only as text, never as markup. */
export const SCRIPT = `
const { operations, junctions } = JSON.parse(document.getElementById("data").textContent);
const rows = [...document.querySelectorAll(".row")];
const [details, filter, only] = ["details", "filter", "only"].map((id) => document.getElementById(id));
const MAX_LINKS = 12;
const titleOf = (index) => rows[index].querySelector("em").textContent + " " + rows[index].querySelector("bdi").textContent;
let marked = [];

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

function link(index) {
  const button = element("button", titleOf(index));
  button.dataset.op = index;
  return button;
}

function waitsOf(operation) {
  const groups = new Set([operation]);
  const found = new Set();
  for (const group of groups) {
    for (const index of group.operations) found.add(index);
    for (const index of group.junctions) groups.add(junctions[index]);
  }
  return [...found];
}

function select(index) {
  const operation = operations[index];
  const waits = waitsOf(operation);
  for (const row of marked) row.classList.remove("selected", "awaited");
  marked = [index, ...waits].map((each) => rows[each]);
  for (const row of marked) row.classList.add(row === rows[index] ? "selected" : "awaited");

  const ran = operation.start !== undefined;
  const outcome = rows[index].classList.contains("failed") ? ", and failed." : ".";
  const span = ran ? " ran from " + operation.start + " to " + operation.end + outcome : " did not start.";
  const lines = [element("p", element("strong", titleOf(index)), span)];
  if (operation.slotFrom !== undefined)
    lines.push(element("p", "It waited " + operation.queued + " for a slot, which ", link(operation.slotFrom), " freed."));
  const others = waits.filter((each) => each !== operation.after);
  if (operation.after !== undefined)
    lines.push(element("p", others.length ? "It waited longest for " : "It waited for ", link(operation.after), "."));
  if (others.length) {
    const links = others.slice(0, MAX_LINKS).flatMap((each, place) => [place ? ", " : "", link(each)]);
    const more = others.length > MAX_LINKS ? " and " + (others.length - MAX_LINKS) + " more, whose rows are shaded." : ".";
    lines.push(element("p", ran ? "It also waited for " : "It had to wait for ", ...links, more));
  }
  if (!waits.length) lines.push(element("p", "It waited for no operation."));
  details.replaceChildren(...lines);
}

function applyFilter() {
  const text = filter.value.toLowerCase();
  for (const [index, row] of rows.entries())
    row.hidden = (only.checked && !row.classList.contains("critical")) || !titleOf(index).toLowerCase().includes(text);
}

document.addEventListener("click", (event) => {
  const source = event.target.closest("[data-op]");
  if (!source) return;
  const index = Number(source.dataset.op);
  select(index);
  if (source === rows[index]) return;
  if (rows[index].hidden) {
    filter.value = "";
    only.checked = false;
    applyFilter();
  }
  rows[index].scrollIntoView({ block: "center" });
});
document.addEventListener("mouseover", (event) => {
  const source = event.target.closest("[data-op]");
  if (source) source.title = titleOf(Number(source.dataset.op));
});
filter.addEventListener("input", applyFilter);
only.addEventListener("change", applyFilter);
`;
