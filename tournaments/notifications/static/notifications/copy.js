// Copies the field above the button. Not data-copy, whose fallback for plain HTTP is a prompt, which holds one line.
"use strict";

document.addEventListener("click", async ({ target }) => {
  if (!target.matches("[data-copy-field]")) return;
  const field = target.parentElement.previousElementSibling;
  let copied = true;
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    field.select();
    copied = document.execCommand("copy");
  }
  target.dataset.label ??= target.textContent;
  target.textContent = copied ? "Copied" : "Selected: copy it yourself";
  setTimeout(() => (target.textContent = target.dataset.label), 2000);
});
