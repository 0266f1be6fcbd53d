"""A game set up in the middle of seat 0's Main Phase, and then played through its public decisions."""

from dataclasses import dataclass, field

import msgspec

from engine.core.logs.header import new_header
from engine.core.play.questions import Chance, Luck, in_order
from engine.core.play.table import Table
from engine.games.cyberpunk.cards import CARDS
from engine.games.cyberpunk.rules import turn
from engine.games.cyberpunk.rules.board import Board
from engine.games.cyberpunk.rules.model.card import Unit
from engine.games.cyberpunk.rules.model.pieces import DICE, Printing
from engine.games.cyberpunk.rules.verbs import field as in_play
from engine.games.cyberpunk.ruleset import Cyberpunk

FILLER = "Animals Wrecker"
# The cards whose text gives the rival a choice. On any other, every choice is its controller's.
RIVAL_CHOOSES = (
    "Augmented",
    "Caliber",
    "Fool",
    "Gunpoint",
    "Live with",
    "Maelstrom Goons",
    "Rogue Amendiares: Preem",
    "Sasha",
    "Shattered",
)


@dataclass
class Placed:
    printed: type
    spent: bool = False
    gear: tuple = ()


def printed(what):
    """A card class, from itself or from the start of its name."""
    if not isinstance(what, str):
        return what
    (found,) = [CARDS[what]] if what in CARDS else [CARDS[name] for name in CARDS if name.startswith(what)]
    return found


def about(*cards):
    """Marks a test as the scene of these cards. Every card must have one."""

    def mark(test):
        test.cards = [printed(each).name for each in cards]
        return test

    return mark


def card(what, *, spent=False, gear=()):
    return what if isinstance(what, Placed) else Placed(printed(what), spent, tuple(map(printed, gear)))


def dice(*values):
    return [(20, value) for value in values]


def extra(name, power=1, *, cost=1, tags=(), keywords=0, **state):
    """A made-up Unit with no text."""
    numbers = {"name": name, "power": power, "cost": cost, "tags": set(tags), "keywords": keywords}
    return card(type(name, (Unit,), numbers), **state)


@dataclass
class Side:
    """Gigs are (sides, value). `deck` lists the top cards in order, above `fillers` others."""

    hand: list = field(default_factory=list)
    deck: list = field(default_factory=list)
    trash: list = field(default_factory=list)
    legends: list = field(default_factory=list)
    face_down: list = field(default_factory=list)
    gigs: list = field(default_factory=list)
    fixer: list = field(default_factory=list)
    field: list = field(default_factory=list)
    eddies: int = 0
    spent_eddies: int = 0
    fillers: int = 20

    def printed_cards(self):
        placed = map(card, self.hand + self.deck + self.trash + self.legends + self.face_down + self.field)
        return [each for one in placed for each in (one.printed, *one.gear)]


side = Side


def names(cards):
    return [card(each).printed.name for each in cards]


class SceneBoard(Board):
    def arrange(self, player, side):
        for die in list(player.fixer):
            if die.sides not in side.fixer:
                self.destroy(die)
        for sides, value in side.gigs:
            gig = self.create(next(die for die in DICE if die.sides == sides), player.seat, player.piles["gigs"])
            gig.sides, gig.value = sides, value
        for _ in range(side.eddies + side.spent_eddies):
            self.put(player, CARDS[FILLER], "eddies")
        player.ready_eddies = side.eddies
        for area in ("hand", "trash"):
            for each in getattr(side, area):
                self.put(player, card(each).printed, area)
        for area in ("field", "legends"):
            for placed in map(card, getattr(side, area)):
                host = self.put(player, placed.printed, area)
                host.spent, host.is_unit = placed.spent, area == "field"
                for gear in placed.gear:
                    in_play.attach(self.game, self.put(player, gear, "gear"), host)

    def put(self, player, kind, area):
        made = kind(player, self.create(self.faces[kind.name], player.seat, player.piles[area]))
        if made.in_play:
            self.game.listeners.add(made)
        return made

    def play(self):
        game = self.game
        self.turn = 2
        self.begin_turn(0)
        yield from turn.main_phase(game, game.active)
        yield from turn.end_turn(game, game.active)
        while True:
            yield from turn.take_turn(game, game.active)


class SceneRules(Cyberpunk):
    def __init__(self, sides):
        self.sides_laid = sides
        super().__init__()

    def load_faces(self, cards):
        return map(Printing, [CARDS[FILLER], *(each for side in self.sides_laid for each in side.printed_cards())])

    def deck_faults(self, deck, format, options):
        return ()

    def new_game(self, header):
        board = SceneBoard(header, self.faces)
        for player, side in zip(board.game.players, self.sides_laid, strict=True):
            board.arrange(player, side)
        return board


class Seen:
    """One player's areas, as that player's view shows them."""

    def __init__(self, view):
        def named(zone):
            return sorted(card.name for card in view.cards(zone, view.seat) if card.face_up or zone == "hand")

        self.hand, self.field, self.trash = named("hand"), named("field"), named("trash")
        self.legends, self.removed, self.gear = named("legends"), named("removed"), named("gear")
        self.gigs = sorted(gig.numbers["value"] for gig in view.cards("gigs", view.seat))
        self.eddies = view.seats[view.seat].counters["Ready Eddies"]
        self.deck = next(zone.count for zone in view.zones if (zone.key, zone.seat) == ("deck", view.seat))


class Scene:
    def __init__(self, mine=None, theirs=None, *, options=None, rolls=(), routine=True):
        """Routine questions get their defaults, as on the site, unless `routine` is false."""
        self.routine = routine
        sides = [mine or Side(), theirs or Side()]
        rules = SceneRules(sides)
        decks = []
        for each in sides:
            main = names(each.deck) + [FILLER] * each.fillers
            legends = dict.fromkeys(names(each.face_down), 1)
            decks.append({"legends": legends, "main": {name: main.count(name) for name in main}})
        self.fates = [names(each.deck + each.face_down) + list(rolls) for each in sides]
        self.table = Table(rules, new_header(rules, decks, options=options))

    @property
    def seat(self):
        return self.table.question.seat

    @property
    def options(self):
        return in_order(self.table.question.options)

    @property
    def sensible(self):
        return in_order(self.table.question.sensible())

    @property
    def outcome(self):
        return self.table.outcome and (self.table.outcome.winner, self.table.outcome.reason)

    @property
    def me(self):
        return Seen(self.table.view(0))

    @property
    def rival(self):
        return Seen(self.table.view(1))

    @property
    def story(self):
        return [remark.text for remark in self.table.narration]

    def matching(self, words):
        """Each word may be just the start of the option's, and "legend 2" is the asked seat's second place."""
        words = [f"legends:{self.seat}:{word[-1]}" if str(word).startswith("legend ") else word for word in words]
        return [
            option
            for option in self.options
            if option[0] == words[0]
            and len(option) >= len(words)
            and all(
                a == b or (isinstance(b, str) and str(a).startswith(b)) for a, b in zip(option, words, strict=False)
            )
        ]

    def offers(self, *words):
        return bool(self.matching(words))

    def do(self, *words):
        found = self.matching(words)
        found = found[:1] if found and len(found[0]) == len(words) and words[0] == "pay" else found
        assert len(found) == 1, f"{words} does not single out one of {self.options}"
        self.table.answer(self.seat, found[0])
        while isinstance(chance := self.table.question, Chance) or (chance and chance.routine and self.routine):
            if not isinstance(chance, Chance):
                self.table.answer(chance.seat, chance.default)
                continue
            fates = self.fates[chance.seat]
            value = next((fate for fate in [*fates, FILLER] if fate in chance.outcomes), chance.outcomes[0])
            if value in fates:
                fates.remove(value)
            self.table.apply(Luck(chance.kind, chance.seat, value))
        assert not list(self.table.game.audit())
        source = self.table.game.game.resolving
        if self.table.question and source and self.seat != source.controller.seat and not self.offers("use"):
            assert source.label.startswith(RIVAL_CHOOSES), f"{source.label} asks the wrong player"

    def play(self, name, *choices):
        """Play a card, paying with Eddies where there is a choice, and then make each choice, as in "defeat Scout"."""
        self.do("play", name)
        self.then(*choices)

    def activate(self, name, *choices, number=1):
        self.do("activate", name, number)
        self.then(*choices)

    def call(self, *choices):
        self.do("call", "legend 1")
        self.then(*choices)

    def attack(self, attacker, target, *choices):
        self.do("attack", attacker, target)
        self.then(*choices)

    def then(self, *choices):
        if self.table.question and (ways := self.matching(["pay"])):
            self.do(*ways[-1])
        for choice in choices:
            verb, *words = choice.split(" ", 1)
            words = [word for part in words for word in part.split(" to ")]
            self.do(verb, *(int(word) if word.isdigit() else word for word in words))

    def targets(self, verb):
        """What the options with this verb name, in short."""
        return sorted({str(option[1]).split("#")[0] for option in self.matching([verb])})

    def values(self, die):
        """The values that an adjustment offers for the die."""
        return [option[2] for option in self.matching(["adjust", die])]

    def under_deck(self, seat, count=1):
        bottom = self.table.game.game.players[seat].deck.cards[:count]
        return bottom[0].bag.names if bottom[0].bag else sorted(piece.name for piece in bottom)

    def fight(self, attacker, target):
        """Attack, with no reaction."""
        self.do("attack", attacker, target)
        self.do("pass")

    def raid(self, attacker):
        self.fight(attacker, "gigs")

    def shown(self, name):
        zones = [zone for zone in self.table.view(None).zones if zone.key in ("field", "legends")]
        (found,) = [card for zone in zones for card in zone.cards if card.ref.startswith(name)]
        return found

    def is_spent(self, name):
        return self.shown(name).turned

    def power(self, name):
        return self.shown(name).numbers["power"]

    def sees(self, seat, name):
        """Whether the name is anywhere in the seat's view or narration."""
        told = " ".join(remark.told_to(seat) for remark in self.table.narration)
        return name in told + msgspec.json.encode(self.table.view(seat)).decode()


scene = Scene
