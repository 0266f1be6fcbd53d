// The table, drawn from a view and the game's own list of zones. Nothing here knows any one game.
import { cardButton, closeUp } from "./cards.js";
import { byId, capital, fill, make } from "./dom.js";
import { offersOf } from "./offers.js";
import { Printed } from "./printed.js";
import { isUnderAttack, justPlayed, roleOf } from "./spotlight.js";
import { wording } from "./wording.js";

const WIDE = matchMedia("(min-width: 56rem) and (min-height: 32.01rem)");
const CARD_WIDTHS = { wide: [148, 136, 124, 114, 104, 96, 88, 80], narrow: [84, 76, 68, 62] };
const MOST_BACKS = 12;

export class Board {
  // `choose` is called with an option. Without it the options are only shown.
  constructor({ zones, names, passes, declines, printedUrl }, choose) {
    this.printed = new Printed(printedUrl);
    Object.assign(this, { names, passes, declines, choose, zones: new Map(zones.map((zone, order) => [zone.key, { ...zone, order }])) });
    this.seen = null;
    byId("sheet").addEventListener("click", ({ target }) => target === byId("sheet") && byId("sheet").close());
    let width = innerWidth;
    // A phone resizes the window whenever its address bar slides, and the table should not jump for that.
    addEventListener("resize", () => this.view && (WIDE.matches || width !== (width = innerWidth)) && this.fit());
  }

  // `news` is the narration since the viewer last acted.
  draw(frame, near, news) {
    const { view } = frame;
    this.view = view;
    this.details = frame.details ?? {};
    this.words = wording(view, this.names);
    this.offers = offersOf(frame, (pile) => this.zone(pile).shape, this);
    this.before = this.seen;
    this.middleAt = this.before && this.middleOffset();
    this.seen = new Set();
    const cards = view.zones.flatMap((pile) => pile.cards.map((card) => ({ card, pile })));
    this.printed.learn(cards.map(({ card }) => card.type !== "die" && card.name));
    const refs = new Set(cards.map(({ card }) => card.ref));
    this.attached = cards.filter(({ card }) => card.host && refs.has(card.host));

    const seats = view.seats.map((_, number) => (near + number) % view.seats.length);
    const team = view.seats[near].team;
    const ours = seats.filter((seat) => seat === near || (team !== null && view.seats[seat].team === team));
    const hand = this.pilesOf(near).find((pile) => this.zone(pile).shape === "hand");
    this.held = hand?.cards.every((card) => card.name) ? hand : null;

    const half = (side, numbers) => make(`div.half.${side}`, null, numbers.map((seat) => this.side(seat)));
    fill(byId("felt"), half("far", seats.filter((seat) => !ours.includes(seat))), this.middle(justPlayed(view, news)), half("near", ours));
    const scrolled = byId("holding").scrollLeft;
    fill(byId("holding"), this.held?.cards.map((card) => this.card(card, hand)));
    byId("holding").scrollLeft = scrolled;
    byId("loupe").hidden = true;
    // Its buttons answer one question, and stay for as long as that is the one being asked.
    const question = JSON.stringify([view.step, view.options]);
    if (question !== this.question && byId("sheet").querySelector(".choice")) byId("sheet").close();
    this.question = question;
  }

  // The largest cards with which the whole table shows. Past the smallest, it scrolls.
  fit() {
    const felt = byId("felt");
    for (const width of CARD_WIDTHS[WIDE.matches ? "wide" : "narrow"]) {
      felt.style.setProperty("--card", `${width}px`);
      felt.classList.toggle("tight", width < 104);
      if (felt.scrollHeight <= felt.clientHeight + 1) break;
    }
    // The middle of the table starts in the middle, and then stays wherever the player has scrolled it.
    felt.scrollTop += this.middleOffset() - (this.middleAt ?? 0);
  }

  middleOffset() {
    const [felt, middle] = [byId("felt"), byId("felt").querySelector(".middle")].map((each) => each.getBoundingClientRect());
    return middle.top + middle.height / 2 - (felt.top + felt.height / 2);
  }

  zone = (pile) => this.zones.get(pile.zone);
  pilesOf = (seat) => this.view.zones.filter((pile) => pile.seat === seat).sort((a, b) => this.zone(a).order - this.zone(b).order);
  titleOf = ({ seat, title }) => (seat === null ? title : seat === this.view.seat ? `${title} (yours)` : `${title} of ${this.words.seatName(seat)}`);
  loose = (pile) => pile.cards.filter((card) => !this.attached.some((each) => each.card === card));

  // Marks whatever was not there, just so, at the last drawing.
  noteChange(element, ...identity) {
    const key = JSON.stringify(identity);
    this.seen.add(key);
    element.classList.toggle("fresh", Boolean(this.before) && !this.before.has(key));
    return element;
  }

  side(seat) {
    const piles = this.pilesOf(seat);
    const rows = new Map();
    const inColumns = piles.filter((pile) => pile.key.endsWith(`-${pile.zone}`));
    const atFeet = piles.filter((pile) => inColumns.some((each) => columnName(each) === pile.title));
    for (const pile of piles.filter((each) => this.zone(each).shape !== "hand" && !inColumns.includes(each) && !atFeet.includes(each))) {
      rows.set(this.zone(pile).row, [...(rows.get(this.zone(pile).row) ?? []), pile]);
    }
    const bands = [];
    for (const [, row] of [...rows].sort(([a], [b]) => a - b)) {
      // A row of nothing but stacks is not worth its height.
      if (bands.length && row.every((pile) => this.zone(pile).shape === "stack")) bands.at(-1).push(...row);
      else bands.push(row);
    }
    const shownHands = piles.filter((pile) => this.zone(pile).shape === "hand" && pile !== this.held && pile.cards.some((card) => card.name));
    return make(
      "section.side",
      { "aria-label": this.words.seatName(seat) },
      inColumns.length > 0 && this.columns(inColumns, atFeet),
      bands.map((band) => this.band(band)),
      shownHands.map((pile) => make("div.band", null, this.spread(pile, pile.cards.filter((card) => card.name), "flat"))),
      this.plate(seat),
    );
  }

  band(piles) {
    const stacks = piles.filter((pile) => this.zone(pile).shape === "stack");
    const spread = piles.filter((pile) => !stacks.includes(pile));
    const drawn = spread.map((pile, place) => this.pile(pile, place === 0 && this.zone(pile).inPlay)).filter(Boolean);
    if (stacks.length) drawn.push(make("div.heaps", null, stacks.map((pile) => this.stack(pile))));
    return drawn.length > 0 && make("div.band", null, drawn);
  }

  plate(seat) {
    const { view, words } = this;
    const { side, counters } = view.seats[seat];
    const name = words.seatName(seat);
    const hand = this.pilesOf(seat).find((pile) => this.zone(pile).shape === "hand");
    const backs = hand && Array.from({ length: Math.min(hand.count, MOST_BACKS) }, () => make("span.mini"));
    const plate = make(
      "div.plate",
      null,
      this.target(make("span.who", null, name), name, this.offers.at(`player:${seat}`)),
      side && name.toLowerCase() !== side && make("span.tag", null, capital(side)),
      view.active === seat && !view.result && make("span.tag.turn", null, seat === view.seat ? "Your turn" : view.seat === null ? "Active" : "Their turn"),
      this.tallies(counters, seat),
      hand && hand !== this.held && make("span.tally.fan", null, make("span.backs", null, backs), make("b", null, hand.count), " in hand"),
    );
    plate.classList.toggle("asked", view.waiting_for === seat);
    return plate;
  }

  tallies(counters, seat) {
    return Object.entries(counters).map(([name, value]) => {
      const figure = make("b", null, this.words.plain(String(value)));
      const parts = seat !== null && typeof value === "number" ? [figure, ` ${name}`] : [`${capital(name)} `, figure];
      return this.noteChange(make(value === 0 ? "span.tally.none" : "span.tally", null, parts), seat, name, value);
    });
  }

  middle(played) {
    const { view } = this;
    const when = [view.turn > 0 && `Turn ${view.turn}`, capital(view.phase)].filter(Boolean).join(" · ");
    const shared = this.pilesOf(null).filter((pile) => pile.count > 0).map((pile) => this.pile(pile));
    const news = played.length > 0 && make("span.played", null, make("span.label", null, "Just played"), played.map((card) => this.card(card, null, "flat")));
    return make("div.middle", null, make("span.when", null, when), this.tallies(view.counters, null), shared, news);
  }

  // Piles keyed `<group>-<zone>` stand in one column for each group, as ice does in front of a server.
  // A pile with a column's name, such as the deck called R&D, lies at its foot.
  columns(piles, atFeet) {
    const groups = new Map();
    for (const pile of piles) {
      const key = pile.key.slice(0, -pile.zone.length - 1);
      groups.set(key, [...(groups.get(key) ?? []), pile]);
    }
    const column = (group) => {
      const base = group.at(-1);
      const name = columnName(base);
      const front = group.slice(0, -1).flatMap((pile) => this.loose(pile).map((card) => this.withAttached(card, pile, "flat")));
      const behind = this.loose(base).map((card) => this.withAttached(card, base));
      const label = this.target(make("span.label", null, name), name, this.offers.at(name));
      const foot = atFeet.filter((pile) => pile.title === name).map((pile) => this.stack(pile));
      const kind = isUnderAttack(this.view, name) ? "div.column.attacked" : "div.column";
      return make(kind, { role: "group", "aria-label": name }, make("div.front", null, front), make("div.cards", null, behind, foot), label);
    };
    return make("div.band.servers", null, [...groups.values()].map(column));
  }

  pile(pile, keepsItsPlace) {
    if (this.zone(pile).shape === "stack") return this.stack(pile);
    const cards = this.loose(pile);
    return (cards.length > 0 || keepsItsPlace) && this.spread(pile, cards);
  }

  spread(pile, cards, look) {
    const alike = new Map();
    for (const card of cards) alike.set(JSON.stringify(card), [...(alike.get(JSON.stringify(card)) ?? []), card]);
    const drawn = [...alike.values()].map((copies) => {
      const element = this.withAttached(copies[0], pile, look);
      if (copies.length > 1) element.append(make("span.copies", null, `×${copies.length}`));
      return element;
    });
    const theirs = pile.seat !== this.view.waiting_for;
    const label = this.target(make("span.label", null, pile.title), pile.title, theirs ? this.offers.at(pile.key, pile.title) : []);
    return make(cards.length ? "div.zone" : "div.zone.vacant", { role: "group", "aria-label": pile.title }, make("div.cards", null, drawn), label);
  }

  stack(pile) {
    const isStack = this.zone(pile).shape === "stack";
    const known = pile.cards.filter((card) => card.name).sort((a, b) => (a.depth ?? 0) - (b.depth ?? 0));
    const top = isStack && known[0] && !known[0].depth ? known[0] : null;
    const button = make(
      "button.heap",
      { "aria-label": `${pile.title}, ${pile.count} cards`, onclick: () => this.browse(pile, known, button) },
      make("b", null, pile.count),
      make("span", null, pile.title),
      top && make("i", null, top.name),
    );
    button.classList.add(pile.count === 0 ? "vacant" : top ? "open" : "back");
    button.classList.toggle("ready", isStack && known.some((card) => this.offers.leads(card)));
    return button;
  }

  withAttached(card, pile, look) {
    const under = (host, depth) =>
      this.attached
        .filter((each) => each.card.host === host.ref && depth < 4)
        .flatMap((each) => [this.card(each.card, each.pile, "strip"), ...under(each.card, depth + 1)]);
    return make("div.piece", null, this.card(card, pile, look), under(card, 0));
  }

  card(card, pile, look) {
    const { offers, words } = this;
    const button = cardButton(card, words, look, this.details[card.name]);
    const hidden = card.name && !card.face_up && pile && this.zone(pile).shape === "row";
    const note = pile && [this.titleOf(pile), hidden && "face down"].filter(Boolean).join(", ");
    button.classList.toggle("face-down", Boolean(hidden));
    button.classList.toggle("ready", offers.leads(card));
    if (roleOf(card)) button.classList.add(roleOf(card));
    button.onclick = () => this.open(button, this.closeUp(card, note), offers.on(card));
    this.magnify(button, card, note);
    return pile ? this.noteChange(button, pile.seat, pile.key, card) : button;
  }

  closeUp = (card, note) => closeUp(card, this.words, note, this.details[card.name], this.printed.get(card.name));

  magnify(element, card, note) {
    const loupe = byId("loupe");
    element.onpointerenter = ({ pointerType }) => {
      if (pointerType !== "mouse" || !card.name || card.type === "die" || byId("sheet").open) return;
      fill(loupe, this.closeUp(card, note)).hidden = false;
    };
    element.onpointerleave = () => (loupe.hidden = true);
  }

  // A pile's or a seat's label becomes a button while an option points at it.
  target(label, name, offers) {
    if (offers.length === 0) return label;
    const button = make(`button.${label.className}.aimed`, null, name);
    button.onclick = () => this.open(button, make("h2", null, name), offers);
    return button;
  }

  browse(pile, known, from) {
    const unknown = pile.count - known.length;
    const heading = make("h2", null, this.titleOf(pile));
    const rest = make("p.muted", null, pile.count === 0 ? "It is empty." : unknown ? `${unknown} face down, unseen.` : "The top card comes first.");
    const offers = [...new Set(known.flatMap(this.offers.on))];
    this.open(from, [heading, rest, make("div.browse", null, known.map((card) => this.card(card, null)))], offers);
  }

  choice(offer, kind = "") {
    const [words, ...price] = this.words.plain(offer.text).split(" · ");
    const priced = price.length > 0 && make("small.price", null, make("span.visually-hidden", null, " · "), price.join(" · "));
    const button = make(`button.choice.${kind}`, { disabled: !this.choose }, words, priced);
    button.onclick = () => this.choose(offer.option);
    if (offer.cards.length) this.magnify(button, offer.cards[0]);
    return button;
  }

  open(from, content, offers, closing = "Close") {
    const sheet = byId("sheet");
    const at = from.getBoundingClientRect();
    const close = make("button.compact.close", { onclick: () => sheet.close() }, closing);
    const buttons = make("div.buttons", null, offers.map((offer) => this.choice(offer, "primary")), close);
    fill(sheet, make("div.inside", { tabIndex: -1, autofocus: true }, content, buttons));
    byId("loupe").hidden = true;
    if (!sheet.open) sheet.showModal();
    const left = at.right + sheet.offsetWidth + 16 < innerWidth ? at.right + 8 : at.left - sheet.offsetWidth - 8;
    sheet.style.setProperty("--left", `${Math.max(8, left)}px`);
    sheet.style.setProperty("--top", `${Math.max(8, Math.min(at.top - 40, innerHeight - sheet.offsetHeight - 8))}px`);
  }
}

const columnName = (pile) => pile.title.replace(/ \S+$/, "");

export function outcomeWords(view, words) {
  const { winner, reason } = view.result;
  const winners = [winner ?? []].flat();
  const why = capital(reason.replaceAll(/[-_]/g, " "));
  if (winners.length === 0) return ["The game is a draw", why];
  if (winners.includes(view.seat)) return ["You win", why];
  return [`${winners.map(words.seatName).join(" and ")} ${winners.length > 1 ? "win" : "wins"}`, why];
}
