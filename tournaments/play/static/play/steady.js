// No control acts on a tap that was aimed at what stood there before. Whenever the table may have changed under the
// finger, it ignores taps and keys for as long as a double tap takes.
import { byId } from "./dom.js";

const game = byId("game");
let steadyAt = 0;
let pressedAt = null;
let timer;

export function holdStill() {
  const pause = Number(game.dataset.pause);
  steadyAt = performance.now() + pause;
  game.classList.add("settling");
  clearTimeout(timer);
  timer = setTimeout(() => game.classList.remove("settling"), pause);
}

export const isTooSoon = (event) => event.timeStamp < steadyAt;

// A tap is judged by when the finger came down, since a busy phone may deliver it much later.
function screenClick(event) {
  const isStray = pressedAt !== null && (pressedAt < steadyAt || event.detail > 1);
  pressedAt = null;
  if (!isStray) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("pointerdown", (event) => (pressedAt = event.timeStamp), true);
addEventListener("pointercancel", () => (pressedAt = null), true);
addEventListener("keydown", () => (pressedAt = null), true);
addEventListener("click", screenClick, true);
// A tap on a control may open or close something, which puts another control in its place.
addEventListener("click", ({ target }) => target.closest("button, summary, dialog") && holdStill());
