// A new event starts from the organizer's own date and time zone.
"use strict";

const fresh = document.querySelector("form[data-fresh]");
if (fresh) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if ([...fresh.elements.time_zone.options].some(({ value }) => value === zone)) fresh.elements.time_zone.value = zone;
  fresh.elements.date.value = new Date().toLocaleDateString("sv");
}
