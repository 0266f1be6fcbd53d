// Shows who is in the final, as its size changes and players are skipped.
"use strict";

{
  const form = document.getElementById("final");
  const show = () => {
    const size = Number(form.elements.size.value);
    const rows = [...form.querySelectorAll("tbody tr")];
    const coming = rows.filter((row) => !row.querySelector("input:checked"));
    for (const row of rows) {
      const seed = coming.indexOf(row) + 1;
      const isIn = seed > 0 && seed <= size;
      row.classList.toggle("mine", isIn);
      row.querySelector("[data-seed]").textContent = isIn ? seed : "";
    }
    const [last, next] = [coming[size - 1], coming[size]];
    document.getElementById("level").hidden = !last || last.dataset.rank !== next?.dataset.rank;
  };
  if (form) {
    form.addEventListener("input", show);
    show();
  }
}
