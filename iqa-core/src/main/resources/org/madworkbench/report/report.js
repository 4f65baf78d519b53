"use strict";

// Rows are drawn a page at a time as the table scrolls, so their number costs little.
const PAGE = 100;
const titles = [...document.querySelectorAll("#pairs th")];
const kinds = titles.map((title) => title.className);
const body = document.querySelector("#pairs tbody");
const scroller = document.getElementById("scroller");
const filter = document.getElementById("filter");
const rows = JSON.parse(document.getElementById("rows").textContent).map((cells, rank) => (
  { cells, rank, words: cells.join("\n").toLowerCase() }
));
const VERDICTS = ["imperceptible", "slight", "noticeable", "strong", "severe"];
const collator = new Intl.Collator(undefined, { numeric: true });
let sorted = rows;
let listed = rows;

function drawPage() {
  for (const row of listed.slice(body.rows.length, body.rows.length + PAGE)) {
    const line = body.insertRow();
    const error = row.cells[kinds.indexOf("result")] === "error";
    (error ? row.cells.slice(0, 2) : row.cells).forEach((text, column) => {
      const cell = line.insertCell();
      cell.className = kinds[column];
      cell.title = text;
      if (kinds[column] === "verdict" && text) cell.dataset.verdict = text;
      if (column === 0 && document.getElementById("row-" + row.rank)) {
        cell.append(Object.assign(document.createElement("a"), { href: "#row-" + row.rank, textContent: text }));
      } else {
        cell.textContent = text;
      }
    });
    if (error) {
      // The cause, which is the last cell, takes the place of the scores that the row lacks.
      const cause = row.cells.at(-1);
      Object.assign(line.insertCell(), { colSpan: kinds.length - 2, textContent: cause, title: cause });
    }
  }
}

function list() {
  const words = filter.value.toLowerCase().split(/\s+/);
  listed = sorted.filter((row) => words.every((word) => row.words.includes(word)));
  body.replaceChildren();
  scroller.scrollTop = 0;
  drawPage();
  document.getElementById("shown").textContent =
    listed.length < rows.length ? listed.length + " of " + rows.length + " shown" : "";
}

function comparer(kind) {
  if (kind === "verdict") return (a, b) => VERDICTS.indexOf(a) - VERDICTS.indexOf(b);
  if (kind !== "number" && kind !== "harm") return collator.compare;
  const value = (text) => Number(text.replace(/inf/i, "Infinity"));
  return (a, b) => (value(a) > value(b)) - (value(a) < value(b));
}

// The first click puts the worst first. Empty cells come last either way.
function sortBy(column) {
  const before = titles[column].getAttribute("aria-sort");
  const descending = before ? before === "ascending" : ["harm", "verdict"].includes(kinds[column]);
  titles.forEach((title) => title.removeAttribute("aria-sort"));
  titles[column].setAttribute("aria-sort", descending ? "descending" : "ascending");
  const compare = comparer(kinds[column]);
  sorted = [...rows].sort((first, second) => {
    const a = first.cells[column];
    const b = second.cells[column];
    return a && b ? (descending ? compare(b, a) : compare(a, b)) : !a - !b;
  });
  list();
}

function followZoom() {
  document.documentElement.style.setProperty("--density", devicePixelRatio);
}

titles.forEach((title, column) => title.addEventListener("click", () => sortBy(column)));
filter.addEventListener("input", list);
scroller.addEventListener("scroll", () => {
  if (scroller.scrollTop + 2 * scroller.clientHeight > scroller.scrollHeight) drawPage();
});
for (const slider of document.querySelectorAll(".wipe input")) {
  slider.addEventListener("input", () => slider.parentNode.style.setProperty("--at", slider.value + "%"));
}
addEventListener("resize", followZoom);
followZoom();
list();
