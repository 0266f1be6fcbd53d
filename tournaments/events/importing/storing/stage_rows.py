"""Writing the players and matches that are new in an archive into a scratch event, a few at a time."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from datetime import datetime
from operator import attrgetter

import msgspec
from django.db import connection
from django.db.models import Max
from django.utils import timezone

from tournaments.cards.decklists import tidy
from tournaments.events.exporting.fields import DESK_FIELDS
from tournaments.events.importing.storing.bulk_rows import insert_rows
from tournaments.events.importing.storing.deck_changes import DeckChanges
from tournaments.events.importing.storing.differences import Difference
from tournaments.events.models import (
    Case,
    Entry,
    Event,
    Evidence,
    Game,
    Match,
    Member,
    Participant,
    Round,
    Seat,
    SideboardSwap,
    Stage,
    Upload,
)
from tournaments.events.services.logs.log_review import review_logs
from tournaments.events.services.setup.scratch_events import writing_to
from tournaments.files.events import archive
from tournaments.files.events.archive import Archive
from tournaments.jobs import progress
from tournaments.jobs.pacing import batches
from tournaments.play.models import GameLog

# What one transaction writes, in about a hundredth of a second.
MATCHES_AT_ONCE = 80
ENTRIES_AT_ONCE = 60
EVIDENCE = {"open": Evidence.NONE, "confirmed": Evidence.CONFIRMED}
AS_GIVEN = ("table", "slot", "status", "in_order", "why", "by_hand", "extension", "dispute")
SCORED = ("side", "wins", "losses", "draws", "points", "place")
_as_given, _scored = attrgetter(*AS_GIVEN), attrgetter(*SCORED)


def published_line(part: archive.Entry) -> object:
    return msgspec.json.decode(msgspec.json.encode(part.published))


def _stored(moment: datetime) -> object:
    return connection.ops.adapt_datetimefield_value(moment)


class StagedRows:
    """Its lists go by the archive's order, and hold the rows that the event has already beside the new ones."""

    def __init__(self, scratch: Event, given: Archive, found: Difference, stages: Sequence[Stage]) -> None:
        self.scratch, self.given, self.found, self.now = scratch, given, found, timezone.now()
        self._stored_now = _stored(self.now)
        self.entries: list[Entry] = []
        self.teams: list[list[Member]] = []
        self.rounds: list[Round] = []
        self.uploads: list[int] = []
        self._add_entries()
        self.members = [member for team in self.teams for member in team]
        self._add_rounds(stages)
        new = [
            [each for place, each in enumerate(part.matches) if (number, place) not in found.kept]
            for number, part in enumerate(given.rounds, 1)
        ]
        pieces = [
            (round, batch)
            for round, matches in zip(self.rounds, new, strict=True)
            for batch in batches(matches, MATCHES_AT_ONCE)
        ]
        for round, batch in progress.each(pieces, "Storing the matches"):
            self._add_matches(round, batch)

    def entry_id(self, index: int | None) -> int | None:
        return None if index is None else self.entries[index].id

    def _add_entries(self) -> None:
        teams: dict[int, list[Member]] = {}
        for ids in batches((entry.pk for entry in self.found.entries if entry), 500):
            for member in Member.objects.filter(entry__in=ids):
                teams.setdefault(member.entry_id, []).append(member)
        new = []
        for stored, part in zip(self.found.entries, self.given.entries, strict=True):
            details = {name: getattr(part, name) for name in ("name", "status", "tiebreak", *DESK_FIELDS)}
            entry = stored or Entry(event_id=self.scratch.pk, published=published_line(part), **details)
            team = teams[stored.pk] if stored else [Member(entry=entry, name=each.name) for each in part.members]
            self.entries.append(entry)
            self.teams.append(team)
            new += [] if stored else [(entry, team, part)]
        for batch in progress.each(list(batches(new, ENTRIES_AT_ONCE)), "Storing the players"):
            people = [pair for _, team, part in batch for pair in zip(team, part.members, strict=True)]
            with writing_to(self.scratch):
                Entry.objects.bulk_create(entry for entry, *_ in batch)
                Member.objects.bulk_create(member for member, _ in people)
            if decks := [(member, deck) for member, part in people for deck in part.decks]:
                changes = DeckChanges(self.scratch, decks)
                with writing_to(self.scratch):
                    changes.store()

    def _add_rounds(self, stages: Sequence[Stage]) -> None:
        """None is published, so no player's page shows its matches."""
        with writing_to(self.scratch):
            for unsaved, part in zip(stages, self.given.stages, strict=True):
                stage = copy(unsaved)
                stage.event = self.scratch
                stage.save()
                first = len(self.rounds) + 1
                self.rounds += [
                    Round(event=self.scratch, stage=stage, number=first + n) for n in range(len(part.rounds))
                ]
            # It takes the matches that the file replaces.
            self.bin = Round(event=self.scratch, stage=stage, number=0)
            Round.objects.bulk_create([*self.rounds, self.bin])

    def _add_matches(self, round: Round, parts: list[archive.Match]) -> None:
        names = ("round", *AS_GIVEN, "evidence", "chooser", "agreed_by", "reporter")
        rows = [self._match_row(round, part) for part in parts]
        double_sided = bool(self.scratch.sides) and round.stage.best_of == 2
        matches = Match.objects.filter(round=round)
        last = matches.aggregate(last=Max("pk", default=0))["last"]
        with writing_to(self.scratch):
            insert_rows(Match, (*names, "deadline", "agreed_time", "reported"), rows)
            ids = list(matches.filter(pk__gt=last).order_by("pk").values_list("pk", flat=True))
            new = list(zip(ids, parts, strict=True))
            insert_rows(Participant, ("match", "entry", "position", *SCORED), self._line_rows(new))
            insert_rows(Game, ("match", "number", "kind", "winner", "starter"), self._game_rows(new))
            games = Game.objects.filter(match__in=ids).order_by().values_list("pk", "match", "number")
            insert_rows(Seat, ("game", "member", "number", "side"), self._seat_rows(games, dict(new), double_sided))
        for pk, part in new:
            if part.swaps or part.logs or part.cases:
                with writing_to(self.scratch):
                    self.add_papers(Match.objects.get(pk=pk), part)

    def _match_row(self, round: Round, part: archive.Match) -> tuple[object, ...]:
        return (
            round.pk,
            *_as_given(part),
            int(EVIDENCE.get(part.status, Evidence.REPORTED)),
            *map(self.entry_id, (part.chooser, part.agreed_by, part.reporter)),
            *(moment and _stored(moment) for moment in (part.deadline, part.agreed_time)),
            None if part.status == "open" else self._stored_now,
        )

    def _line_rows(self, new: list[tuple[int, archive.Match]]) -> Iterator[tuple[object, ...]]:
        for pk, part in new:
            for position, line in enumerate(part.lines):
                yield pk, self.entry_id(line.entry), position, *_scored(line)

    def _game_rows(self, new: list[tuple[int, archive.Match]]) -> Iterator[tuple[object, ...]]:
        for pk, part in new:
            for number, game in enumerate(part.games, 1):
                yield pk, number, game.kind, self.entry_id(game.winner), self.entry_id(game.starter)

    def _seat_rows(
        self, games: Iterable[tuple[int, int, int]], parts: dict[int, archive.Match], double_sided: bool
    ) -> Iterator[tuple[object, ...]]:
        for game_id, match_id, number in games:
            match = parts[match_id]
            # A bare split of a double-sided match does not say on which side each player won.
            alternate = double_sided and (match.in_order or len({each.winner for each in match.games}) < 2)
            for position, line in enumerate(match.lines):
                side = self.scratch.sides[(position + number - 1) % 2] if alternate else line.side
                for place, member in enumerate(self.teams[line.entry]):
                    yield game_id, member.id, place * len(match.lines) + position, side

    def new_logs(self, match: Match, part: archive.Match) -> list[archive.Log]:
        stored = match.uploads.values_list("game_number", "log__content") if part.logs else ()
        known = {(number, bytes(content)) for number, content in stored}
        return [log for log in part.logs if (log.game_number, self.given.files[log.file]) not in known]

    def new_swaps(self, match: Match, part: archive.Match) -> list[archive.Swap]:
        stored = match.swaps.values_list("member", "game_number", "decklist__cards") if part.swaps else ()
        known = {(member, number): cards for member, number, cards in stored}
        return [x for x in part.swaps if known.get((self.members[x.member].pk, x.game_number)) != tidy(x.cards)]

    def new_cases(self, match: Match, part: archive.Match) -> list[archive.Case]:
        return [] if part.cases and match.cases.filter(upload=None).exists() else part.cases

    def add_papers(self, match: Match, part: archive.Match) -> None:
        """Swaps, cases and logs. A log arrives unchecked, as an upload, whatever it was where it came from."""
        for swap in (swaps := self.new_swaps(match, part)):
            stored, member = {"decklist": self.scratch.rulebook.store_decklist(swap.cards)}, self.members[swap.member]
            SideboardSwap.objects.update_or_create(stored, match=match, member=member, game_number=swap.game_number)
        for case in self.new_cases(match, part):
            told = {name: getattr(case, name) for name in ("kind", "text", "judge", "ruling")}
            closed = self.now if case.closed else None
            Case.objects.create(match=match, raised_by_id=self.entry_id(case.raised_by), closed=closed, **told)
        for log in self.new_logs(match, part):
            source = GameLog.Source.SIMULATION if log.simulated else GameLog.Source.UPLOAD
            upload = Upload.objects.create(
                match=match,
                log=GameLog.objects.create(content=self.given.files[log.file], source=source),
                sender_id=self.entry_id(log.sender),
                seating=[self.members[index].pk for index in log.seating],
                **{name: getattr(log, name) for name in ("game_number", "partial", "link", "accepted")},
            )
            self.uploads.append(upload.pk)
        if swaps:
            review_logs(match)
