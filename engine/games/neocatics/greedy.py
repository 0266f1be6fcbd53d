"""The greedy bot's taste. It knows no card by name: it weighs whatever the set says, against what its view shows."""

from collections.abc import Iterable, Mapping

from engine.core.questions import Option
from engine.core.views import CardView, View
from engine.games.neocatics.sets.printed import Ability, Aim, Effect, Printed
from engine.games.neocatics.sets.vocabulary import ALWAYS, BASE, HYPER

# In points of damage, for whoever receives the effect.
_WORTH = {
    "draw": 6,
    "discard": -6,
    "discard_top": -1,
    "charge": 15,
    "drain": -15,
    "hyper_charge": 15,
    "counters": 4,
    "recode_uses": 8,
}
_FLAT = {"inflict": -20, "cure": 5, "remove": -12, "search": 10, "recover": 8, "shuffle": 1, "reveal": -1, "rotate": 0}
_CHANGES = {
    "damage dealt": 1,
    "damage taken": -1,
    "percent damage dealt": 0.3,
    "percent damage taken": -0.3,
    "max hp": 0.5,
    "hyper cost": -10,
}
_SHIELDS = {"damage": 25, "targeting": 20, "stun": 4, "infection": 4}
_SIDES = {
    **dict.fromkeys(("self", "you", "other allies", "chosen ally", "ally N", "that battler"), 1.0),
    "all allies": 1.7,
    "all enemies": -1.7,
    "all battlers": 0.0,
    "both players": 0.0,
}
_KO = 100


class Greedy:
    def __init__(self, cards: Mapping[str, Printed]) -> None:
        self.cards = cards
        self.keep = {name: _keep(card) for name, card in cards.items()}

    def score(self, view: View, option: Option) -> float:
        """Bands set the order of a turn: attach, play, charge, move, store, and only then pass."""
        verb, *things = map(str, option)
        match verb:
            case "pass":
                return 0
            case "attach":
                return self._attach(view, self.cards[things[0]], things[1])
            case "play" | "elevate":
                return self._play(view, self.cards[things[0]], things[1:])
            case "static":
                card = self._card(things[0])
                static = next(static for static in card.statics if static.name == things[1])
                worth = _at(view, static, things[2:])
                return 3_000 + _bounded(worth) if worth > 0 else -1
            case "charge" | "discard" | "spend":
                return 2_000 - _bounded(self.keep[things[0]])
            case "move":
                return self._move(view, *things)
            case "store":
                return self._store(view, things[0])
            case "take":
                return 1 + max(0, self.keep[things[0]])
            case "target":
                return -_on_table(view, things[0])[1].counters["HP left"]
        return float(option in (("accept",), ("go", "first")))

    def _card(self, ref: str) -> Printed:
        return self.cards[ref.rpartition("#")[0]]

    def _attach(self, view: View, card: Printed, host: str) -> float:
        held = self._attached(view, host)
        if (_must_charge(view) and len(view.cards("hand", view.seat)) == 1) or card.type in held:
            return -1
        gain = self.keep[card.name] - (_best_move(self._card(host)) if card.type == BASE else 0)
        return 5_000 + _bounded(gain + _on_table(view, host)[1].counters["HP left"] / 10) if gain > 0 else -1

    def _play(self, view: View, card: Printed, target: list[str]) -> float:
        if card.text is None or card.type in (BASE, HYPER):
            worth = self.keep[card.name] if target or not view.cards("task", None) else 0
        else:
            worth = _at(view, card.text, target)
        if view.active != view.seat:
            return worth - 30 * (card.elevate or 0)
        if worth <= 0 or (_must_charge(view) and len(view.cards("hand", view.seat)) == 1):
            return -1
        return 4_000 + _bounded(worth)

    def _move(self, view: View, user: str, name: str, *target: str) -> float:
        move = self._card(name).text if "#" in name else next(m for m in self._card(user).moves if m.name == name)
        assert move is not None
        worth = _at(view, move, target) * (0.5 if "Stunned" in _on_table(view, user)[1].marks else 1)
        return 500 + _bounded(worth) if worth > 0 else -1

    def _store(self, view: View, ref: str) -> float:
        # The charge is worth its share of the hyper, against what a move could do with it now.
        hyper, needs = self._card(ref).text, _on_table(view, ref)[1].counters["Needs"]
        assert hyper is not None
        worth = _best_case(hyper) / needs
        return 500 + _bounded(worth) if worth > 0 else -1

    def _attached(self, view: View, host: str) -> set[str]:
        return {card.type for card in view.cards("attached", view.seat) if card.host == host}


def _bounded(worth: float) -> float:
    """Keeps any worth, however large, inside its band and in order."""
    return 450 * worth / (abs(worth) + 200)


def _must_charge(view: View) -> bool:
    return any(option[0] == "charge" for option in view.options)


def _on_table(view: View, ref: str) -> tuple[int | None, CardView]:
    return next((zone.seat, card) for zone in view.zones for card in zone.cards if card.ref == ref)


def _at(view: View, ability: Ability, target: Iterable[str]) -> float:
    """An ability's worth against its declared target, if it has one."""
    for ref in target:
        seat, card = _on_table(view, ref)
        hp, own = card.counters["HP left"], seat == view.seat
        worth = _worth(ability.effects, 1 if own else -1, int(card.numbers["HP"]) - hp)
        damage = sum(e.amount for e in ability.effects if e.verb == "damage" and e.to == Aim("target"))
        # One KO is worth more than two wounds, so the weaker enemy comes first.
        return worth + (-1 if own else 1) * (_KO if damage >= hp else 20 * damage / hp)
    return _best_case(ability)


def _best_case(ability: Ability) -> float:
    return _worth(ability.effects, 1 if ability.target and "ally" in ability.target.word else -1)


def _best_move(battler: Printed) -> float:
    return max(map(_best_case, battler.moves))


def _keep(card: Printed) -> float:
    """How much a card is worth holding on to."""
    worth = _best_case(card.text) / (1.5 if card.type == HYPER else 1) if card.text else 0
    return worth + sum(_best_case(static) * (2 if static.when == ALWAYS else 1) for static in card.statics)


def _worth(effects: Iterable[Effect], target_side: int, wounds: int = 40) -> float:
    total = 0.0
    for effect in effects:
        verb, amount = effect.verb, effect.plus + effect.amount * (2 if effect.per else 1)
        then, otherwise = _worth(effect.then, target_side, wounds), _worth(effect.otherwise, target_side, wounds)
        if effect.to is None:
            worth = {
                "flip": amount * (then + otherwise) / 2,
                "repeat": amount * then,
                "pay": max(0, then - 25 * amount),
                "may": max(0, then),
                "either": max(then, otherwise),
                "then": then + otherwise,
                "cancel": 35,
            }.get(verb, 0)
        else:
            side = target_side if effect.to.word in ("target", "right of target") else _SIDES.get(effect.to.word, -1)
            worth = side * _received(effect, amount, wounds)
        total += worth / 2 if effect.conditions else worth
    return total


def _received(effect: Effect, amount: int, wounds: int) -> float:
    match effect.verb:
        case "damage":
            return -amount
        case "heal":
            return 0.6 * min(amount, wounds)
        case "change":
            return amount * _CHANGES.get(effect.word, 10)
        case "prevent":
            return _SHIELDS.get(effect.word, -15)
    return amount * _WORTH[effect.verb] if effect.verb in _WORTH else _FLAT[effect.verb]
