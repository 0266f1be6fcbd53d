"""The one conformance suite: what must hold in any game of any ruleset. `check_game` plays one seeded game."""

from collections import Counter
from random import Random

import msgspec

from engine import Illegal, Table, Verdict
from engine.core.decks.deck import starting_cards
from engine.core.logs.verifier import verify_log
from engine.core.play.bots import deal, greedy_bot, random_bot, reckless_bot
from engine.core.play.questions import INTERRUPTS, Decision, Luck, Move
from tests.engine.namesakes import namesake_faults
from tests.engine.secrecy import Watch

STALL = 20_000


class Breach(AssertionError):
    pass


def check_game(rules, trial, seed, *, secrecy=True, director=None):
    """Play a game, check it at every question, and give its table. `secrecy` takes most of the time.

    A `director` stands in for the bots, and has its own `deal` and `luck`.
    """
    rng = Random(f"{trial}/{seed}")
    table = Table(rules, (director.deal if director else deal)(rules, trial, rng))
    bots = rng.choices([greedy_bot, random_bot, reckless_bot], [1, 5, 4], k=len(table.header.seats))
    interrupts = 0.02 if rng.random() < 0.25 else 0
    time_called = False
    census = Census(table)
    watch = Watch(table) if secrecy else None

    def check(kind, faults):
        for fault in faults:
            raise Breach(f"{kind}: {fault} ({rules.key}, {trial}, seed {seed}, step {len(table.steps)})")

    while True:
        if watch:
            check("secrecy", watch.observe())
        if (question := table.question) is None:
            break
        check("one place", census.faults())
        check("audit", table.game.audit())
        check("question", question_faults(table))
        if (table.game.turn > rules.bot_turns or table.game.overdue) and not time_called:
            time_called = True
            table.interrupt("time")
        elif rng.random() < interrupts:
            check("interrupt", interrupt_faults(table, rng))
        elif isinstance(question, Decision):
            table.apply(Move(question.seat, (director or bots[question.seat])(table, question, rng)))
        else:
            value = director.luck(question, rng) if director else rng.choice(question.outcomes)
            table.apply(Luck(question.kind, question.seat, value))
    check("replay", replay_faults(table))
    check("same words", namesake_faults(table))
    if table.outcome:
        check("facts", fact_faults(table))
    if watch:
        check("secrecy", watch.compare_twins(rng))
    return table


def cards_played(table):
    """The names that were played, or that stand face up in play at the end, as an identity does."""
    played = {name for facts in table.facts() for name, _ in facts.played}
    return played | {card.name for card in table.game.pieces if card.number}


class Census:
    """Every piece is in exactly one pile, and the starting cards and dice never multiply, vanish or change names."""

    def __init__(self, table):
        self.game = table.game
        self.zones = set(table.rules.zones)
        self.listed = sum((Counter(starting_cards(deck)) for deck in self.game.decks), Counter())
        self.originals = self.names = None

    def faults(self):
        game = self.game
        placed = [card for pile in game.piles for card in pile.cards]
        if len(placed) != len(game.pieces) or len(set(placed)) != len(placed) or set(placed) != set(game.pieces):
            places = Counter(placed)
            yield from (f"{card} is in {places[card]} piles" for card in game.pieces if places[card] != 1)
            yield "a card in a pile is not one of the game's pieces"
        for pile in game.piles:
            if pile.zone not in self.zones:
                yield f"the zone {pile.zone.key} is not among the ruleset's"
            yield from (f"{card} is in {pile.key}, and says otherwise" for card in pile.cards if card.pile is not pile)
        yield from self.name_faults(set(placed))

    def name_faults(self, placed):
        if self.originals is None:
            # Setup may lay the decks out over several questions.
            if missing := self.listed - Counter(names_of(self.game.pieces)):
                if self.game.turn:
                    yield f"{dict(missing)} never reached the table"
                return
            self.originals = list(self.game.pieces)
            self.names = names_of(self.originals)
        if not placed.issuperset(self.originals):
            yield "a starting piece has left the game's piles"
        if (names := names_of(self.originals)) != self.names:
            before, after = Counter(self.names), Counter(names)
            yield f"the decks lost {dict(before - after)} and gained {dict(after - before)}"


def names_of(cards):
    bags = {card.bag for card in cards if card.bag}
    return sorted([card.name for card in cards if not card.bag] + [name for bag in bags for name in bag.names])


def question_faults(table):
    question = table.question
    if len(table.steps) >= STALL:
        yield "the game has stalled"
    if not isinstance(question, Decision):
        if not question.outcomes or any(type(value) not in (str, int) for value in question.outcomes):
            yield f"a chance has the outcomes {question.outcomes}"
        return
    if not question.options or question.seat not in table.game.seats:
        yield f"seat {question.seat} is offered {list(question.options)}"
    if len(set(question.options)) != len(question.options):
        yield f"an option is offered twice in {list(question.options)}"
    if (question.routine or question.since > 1) and question.default not in question.options:
        yield f"the default {question.default} is not among {list(question.options)}"
    if question.since > table.rules.revision:
        yield f"a question is from revision {question.since}, which the game does not have yet"
    yield from (f"{option} is pointless, but not offered" for option in set(question.pointless) - set(question.options))
    for option in question.options:
        if type(option) is not tuple or not option or any(type(word) not in (str, int) for word in option):
            yield f"{option!r} is not a tuple of words"
        elif not table.rules.words(option):
            yield f"{option} has no words for its button"


def interrupt_faults(table, rng):
    kind = rng.choice(INTERRUPTS)
    before = table.view(None, show_all=True), table.log(), len(table.narration)
    try:
        table.interrupt(kind, None if kind == "time" else rng.choice(table.game.seats))
    except Illegal:
        if before != (table.view(None, show_all=True), table.log(), len(table.narration)):
            yield f"{kind} was refused, and still changed the game"


def replay_faults(table):
    log = table.log()
    told, silent = (verify_log(log, lambda key: table.rules, narrate=narrate) for narrate in (True, False))
    if table.limit:
        if (told.verdict, told.message) != (Verdict.UNSUPPORTED, table.limit):
            yield f"a game that met a limit is {told.verdict}: {told.message}"
        return
    for found in (told, silent):
        if found.verdict is not Verdict.VERIFIED:
            yield f"the game's own log is {found.verdict} at line {found.line}: {found.message}"
        if msgspec.json.encode(table.outcome) != msgspec.json.encode({"winner": found.winner, "reason": found.reason}):
            yield f"the log verifies to another result than {table.outcome}"
        if found.facts != table.facts() or found.steps != len(table.steps):
            yield "the log verifies to other facts"
    if told.narration != table.narration:
        yield "the log verifies to another narration"


def fact_faults(table):
    facts = table.facts()
    if table.game.turn and sum(seat.went_first for seat in facts) != 1:
        yield "exactly one seat must go first"
    if not table.game.turn and table.outcome.reason not in ("concession", "forfeit", "time"):
        yield "no turn was counted"
    for seat in facts:
        if Counter(seat.opening) - Counter(seat.deck):
            yield f"the opening hand {seat.opening} is not from the deck"
        if seat.turns and not seat.opening:
            yield "a seat took a turn with no opening hand noted"
        if abs(sum(m for m, _ in seat.impact.values())) > 1e-6:
            yield "the M of a seat's cards must add up to 0"
