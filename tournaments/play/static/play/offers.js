// Sorting a decision's options: which belong on a card, on a pile or a seat, and which need a button of their own.

const FEW = 4;
const ONE_KIND_AT_MOST = 12;

const isAmong = (options, option) => options.some((other) => JSON.stringify(other) === JSON.stringify(option));

// `passes` and `declines` are the game's own options for doing nothing.
export function offersOf(frame, shapeOf, { passes = [], declines = [] }) {
  const { options, zones, pointless = [] } = frame.view;
  const asked = frame.view.waiting_for;
  const names = (option, zone) => zone.cards.some((card) => card.ref && option.includes(card.ref, 1));

  // A name may be in a hand and in a discard pile. It means the pile that it names, or that suits most of its kind.
  const fit = (option, zone) =>
    (option.includes(zone.key, 1) ? 1000 : 0) +
    options.filter((other) => other[0] === option[0] && names(other, zone)).length * 4 +
    (zone.seat === asked ? 2 : 0) +
    (shapeOf(zone) === "hand" ? 1 : shapeOf(zone) === "stack" ? -1 : 0);

  function cardsCalled(word, option) {
    const holders = zones.filter((zone) => zone.cards.some((card) => card.ref === word));
    if (holders.length > 1) holders.sort((a, b) => fit(option, b) - fit(option, a));
    return (holders[0]?.cards ?? []).filter((card) => card.ref === word).map((card) => ({ card, zone: holders[0] }));
  }

  const legal = options.map((option, index) => {
    const found = option.slice(1).flatMap((word) => (word ? cardsCalled(word, option) : []));
    const cards = found.map(({ card }) => card);
    let text = frame.buttons[index];
    for (const card of cards) {
      // A face-down card goes by its place, though its owner knows its name.
      if (card.name && !text.includes(card.name)) text = text.replace(card.ref, () => `${card.name} (${card.ref})`);
    }
    const inSight = found.length > 0 && shapeOf(found[0].zone) !== "stack";
    return { option, text, cards, inSight };
  });

  // "Roll the d4" comes before "Roll the d10", and turning something down comes last.
  const shape = ({ text }) => text.replace(/\d+/g, "");
  const shapes = legal.map(shape);
  const place = (offer) => (isAmong(declines, offer.option) ? shapes.length : shapes.indexOf(shape(offer)));
  legal.sort((a, b) => place(a) - place(b) || a.text.localeCompare(b.text, "en", { numeric: true }));

  const folded = pointless.length < options.length ? legal.filter(({ option }) => isAmong(pointless, option)) : [];
  const offers = legal.filter((offer) => !folded.includes(offer));
  const kinds = new Set(offers.filter(({ option }) => !isAmong([...passes, ...declines], option)).map(({ option }) => option[0]));
  const showAll = offers.length <= FEW || (kinds.size === 1 && offers.length <= ONE_KIND_AT_MOST);
  const unseen = new Set(offers.filter((offer) => !offer.inSight).map(({ option }) => option[0]));
  return {
    legal,
    all: offers,
    pointless: folded,
    pass: legal.find(({ option }) => isAmong(passes, option)),
    loose: offers.filter(({ option }) => showAll || unseen.has(option[0])),
    on: (card) => offers.filter(({ cards }) => cards.includes(card)),
    leads: (card) => offers.some(({ cards }) => cards[0]?.ref === card.ref && cards.includes(card)),
    at: (...words) => offers.filter(({ option }) => words.some((word) => option.includes(word, 1))),
  };
}
