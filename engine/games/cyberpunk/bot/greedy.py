"""How much the greedy bot likes each option, judged from its seat's view alone. Passing and declining score 0."""

from collections.abc import Callable

from engine.core.play.questions import Option
from engine.core.play.views import CardView, View
from engine.games.cyberpunk.cards import CARDS
from engine.games.cyberpunk.rules.board import ATTACKING, DEFENDING
from engine.games.cyberpunk.rules.model.card import GEAR, PROGRAM, UNIT
from engine.games.cyberpunk.rules.model.traits import QUICK

ENOUGH_EDDIES = 7
LOW_DECK = 8


class Sight:
    """A view, read from the viewer's side of the table."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.me = view.seat or 0
        self.rival = 1 - self.me

    def mine(self, zone: str) -> list[CardView]:
        return self.view.cards(zone, self.me)

    def theirs(self, zone: str) -> list[CardView]:
        return self.view.cards(zone, self.rival)

    def count(self, key: str) -> int:
        return next(zone.count for zone in self.view.zones if zone.key == key and zone.seat == self.me)

    def find(self, ref: str) -> tuple[CardView, int]:
        """The card, with 1 if it is ours and -1 if it is the rival's."""
        for zone in self.view.zones:
            for card in zone.cards:
                if card.ref == ref:
                    return card, 1 if zone.seat == self.me else -1
        return CardView(ref), 1

    def marked(self, mark: str) -> CardView | None:
        return next((unit for unit in self.mine("field") + self.theirs("field") if mark in unit.marks), None)


def score(view: View, option: Option) -> float:
    judge = _JUDGES.get(str(option[0]))
    if judge:
        return judge(Sight(view), *option[1:])
    return 0.0 if option[0] in ("pass", "decline", "mulligan") else 1.0


def _number(card: CardView, key: str = "power") -> int:
    return int(card.numbers.get(key, 0))


def _worth(name: str) -> float:
    """Of a card in hand: Units win games, and Programs make the best Eddies."""
    card = CARDS[name]
    return {UNIT: 5, GEAR: 2}.get(card.type, 0) + (card.power or 0) / 2 - (card.cost or 0) / 4


def _keep(sight: Sight) -> float:
    hand = [CARDS[card.name] for card in sight.mine("hand") if card.name]
    return 1 if any(card.sell_tag for card in hand) and sum(card.type == UNIT for card in hand) >= 2 else -1


def _sell(sight: Sight, name: str) -> float:
    return 100 - _worth(name) if sight.count("eddies") < ENOUGH_EDDIES else -1


def _play(sight: Sight, name: str, area: str = "", *copy: str) -> float:
    card = CARDS.get(name)
    if card is None:
        return -1  # a Legend, which does better to go solo
    if area:
        return 1 + (card.cost or 0)
    if sight.view.active != sight.me:
        return 2 if sight.marked(DEFENDING) else -1
    if card.type == PROGRAM:
        return -1 if card.keywords & QUICK or sight.count("deck") < LOW_DECK else 25
    if card.type == GEAR:
        return 40 + (card.power or 0) if sight.mine("field") else -1
    return 50 + (card.power or 0) + (card.cost or 0)


def _attack(sight: Sight, ref: str, target: str) -> float:
    power = _number(sight.find(ref)[0])
    walls = [_number(unit) for unit in sight.theirs("field") if not unit.turned and "Blocker" in unit.marks]
    if max(walls, default=-1) >= power:
        return -1
    if target == "gigs":
        urgent = max(len(sight.mine("gigs")), len(sight.theirs("gigs"))) >= 6
        return (20 if urgent else 12) - power / 20 if power else 1
    opposed = _number(sight.find(target)[0])
    return 10 + opposed - power / 20 if power > opposed else -1


def _block(sight: Sight, ref: str) -> float:
    attacker, defender, power = sight.marked(ATTACKING), sight.marked(DEFENDING), _number(sight.find(ref)[0])
    threat = _number(attacker) if attacker else 0
    if not threat or (defender and (_number(defender) > threat or "Blocker" in defender.marks)):
        return -1
    if power >= threat:
        return 10 + power
    return 5 - power / 10 if not defender or _number(defender) > power + 2 else -1


def _harm(sight: Sight, ref: str) -> float:
    card, side = sight.find(ref)
    return -side * (1 + _number(card) + 10 * (ATTACKING in card.marks) + 3 * (not card.turned))


def _help(sight: Sight, ref: str) -> float:
    card, side = sight.find(ref)
    on_field = card in sight.mine("field")
    return side * (1 + _number(card) / 10 + 5 * on_field + (not card.turned) - 3 * ("Can't attack" in card.marks))


def _adjust(sight: Sight, ref: str, value: int) -> float:
    gig, side = sight.find(ref)
    return side * (value - _number(gig, "value"))


def _value(sight: Sight, ref: str) -> float:
    return _number(sight.find(ref)[0], "value")


def _activate(sight: Sight, ref: str, number: int) -> float:
    """After plays and attacks, which have the better use for whatever it spends."""
    if sight.count("deck") < LOW_DECK:
        return -1
    return 0.5 + number / 10 if sight.view.active == sight.me else 2


def _mode(sight: Sight, mode: str) -> float:
    mine, theirs = sight.mine("field"), sight.theirs("field")
    defending = sight.view.active != sight.me
    return {
        "draw": 2 if sight.count("deck") >= LOW_DECK else -1,
        "boost": 3 * any(not unit.turned and "Lag" not in unit.marks for unit in mine),
        "protect": 3 * bool(sight.marked(DEFENDING)),
        "weaken": 3 if theirs and defending else 1,
        "spend": 3 * any(not unit.turned and "Blocker" in unit.marks for unit in theirs),
        "bottom-deck": 4 * any(not _number(unit) for unit in theirs),
        "ground": 3 * any(_number(unit) >= 10 for unit in theirs),
        "ambush": 4,  # chosen for the rival, who would rather have the power
        UNIT: 1,
    }.get(mode, 0)


def _use(sight: Sight, ref: str) -> float:
    """A replacement effect: reroll a low die, and let a Legend fall for a Unit only from the Legends area."""
    if sight.view.phase == "Start Phase":
        rolled = sight.mine("gigs")[-1]
        return 1 if 1 < _number(rolled, "value") <= int((rolled.name or "d0")[1:]) / 2 else -1
    return -1 if sight.find(ref)[0] in sight.mine("field") else 1


def _discard(sight: Sight, name: str) -> float:
    """Where it is optional, it buys something: in the rival's turn, perhaps a Gig."""
    return (3 if sight.view.active == sight.me else 20) - _worth(name)


def _goad(sight: Sight, ref: str) -> float:
    unit = sight.find(ref)[0]
    return 5 * ("Blocker" in unit.marks) - _number(unit) - 20 * ("Can't attack" in unit.marks)


def _ready(sight: Sight, ref: str) -> float:
    card = sight.find(ref)[0]
    return card.turned * (1 + _number(card) + 10 * ("Blocker" in card.marks))


_JUDGES: dict[str, Callable[..., float]] = {
    "keep": _keep,
    "roll": lambda sight, die: int(die[1:]),
    "sell": _sell,
    "play": _play,
    "go-solo": lambda sight, ref: 58,
    "call": lambda sight, place: 30 if sight.view.active == sight.me else 3,
    "pay": lambda sight, eddies, *legends: -eddies if eddies or legends else 1,
    "attack": _attack,
    "block": _block,
    "defeat": _harm,
    "spend": _harm,
    "weaken": _harm,
    "boost": _help,
    "equip": _help,
    "adjust": _adjust,
    "set": _adjust,
    "steal": _value,
    "swap": lambda sight, ref: 21 - _value(sight, ref),
    "swap-for": _value,
    "take": lambda sight, name, *copy: 3 + _worth(name),
    "discard": _discard,
    "activate": _activate,
    "mode": _mode,
    "use": _use,
    "goad": _goad,
    "ready": _ready,
    "bottom-deck": _harm,
    "copy": _value,
    "move": lambda sight, ref: _number(sight.find(ref)[0]),
    "discount": lambda sight, ref: _number(sight.find(ref)[0]),
    "pay-extra": lambda sight, count: (
        1 if any(gig.name == f"d{_number(gig, 'value')}" for gig in sight.mine("gigs")) else -1
    ),
    "trash": lambda sight, name: 2 - _worth(name),
    "draw": lambda sight, count: sight.count("deck") - count - LOW_DECK,
}
