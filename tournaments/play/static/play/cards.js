// Drawing one card: on the table, tucked under another, or large enough to read.
import { byId, capital, make } from "./dom.js";

const TINTS = { red: 2, orange: 26, yellow: 46, green: 140, teal: 175, blue: 212, purple: 272, pink: 325 };
const IN_THE_FRAME = ["cost", "color", "faction"];

// Each faction's colour, where the game gives it one.
const { tints = {} } = JSON.parse(byId("setup").textContent);

function tint(element, card, details) {
  const group = String(card.numbers?.color ?? card.numbers?.faction ?? details?.faction ?? card.type ?? "").split(",")[0].toLowerCase();
  const colour = tints[group] ?? group;
  const hues = Object.values(TINTS);
  const byName = hues[[...colour].reduce((sum, letter) => (sum * 37 + letter.codePointAt(0)) % 1009, 3) % hues.length];
  element.style.setProperty("--hue", colour === "grey" ? TINTS.blue : (TINTS[colour] ?? byName));
  element.style.setProperty("--vivid", colour === "grey" ? 0.15 : 1);
}

// A summary may open or close with printed facts, such as "Code gate.", which the card already shows on a line of their own.
function withoutFacts(summary = "", { keywords, ...details }) {
  const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  const shown = new Set(wordsOf(Object.entries(details).flat().join(" ")));
  const isShown = (sentence) => wordsOf(sentence).every((word) => shown.has(word));
  return summary.replace(/^[^.]+\.\s*|(?<=\. )[^.]+\.$/g, (sentence) => (isShown(sentence) ? "" : sentence));
}

const figures = (card) => Object.entries(card.numbers ?? {}).filter(([name]) => !IN_THE_FRAME.includes(name));
const chip = (kind, [name, value]) => make(`span.${kind}`, null, make("b", null, value), " ", make("i", null, name));

function title(card, words) {
  return card.name + (card.type !== "die" && words.hasTwin(card) && card.ref.includes("#") ? ` #${card.ref.split("#").pop()}` : "");
}

function spoken(card, words) {
  const counts = [...Object.entries(card.numbers ?? {}), ...Object.entries(card.counters ?? {})];
  const state = [card.turned && "turned sideways", ...(card.marks ?? []).map(words.plain)];
  const name = card.name ? title(card, words) : "Face-down card";
  return [name, ...counts.map((pair) => pair.join(" ")), ...state].filter(Boolean).join(", ");
}

// `details` are the printed facts that are not figures, such as tags. A small card has room for their values only.
function face(card, words, details = {}, isLarge = false) {
  const state = [
    Object.entries(card.counters ?? {}).map((pair) => chip("counter", pair)),
    (card.marks ?? []).map((mark) => make("span.mark", null, words.plain(mark))),
  ].flat();
  const pinned = state.length > 0 && make("span.state", null, state);
  if (!card.name) return [pinned];
  const cost = card.numbers?.cost;
  const facts = Object.entries(details);
  const named = ([name, value]) => make("span", null, value === true ? capital(name) : [make("i", null, capital(name)), " ", value]);
  const marks = facts.filter(([, value]) => value === true).map(([name]) => capital(name));
  const brief = [...marks, ...Object.values(details).filter((value) => typeof value === "string")];
  return [
    make("span.name", null, title(card, words)),
    make("span.kind", null, [card.numbers?.color, card.numbers?.faction, card.type].filter(Boolean).join(" ")),
    facts.length > 0 && make("span.facts", null, isLarge ? facts.map(named) : brief.join(" · ")),
    make("span.summary", null, withoutFacts(card.summary, details)),
    pinned,
    make("span.numbers", null, cost !== undefined && make("b.cost", { title: "Cost" }, isLarge && "Cost ", cost), figures(card).map((pair) => chip(/\p{L}{3}/u.test(pair[1]) ? "figure.word" : "figure", pair))),
  ];
}

// `look` is "" for a whole card, "strip" for one that is tucked under another, or "flat" for one that lies across.
export function cardButton(card, words, look = "", details = {}) {
  const isDie = card.type === "die";
  const value = card.numbers?.value;
  const inside = isDie ? [make("b", null, value ?? card.name), value && make("i", null, card.name)] : face(card, words, details);
  const button = make(isDie ? "button.die" : `button.card.${look}`, { "aria-label": spoken(card, words) }, inside);
  tint(button, isDie ? { type: card.name.repeat(3) } : card, details);
  button.classList.toggle("back", !card.name);
  button.classList.toggle("turned", Boolean(card.turned));
  button.classList.toggle("unrolled", isDie && value === undefined);
  return button;
}

// With a picture, only what play has changed stands beside it. Printed text takes the place of the summary.
export function closeUp(card, words, note, details, printed) {
  const notes = [note, card.turned && "turned sideways"].filter(Boolean).join(", ");
  const heading = !card.name && make("span.name", null, "Face-down card");
  const picture = printed?.picture && make("img.picture", { src: printed.picture, alt: `${card.name}: ${printed.text || card.summary}` });
  const shown = { ...card, summary: printed?.text || card.summary };
  const element = make(picture ? "div.card.large.pictured" : "div.card.large", null, heading, picture, face(shown, words, details, true), notes && make("span.where", null, capital(notes)));
  tint(element, card.name ? card : { type: "blue" }, details);
  return element;
}
