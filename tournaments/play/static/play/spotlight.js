// What is going on, and what has just happened: an attack's two ends, the place of a run, and the latest cards played.

const ROLES = { source: /^attacking/i, target: /^(defending|blocking|runner is here|being accessed)/i };
const PLAYED = /\b(?:plays|installs|rezzes|scores|steals|activates|calls|goes solo with) (.+)/i;
const MOST_PLAYED = 3;

export const roleOf = (card) => Object.keys(ROLES).find((role) => card.marks?.some((mark) => ROLES[role].test(mark)));

export const isUnderAttack = (view, column) => view.counters["Run on"] === column;

// Only a card that the viewer can see is ever found, so a line about "a card" shows nothing.
export function justPlayed(view, sentences) {
  const known = view.zones.flatMap((pile) => pile.cards).filter((card) => card.name && card.type !== "die");
  known.sort((a, b) => b.name.length - a.name.length);
  const objects = sentences.map((text) => text.match(PLAYED)?.[1]).filter(Boolean);
  const cards = objects.map((text) => known.find((card) => text.startsWith(card.name))).filter(Boolean);
  return [...new Set(cards)].slice(-MOST_PLAYED).map(({ name, type, summary, numbers }) => ({ ref: "", name, type, summary, numbers }));
}
