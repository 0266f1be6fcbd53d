// The sideboarding page's buttons and its tally.
"use strict";

function tally(form) {
  let cameIn = 0, wentOut = 0;
  for (const slot of form.querySelectorAll(".slot")) {
    const change = Number(slot.querySelector("input").value) - Number(slot.dataset.registered);
    slot.classList.toggle("moved", change !== 0);
    cameIn += Math.max(change, 0);
    wentOut += Math.max(-change, 0);
  }
  form.querySelector("output").textContent = `${cameIn} in, ${wentOut} out`;
}

for (const form of document.querySelectorAll("form[data-sideboard]")) {
  tally(form);
  form.addEventListener("input", () => tally(form));
  form.addEventListener("click", ({ target }) => {
    if (!target.dataset.step) return;
    const input = target.parentElement.querySelector("input");
    Number(target.dataset.step) > 0 ? input.stepUp() : input.stepDown();
    tally(form);
  });
}
