"""Bots, and whole games played by them."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias

from engine.core.decks.deck import Deck
from engine.core.errors import Unsupported, no_such
from engine.core.logs.format import MAX_STEPS
from engine.core.logs.header import new_header
from engine.core.play.questions import Decision, Move, Option
from engine.core.play.setup import Header, Options, Trial
from engine.core.play.table import Table
from engine.core.ruleset import Ruleset

Bot: TypeAlias = Callable[[Table, Decision, Random], Option]


def random_bot(table: Table, decision: Decision, rng: Random) -> Option:
    return decision.default if decision.routine else rng.choice(list(decision.sensible()))


def reckless_bot(table: Table, decision: Decision, rng: Random) -> Option:
    """Any legal option, however pointless: for testing the rules."""
    return rng.choice(list(decision.options))


def greedy_bot(table: Table, decision: Decision, rng: Random) -> Option:
    """The option that the game scores highest from the seat's own view, with no look-ahead."""
    sensible = decision.sensible()
    if len(sensible) == 1:
        return next(iter(sensible))
    view = table.view(decision.seat)
    view.options = [option for option in view.options if option in sensible]
    scores = [table.rules.score(view, option) for option in view.options]
    best = max(scores)
    return rng.choice([option for option, score in zip(view.options, scores, strict=True) if score == best])


BOTS: dict[str, Bot] = {"random": random_bot, "greedy": greedy_bot}


def bot_named(name: str) -> Bot:
    if name not in BOTS:
        raise no_such("bot", name, BOTS)
    return BOTS[name]


def play_out(table: Table, bots: Sequence[Bot], rng: Random) -> None:
    """Play to the end, or to a limit of the engine, with a bot for each seat. Time is called on a game that drags."""
    table.settle_chances(rng)
    time_called = False
    while isinstance(decision := table.question, Decision):
        if len(table.steps) >= MAX_STEPS:
            raise Unsupported(f"The game has not ended after {MAX_STEPS:,} steps, the most that a log may have.")
        if (table.game.turn > table.rules.bot_turns or table.game.overdue) and not time_called:
            time_called = True
            table.interrupt("time")
        else:
            table.apply(Move(decision.seat, bots[decision.seat](table, decision, rng)))
        table.settle_chances(rng)


def deal(rules: Ruleset, trial: Trial, rng: Random, decks: Sequence[Deck] = (), chooser: int | None = None) -> Header:
    """A header for bots. Seats beyond the decks given get built-in or random ones, of the sides still missing."""
    format, options = rules.resolve_format(trial.format), rules.resolve_options(trial.options)
    counts = [seating.seats for seating in rules.seatings(options)]
    seats = trial.seats or next((count for count in counts if count >= len(decks)), len(decks))
    dealt = list(decks)
    while len(dealt) < seats:
        taken = [rules.side_of(deck) for deck in dealt]
        side = next((side for side in rules.sides if side not in taken), None)
        if trial.random_decks:
            dealt.append(rules.random_deck(rng, format, options, side))
        else:
            dealt.append(_builtin_deck(rules, format, options, side, dealt, rng))
    return new_header(rules, dealt, format=format, options=options, chooser=chooser)


def _builtin_deck(
    rules: Ruleset, format: str, options: Options, side: str | None, dealt: Sequence[Deck], rng: Random
) -> Deck:
    decks = [deck for deck in rules.builtin_decks(format).values() if side in (None, rules.side_of(deck))]
    if not decks:
        raise Unsupported(f"{rules.title} has no built-in decks for {format}. Give decks, or ask for random ones.")
    # Mirrors say nothing about decks, so they come last.
    rng.shuffle(decks)
    decks.sort(key=dealt.count)
    return next((deck for deck in decks if rules.check_logged_deck(deck, format, options).legal), decks[0])
