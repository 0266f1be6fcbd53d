// The corner that says what the game is waiting for, with a button for whatever is not on a card.
import { outcomeWords } from "./board.js";
import { byId, fill, make } from "./dom.js";

const STANDING_ORDERS = {
  something_happens: { key: "A", button: "Pass until something happens", running: "Passing until something happens" },
  turn_ends: { key: "T", button: "Pass all turn", running: "Passing for the rest of this turn" },
};

const key = (letter) => make("kbd", { "aria-hidden": "true" }, letter);

export function drawDock(board, standing, setup, act) {
  const { view, words } = board;
  const over = standing.state !== "playing";
  const hadFocus = byId("choices").contains(document.activeElement);
  byId("afterwards").hidden = !over;
  byId("dock").classList.toggle("yours", view.options.length > 0 && !over);
  byId("concede")?.toggleAttribute("disabled", over);
  if (over) {
    const [headline, why] = view.result ? outcomeWords(view, words) : ["This game was called off", "It has no result"];
    fill(byId("asking"), make("h2.outcome", null, headline), make("p.muted", null, why));
    fill(byId("choices"));
    return;
  }
  const asked = view.options.length > 0;
  const prompt = asked ? words.plain(view.prompt) || "Your move" : `Waiting for ${words.seatName(view.waiting_for)}`;
  fill(byId("asking"), make(asked ? "p.prompt" : "p.prompt.waiting", null, prompt, make("span.timer", { id: "timer", "aria-live": "off" })));
  const own = setup.seat !== null;
  fill(byId("choices"), takeBack(standing, setup, words, act), asked && choices(board, standing.frame), own && extras(board, standing, setup, act));
  if (hadFocus) Object.assign(byId("asking"), { tabIndex: -1 }).focus({ preventScroll: true });
}

function choices(board, frame) {
  const { offers, view } = board;
  const { pass, pointless } = offers;
  const buttons = offers.loose.filter((offer) => offer !== pass);
  const onCards = offers.all.filter((offer) => offer !== pass && !buttons.includes(offer));
  const hidden = view.zones.filter((pile) => pile.seat !== view.seat).flatMap((pile) => pile.cards);
  const lookedAt = hidden.find((card) => card.name && !card.face_up && view.prompt.includes(card.name));
  const shown = lookedAt ? [lookedAt, ...frame.faces] : frame.faces;
  // What the question is about, such as the subroutines of the ice that is being met.
  const subject = view.zones.flatMap((pile) => pile.cards).find((card) => card.ref.includes("#") && view.prompt.includes(card.ref));
  return [
    subject && make("p.about", null, board.words.plain([board.printed.get(subject.name)?.text || subject.summary, ...(subject.marks ?? [])].filter(Boolean).join(" · "))),
    shown.length > 0 && make("div.shown", null, shown.map((card) => board.card(card, null))),
    onCards.length > 0 &&
      make("details.every", null, make("summary", null, `Pick a lit card, or list ${onCards.length > 1 ? `their ${onCards.length} moves` : "its move"}`), make("div.buttons", null, onCards.map((offer) => board.choice(offer)))),
    // The page does not know which answer is wise, so it highlights one only when there is no other.
    make("div.buttons", null, buttons.map((offer) => board.choice(offer, offers.all.length === 1 ? "primary" : ""))),
    pointless.length > 0 &&
      make("details.every", null, make("summary", null, `${pointless.length} more, legal but of little use`), make("div.buttons", null, pointless.map((offer) => board.choice(offer)))),
  ];
}

function extras(board, standing, setup, act) {
  if (standing.passing) {
    const stop = make("button.compact", { onclick: () => act("stop_passing") }, "Stop", key("Esc"));
    return make("div.extras", null, make("span", null, STANDING_ORDERS[standing.passing].running), stop);
  }
  const order = ([until, { key: letter, button }]) =>
    make("button.compact", { onclick: () => act(until) }, button, key(letter));
  const { pass, all } = board.offers;
  const passButton = pass && board.choice(pass, all.length === 1 ? "primary.pass" : "pass");
  passButton?.append(standing.frame.pass_ends_turn ? " and end the turn" : "", key("Space"));
  return make(
    "div.extras",
    null,
    passButton,
    mayKeepPassing(board) && Object.entries(STANDING_ORDERS).map(order),
    standing.may_take_back && make("button.compact", { onclick: () => act("take_back") }, setup.alone ? "Take back" : "Ask to take back", key("U")),
  );
}

export const mayKeepPassing = ({ view, offers }) => view.turn > 0 && (view.options.length === 0 || Boolean(offers.pass));

function takeBack({ take_back: request }, setup, words, act) {
  if (!request) return null;
  const asker = words.seatName(request.seat);
  if (request.asked.includes(setup.seat)) {
    const answers = [make("button.primary", { onclick: () => act("agree") }, "Allow it"), make("button", { onclick: () => act("decline") }, "Decline")];
    return make("div.notice.warning", { role: "alert" }, make("p", null, `${asker} asks to take back their last move.`), make("div.buttons", null, answers));
  }
  const text = request.declined ? "The take-back was declined." : `${request.seat === setup.seat ? "You have" : `${asker} has`} asked to take back a move.`;
  return make("p.notice", { role: "status" }, text);
}
