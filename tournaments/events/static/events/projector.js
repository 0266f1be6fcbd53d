// Pairings that do not fit the screen turn over a screenful at a time.
"use strict";

setInterval(() => {
  const seats = document.querySelector(".seats");
  const atEnd = seats.scrollLeft + seats.clientWidth >= seats.scrollWidth - 2;
  seats.scrollTo({ left: atEnd ? 0 : seats.scrollLeft + seats.clientWidth, behavior: "smooth" });
}, 8000);
