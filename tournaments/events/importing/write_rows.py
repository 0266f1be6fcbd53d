"""Writing an archive's rows into an event, in a handful of queries. Callers hold the event's lock."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import TypeVar

import msgspec
from django.db.models import Model, QuerySet
from django.utils import timezone

from tournaments.cards.decklists import tidy
from tournaments.cards.models import Decklist
from tournaments.events.exporting.fields import DESK_FIELDS
from tournaments.events.importing.differences import Difference
from tournaments.events.models import (
    Announcement,
    Answer,
    Case,
    Entry,
    Event,
    Evidence,
    Game,
    Match,
    Member,
    Participant,
    Penalty,
    Question,
    Registration,
    Round,
    Seat,
    SideboardSwap,
    Stage,
    Upload,
)
from tournaments.events.services.logs.log_review import review_logs
from tournaments.events.services.logs.log_uploads import check_upload
from tournaments.files.events import archive
from tournaments.files.events.archive import Archive
from tournaments.jobs import wake
from tournaments.play.models import GameLog

Row = TypeVar("Row", bound=Model)
BATCH = 500
EVIDENCE = {"open": Evidence.NONE, "confirmed": Evidence.CONFIRMED}


def _in_batches(rows: QuerySet[Row], ids: Iterable[int]) -> Iterable[QuerySet[Row]]:
    waiting = iter(ids)
    while batch := list(islice(waiting, BATCH)):
        yield rows.filter(pk__in=batch)


def _match_of(entry_id: int, round_number: int) -> Match | None:
    return Match.objects.filter(participants__entry=entry_id, round__number=round_number).first()


def register(event: Event, decks: Iterable[tuple[Member, archive.Registration]]) -> int:
    """Returns how many changed. A bare archetype never takes the place of a list."""
    stored = Registration.objects.filter(member__entry__event=event).select_related("decklist")
    known = {(each.member_id, each.side, each.from_round): each for each in stored}
    new, replaced = [], []
    for member, deck in decks:
        old = known.get((member.pk, deck.side, deck.from_round))
        listed = event.rulebook.new_decklist(deck.cards, deck.text) if deck.cards else None
        archetype = (listed and listed.archetype) or deck.archetype or (old.archetype if old and listed else "")
        if old and old.decklist and (listed is None or tidy(old.decklist.cards) == listed.cards):
            listed = old.decklist
            archetype = listed.archetype or archetype or old.archetype
        if old is None or (old.decklist, old.archetype) != (listed, archetype):
            replaced += [old.pk] if old else []
            new.append(
                Registration(
                    member=member, side=deck.side, from_round=deck.from_round, decklist=listed, archetype=archetype
                )
            )
    for batch in _in_batches(Registration.objects.all(), replaced):
        batch.delete()
    Decklist.objects.bulk_create((each.decklist for each in new if each.decklist and not each.decklist.pk), BATCH)
    Registration.objects.bulk_create(new, BATCH)
    changed = {each.member.entry_id for each in new}
    logged = Participant.objects.filter(match__round__event=event, match__uploads__isnull=False)
    for match_id in {match_id for match_id, entry_id in logged.values_list("match", "entry") if entry_id in changed}:
        review_logs(Match.objects.get(pk=match_id))
    return len(new)


class Store:
    def __init__(self, event: Event, given: Archive, found: Difference) -> None:
        self.event, self.given, self.found = event, given, found
        self.entries: list[Entry] = []
        self.teams: list[list[Member]] = []
        self.members: list[Member] = []
        self.now = timezone.now()

    def everything(self, stages: Sequence[Stage]) -> None:
        """`stages` are unsaved."""
        served = Penalty.objects.filter(entry__event=self.event).exclude(match=None)
        served_in = list(served.values_list("pk", "entry", "match__round__number"))
        for batch in _in_batches(Match.objects.all(), self.found.stale_matches):
            batch.delete()
        for gone in _in_batches(Entry.objects.all(), (entry.pk for entry in self.found.stale_entries)):
            gone.delete()
        self._entries()
        decks = zip(self.members, self.given.members, strict=True)
        register(self.event, ((member, deck) for member, part in decks for deck in part.decks))
        self.event.rounds.filter(number__gt=len(self.given.rounds)).delete()
        rounds = {each.number: each for each in self.event.rounds.all()}
        number = 0
        for new, part in zip(stages, self.given.stages, strict=True):
            stage = self._stage(new, part)
            for each in part.rounds:
                number += 1
                self._round(rounds.get(number) or Round(event=self.event, number=number), stage, each)
        self.event.stages.filter(number__gt=len(stages)).delete()
        # A loss whose match was replaced must not fall due again.
        for pk, entry_id, number in served_in:
            Penalty.objects.filter(pk=pk, match=None).update(match=_match_of(entry_id, number))
        self._notes()
        self._answers()
        seen = self.given.round_taken_back
        Event.objects.filter(pk=self.event.pk, round_taken_back__lt=seen).update(round_taken_back=seen)

    def _entry(self, index: int | None) -> Entry | None:
        return None if index is None else self.entries[index]

    def _entries(self) -> None:
        changed = []
        for stored, part in zip(self.found.entries, self.given.entries, strict=True):
            published = msgspec.json.decode(msgspec.json.encode(part.published))
            if stored is None:
                details = {name: getattr(part, name) for name in ("name", "status", "tiebreak", *DESK_FIELDS)}
                stored = Entry(event=self.event, published=published, **details)
            else:
                # No file lifts a judge's ruling.
                status = stored.status if stored.status == Entry.Status.DISQUALIFIED else part.status
                told = part.name, status, part.tiebreak, published
                if (stored.name, stored.status, stored.tiebreak, stored.published) != told:
                    stored.name, stored.status, stored.tiebreak, stored.published = told
                    changed.append(stored)
            self.entries.append(stored)
        Entry.objects.bulk_update(changed, ["name", "status", "tiebreak", "published"], BATCH)
        new = [(entry, part) for entry, part in zip(self.entries, self.given.entries, strict=True) if not entry.pk]
        Entry.objects.bulk_create((entry for entry, _ in new), BATCH)
        Member.objects.bulk_create(
            (Member(entry=entry, name=each.name) for entry, part in new for each in part.members), BATCH
        )
        teams: dict[int, list[Member]] = {entry.pk: [] for entry in self.entries}
        for member in Member.objects.filter(entry__event=self.event):
            teams[member.entry_id].append(member)
        self.teams = list(teams.values())
        self.members = [member for team in self.teams for member in team]

    def _stage(self, new: Stage, part: archive.Stage) -> Stage:
        stage = self.event.stages.filter(number=new.number).first() or new
        stage.event, stage.best_of, stage.third_place = self.event, new.best_of, new.third_place
        stage.kind, stage.planned_rounds = new.kind, new.planned_rounds or stage.planned_rounds
        stage.seeds = [self.entries[index].pk for index in part.seeds]
        stage.places = [self.entries[index].pk for index in part.places]
        stage.save()
        return stage

    def _round(self, round: Round, stage: Stage, part: archive.Round) -> None:
        round.stage, round.version = stage, round.version + bool(round.pk)
        round.published = round.published or (self.now if part.published else None)
        round.seed = round.seed if part.seed is None else part.seed
        if part.deadline:
            round.deadline, round.clock_ends, round.clock_left = part.deadline, None, None
        round.save()
        stored = round.matches.in_bulk()
        matches, moved, retimed, new = [], [], [], []
        for place, each in enumerate(part.matches):
            if (match := stored.get(self.found.kept.get((round.number, place)))) is None:
                new.append((match := self._match(round, each), each))
            elif (match.table, match.slot) != (each.table, each.slot):
                match.table, match.slot = each.table, each.slot
                moved.append(match)
            if match.pk and self._retime(match, each):
                retimed.append(match)
            matches.append(match)
        # Two tables may have changed places, and a round cannot hold a number twice even for a moment.
        for batch in _in_batches(Match.objects.all(), (match.pk for match in moved)):
            batch.update(table=None)
        Match.objects.bulk_update(moved, ["table", "slot"], BATCH)
        Match.objects.bulk_update(retimed, ["deadline", "agreed_time", "agreed_by"], BATCH)
        Match.objects.bulk_create((match for match, _ in new), BATCH)
        self._results(new, double_sided=bool(self.event.sides) and stage.best_of == 2)
        for match, each in zip(matches, part.matches, strict=True):
            if (each.swaps or each.logs or each.cases) and match.pk not in self.found.outrun:
                self._papers(match, each)

    def _retime(self, match: Match, part: archive.Match) -> bool:
        """Whether that changed it. A file with no times, as most are, takes none away."""
        old = match.deadline, match.agreed_time
        match.deadline = part.deadline or match.deadline
        if part.agreed_time:
            match.agreed_time, match.agreed_by = part.agreed_time, self._entry(part.agreed_by)
        return old != (match.deadline, match.agreed_time)

    def _match(self, round: Round, part: archive.Match) -> Match:
        copied = ("table", "slot", "status", "in_order", "why", "by_hand", "extension", "dispute", "deadline")
        return Match(
            round=round,
            evidence=EVIDENCE.get(part.status, Evidence.REPORTED),
            chooser=self._entry(part.chooser),
            agreed_time=part.agreed_time,
            agreed_by=self._entry(part.agreed_by),
            reporter=self._entry(part.reporter),
            reported=None if part.status == "open" else self.now,
            **{name: getattr(part, name) for name in copied},
        )

    def _results(self, new: list[tuple[Match, archive.Match]], double_sided: bool) -> None:
        lines, games, seated = [], [], []
        for match, part in new:
            for position, line in enumerate(part.lines):
                scored = {name: getattr(line, name) for name in ("side", "wins", "losses", "draws", "points")}
                lines.append(
                    Participant(match_id=match.pk, entry_id=self.entries[line.entry].pk, position=position, **scored)
                )
            for number, game in enumerate(part.games, 1):
                winner, starter = self._entry(game.winner), self._entry(game.starter)
                games.append(Game(match_id=match.pk, number=number, kind=game.kind, winner=winner, starter=starter))
                seated.append(part)
        Participant.objects.bulk_create(lines, BATCH)
        Game.objects.bulk_create(games, BATCH)
        seats = [self._seats(game, part, double_sided) for game, part in zip(games, seated, strict=True)]
        Seat.objects.bulk_create((seat for table in seats for seat in table), BATCH)

    def _seats(self, game: Game, match: archive.Match, double_sided: bool) -> list[Seat]:
        sides = [line.side for line in match.lines]
        # A bare split of a double-sided match does not say on which side each player won.
        if double_sided and (match.in_order or len({each.winner for each in match.games}) < 2):
            sides = [self.event.sides[(position + game.number - 1) % 2] for position in (0, 1)]
        teams = [self.teams[line.entry] for line in match.lines]
        order = [(member, side) for row in zip(*teams, strict=True) for member, side in zip(row, sides, strict=True)]
        return [Seat(game_id=game.pk, member_id=each.pk, number=n, side=side) for n, (each, side) in enumerate(order)]

    def _papers(self, match: Match, part: archive.Match) -> None:
        """Swaps, cases and logs. A log arrives unchecked, as an upload, whatever it was where it came from."""
        for swap in part.swaps:
            member, listed = self.members[swap.member], match.swaps.select_related("decklist")
            old = listed.filter(member=member, game_number=swap.game_number).first()
            if old is None or old.decklist.cards != tidy(swap.cards):
                stored = {"decklist": self.event.rulebook.store_decklist(swap.cards)}
                SideboardSwap.objects.update_or_create(stored, match=match, member=member, game_number=swap.game_number)
        if not match.cases.filter(upload=None).exists():
            for case in part.cases:
                told = {name: getattr(case, name) for name in ("kind", "text", "judge", "ruling")}
                closed = self.now if case.closed else None
                Case.objects.create(match=match, raised_by=self._entry(case.raised_by), closed=closed, **told)
        known = {
            (number, bytes(content)) for number, content in match.uploads.values_list("game_number", "log__content")
        }
        for log in part.logs:
            if (log.game_number, content := self.given.files[log.file]) not in known:
                source = GameLog.Source.SIMULATION if log.simulated else GameLog.Source.UPLOAD
                upload = Upload.objects.create(
                    match=match,
                    log=GameLog.objects.create(content=content, source=source),
                    sender=self._entry(log.sender),
                    seating=[self.members[index].pk for index in log.seating],
                    **{name: getattr(log, name) for name in ("game_number", "partial", "link", "accepted")},
                )
                wake(check_upload, upload.pk)
        review_logs(match)

    def _answers(self) -> None:
        """A question that is here already stays as it is, and takes no answer that was given for fewer eyes."""
        known = {each.label.casefold(): each for each in self.event.questions.all()}
        answers = []
        for place, part in enumerate(self.given.questions):
            question = known.get(part.label.casefold()) or Question.objects.create(
                event=self.event, label=part.label, required=part.required, shown_to=part.shown_to
            )
            if question.shown_to in (part.shown_to, Question.ShownTo.STAFF):
                answers += [
                    Answer(question=question, member=member, text=each.answers[place])
                    for member, each in zip(self.members, self.given.members, strict=True)
                    if any(each.answers[place : place + 1])
                ]
        Answer.objects.bulk_create(
            answers, BATCH, update_conflicts=True, update_fields=["text"], unique_fields=["member", "question"]
        )

    def _notes(self) -> None:
        known = set(self.event.announcements.values_list("text", flat=True))
        texts = [text for text in self.given.announcements if text not in known]
        Announcement.objects.bulk_create(Announcement(event=self.event, text=text) for text in texts)
        names = ("level", "round_number", "infraction", "note", "judge")
        given = set(Penalty.objects.filter(entry__event=self.event).values_list("entry", *names))
        for penalty in self.given.penalties:
            entry, told = self.entries[penalty.entry], {name: getattr(penalty, name) for name in names}
            if (entry.pk, *told.values()) not in given:
                Penalty.objects.create(entry=entry, match=_match_of(entry.pk, penalty.served_in or 0), **told)
