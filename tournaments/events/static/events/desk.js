// Results by keyboard: table, Enter, score, Enter. The form clears at once, and the answers are listed under it.
"use strict";

const rowOf = (table) => document.querySelector(`#open-tables tr[data-table="${Number(table)}"]`);
const tidy = (text) => text.trim().replace(/\s+/g, " ");
let lastSent = Promise.resolve();

function showPlayers(form) {
  const typed = form.elements.table.value.trim(), row = rowOf(typed);
  const names = row && [...row.querySelectorAll(".players > span")].map((name) => tidy(name.textContent)).join("  v  ");
  const result = row && tidy(row.querySelector(".result").firstElementChild.textContent);
  const settled = row?.hidden ? ` (confirmed: ${result})` : result ? ` (reported: ${result})` : "";
  form.querySelector(".who").textContent = !typed ? "" : row ? names + settled : "No such table.";
}

function enter(form) {
  const body = [...new FormData(form)], { table, score } = form.elements;
  const typed = `Table ${table.value}, ${score.value}`;
  const line = Object.assign(document.createElement("li"), { className: "notice", textContent: `${typed}: sending` });
  const list = form.querySelector(".entered");
  // A refusal stays in view until its table is typed again.
  line.dataset.table = table.value.trim();
  [...list.children].filter((old) => old.dataset.table === line.dataset.table).forEach((old) => old.remove());
  [...list.querySelectorAll(".success")].slice(1).forEach((old) => old.remove());
  list.prepend(line);
  table.value = score.value = "";
  table.focus();
  showPlayers(form);
  lastSent = lastSent.then(async () => {
    const warn = () => (line.textContent = `${typed}: not sent yet, still trying`);
    const { response, text } = await deliver(form.getAttribute("action"), body, { Accept: "application/json" }, warn);
    const refused = { saved: false, message: `${typed}, was not saved. Reload the page.` };
    const { saved, replaced, message } = response.headers.get("Content-Type") === "application/json" ? JSON.parse(text) : refused;
    Object.assign(line, { className: `notice ${replaced ? "warning" : saved ? "success" : "error"}`, textContent: message });
    if (saved) rowOf(line.dataset.table)?.setAttribute("hidden", "");
  });
}

document.addEventListener("input", ({ target }) => target.form?.hasAttribute("data-desk") && showPlayers(target.form));
document.addEventListener("keydown", (event) => {
  if (event.target.id === "desk-table" && (event.key === "Enter" || event.key === " ")) {
    event.preventDefault();
    if (event.target.value.trim()) event.target.form.elements.score.focus();
  }
});
document.addEventListener("submit", (event) => {
  if (!event.target.hasAttribute("data-desk")) return;
  event.preventDefault();
  enter(event.target);
});
document.getElementById("desk-table").focus({ preventScroll: true });
