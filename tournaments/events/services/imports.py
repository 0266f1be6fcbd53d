"""Storing an event that was read from a file."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from django.core.exceptions import ValidationError
from django.core.validators import validate_slug
from django.db import transaction
from django.utils import timezone

from engine import Deck
from tournaments import rules
from tournaments.cards.games import game_choices, ruleset_of
from tournaments.cards.models import Decklist
from tournaments.events.access import Actor
from tournaments.events.models import (
    Entry,
    Event,
    Evidence,
    Game,
    Match,
    Member,
    Participant,
    Registration,
    Round,
    Seat,
    Stage,
)
from tournaments.events.models.entries import NAME_LENGTH
from tournaments.events.scoresheet import MOST_GAMES, Score
from tournaments.events.services.events import RESERVED_SLUGS
from tournaments.events.services.marking import games_for
from tournaments.events.services.writing import Refused, writing
from tournaments.files import RecordedEvent, RecordedTable


def import_event(
    *, actor: Actor, recorded: RecordedEvent, slug: str, game: str, decks: Mapping[str, Deck] | None = None
) -> Event:
    """Make a public event, wholly or not at all. With a table still open it can be continued; otherwise it is over."""
    actor.require_organizer()
    _check(recorded, slug, game)
    scoring, ruleset = rules.scoring_of(recorded), ruleset_of(game)
    finished = all(table.finished for tables in recorded.rounds for table in tables)
    with transaction.atomic():
        if Event.objects.filter(slug=slug).exists():
            raise Refused(f"There is already an event at /events/{slug}/. Choose another slug.")
        event = Event.objects.create(
            slug=slug,
            name=(recorded.name or slug)[:NAME_LENGTH],
            date=recorded.date or timezone.localdate(),
            game=game,
            format=ruleset.formats[0] if ruleset else "",
            sides=list(recorded.sides or ()),
            points={"bye": scoring.bye},
            tiebreaking=rules.standings_settings_of(recorded).to_json(),
            status=Event.Status.FINISHED if finished else Event.Status.RUNNING,
        )
        with writing(event, actor) as write:
            stage = Stage.objects.create(event=event, kind=recorded.kind, best_of=recorded.best_of)
            rows = _Rows(scoring, _store_players(event, recorded, decks or {}))
            for number, tables in enumerate(recorded.rounds, 1):
                round = Round.objects.create(event=event, stage=stage, number=number, published=timezone.now())
                rows.add_round(round, tables)
            rows.store()
            write.audit(f"Imported {len(recorded.players)} players and {len(recorded.rounds)} rounds.", statistics=True)
    return event


def _check(recorded: RecordedEvent, slug: str, game: str) -> None:
    try:
        validate_slug(slug)
    except ValidationError:
        raise Refused(f"The slug “{slug}” may hold only letters, digits, hyphens and underscores.") from None
    if slug in RESERVED_SLUGS or len(slug) > 80:
        raise Refused(f"The slug “{slug}” is reserved or too long. Choose another.")
    if game not in (games := dict(game_choices())):
        raise Refused(f"There is no game called “{game}”. Choose from: {', '.join(games)}.")
    if long := next((player.name for player in recorded.players if len(player.name) > NAME_LENGTH), None):
        raise Refused(f"The name “{long[:30]}…” is longer than {NAME_LENGTH} characters.")


def _store_players(event: Event, recorded: RecordedEvent, decks: Mapping[str, Deck]) -> dict[str, Member]:
    lots = rules.lots_of(recorded)
    still_playing = {seat.player for tables in recorded.rounds[-1:] for table in tables for seat in table.seats}
    entries = Entry.objects.bulk_create(
        Entry(
            event=event,
            name=player.name,
            tiebreak=lots[player.name],
            status=Entry.Status.DROPPED
            if player.dropped or (recorded.rounds and player.name not in still_playing)
            else Entry.Status.ACTIVE,
        )
        for player in recorded.players
    )
    stored = Member.objects.bulk_create(Member(entry=entry, name=entry.name) for entry in entries)
    members = {member.name: member for member in stored}
    decklists = {name: event.rulebook.new_decklist(deck) for name, deck in decks.items()}
    Decklist.objects.bulk_create(decklists.values())
    Registration.objects.bulk_create(
        Registration(member=members[name], decklist=decklist, archetype=decklist.archetype)
        for name, decklist in decklists.items()
    )
    return members


@dataclass
class _Rows:
    """Unsaved rows, gathered so that a large event takes a handful of queries."""

    scoring: rules.Scoring
    members: dict[str, Member]
    matches: list[Match] = field(default_factory=list)
    lines: list[Participant] = field(default_factory=list)
    games: list[Game] = field(default_factory=list)
    seats: list[Seat] = field(default_factory=list)

    def add_round(self, round: Round, tables: list[RecordedTable]) -> None:
        duels = [table for table in tables if len(table.seats) > 1]
        numbers = [table.number for table in duels]
        own_numbers = all(number and number > 0 for number in numbers) and len(set(numbers)) == len(numbers)
        for count, table in enumerate(duels, 1):
            self._add_table(Match(round=round, table=table.number if own_numbers else count), table)
        for table in tables:
            if len(table.seats) == 1:
                self._add_table(Match(round=round), table)

    def _add_table(self, match: Match, table: RecordedTable) -> None:
        self.matches.append(match)
        members = [self.members[seat.player] for seat in table.seats]
        lines = [
            Participant(match=match, entry=member.entry, position=position, side=seat.side or "")
            for position, (member, seat) in enumerate(zip(members, table.seats, strict=True))
        ]
        self.lines += lines
        if not table.finished:
            return
        match.status, match.evidence, match.in_order = Match.Status.CONFIRMED, Evidence.CONFIRMED, False
        rows = rules.participants_of(table, self.scoring)
        for line, row in zip(lines, rows, strict=True):
            line.wins, line.draws, line.points = row.wins, row.draws, row.points
            line.losses = self.scoring.games_to_win if table.double_loss else sum(each.wins for each in rows) - row.wins
        score = Score(tuple(row.wins for row in rows), rows[0].draws)
        # A score that no match can have counts in the standings as recorded, and stands for no games.
        if len(rows) == 1 or sum(score.wins) + score.draws > MOST_GAMES:
            return
        for game in games_for(match, score, [member.entry_id for member in members]):
            if table.intentional_draw:
                game.kind = Game.Kind.INTENTIONAL_DRAW
            elif table.two_for_one:
                game.kind = Game.Kind.CONCEDED
            self.games.append(game)
            self.seats += [
                Seat(game=game, member=member, number=line.position, side=line.side)
                for member, line in zip(members, lines, strict=True)
            ]

    def store(self) -> None:
        Match.objects.bulk_create(self.matches)
        Participant.objects.bulk_create(self.lines)
        Game.objects.bulk_create(self.games)
        Seat.objects.bulk_create(self.seats)
