"""Making an import take effect: its staged rows move into the event, and the rows that it keeps are corrected."""

from collections import Counter
from collections.abc import Sequence
from copy import copy

import msgspec

from tournaments.events.exporting.fields import ADJUSTMENT_FIELDS, SEAT_FIELDS
from tournaments.events.importing.storing.bulk_rows import BATCH, update_rows
from tournaments.events.importing.storing.deck_changes import DeckChanges
from tournaments.events.importing.storing.differences import Difference
from tournaments.events.importing.storing.stage_rows import StagedRows, published_line
from tournaments.events.models import (
    Adjustment,
    Announcement,
    Answer,
    Entry,
    Event,
    Match,
    Penalty,
    Question,
    Round,
    Stage,
    Upload,
)
from tournaments.events.queries.standings import adjustments_in
from tournaments.events.services.logs.log_uploads import check_upload
from tournaments.files.events import archive
from tournaments.jobs import wake
from tournaments.jobs.pacing import batches


def _match_of(entry_id: int, round_number: int) -> Match | None:
    return Match.objects.filter(participants__entry=entry_id, round__number=round_number).first()


class Changes:
    """Working them out only reads, so that can be done before the lock is taken. `earlier` is the event to update."""

    def __init__(self, earlier: Event | None, staged: StagedRows, found: Difference) -> None:
        self.staged, self.given, self.found = staged, staged.given, found
        self.entries, self.members = staged.entries, staged.members
        self.changed_entries: list[Entry] = []
        self.moved: list[Match] = []
        self.retimed: list[Match] = []
        self.papers: list[tuple[Match, archive.Match]] = []
        self._compare_entries()
        known = {entry.pk for entry in found.entries if entry}
        people = (pair for pair in zip(self.members, self.given.members, strict=True) if pair[0].entry_id in known)
        self.decks = DeckChanges(earlier or staged.scratch, ((x, deck) for x, part in people for deck in part.decks))
        stored = Match.objects.filter(round__event=earlier).order_by().in_bulk() if earlier else {}
        rounds = self.given.rounds
        for (number, place), pk in found.kept.items():
            if pk in stored:
                self._compare_match(stored[pk], rounds[number - 1].matches[place])

    def _compare_entries(self) -> None:
        for stored, part in zip(self.found.entries, self.given.entries, strict=True):
            if stored is None:
                continue
            # No file lifts a judge's ruling.
            status = stored.status if stored.status == Entry.Status.DISQUALIFIED else part.status
            told = part.name, status, part.tiebreak, published_line(part)
            if (stored.name, stored.status, stored.tiebreak, stored.published) != told:
                stored.name, stored.status, stored.tiebreak, stored.published = told
                self.changed_entries.append(stored)

    def _compare_match(self, match: Match, part: archive.Match) -> None:
        if (match.table, match.slot) != (part.table, part.slot):
            match.table, match.slot = part.table, part.slot
            self.moved.append(match)
        # A file with no times, as most are, takes none away.
        old = match.deadline, match.agreed_time
        match.deadline = part.deadline or match.deadline
        if part.agreed_time:
            match.agreed_time, match.agreed_by_id = part.agreed_time, self.staged.entry_id(part.agreed_by)
        if old != (match.deadline, match.agreed_time):
            self.retimed.append(match)
        if match.pk in self.found.outrun:
            part = msgspec.structs.replace(part, swaps=[], cases=[])
        if any(new(match, part) for new in (self.staged.new_logs, self.staged.new_swaps, self.staged.new_cases)):
            self.papers.append((match, part))

    def store(self, event: Event, stages: Sequence[Stage]) -> None:
        """`stages` are unsaved. The caller holds the event's lock."""
        self.event = event
        served = Penalty.objects.filter(entry__event=event).exclude(match=None)
        served_in = list(served.values_list("pk", "entry", "match__round__number"))
        self._remove_stale()
        update_rows(Entry, self.changed_entries, ["name", "status", "tiebreak", "published"])
        self.staged.scratch.entries.update(event=event)
        self.decks.store()
        # Two tables may have changed places, and a round cannot hold a number twice even for a moment.
        for batch in batches(self.moved, BATCH):
            Match.objects.filter(pk__in=[match.pk for match in batch]).update(table=None)
        for batch in batches(self.retimed, BATCH):
            Match.objects.filter(pk__in=[match.pk for match in batch]).update(deadline=None)
        corrected = list({*self.moved, *self.retimed})
        update_rows(Match, corrected, ["table", "slot", "deadline", "agreed_time", "agreed_by"])
        event.rounds.filter(number__gt=len(self.given.rounds)).delete()
        rounds, staged = {each.number: each for each in event.rounds.all()}, iter(self.staged.rounds)
        for new, part in zip(stages, self.given.stages, strict=True):
            stage = self._stage(new, part)
            for each, filled in zip(part.rounds, staged, strict=False):
                self._round(rounds.get(filled.number), filled, stage, each)
        event.stages.filter(number__gt=len(stages)).delete()
        for match, papers in self.papers:
            self.staged.add_papers(match, papers)
            Match.objects.filter(pk=match.pk).update()
        # A loss whose match was replaced must not fall due again.
        for pk, entry_id, number in served_in:
            Penalty.objects.filter(pk=pk, match=None).update(match=_match_of(entry_id, number))
        self._notes()
        self._answers()
        self._seats_and_adjustments()
        seen = self.given.round_taken_back
        Event.objects.filter(pk=event.pk, round_taken_back__lt=seen).update(round_taken_back=seen)
        for upload_id in self.staged.uploads:
            wake(check_upload, upload_id)

    def _remove_stale(self) -> None:
        for ids in batches(self.found.stale_matches, BATCH):
            Match.objects.filter(pk__in=ids).update(round=self.staged.bin, table=None)
        if self.found.stale_matches:
            Upload.objects.filter(match__round=self.staged.bin).update(claim=None)
            Penalty.objects.filter(match__round=self.staged.bin).update(match=None)
        for gone in batches(self.found.stale_entries, BATCH):
            Entry.objects.filter(pk__in=[entry.pk for entry in gone]).delete()

    def _stage(self, new: Stage, part: archive.Stage) -> Stage:
        stage = self.event.stages.filter(number=new.number).first() or copy(new)
        stage.event, stage.best_of, stage.third_place = self.event, new.best_of, new.third_place
        stage.kind, stage.planned_rounds = new.kind, new.planned_rounds or stage.planned_rounds
        stage.seeds = [self.entries[index].pk for index in part.seeds]
        stage.places = [self.entries[index].pk for index in part.places]
        stage.save()
        return stage

    def _round(self, stored: Round | None, filled: Round, stage: Stage, part: archive.Round) -> None:
        round = stored or filled
        round.event, round.stage, round.version = self.event, stage, round.version + bool(stored)
        round.published = round.published or (self.staged.now if part.published else None)
        round.seed = round.seed if part.seed is None else part.seed
        if part.deadline:
            round.deadline, round.clock_ends, round.clock_left = part.deadline, None, None
        round.save()
        if stored:
            filled.matches.update(round=stored)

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

    def _seats_and_adjustments(self) -> None:
        """A file that has none, as most are, takes none away."""
        seated, adjustments = [], []
        known = Counter(adjustments_in(self.event).values_list("entry", *ADJUSTMENT_FIELDS))
        for entry, part in zip(self.entries, self.given.entries, strict=True):
            if part.pod:
                seated.append(Entry(pk=entry.pk, pod=part.pod, seat=part.seat))
            for each in part.adjustments:
                known[key := (entry.pk, each.points, each.reason, each.round_number)] -= 1
                if known[key] < 0:
                    adjustments.append(Adjustment(entry_id=entry.pk, **msgspec.structs.asdict(each)))
        Entry.objects.bulk_update(seated, SEAT_FIELDS, BATCH)
        Adjustment.objects.bulk_create(adjustments, BATCH)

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
