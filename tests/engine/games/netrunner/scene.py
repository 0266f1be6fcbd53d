"""Scenes: a table laid out by hand in the middle of a turn, and then played through its public decisions."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

import pytest

from engine import Table, new_header
from engine.core.play.questions import Decision
from engine.games.netrunner.cards import CARDS
from engine.games.netrunner.rules.board import Board
from engine.games.netrunner.rules.model.objects import Server
from engine.games.netrunner.rules.timing import turn
from engine.games.netrunner.rules.verbs import moves
from engine.games.netrunner.ruleset import Netrunner

SYNDICATE, CATALYST = "The Syndicate: Profit over Principle", "The Catalyst: Convention Breaker"
CORP_FILLER, RUNNER_FILLER = "Beanstalk Royalties", "Easy Mark"
IDLE = (("pass",), ("skip",), ("continue",))
TESTED = set()


def about(*names):
    """Marks the scene test of these cards."""
    TESTED.update(names)
    return lambda test: test


def each(columns, *rows):
    """One scene test for each row, which begins with a card's name."""
    TESTED.update(row[0] for row in rows)
    return pytest.mark.parametrize(columns, rows, ids=[row[0] for row in rows])


@dataclass
class Laid:
    name: str
    face_up: bool = False
    on: str | None = None
    counters: dict = field(default_factory=dict)


def up(name, on=None, **counters):
    """A card that is rezzed, faceup in Archives, or in the rig."""
    return Laid(name, True, on, counters)


def down(name, **counters):
    return Laid(name, False, None, counters)


def cards(count):
    """A grip of that size."""
    return [RUNNER_FILLER] * count


def corp_turn(**layout):
    return Scene("corp", **layout)


def runner_turn(**layout):
    return Scene("runner", **layout)


def meet(*ice, server="HQ", **layout):
    """The Runner has begun a run on a server with this ice, which is rezzed unless it is laid `down`."""
    servers = {server: [up(each) if isinstance(each, str) else each for each in ice], **layout.pop("servers", {})}
    return runner_turn(servers=servers, **layout).run(server)


def scoring(agenda, extra=0, **layout):
    """The Corp has just scored the agenda, with that many advancements to spare."""
    ready = down(agenda, advancement=CARDS[agenda].requirement + extra)
    return corp_turn(servers={"Server 1": [ready], **layout.pop("servers", {})}, **layout).do("score")


def marked(server, **layout):
    """A Runner turn has begun, and chance has made that server the mark."""
    for seed in range(50):
        table = corp_turn(**layout)
        table.rng = Random(seed)
        if table.next_turn().game.mark.name == server:
            return table
    raise AssertionError(f"{server} is never the mark.")


class Staged(Netrunner):
    def __init__(self, stage):
        super().__init__()
        self.stage = stage

    def deck_faults(self, deck, format, options):
        return ()

    def new_game(self, header):
        board = Board(header, self.faces)
        board.play = lambda: self.stage(board.game)
        return board


class Scene:
    """Decks are listed from the top, over filler, and a server's ice in the order in which the Runner meets it.

    Unless the scene is `thorough`, routine questions get their defaults and pointless options are left out.
    """

    thorough = False

    def __init__(self, side, *, corp=SYNDICATE, runner=CATALYST, credits=(10, 10), clicks=None, filler=10, **layout):
        self.side, self.start_credits, self.start_clicks = side, credits, clicks
        self.tags, self.bad_publicity = layout.pop("tags", 0), layout.pop("bad_publicity", 0)
        self.core_damage, self.thorough = layout.pop("core_damage", 0), layout.pop("thorough", False)
        self.servers = {name: laid(there) for name, there in layout.pop("servers", {}).items()}
        self.layout = {key: laid(there) for key, there in {"grip": cards(5), **layout}.items()}
        counts = Counter(each.name for there in (*self.servers.values(), *self.layout.values()) for each in there)
        counts.update({CORP_FILLER: filler, RUNNER_FILLER: filler})
        decks = [
            {"identity": {identity: 1}, "main": {n: c for n, c in counts.items() if CARDS[n].side == side}}
            for side, identity in (("corp", corp), ("runner", runner))
        ]
        rules = Staged(self.stage)
        self.rng = Random(0)
        self.table = Table(rules, new_header(rules, decks))
        self.game = self.table.game.game
        self.corp, self.runner = self.game.corp, self.game.runner
        self.settle()

    def stage(self, game):
        corp, runner, board = game.corp, game.runner, game.board
        piles = {
            "hq": corp.hand_pile,
            "archives": corp.discard_pile,
            "scored": corp.score_area,
            "grip": runner.hand_pile,
            "heap": runner.discard_pile,
            "stolen": runner.score_area,
        }

        def take(each, pile, face_up):
            owner = corp if CARDS[each.name].side == "corp" else runner
            piece = next(piece for piece in owner.deck if piece.bag)
            board._identify(piece, each.name)
            card = game.move(game.embody(piece), pile, face_up=face_up)
            card.counters = dict(each.counters)
            return card

        def install(each, pile, face_up, server=None):
            card = take(each, pile, face_up)
            card.installed, card.server = True, server
            if each.on:
                card.host = next(host for host in corp.installed() + runner.installed() if host.name == each.on)
            if face_up and (card.type != "agenda" or "public" in card.subtypes):
                moves.activate(game, card)

        for name, there in self.servers.items():
            if name not in [server.name for server in corp.servers]:
                corp.servers.append(Server(board, corp.seat, name))
                corp.remotes_made += 1
            server = next(server for server in corp.servers if server.name == name)
            for each in reversed([each for each in there if CARDS[each.name].type == "ice"]):
                install(each, server.ice_pile, each.face_up, server)
            for each in [each for each in there if CARDS[each.name].type != "ice"]:
                install(each, server.root_pile, each.face_up, server)
        for key, there in self.layout.items():
            for each in reversed(there) if key in ("rd", "stack") else there:
                if key == "rig":
                    install(each, runner.rig[CARDS[each.name].type], True)
                elif key in ("rd", "stack"):
                    take(each, corp.deck if key == "rd" else runner.deck, False)
                else:
                    card = take(each, piles[key], each.face_up or key in ("scored", "stolen", "heap"))
                    if key == "scored":
                        moves.activate(game, card)
        corp.credits, runner.credits = self.start_credits
        corp.bad_publicity, runner.tags, runner.core_damage = self.bad_publicity, self.tags, self.core_damage
        player = game.active = corp if self.side == "corp" else runner
        board.begin_turn(player.seat)
        game.turn, player.clicks = board.turn, self.start_clicks or player.allotted_clicks
        yield from turn.action_phase(game, player, windowed=True)
        yield from turn.discard_phase(game, player)
        return (yield from turn.take_turns(game, player.rival))

    # Playing.

    def do(self, *words):
        """Take the option that begins so, naming cards as printed. Windows and chances to jack out are passed by."""
        assert self.reach(*words), f"{words} is never offered; now: {self.prompt} {self.options}"
        self.answer(self.matching(words)[0])
        return self

    def reach(self, *words):
        """Whether the option is offered before the action in progress is over."""
        while not self.matching(words):
            if not self.idle():
                return False
        return True

    def finish(self):
        """Pass until a player must take an action, or the game is over."""
        while self.idle():
            pass
        assert self.outcome or ("credit",) in self.options, f"Stuck at: {self.prompt} {self.options}"
        return self

    def play(self, name):
        return self.do("play", name)

    def run(self, server):
        return self.do("run", server)

    def end_turn(self):
        """Give up the clicks that are left, and stop at the next turn's first question."""
        player = self.finish().game.active
        player.clicks = 1
        player.credits -= 1
        return self.do("credit")

    def next_turn(self):
        return self.end_turn().finish()

    def decline(self):
        """Pass at the very question that is pending."""
        self.answer(("pass",))
        return self

    def idle(self):
        option = next((option for option in IDLE if option in self.options), None)
        if option:
            self.answer(option)
        return bool(option)

    def answer(self, option):
        self.table.answer(self.table.question.seat, option)
        self.settle()
        assert self.outcome or not list(self.table.game.audit())

    def settle(self):
        self.table.settle_chances(self.rng)
        while not self.thorough and getattr(question := self.table.question, "routine", False):
            self.table.answer(question.seat, question.default)
            self.table.settle_chances(self.rng)

    def matching(self, words):
        names = {card.ref: card.name for card in self.in_play()}
        return [
            option
            for option in self.options
            if len(option) >= len(words)
            and all(word in (given, names.get(given)) for word, given in zip(words, option, strict=False))
        ]

    # Looking.

    @property
    def options(self):
        question = self.table.question
        if not isinstance(question, Decision):
            return []
        return list(question.options if self.thorough else question.sensible())

    @property
    def prompt(self):
        return getattr(self.table.question, "prompt", "")

    @property
    def asked(self):
        return ("corp", "runner")[self.table.question.seat]

    @property
    def outcome(self):
        outcome = self.table.outcome
        return outcome and ({0: "corp", 1: "runner", None: None}[outcome.winner], outcome.reason)

    @property
    def credits(self):
        return self.corp.credits, self.runner.credits

    def offers(self, *words):
        return bool(self.matching(words))

    def choices(self, verb):
        """What the options of this verb name first, with cards as printed."""
        names = {card.ref: card.name for card in self.in_play()}
        return sorted(names.get(option[1], option[1]) for option in self.options if option[0] == verb)

    def in_play(self):
        return [piece.card for piece in self.table.game.pieces if piece.pile.zone.in_play]

    def card(self, name):
        return next(card for card in self.in_play() if card.name == name)

    def count(self, name, counter):
        return self.card(name).count(counter)

    def strength(self, name):
        return self.game.strength(self.card(name))

    def server(self, name):
        """Its ice as met, and then its root; None if it does not exist."""
        server = next((server for server in self.corp.servers if server.name == name), None)
        return server and [card.name for card in [*reversed(server.ice), *server.root]]

    def told(self, seat=None):
        return " ".join(remark.told_to(seat) for remark in self.table.narration)

    @property
    def got_in(self):
        """Whether the turn's last run was successful."""
        return [each.run for each in self.game.history if each.run][-1].successful

    @property
    def accesses(self):
        return [each.run for each in self.game.history if each.run][-1].accesses

    def top(self, side="corp"):
        return getattr(self, side).deck.cards[-1].name

    hq = property(lambda self: names(self.corp.hand))
    archives = property(lambda self: names(self.corp.discards))
    grip = property(lambda self: names(self.runner.hand))
    heap = property(lambda self: names(self.runner.discards))
    rig = property(lambda self: names(self.runner.installed()))


def laid(there):
    return [Laid(each) if isinstance(each, str) else each for each in there]


def names(cards):
    return sorted(card.name for card in cards)
