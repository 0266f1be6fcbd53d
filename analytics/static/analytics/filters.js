// Keeps addresses short and the current tab in view. The filters work without it.
for (const form of document.querySelectorAll("[data-filter-form]")) {
  form.addEventListener("change", ({ target }) => "submits" in target.dataset && form.requestSubmit());
  // Dates come before a period, so choosing one clears them.
  form.elements.period?.addEventListener("change", () => (form.elements.since.value = form.elements.until.value = ""));
  form.addEventListener("formdata", ({ formData }) => {
    for (const [key, value] of [...formData]) if (value === "") formData.delete(key);
    if (formData.has("since") || formData.has("until") || (formData.get("period") === "all" && !("front" in form.dataset))) formData.delete("period");
  });
}

// A list that is being compared is never in the address, so a change of filter posts it again.
const deckForm = document.querySelector("#deck-form[data-compared]");
if (deckForm) {
  const compareUnder = (event, query) => {
    event.preventDefault();
    deckForm.action = `${location.pathname}?${query}`;
    deckForm.requestSubmit();
  };
  const filters = document.querySelector("[data-filter-form]");
  filters?.addEventListener("submit", (event) => compareUnder(event, new URLSearchParams(new FormData(filters))));
  for (const link of document.querySelectorAll(".in-force a, .switches a, .notice a[href^='?']")) {
    link.addEventListener("click", (event) => compareUnder(event, link.search.slice(1)));
  }
}

const tab = document.querySelector(".tabs [aria-current]");
if (tab) tab.parentElement.scrollLeft = tab.offsetLeft - (tab.parentElement.clientWidth - tab.clientWidth) / 2;
