"""Turning an event's games into its tally."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from django.db import transaction
from django.utils import timezone

from analytics.models import LAYOUT, Label, Tally
from analytics.packing import CARD, LIST_SUM, LOG_SUM, SEAT, SPLITS, UNKNOWN, pack
from analytics.stats.sums import LOG_SUMS, sum_cards
from tournaments.events.counted import SeatGame, seat_games
from tournaments.events.models import Event


def count(event: Event) -> None:
    """Replace the event's tally with a count from nothing, so that corrections need no arithmetic of their own.

    The revision was read before the games are. A write in between leaves the tally behind, and so still pending.
    """
    games = list(seat_games(event))
    numbers = Label.numbers(name for game in games for name in _names(game) if name)
    seats = np.array([_seat(game, numbers) for game in games], SEAT)
    cards = np.fromiter((card for seat, game in enumerate(games) for card in _cards(seat, game, numbers)), CARD)
    sums = sum_cards(pd.DataFrame(seats), pd.DataFrame(cards), by=list(SPLITS))
    fields = {
        "revision": event.revision,
        "layout": LAYOUT,
        "counted": timezone.now(),
        "seats": seats.tobytes(),
        "cards": cards.tobytes(),
        "list_sums": pack(sums, LIST_SUM),
        "log_sums": pack(sums[sums[list(LOG_SUMS)].any(axis="columns")], LOG_SUM),
    }
    with transaction.atomic():
        # The event may be gone by now, and a slow worker must not undo a quicker one's later count.
        if not Event.objects.select_for_update(no_key=True).filter(pk=event.pk).values_list("pk"):
            return
        if not Tally.objects.filter(event=event, revision__lte=event.revision).update(**fields):
            Tally.objects.bulk_create([Tally(event_id=event.pk, **fields)], ignore_conflicts=True)


def _names(game: SeatGame) -> Iterator[str]:
    yield from (game.player, game.archetype, game.side, *_deck_cards(game))


def _deck_cards(game: SeatGame) -> list[str]:
    """The deck's cards. One that came to hand from elsewhere is no part of this deck's figures."""
    return [name for name, copies in (game.deck or {}).items() if name and copies > 0]


def _seat(game: SeatGame, numbers: dict[str, int]) -> tuple[object, ...]:
    duel = len(game.opponents) == 1
    record = {
        "player": numbers[game.player],
        "archetype": numbers.get(game.archetype, UNKNOWN),
        "side": numbers.get(game.side, UNKNOWN),
        "in_cut": game.in_cut,
        "evidence": game.evidence,
        "game_one": UNKNOWN if game.number is None else game.number == 1,
        "went_first": UNKNOWN if game.went_first is None else game.went_first,
        "match": game.match_id,
        "game": game.game_id,
        "entry": game.entry_id,
        "round": game.round,
        "opponent": numbers.get(game.opponents[0], UNKNOWN) if duel else UNKNOWN,
        "opponent_archetype": numbers.get(game.opponent_archetypes[0], UNKNOWN) if duel else UNKNOWN,
        "registered": game.registered.pk if game.registered else UNKNOWN,
        "won": game.score,
        "listed": bool(game.deck),
        "assumed": game.deck_is_assumed,
        "logged": game.facts is not None,
        "mulligans": game.facts.mulligans if game.facts else UNKNOWN,
        "turns": game.facts.turns if game.facts else UNKNOWN,
    }
    return tuple(record[name] for name in SEAT.names or ())


def _cards(seat: int, game: SeatGame, numbers: dict[str, int]) -> Iterator[tuple[float, ...]]:
    """A `CARD` record for each card of the seat's deck."""
    deck, facts = game.deck or {}, game.facts
    for name in _deck_cards(game):
        if facts is None:
            yield seat, numbers[name], deck[name], 0, 0, 0, 0, 0, UNKNOWN, 0, 0
            continue
        seen = [copies.get(name, 0) for copies in (facts.opening, facts.drawn, facts.searched)]
        # A card that starts outside the shuffled deck was never there to draw, so it is not "not seen".
        watched = deck[name] if name in facts.impact or any(seen) else 0
        turns = [turn for played, turn in facts.played if played == name]
        luck, chance = facts.impact.get(name, (0, 0))
        yield seat, numbers[name], deck[name], watched, *seen, len(turns), min(turns, default=UNKNOWN), luck, chance
