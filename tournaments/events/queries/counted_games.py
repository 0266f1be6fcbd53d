"""What statistics may count of an event: its confirmed games that were really played.

A rebuild reads millions of seats, so this reads plain rows and makes no model for a match, a game or a seat.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

import msgspec
from django.db.models import TextField
from django.db.models.functions import Cast

from engine import SeatFacts
from tournaments.cards.models import Decklist
from tournaments.events.models import Event, Evidence, Game, Match, Member, Registration, Round, Seat


class SeatGame(msgspec.Struct, frozen=True, gc=False):
    """One player's part in one game."""

    match_id: int
    game_id: int
    round: int
    in_cut: bool
    number: int | None  # None when the match was reported as a bare score
    evidence: Evidence
    entry_id: int
    member_id: int
    player: str  # the same for one person across events
    side: str
    score: float  # 1 for a win, 0 for a loss, and an equal share for a draw
    went_first: bool | None
    archetype: str
    registered: Decklist | None
    deck: dict[str, int] | None  # copies at the game's start, as sideboarded where that is known; shared, so read only
    deck_is_assumed: bool  # the player may have sideboarded, but nothing records it
    facts: SeatFacts | None
    played: list[tuple[str, int]] | None  # each card with its turn, from a log or an audited record


class _Deck(NamedTuple):
    from_round: int
    archetype: str
    decklist: Decklist | None
    cards: dict[str, int] | None


_NO_DECK = _Deck(0, "", None, None)
_FACTS = msgspec.json.Decoder(list[SeatFacts])


def player_key(member_id: int, user_id: int | None) -> str:
    return f"user:{user_id}" if user_id else f"member:{member_id}"


def seat_games(event: Event) -> Iterator[SeatGame]:
    """In the order of rounds, with the seats of a game together."""
    games = Game.objects.filter(match__round__event=event, match__status=Match.Status.CONFIRMED, kind=Game.Kind.PLAYED)
    rows = Seat.objects.filter(game__in=games).order_by("game", "number")
    seats = {
        game: list(its)
        for game, its in groupby(rows.values_list("game", "member", "number", "side", "decklist"), itemgetter(0))
    }
    # Read after the seats, so that whatever a seat names is there, unless it has been deleted since.
    members = {
        pk: (entry, player_key(pk, user))
        for pk, entry, user in Member.objects.filter(entry__event=event).values_list("pk", "entry", "user")
    }
    rounds = {
        round.pk: (round.number, round.stage.is_cut, round.stage.best_of > 2)
        for round in Round.objects.filter(event=event).select_related("stage")
    }
    decks, swapped = _decks(event), _swapped_decks(event, seats)
    columns = ("pk", "match", "match__round", "match__in_order", "number", "winner", "starter", "record__setup")
    # The facts come as text, which msgspec reads several times faster than the field would. The database would
    # copy them to sort the rows, so that is done here.
    played = [
        row for row in games.order_by().values_list(*columns, Cast("log__facts", TextField())) if row[2] in rounds
    ]
    played.sort(key=lambda row: (rounds[row[2]][0], row[1], row[4]))
    for game, match, round_id, in_order, game_number, winner, starter, record, log in played:
        table = seats.get(game, ())
        # A game changed since the queries above raised the event's revision, so it will be counted next time.
        if not all(seat[1] in members for seat in table):
            continue
        round, in_cut, has_sideboarding = rounds[round_id]
        logged = _FACTS.decode(log) if log else None
        number = game_number if in_order or logged else None
        for _, member, place, side, decklist in table:
            entry, player = members[member]
            deck = _in_force(decks.get((member, side), ()), round)
            facts = logged[place] if logged else None
            score = float(winner == entry) if winner else 1 / len({members[seat[1]][0] for seat in table})
            yield SeatGame(
                match_id=match,
                game_id=game,
                round=round,
                in_cut=in_cut,
                number=number,
                evidence=Evidence.VERIFIED if facts else Evidence.AUDITED if record else Evidence.CONFIRMED,
                entry_id=entry,
                member_id=member,
                player=player,
                side=side,
                score=score,
                went_first=facts.went_first if facts else None if starter is None else starter == entry,
                archetype=deck.archetype,
                registered=deck.decklist,
                deck=facts.deck if facts else swapped.get(decklist, deck.cards),
                deck_is_assumed=not (facts or decklist) and number != 1 and has_sideboarding,
                facts=facts,
                played=facts.played if facts else _recorded_plays(record, side) if record else None,
            )


def _recorded_plays(record: Mapping[str, Any], side: str) -> list[tuple[str, int]]:
    return [(card, turn) for card, turn in record["played"].get(side, ())]


def _decks(event: Event) -> dict[tuple[int, str], list[_Deck]]:
    """For each member and side, the latest registration first."""
    registrations = Registration.objects.filter(member__entry__event=event)
    lists = (
        Decklist.objects.filter(pk__in=registrations.values("decklist")).only("game", "cards", "archetype").in_bulk()
    )
    decks: dict[tuple[int, str], list[_Deck]] = {}
    rows = registrations.order_by("-from_round").values_list("member", "side", "from_round", "archetype", "decklist")
    for member, side, from_round, archetype, pk in rows:
        decklist = lists.get(pk)
        deck = _Deck(from_round, archetype, decklist, decklist.starting_cards if decklist else None)
        decks.setdefault((member, side), []).append(deck)
    return decks


def _swapped_decks(event: Event, seats: Mapping[int, Sequence[tuple[Any, ...]]]) -> dict[int, dict[str, int]]:
    if not any(seat[-1] for table in seats.values() for seat in table):
        return {}
    unlogged = Seat.objects.filter(game__match__round__event=event, game__log=None).values("decklist")
    return {decklist.pk: decklist.starting_cards for decklist in Decklist.objects.filter(pk__in=unlogged).only("cards")}


def _in_force(decks: Sequence[_Deck], round: int) -> _Deck:
    for deck in decks:
        if deck.from_round <= round:
            return deck
    return _NO_DECK
