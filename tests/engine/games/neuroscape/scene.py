"""A game set up in the middle of seat 0's deploy phase, and then played through its public decisions."""

from dataclasses import dataclass, field
from functools import wraps

from engine.core.logs.header import new_header
from engine.core.play.questions import Chance, Luck, in_order
from engine.core.play.table import Table
from engine.games.neuroscape.cards import CARDS
from engine.games.neuroscape.rules.board import Board
from engine.games.neuroscape.rules.card_types import Character, Mainframe
from engine.games.neuroscape.rules.model.printed import Printing
from engine.games.neuroscape.rules.model.state import Source
from engine.games.neuroscape.rules.model.traits import BIOFRAME, CHANNELS, TROJAN
from engine.games.neuroscape.rules.timing import checks, turn
from engine.games.neuroscape.rules.verbs import arena, passives, ram
from engine.games.neuroscape.ruleset import Neuroscape

ME, FOE, MATE, OTHER_FOE = (f"player:{seat}" for seat in range(4))
FILLER = "Virtual Kid"
PRIORITY = ("Deploy", "Respond", "Swift check")
RULES_TESTED, CARDS_TESTED = set(), set()
_on_stage = set()


def rule(*numbers):
    """Names the rules and rulings that a test is about."""
    RULES_TESTED.update(numbers)
    return lambda test: test


def text_of(*names):
    """Names the cards whose printed text a test plays out. Each must appear in one of its scenes."""
    full = {printed(name).name for name in names}
    CARDS_TESTED.update(full)

    def decorate(test):
        @wraps(test)
        def checked(*args, **kwargs):
            _on_stage.clear()
            test(*args, **kwargs)
            assert full <= _on_stage

        return checked

    return decorate


class Blank(Mainframe):
    name = "Blank"


@dataclass
class Placed:
    printed: type
    running: bool = False
    gear: tuple = ()
    counters: dict = field(default_factory=dict)
    unpaid: int = 0


def printed(what):
    """A card class, from itself or from the start of its name."""
    if not isinstance(what, str):
        return what.printed if isinstance(what, Placed) else what
    (found,) = [CARDS[what]] if what in CARDS else [CARDS[name] for name in CARDS if name.startswith(what)]
    return found


def card(what, *gear, **state):
    return what if isinstance(what, Placed) and not gear else Placed(printed(what), gear=gear, **state)


def extra(name, attack=1, defense=1, *factions, gear=(), running=False, counters=None, unpaid=0, **text):
    """A made-up character with no text, no cost and the best ports."""
    numbers = {"name": name, "attack": attack, "defense": defense, "factions": factions, "ports": (3, 3, 3)}
    kind = type(name, (Character,), numbers | {"channel": BIOFRAME} | text)
    return Placed(kind, running, tuple(gear), counters or {}, unpaid)


def crowd(faction, count):
    """Characters that are there for their synergy."""
    return [extra(f"{faction.capitalize()} {letter}", 1, 5, faction) for letter in "ABCDEFG"[:count]]


@dataclass
class Side:
    """`deck` lists the top cards in order. `planted` are this player's protocols on the next player's mainframe.

    `ram` is what is refreshed in the bank; characters come with their own. Unless `strict`, the player is lent the
    synergy that their cards require.
    """

    arena: list = field(default_factory=list)
    hand: list = field(default_factory=list)
    deck: list = field(default_factory=list)
    bin: list = field(default_factory=list)
    slots: list = field(default_factory=list)
    planted: list = field(default_factory=list)
    environment: list = field(default_factory=list)
    tethers: list = field(default_factory=list)
    mainframe: object = Blank
    health: tuple = (20, 20)
    ram: int = 10
    running: int = 0
    ram_deck: int = 10
    fillers: int = 20
    strict: bool = False

    def printed_cards(self):
        gear = [each for placed in map(card, self.arena) for each in placed.gear] + [each[0] for each in self.tethers]
        rest = self.arena + self.hand + self.deck + self.bin + self.slots + self.planted + self.environment
        return [printed(each) for each in (self.mainframe, *rest, *gear)]


def side(*arena, **rest):
    return Side(list(arena), **rest)


class Backing(Source):
    def __init__(self, player, cards):
        self.controller, self.needs = player, [need for each in cards for need in each.needs.items()]

    def overrule(self):
        for faction, count in self.needs:
            self.controller.synergies[faction] = max(count, self.controller.synergy(faction))


class SceneBoard(Board):
    def arrange(self, player, side):
        game = self.game
        if side.health != (20, 20):
            player.health.update(zip(CHANNELS, side.health, strict=True))
        for pile, cards in ((player.hand, side.hand), (player.bin, side.bin), (player.deck, side.deck[::-1])):
            for each in cards:
                self.create(self.faces[printed(each).name], player.seat, pile)
        for placed in map(card, side.arena):
            character = self.put(player, placed, running=placed.running)
            character.counters |= placed.counters
            ram.commit(character, self.banked(player, character.cost - placed.unpaid, running=True))
            for gear in placed.gear:
                self.put(player, gear, hosts=(character,))
        for tether, *ends in side.tethers:
            self.put(player, tether, hosts=tuple(each for each in player.characters if each.name in ends))
        for each in side.slots:
            self.put(player, each, slot=player)
        for each in side.planted:
            self.put(player, each, slot=game.after(player)[0])
        for each in side.environment:
            self.put(player, each)
        self.banked(player, side.ram, running=False)
        self.banked(player, side.running, running=True)
        if not side.strict:
            game.listeners.add(Backing(player, map(printed, side.hand + side.deck + side.bin)))

    def put(self, player, what, **state):
        kind = printed(what)
        made = kind(player, self.create(self.faces[kind.name], player.seat, player.hand))
        vars(made).update(state, played_on=0)
        if kind.subtype == TROJAN:
            made.face_down, made.factions = True, ()
        arena.enter(self.game, [made])
        return made

    def banked(self, player, count, running):
        pieces = [self.create(self.faces["Basic RAM"], player.seat, player.bank) for _ in range(count)]
        for piece in pieces:
            piece.running = running
        player.ready += 0 if running else count
        return pieces

    def play(self):
        game = self.game
        self.turn = 2
        self.begin_turn(0)
        game.pending.clear()
        passives.restate(game)
        yield from checks.settle(game)
        yield from turn.finish_turn(game.active)
        yield from turn.take_turns(game, game.active)


class SceneRules(Neuroscape):
    def __init__(self, sides):
        self.sides_laid = sides
        super().__init__()

    def load_faces(self, cards):
        used = [each for side in self.sides_laid for each in side.printed_cards()]
        _on_stage.update(each.name for each in used)
        return map(Printing, [CARDS[FILLER], CARDS["Basic RAM"], *used])

    def deck_faults(self, deck, format, options):
        return ()

    def new_game(self, header):
        board = SceneBoard(header, self.faces)
        for player, laid in zip(board.game.players, self.sides_laid, strict=True):
            board.arrange(player, laid)
        return board


def matches(option, words):
    """Each word begins a word of the option, in order."""
    rest = iter(option)
    return all(
        any(str(each).startswith(word) if isinstance(word, str) else each == word for each in rest) for word in words
    )


class Scene:
    """Answers are words, or tuples of words, from the option to take."""

    def __init__(self, table, dice=()):
        self.table, self.game = table, table.game.game
        self.me, self.foe = self.game.players[:2]
        self.dice = list(dice)
        """The d20s to come. A roll that the test did not expect fails it."""
        self._settle()

    # Acting.

    def do(self, *words):
        fitting = [option for option in self.options if matches(option, words)]
        assert fitting, f"{words} is not among {self.options} at '{self.prompt}'"
        self.table.answer(self.asked, min(fitting, key=lambda option: len(str(option))))
        self._settle()
        return self

    def answer(self, *answers):
        """Give these answers, passing in any swift check on the way, until the cache is empty."""
        for each in answers:
            self._let_resolve()
            self.do(*(each if isinstance(each, tuple) else (each,)))
        self._let_resolve()
        return self

    def announce(self, name, *answers, verb="play"):
        """Put a card on the cache, and leave it there."""
        self.do(verb, *(name if isinstance(name, tuple) else (name,)))
        for each in answers:
            self.do(*(each if isinstance(each, tuple) else (each,)))
        return self

    def play(self, name, *answers):
        return self.announce(name).answer(*answers)

    def use(self, name, *answers):
        return self.announce(name, verb="activate").answer(*answers)

    def until(self, prompt, seat=None):
        """Pass, and draw rather than install, until that prompt comes."""
        for _ in range(200):
            if self.table.outcome or (self.prompt.startswith(prompt) and seat in (None, self.asked)):
                return self
            self.do("draw" if self.prompt.startswith("Draw a card") else "pass")
        raise AssertionError(f"'{prompt}' never came")

    def attack(self, *attackers):
        self.until("Declare an attacker")
        for each in attackers:
            self.do("attack", *(each if isinstance(each, tuple) else (each,)))
        return self.do("pass") if self.prompt.startswith("Declare an attacker") else self

    def block(self, *pairs):
        self.until("Declare a blocker")
        for pair in pairs:
            self.do("block", *(pair if isinstance(pair, tuple) else (pair,)))
        return self.do("pass") if self.prompt.startswith("Declare a blocker") else self

    def proceed(self, *answers):
        """Pass wherever nothing happens, up to the next question of a card's or the next turn. Then answer."""
        routine = (*PRIORITY, "Declare")
        for each in (*answers, None):
            while self.prompt.startswith(routine) and ("pass",) in self.options:
                self.do("pass")
            if each is not None:
                self.do(*(each if isinstance(each, tuple) else (each,)))
        return self

    def end_turn(self, *answers):
        self.proceed(*answers)
        assert self.table.outcome or self.prompt.startswith("Draw a card"), self.prompt
        return self

    def next_turn(self, *answers):
        """To the deploy phase of the next player, who draws two cards."""
        return self.end_turn(*answers).until("Deploy")

    def my_next_turn(self):
        return self.end_turn().until("Deploy", 0)

    def _let_resolve(self):
        while self.prompt.startswith("Respond"):
            self.do("pass")

    def _settle(self):
        while isinstance(chance := self.table.question, Chance):
            assert chance.kind != "d20" or self.dice, "an unexpected d20 was rolled"
            value = self.dice.pop(0) if chance.kind == "d20" else chance.outcomes[0]
            self.table.apply(Luck(chance.kind, chance.seat, value))
        assert self.table.limit or list(self.table.game.audit()) == []

    # Looking.

    @property
    def prompt(self):
        return self.table.question.prompt if self.table.question else ""

    @property
    def asked(self):
        return self.table.question.seat

    @property
    def options(self):
        return in_order(self.table.question.options)

    @property
    def choices(self):
        """What the options point at, without copy numbers."""
        return [str(option[1]).partition("#")[0] for option in self.options if len(option) > 1]

    @property
    def winner(self):
        return self.table.outcome.winner

    def offers(self, *words):
        return any(matches(option, words) for option in self.options)

    def __contains__(self, name):
        return any(each.label.startswith(name) for each in self.game.persistents)

    def __getitem__(self, name):
        return next(each for each in self.game.persistents if each.label.startswith(name))

    def stats(self, name):
        return self[name].attack, self[name].defense

    def health(self, seat=0):
        """Bioframe, then mainframe."""
        return tuple(self.game.players[seat].health.values())

    def bank(self, seat=0):
        """Refreshed, then running."""
        player = self.game.players[seat]
        return player.ready, len(player.bank) - player.ready

    def arena(self, seat=0):
        return self._names("arena", seat)

    def hand(self, seat=0):
        return self._names("hand", seat)

    def bin(self, seat=0):
        return self._names("bin", seat)

    def purged(self, seat=0):
        return self._names("purged", seat)

    def slots(self, seat=0):
        return self._names("slots", seat)

    def seen(self, viewer, zone, seat):
        """The names that a viewer sees in a pile."""
        return [each.name for each in self.table.view(viewer).cards(zone, seat)]

    def told(self, words):
        return sum(words in remark.text for remark in self.table.narration)

    def _names(self, pile, seat):
        return sorted(piece.name for piece in getattr(self.game.players[seat], pile))


def scene(*sides, dice=(), **options):
    sides = [*sides, *(Side() for _ in range(2 - len(sides)))]
    if len(sides) > 2:
        options.setdefault("mode", "free-for-all")
    rules = SceneRules(sides)
    decks = [
        {
            "mainframe": {printed(each.mainframe).name: 1},
            "main": {FILLER: each.fillers},
            "ram": {"Basic RAM": each.ram_deck},
        }
        for each in sides
    ]
    return Scene(Table(rules, new_header(rules, decks, options=options)), dice)


def opening(decks, dice=(), chooser=None, **options):
    """A whole game from its first question."""
    rules = Neuroscape()
    return Scene(Table(rules, new_header(rules, decks, options=options, chooser=chooser)), dice)
