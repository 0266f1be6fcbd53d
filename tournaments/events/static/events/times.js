// Times in the reader's own zone. Without this script they are shown and typed in the event's, which the page names.
"use strict";

{
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  // The pages are in English, but a reader of English keeps their own order of day and month.
  const locale = navigator.language.startsWith("en") ? undefined : "en-GB";

  const city = /^(?!Etc)\w+\//.test(zone) ? zone.split("/").pop().replaceAll("_", " ") : "";

  function inWords(moment) {
    const year = moment.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
    const parts = { weekday: "short", day: "numeric", month: "short", year, hour: "numeric", minute: "2-digit", timeZoneName: "short" };
    return moment.toLocaleString(locale, parts) + (city ? ` (${city})` : "");
  }

  const asTyped = (moment) => new Date(moment - 60000 * moment.getTimezoneOffset()).toISOString().slice(0, 16);

  function localize() {
    for (const time of document.querySelectorAll("time[data-local]")) {
      time.removeAttribute("data-local");
      time.title = time.textContent;
      time.textContent = inWords(new Date(time.dateTime));
    }
    for (const field of document.querySelectorAll("[data-moment]")) {
      const [typed, itsZone] = field.querySelectorAll("input");
      const { moment } = field.dataset;
      field.removeAttribute("data-moment");
      // Whoever typed before this script arrived meant the zone that the label named then.
      if (typed.value !== typed.defaultValue) continue;
      if (moment) typed.value = asTyped(new Date(moment));
      itsZone.value = zone;
      field.querySelector("[data-zone]").textContent = city || zone;
    }
    for (const words of document.querySelectorAll("[data-true-for]")) words.until ??= Date.now() + 1000 * words.dataset.trueFor;
  }

  if (zone) {
    localize();
    new MutationObserver(localize).observe(document.body, { childList: true, subtree: true });
  }

  // No write marks the passing of a deadline, so a page whose "3 days left" has run out asks to be sent afresh.
  document.addEventListener("htmx:configRequest", ({ detail }) => {
    if (![...detail.elt.querySelectorAll("[data-true-for]")].some(({ until }) => until <= Date.now())) return;
    delete detail.headers["If-None-Match"];
  });
}
