// The engine's words, as a person would say them at this table.

export function wording(view, names) {
  const cards = view.zones.flatMap((zone) => zone.cards);
  const numbered = new Map();
  for (const card of cards) if (/#\d+$/.test(card.ref)) numbered.set(card.name, (numbered.get(card.name) ?? 0) + 1);
  const hasTwin = (card) => numbered.get(card.name) > 1;
  const alone = cards.filter((card) => numbered.get(card.name) === 1 && card.ref.startsWith(`${card.name}#`));
  const seatName = (seat) => names[seat] ?? view.seats[seat].name;
  const withNames = (text) => text.replace(/\bPlayer (\d)\b/g, (whole, number) => names[number - 1] ?? whole);

  const dice = new Map();
  for (const { seat, cards: held } of view.zones) {
    for (const { type, ref, name, numbers } of held) {
      if (type === "die" && numbers?.value) dice.set(ref, `${seat === view.seat ? "your" : `Player ${seat + 1}'s`} ${name} (showing ${numbers.value})`);
    }
  }

  return {
    hasTwin,
    seatName,
    // A die goes by its holder and value. A card's number matters only while another copy is on the table.
    plain(text) {
      text = text.replace(/\bd\d+#\d+/g, (ref) => dice.get(ref) ?? ref);
      for (const card of alone) text = text.replaceAll(card.ref, () => card.name);
      return withNames(text).replace(/(\S)#(\d)/g, "$1 #$2");
    },
    told: (text) => withNames(text.replace(/#1\b/g, "").replace(/(\S)#(\d)/g, "$1 #$2")),
  };
}
