"""What statistics may count of an event: its confirmed games that were really played."""

from collections.abc import Iterator
from dataclasses import dataclass

import msgspec

from engine import SeatFacts
from tournaments.cards.models import Decklist
from tournaments.events.decks import registration_of
from tournaments.events.models import Event, Evidence, Game, Match, Member, Seat


@dataclass(frozen=True, slots=True)
class SeatGame:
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
    opponents: tuple[str, ...]
    side: str
    score: float  # 1 for a win, 0 for a loss, and an equal share for a draw
    went_first: bool | None
    archetype: str
    opponent_archetypes: tuple[str, ...]
    registered: Decklist | None
    deck: dict[str, int] | None  # copies at the game's start, as sideboarded where that is known
    deck_is_assumed: bool  # the player may have sideboarded, but nothing records it
    facts: SeatFacts | None
    played: list[tuple[str, int]] | None  # each card and its turn, from a log or an audited record


def player_key(member: Member) -> str:
    return f"user:{member.user_id}" if member.user_id else f"member:{member.pk}"


def seat_games(event: Event) -> Iterator[SeatGame]:
    members = Member.objects.filter(entry__event=event).prefetch_related("registrations__decklist").in_bulk()
    counts = {"match__round__event": event, "match__status": Match.Status.CONFIRMED, "kind": Game.Kind.PLAYED}
    seats: dict[int, list[Seat]] = {}
    for seat in Seat.objects.filter(game__in=Game.objects.filter(**counts)).select_related("decklist"):
        seats.setdefault(seat.game_id, []).append(seat)
    matches = Match.objects.filter(round__event=event).prefetch_related("round__stage").in_bulk()
    games = Game.objects.filter(**counts).select_related("log", "record")
    games = games.defer("log__content", "log__narration", "log__setup", "record__content")
    for game in games.order_by("pk"):
        # A game confirmed since the queries above raised the event's revision, so it will be counted next time.
        if game.match_id in matches and all(seat.member_id in members for seat in seats.get(game.pk, ())):
            yield from _seats_of(game, matches[game.match_id], seats.get(game.pk, []), members)


def _seats_of(game: Game, match: Match, seats: list[Seat], members: dict[int, Member]) -> Iterator[SeatGame]:
    players = [members[seat.member_id] for seat in seats]
    registrations = [registration_of(members[seat.member_id], seat.side, match.round.number) for seat in seats]
    archetypes = [registration.archetype if registration else "" for registration in registrations]
    number = game.number if match.in_order or game.log else None
    for seat, member, registration, archetype in zip(seats, players, registrations, archetypes, strict=True):
        rivals = [index for index, other in enumerate(players) if other.entry_id != member.entry_id]
        registered = registration.decklist if registration else None
        decklist = seat.decklist or registered
        facts = msgspec.convert(game.log.facts[seat.number], SeatFacts) if game.log else None
        reported_first = None if game.starter_id is None else game.starter_id == member.entry_id
        drawn_share = 1 / len({player.entry_id for player in players})
        yield SeatGame(
            match_id=match.pk,
            game_id=game.pk,
            round=match.round.number,
            in_cut=match.round.stage.is_cut,
            number=number,
            evidence=game.evidence,
            entry_id=member.entry_id,
            member_id=member.pk,
            player=player_key(member),
            opponents=tuple(player_key(players[index]) for index in rivals),
            side=seat.side,
            score=drawn_share if game.winner_id is None else float(game.winner_id == member.entry_id),
            went_first=facts.went_first if facts else reported_first,
            archetype=archetype,
            opponent_archetypes=tuple(archetypes[index] for index in rivals),
            registered=registered,
            deck=dict(facts.deck) if facts else decklist.starting_cards if decklist else None,
            deck_is_assumed=not (facts or seat.decklist) and number != 1 and match.round.stage.best_of > 2,
            facts=facts,
            played=facts.played if facts else _recorded_plays(game, seat),
        )


def _recorded_plays(game: Game, seat: Seat) -> list[tuple[str, int]] | None:
    return [(card, turn) for card, turn in game.record.setup["played"].get(seat.side, ())] if game.record else None
