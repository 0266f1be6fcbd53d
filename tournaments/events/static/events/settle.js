// Choose one outcome for every overdue match that has no report, and ask for a new deadline only if one is extended.
"use strict";

const settling = document.getElementById("settle");
const outcomeOf = ({ value }) => value.split(":")[1];

function showUntil() {
  document.getElementById("until").hidden = ![...settling.querySelectorAll("select")].map(outcomeOf).includes("extend");
}

if (settling) {
  settling.querySelector("#for-all")?.removeAttribute("hidden");
  settling.addEventListener("click", ({ target }) => {
    if (!target.dataset.all) return;
    for (const select of settling.querySelectorAll("select[data-overdue]")) {
      select.value = [...select.options].find((option) => outcomeOf(option) === target.dataset.all)?.value ?? select.value;
    }
    showUntil();
  });
  settling.addEventListener("change", showUntil);
  showUntil();
}
