"""The greedy bot's taste. It knows no card by name: it weighs whatever the set says, against what its view shows."""

from collections.abc import Mapping, Sequence

from engine.core.play.questions import Option
from engine.core.play.views import View
from engine.games.neocatics.bot.worth import Outlook, Sighted
from engine.games.neocatics.rules.effects import prompt_for
from engine.games.neocatics.sets.printed import Ability, Printed, every_effect
from engine.games.neocatics.sets.vocabulary import ALWAYS, BASE, HYPER

# Bands set the order of a turn. Passing scores 0.
_ATTACH, _PLAY, _STATIC, _CHARGE, _MOVE = 5_000, 4_000, 3_000, 2_000, 500
_CHARGE_WORTH = 25
_LOW_DECK = 12


class Greedy:
    def __init__(self, cards: Mapping[str, Printed]) -> None:
        self.cards = cards
        self.keep = {name: _keep(card) for name, card in cards.items()}
        self.asking = {
            prompt_for(card.name, effect): (ability, effect)
            for card in cards.values()
            for ability in card.abilities()
            for effect in every_effect(ability.effects)
            if effect.verb in ("may", "pay", "either") or (effect.to and effect.to.word.startswith("chosen"))
        }
        """The effect behind each prompt."""

    def score(self, view: View, option: Option) -> float:
        verb, *things = map(str, option)
        match verb:
            case "pass" | "skip" | "place" | "resolve":
                return 0
            case "go":
                return things == ["first"]
            case "charge" | "discard" | "spend":
                return _CHARGE - _bounded(self.keep[things[0]])
            case "take":
                return 1 + max(0, self.keep[things[0]])
        outlook = self._outlook(view)
        match verb:
            case "attach":
                return _band(_ATTACH, self._attach(view, outlook, *things) - _card_price(view))
            case "play":
                return _band(_PLAY, self._play(view, outlook, *things) - _card_price(view))
            case "elevate":
                return self._play(view, outlook, *things) - _CHARGE_WORTH * (self.cards[things[0]].elevate or 0) - 1
            case "static":
                static = next(each for each in self._card(things[0]).statics if each.name == things[1])
                return _band(_STATIC, outlook.of(static, _host(view, things[0]), *things[2:]))
            case "move":
                return _band(_MOVE, self._move(view, outlook, *things))
            case "store":
                # The charge is worth its share of the hyper, against what a move could do with it now.
                hyper = next(card for card in view.cards("attached", view.seat) if card.ref == things[0])
                return _band(_MOVE, outlook.of(self._card(hyper.ref).text, hyper.host) / hyper.counters["Needs"])
        return self._within_effect(view, outlook, verb, things)

    def _card(self, ref: str) -> Printed:
        return self.cards[ref.rpartition("#")[0]]

    def _outlook(self, view: View) -> Outlook:
        assert view.seat is not None
        mine, theirs = (
            [
                Sighted(card.ref, card.counters.get("HP left", 0), int(card.numbers["HP"]), self._card(card.ref).tags)
                if card.face_up
                else Sighted(card.ref, 0, 0)
                for card in view.cards("battlers", seat)
            ]
            for seat in (view.seat, 1 - view.seat)
        )
        return Outlook(mine, theirs[::-1])

    def _attach(self, view: View, outlook: Outlook, name: str, host: str) -> float:
        card = self.cards[name]
        gain = _statics(card, outlook, host) + outlook.of(card.text, host)
        held = [each for each in view.cards("attached", view.seat) if (each.host, each.type) == (host, card.type)]
        if held:
            gain -= max(0, self.keep[held[0].name or ""]) * 2 + _CHARGE_WORTH * held[0].counters.get("Charges", 0)
        elif card.type == BASE:
            gain -= max(outlook.of(move, host) for move in self._card(host).moves)
        return gain

    def _play(self, view: View, outlook: Outlook, name: str, target: str | None = None) -> float:
        card = self.cards[name]
        if card.type in (BASE, HYPER) or card.text is None:
            return self._attach(view, outlook, name, target) if target else _statics(card, outlook, None) / 4
        return outlook.of(card.text, None, target)

    def _move(self, view: View, outlook: Outlook, user: str, name: str, target: str | None = None) -> float:
        move = self._card(name).text if "#" in name else next(m for m in self._card(user).moves if m.name == name)
        stunned = any(card.ref == user and "Stunned" in card.marks for card in view.cards("battlers", view.seat))
        worth = outlook.of(move, user, target) / (2 if stunned else 1)
        # Using up a poor Base Recode brings the printed moves back.
        return worth + 5 * ("#" in name and self._card(name).type == BASE)

    def _within_effect(self, view: View, outlook: Outlook, verb: str, things: Sequence[str]) -> float:
        ability, effect = self.asking[view.prompt]
        if verb == "target":
            return outlook.on(effect, outlook.find(things[0]))
        branch = effect.otherwise if things == ["2"] else effect.then
        worth = outlook.of(Ability(effects=branch, target=ability.target), None)
        return worth - _CHARGE_WORTH * effect.amount


def _band(floor: int, worth: float) -> float:
    return floor + _bounded(worth) if worth > 0 else -1


def _bounded(worth: float) -> float:
    """Keeps any worth, however large, inside its band and in order."""
    return 450 * worth / (abs(worth) + 200)


def _card_price(view: View) -> float:
    """Every card is also a charge, and the last ones are needed for that."""
    cards = {zone.key: zone.count for zone in view.zones if zone.seat == view.seat}
    if cards["hand"] == 1 and any(option[0] == "charge" for option in view.options):
        return 2 * _CHARGE_WORTH
    return _CHARGE_WORTH if cards["deck"] < _LOW_DECK else 2


def _host(view: View, ref: str) -> str:
    return next((card.host for card in view.cards("attached", view.seat) if card.ref == ref and card.host), ref)


def _statics(card: Printed, outlook: Outlook, host: str | None) -> float:
    return sum(outlook.of(static, host) * (2 if static.when == ALWAYS else 1) for static in card.statics)


def _keep(card: Printed) -> float:
    """How much a card is worth holding on to, on an ordinary table."""
    mine, theirs = ([Sighted(f"{side} {n}", 100, 130) for n in (1, 2)] for side in ("mine", "theirs"))
    outlook = Outlook(mine, theirs)
    return outlook.of(card.text, None) / (1.5 if card.type == HYPER else 1) + _statics(card, outlook, None)
