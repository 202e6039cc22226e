// Each header of the index becomes a button that sorts by its column. An empty cell always goes last.
const table = document.querySelector("table.index");
const order = new Intl.Collator("en", { numeric: true });
for (const header of table.tHead.rows[0].cells) {
  const numeric = header.classList.contains("number");
  const button = document.createElement("button");
  button.append(...header.childNodes);
  header.append(button);
  header.addEventListener("click", () => {
    const was = header.getAttribute("aria-sort");
    const sign = (was ? was === "ascending" : numeric) ? -1 : 1;
    table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
    header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const value = (row) => row.cells[header.cellIndex].dataset.value ?? row.cells[header.cellIndex].textContent;
    const compare = (a, b) => !a - !b || sign * (numeric ? a - b : order.compare(a, b));
    table.tBodies[0].append(...[...table.tBodies[0].rows].sort((a, b) => compare(value(a), value(b))));
  });
}
