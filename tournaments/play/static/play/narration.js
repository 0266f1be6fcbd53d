// The story of the game, beside the table. A line is [step, turn, text].
import { byId, fill, make } from "./dom.js";

const LATEST_LINES = 2;

export class Narration {
  // `goTo`, if given, is called with the step of a line that is clicked.
  constructor(goTo) {
    this.goTo = goTo;
    this.lines = [];
    this.list = byId("narration");
    // It keeps to its last line, unless the reader has scrolled back.
    this.following = true;
    const scrolled = () => (this.following = this.list.scrollHeight - this.list.scrollTop - this.list.clientHeight < 60);
    for (const gesture of ["wheel", "touchmove", "pointerup", "keyup"]) {
      this.list.addEventListener(gesture, () => setTimeout(scrolled, 250), { passive: true });
    }
    new ResizeObserver(() => this.follow()).observe(this.list);
    byId("show-story").onclick = byId("latest").onclick = () => {
      byId("show-story").setAttribute("aria-expanded", byId("game").classList.toggle("reading"));
    };
  }

  follow() {
    if (this.following || this.goTo) this.list.scrollTop = this.list.scrollHeight;
  }

  clear() {
    this.lines = [];
    this.list.replaceChildren();
  }

  add(lines) {
    this.lines = this.lines.concat(lines);
  }

  between(since, step) {
    return this.lines.filter(([at]) => at > since && at <= step).map(([, , text]) => text);
  }

  // Show what had been told by this step, and set apart what came after `since`.
  showUpTo(step, words, since) {
    const { list } = this;
    const told = folded(this.lines.filter(([at]) => at <= step));
    while (list.children.length > told.length) list.lastChild.remove();
    // The last line that is already there may have been folded with more, or fewer, since.
    for (let index = Math.max(0, list.children.length - 1); index < told.length; index++) {
      const [at, turn, text] = told[index];
      const item = list.children[index] ?? list.appendChild(make(turn > (told[index - 1]?.[1] ?? 0) ? "li.new-turn" : "li"));
      if (item.textContent !== words.told(text)) item.textContent = words.told(text);
      if (this.goTo) item.onclick = () => this.goTo(at);
    }
    told.forEach(([at], index) => list.children[index].classList.toggle("recent", at > since));
    fill(byId("latest"), told.slice(-LATEST_LINES).map(([, , text]) => make("span", null, words.told(text))));
    this.follow();
  }
}

// A sentence that is told several times running becomes one line, at the step of the last.
function folded(lines) {
  const runs = [];
  for (const [at, turn, text] of lines) {
    const last = runs.at(-1);
    if (last?.text === text && last.turn === turn) Object.assign(last, { at, times: last.times + 1 });
    else runs.push({ at, turn, text, times: 1 });
  }
  return runs.map(({ at, turn, text, times }) => [at, turn, repeated(text, times)]);
}

function repeated(text, times) {
  if (times === 1) return text;
  return text.endsWith(" a card.") ? text.replace(/a card\.$/, `${times} cards.`) : text.replace(/\.$/, ` (${times} times).`);
}
