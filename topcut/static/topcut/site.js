// Sorting, searching and small conveniences. Pages opt in through data attributes, and work without any of it.
"use strict";

const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

// <table data-sortable>: a cell sorts by its data-value if it has one. Empty cells stay last either way.
function sortTable(header, direction) {
  const table = header.closest("table");
  for (const other of table.tHead.querySelectorAll("th")) other.removeAttribute("aria-sort");
  header.setAttribute("aria-sort", direction);
  const sign = direction === "ascending" ? 1 : -1;
  const keyed = [...table.tBodies[0].rows].map((row) => {
    const cell = row.cells[header.cellIndex];
    const text = (cell?.dataset.value ?? cell?.textContent ?? "").trim();
    return { row, text, number: Number(text.replace(/%$/, "")) };
  });
  keyed.sort((a, b) => {
    if (!a.text || !b.text) return !a.text - !b.text;
    const numeric = !Number.isNaN(a.number) && !Number.isNaN(b.number);
    return sign * (numeric ? a.number - b.number : collator.compare(a.text, b.text));
  });
  table.tBodies[0].append(...keyed.map(({ row }) => row));
}

// A refreshed table keeps the order that its reader chose.
const chosenOrder = new Map();

function makeSortable(table) {
  for (const header of table.tHead.rows[table.tHead.rows.length - 1].cells) {
    if (header.hasAttribute("data-unsorted") || header.querySelector("button")) continue;
    const button = document.createElement("button");
    button.type = "button";
    button.append(...header.childNodes);
    header.append(button);
    button.addEventListener("click", () => {
      const first = header.classList.contains("number") ? "descending" : "ascending";
      const flipped = { ascending: "descending", descending: "ascending" }[header.getAttribute("aria-sort")];
      chosenOrder.set(table.id, { column: header.cellIndex, direction: flipped ?? first });
      sortTable(header, flipped ?? first);
    });
    const chosen = table.id && chosenOrder.get(table.id);
    if (chosen && chosen.column === header.cellIndex) sortTable(header, chosen.direction);
  }
}

// <input type="search" data-filters="table-id">: a row is searched by its data-search if it has one.
function filterTable(input) {
  const table = document.getElementById(input.dataset.filters);
  const words = plain(input.value).split(/\s+/).filter(Boolean);
  for (const row of table?.tBodies[0].rows ?? []) {
    const text = plain(row.dataset.search ?? row.textContent);
    row.hidden = !words.every((word) => text.includes(word));
  }
}

function prepare() {
  document.querySelectorAll("table[data-sortable]").forEach(makeSortable);
  for (const input of document.querySelectorAll("input[data-filters]")) if (input.value) filterTable(input);
}

async function copy(button) {
  const label = button.textContent;
  try {
    await navigator.clipboard.writeText(button.dataset.copy);
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = label), 1500);
  } catch {
    // Browsers keep the clipboard from plain-HTTP pages, as on a venue's own network.
    prompt("Copy this:", button.dataset.copy);
  }
}

document.addEventListener("DOMContentLoaded", prepare);
document.addEventListener("htmx:afterSwap", prepare);
document.addEventListener("input", ({ target }) => target.dataset.filters && filterTable(target));
document.addEventListener("focusin", async ({ target }) => target.dataset?.suggest && (await import("./suggest.js")).attach(target));
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  if (button) copy(button);
  if (target.closest("[data-print]")) print();
});
document.addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});
