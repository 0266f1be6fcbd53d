// <button data-tick-all> ticks every box of its fieldset, or clears them if all are ticked.
"use strict";

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-tick-all]")) return;
  const boxes = [...target.closest("fieldset").querySelectorAll("input[type=checkbox]")];
  const tick = !boxes.every((box) => box.checked);
  for (const box of boxes) box.checked = tick;
  target.textContent = tick ? "Clear all" : "Tick all";
});
