"""An event as one person may see it. Every export is made from this, so its secrets are kept in one place."""

from collections import defaultdict

from django.db.models import QuerySet

from tournaments.events.access import Actor
from tournaments.events.exporting.fields import (
    ADJUSTMENT_FIELDS,
    DESK_FIELDS,
    EVENT_FIELDS,
    SEAT_FIELDS,
    STAGE_FIELDS,
    source_from,
    values_of,
)
from tournaments.events.models import (
    Answer,
    Case,
    Event,
    Game,
    Match,
    Member,
    Participant,
    Penalty,
    Registration,
    SideboardSwap,
    Stage,
    Upload,
)
from tournaments.events.queries.published import published_of
from tournaments.events.queries.standings import adjustments_in
from tournaments.files.events import archive
from tournaments.files.events.archive import CARDS_FILE, Archive
from tournaments.jobs.pacing import snapshot
from tournaments.play.models import GameLog

LOG_SUFFIXES = {"log": "jsonl", "replay": "json.gz", "text": "txt"}


def build_archive(event: Event, actor: Actor, *, attachments: bool = False) -> Archive:
    """`attachments` adds the logs, the swaps, the card set, the answers and what judges have noted."""
    with snapshot():
        return _ArchiveBuilder(Event.objects.get(pk=event.pk), actor, attachments).pack()


def log_name(round_number: int, table: int | None, game_number: int) -> str:
    return f"round{round_number}-table{table}-game{game_number}"


class _ArchiveBuilder:
    def __init__(self, event: Event, actor: Actor, attachments: bool) -> None:
        self.event, self.actor, self.attachments = event, actor, attachments
        self.entries = list(event.entries.all())
        self.members = list(Member.objects.filter(entry__event=event).order_by("entry", "pk"))
        self.questions = list(event.questions.all())
        self.entry_at = {entry.pk: index for index, entry in enumerate(self.entries)}
        self.member_at = {member.pk: index for index, member in enumerate(self.members)}
        self.files: dict[str, bytes] = {}

    def pack(self) -> Archive:
        event = self.event
        if self.attachments and event.card_set:
            self.files[CARDS_FILE] = bytes(event.card_set.content.content)
        return Archive(
            topcut_archive=archive.VERSION,
            source=event.source or source_from(f"{event.slug} {event.created.isoformat()}"),
            settings=values_of(event, EVENT_FIELDS),
            entries=self._entries(),
            stages=[self._stage(stage) for stage in event.stages.all()],
            penalties=self._penalties() if self.attachments and self.actor.judges else [],
            announcements=list(event.announcements.order_by("pk").values_list("text", flat=True)),
            questions=[
                archive.Question(**values_of(each, ("label", "required", "shown_to"))) for each in self.questions
            ],
            round_taken_back=event.round_taken_back,
            files=self.files,
        )

    def _entries(self) -> list[archive.Entry]:
        members = {member.pk: archive.Member(member.name) for member in self.members}
        shown = {member.pk for member in self.members if self.actor.may_see_list_of(self.event, member)}
        registrations = Registration.objects.filter(member__entry__event=self.event).select_related("decklist")
        if not self.actor.is_staff:
            registrations = registrations.played() | registrations.filter(member=self.actor.member)
        for each in registrations.order_by("side", "from_round") if shown else ():
            if each.member_id in shown:
                listed = values_of(each.decklist, ("cards", "text")) if each.decklist else {}
                # What a player typed may hold notes that were meant for nobody else.
                if listed and not self.actor.is_staff:
                    del listed["text"]
                told = values_of(each, ("side", "from_round", "archetype"))
                members[each.member_id].decks.append(archive.Registration(**told, **listed))
        if self.attachments and self.actor.is_staff:
            self._add_answers(members)
        names = ("name", "tiebreak", "status", *SEAT_FIELDS, *(DESK_FIELDS if self.actor.is_staff else ()))
        entries = [
            archive.Entry(members=[], published=published_of(entry), **values_of(entry, names))
            for entry in self.entries
        ]
        for member in self.members:
            entries[self.entry_at[member.entry_id]].members.append(members[member.pk])
        for adjustment in adjustments_in(self.event):
            packed = archive.Adjustment(**values_of(adjustment, ADJUSTMENT_FIELDS))
            entries[self.entry_at[adjustment.entry_id]].adjustments.append(packed)
        return entries

    def _add_answers(self, members: dict[int, archive.Member]) -> None:
        places = {question.pk: place for place, question in enumerate(self.questions)}
        for answer in Answer.objects.filter(question__event=self.event):
            member = members[answer.member_id]
            member.answers = member.answers or [""] * len(places)
            member.answers[places[answer.question_id]] = answer.text

    def _stage(self, stage: Stage) -> archive.Stage:
        rounds = stage.rounds.all() if self.actor.is_staff else stage.rounds.published()
        packed = {
            each.pk: archive.Round([], bool(each.published), each.seed if self.actor.is_staff else None, each.deadline)
            for each in rounds
        }
        stored = Match.objects.filter(round__in=list(packed))
        names = ("table", "slot", "status", "in_order", "why", "by_hand", "extension", "deadline")
        matches = {}
        for row in stored.values("pk", "round", "chooser", "reporter", "dispute", "agreed_time", "agreed_by", *names):
            match = matches[row["pk"]] = archive.Match([], **{name: row[name] for name in names})
            match.chooser, match.reporter = self.entry_at.get(row["chooser"]), self.entry_at.get(row["reporter"])
            match.dispute = row["dispute"] * self.actor.is_staff
            if self.actor.is_staff:
                match.agreed_time, match.agreed_by = row["agreed_time"], self.entry_at.get(row["agreed_by"])
            packed[row["round"]].matches.append(match)
        scored = ("side", "wins", "losses", "draws", "points", "place")
        for line in Participant.objects.filter(match__in=stored).values_list("match", "entry", *scored):
            matches[line[0]].lines.append(archive.Line(self.entry_at[line[1]], *line[2:]))
        games = Game.objects.filter(match__in=stored)
        for match_id, winner, kind, starter in games.values_list("match", "winner", "kind", "starter"):
            matches[match_id].games.append(archive.Game(self.entry_at.get(winner), kind, self.entry_at.get(starter)))
        if self.attachments:
            self._add_papers(stored, matches)
        # A round robin's seeds are drawn with its first draft, and may name somebody who has been removed since.
        seeds, places = (
            [self.entry_at[pk] for pk in ids if pk in self.entry_at] for ids in (stage.seeds, stage.places)
        )
        return archive.Stage(values_of(stage, STAGE_FIELDS), list(packed.values()), seeds, places)

    def _may_see_secrets(self, match: Match, packed: archive.Match) -> bool:
        match.round.event = self.event
        return self.actor.may_see_secrets_of(match, [self.entries[line.entry].pk for line in packed.lines])

    def _add_papers(self, stored: QuerySet[Match], matches: dict[int, archive.Match]) -> None:
        for swap in SideboardSwap.objects.filter(match__in=stored).select_related("match__round", "decklist"):
            if self._may_see_secrets(swap.match, packed := matches[swap.match_id]):
                packed.swaps.append(archive.Swap(self.member_at[swap.member_id], swap.game_number, swap.decklist.cards))
        uses: defaultdict[str, int] = defaultdict(int)
        uploads = Upload.objects.filter(match__in=stored).select_related("match__round", "log")
        for upload in uploads.defer(
            "log__followed", "log__recorded", "log__narration", "log__facts", "log__setup"
        ).iterator(200):
            if self._may_see_secrets(upload.match, packed := matches[upload.match_id]):
                stem = log_name(upload.match.round.number, upload.match.table, upload.game_number)
                uses[stem] += 1
                name = f"logs/{stem}{f'-{uses[stem]}' * (uses[stem] > 1)}.{LOG_SUFFIXES[upload.log.kind]}"
                self.files[name] = bytes(upload.log.content)
                seated = {line.entry for line in packed.lines}
                sender = self.entry_at.get(upload.sender_id or 0)
                packed.logs.append(
                    archive.Log(
                        name,
                        sender=sender if sender in seated else None,
                        seating=[self.member_at[pk] for pk in upload.seating],
                        simulated=upload.log.source == GameLog.Source.SIMULATION,
                        link=upload.link if upload.link.startswith(("http://", "https://")) else "",
                        partial=upload.log.is_record,
                        **values_of(upload, ("game_number", "accepted")),
                    )
                )
        for case in Case.objects.filter(match__in=stored, upload=None) if self.actor.judges else ():
            told = values_of(case, ("kind", "text", "judge", "ruling"))
            raised_by = self.entry_at.get(case.raised_by_id or 0)
            packed = matches[case.match_id]
            raised_by = raised_by if any(line.entry == raised_by for line in packed.lines) else None
            packed.cases.append(archive.Case(raised_by=raised_by, closed=bool(case.closed), **told))

    def _penalties(self) -> list[archive.Penalty]:
        return [
            archive.Penalty(
                self.entry_at[each.entry_id],
                served_in=each.match.round.number if each.match else None,
                **values_of(each, ("level", "round_number", "infraction", "note", "judge")),
            )
            for each in Penalty.objects.filter(entry__event=self.event).select_related("match__round")
        ]
