"""What statistics may count of an event: its confirmed games that were really played.

A rebuild reads millions of seats, so this reads plain rows and makes no model for a match, a game or a seat.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

import msgspec
from django.db.models import TextField
from django.db.models.functions import Cast, Coalesce

from engine import SeatFacts
from tournaments.cards.models import Decklist
from tournaments.events.models import Event, Evidence, Game, Match, Member, Registration, Round, Seat, Upload
from tournaments.play.recorded_games import RecordedGame, RecordedSeat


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
    facts: SeatFacts | None  # from a verified log
    recorded: RecordedSeat | None = None  # failing that, what a record from another program shows
    counts: bool = True  # False for an opponent who is there only to say what the other seat played against

    @property
    def played(self) -> list[tuple[str, int]] | None:
        """Each card with its turn."""
        known = self.facts or self.recorded
        return known.played if known else None

    @property
    def mulligans(self) -> int | None:
        known = self.facts or self.recorded
        return known.mulligans if known else None

    @property
    def shows_draws(self) -> bool:
        """Whether the opening hand and the later draws are both known."""
        known = self.facts or self.recorded
        return known is not None and known.opening is not None and known.drawn is not None

    @property
    def cards_shown(self) -> set[str]:
        """Those that were in hand or played."""
        known = self.facts or self.recorded
        return {*(known.opening or ()), *(known.drawn or ()), *dict(known.played or ())} if known else set()


class KnownSeat(NamedTuple):
    """What one file tells of one seat."""

    facts: SeatFacts | None
    recorded: RecordedSeat | None

    @property
    def is_hidden(self) -> bool:
        return self.recorded is not None and self.recorded.is_hidden

    @property
    def went_first(self) -> bool | None:
        known = self.facts or self.recorded
        return known.went_first if known else None

    @property
    def deck(self) -> dict[str, int] | None:
        if self.facts:
            return self.facts.deck
        return Decklist(cards=self.recorded.deck).starting_cards if self.recorded and self.recorded.deck else None


def known_seat(facts: Sequence[SeatFacts | None], record: RecordedGame | None, place: int) -> KnownSeat:
    verified = facts[place] if facts else None
    return KnownSeat(verified, record.seats[place] if record and not verified else None)


class _Deck(NamedTuple):
    from_round: int
    archetype: str
    decklist: Decklist | None
    cards: dict[str, int] | None


_NO_DECK = _Deck(0, "", None, None)
_FACTS = msgspec.json.Decoder(list[SeatFacts | None])
_RECORD = msgspec.json.Decoder(RecordedGame)


def player_key(member_id: int, user_id: int | None) -> str:
    return f"user:{user_id}" if user_id else f"member:{member_id}"


def seat_games(event: Event) -> Iterator[SeatGame]:
    """In the order of rounds, with the seats of a game together."""
    # The cut of an event with no Swiss is a sample of winners.
    if event.has_only_lists:
        return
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
    columns = ("pk", "match", "match__round", "match__in_order", "number", "winner", "starter")
    # The facts come as text, which msgspec reads several times faster than the field would. The database would
    # copy them to sort the rows, so that is done here.
    files = [
        Coalesce(Cast(f"log__{field}", TextField()), Cast(f"record__{field}", TextField()))
        for field in ("facts", "recorded")
    ]
    played = [row for row in games.order_by().values_list(*columns, "log", *files) if row[2] in rounds]
    other_views = _other_views(event) if any(row[-1] for row in played) else {}
    played.sort(key=lambda row: (rounds[row[2]][0], row[1], row[4]))
    for game, match, round_id, in_order, game_number, winner, starter, log_id, facts_text, record_text in played:
        table = seats.get(game, ())
        # A game changed since the queries above raised the event's revision, so it will be counted next time.
        if not all(seat[1] in members for seat in table):
            continue
        round, in_cut, has_sideboarding = rounds[round_id]
        logged = _FACTS.decode(facts_text) if facts_text else []
        record = _RECORD.decode(record_text) if record_text else None
        number = game_number if in_order or logged or record else None
        for _, member, place, side, decklist in table:
            entry, player = members[member]
            deck = _in_force(decks.get((member, side), ()), round)
            known = known_seat(logged, record, _place_in(record, side, place))
            if known.is_hidden and (other := other_views.get((match, game_number))):
                known = known_seat(*other, _place_in(other[1], side, place))
            as_played, went_first = known.deck, known.went_first
            if went_first is None and starter is not None:
                went_first = starter == entry
            score = float(winner == entry) if winner else 1 / len({members[seat[1]][0] for seat in table})
            yield SeatGame(
                match_id=match,
                game_id=game,
                round=round,
                in_cut=in_cut,
                number=number,
                evidence=Evidence.VERIFIED if log_id else Evidence.AUDITED if record else Evidence.CONFIRMED,
                entry_id=entry,
                member_id=member,
                player=player,
                side=side,
                score=score,
                went_first=went_first,
                archetype=deck.archetype,
                registered=deck.decklist,
                deck=as_played or swapped.get(decklist, deck.cards),
                deck_is_assumed=not (as_played or decklist) and number != 1 and has_sideboarding,
                facts=known.facts,
                recorded=known.recorded,
            )


class ListedDeck(NamedTuple):
    """A deck that an event's own standings vouch for, whether or not any game of it is known."""

    entry_id: int
    member_id: int
    player: str
    side: str
    archetype: str
    registered: Decklist | None


def published_decks(event: Event) -> list[ListedDeck]:
    """The first deck of each member and side. An event that was run here has none but those in its games."""
    if not event.keeps_published:
        return []
    members = Member.objects.filter(entry__event=event).values_list("pk", "entry", "user")
    decks = _decks(event)
    return [
        ListedDeck(entry, member, player_key(member, user), side, deck.archetype, deck.decklist)
        for member, entry, user in members
        for side in event.deck_sides
        if (deck := _in_force(decks.get((member, side), ()), 1)) is not _NO_DECK
    ]


def _place_in(record: RecordedGame | None, side: str, place: int) -> int:
    sides = [seat.side for seat in record.seats] if record and side else []
    return sides.index(side) if side in sides else place


def _other_views(event: Event) -> dict[tuple[int, int], tuple[list[SeatFacts | None], RecordedGame]]:
    """By match and game, the other player's file of a game whose record shows only one hand."""
    uploads = Upload.objects.filter(match__round__event=event, finding=Upload.Finding.OTHER_VIEW, accepted=True)
    return {
        (match, number): (msgspec.convert(facts, list[SeatFacts | None]), msgspec.convert(recorded, RecordedGame))
        for match, number, facts, recorded in uploads.values_list("match", "game_number", "log__facts", "log__recorded")
    }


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
