// Keeps addresses short and the current tab in view. The filters work without it.
for (const form of document.querySelectorAll("[data-filter-form]")) {
  form.addEventListener("change", ({ target }) => "submits" in target.dataset && form.requestSubmit());
  form.addEventListener("formdata", ({ formData }) => {
    for (const [key, value] of [...formData]) if (value === "") formData.delete(key);
  });
}

const tab = document.querySelector(".tabs [aria-current]");
if (tab) tab.parentElement.scrollLeft = tab.offsetLeft - (tab.parentElement.clientWidth - tab.clientWidth) / 2;
