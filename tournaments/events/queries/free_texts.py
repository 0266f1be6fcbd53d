"""The places in an event where people type what they like, and so may name somebody."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import QuerySet

from tournaments.events.models import (
    Adjustment,
    Announcement,
    Answer,
    AuditEntry,
    Case,
    Event,
    FlaggedText,
    Match,
    Penalty,
    Question,
    Upload,
)
from tournaments.events.queries.audit import typed_in


@dataclass(frozen=True)
class Place:
    """One column of free text."""

    title: str
    model: Any
    event_path: str
    field: str

    def rows(self, event: Event) -> QuerySet[Any]:
        rows: QuerySet[Any] = self.model.objects.filter(**{self.event_path: event.pk})
        return rows

    def texts(self, row: Any) -> list[str]:
        return [getattr(row, self.field)]

    def store(self, row: Any, texts: list[str]) -> None:
        longest = self.model._meta.get_field(self.field).max_length
        self.model.objects.filter(pk=row.pk).update(**{self.field: texts[0][:longest]})


class AuditTrailPlace(Place):
    """A line of the audit trail holds any number of texts."""

    def texts(self, row: AuditEntry) -> list[str]:
        return [detail["typed"] for detail in typed_in(row)]

    def store(self, row: AuditEntry, texts: list[str]) -> None:
        for detail, text in zip(typed_in(row), texts, strict=True):
            detail["typed"] = text
        row.save()


# `FlaggedText.place` stores these keys.
PLACES = {
    "description": Place("The event's description", Event, "pk", "description"),
    "venue": Place("The event's venue", Event, "pk", "venue"),
    "prizes": Place("The event's prizes", Event, "pk", "prizes"),
    "contact": Place("The event's contact", Event, "pk", "contact"),
    "adjustment": Place("The reason for an adjustment of points", Adjustment, "entry__event", "reason"),
    "announcement": Place("An announcement", Announcement, "event", "text"),
    "question": Place("A sign-up question", Question, "event", "label"),
    "answer": Place("An answer to a sign-up question", Answer, "question__event", "text"),
    "case": Place("A call for a judge, or a dispute", Case, "match__round__event", "text"),
    "ruling": Place("A ruling", Case, "match__round__event", "ruling"),
    "dispute": Place("The reason for a dispute", Match, "round__event", "dispute"),
    "log": Place("A remark on a log", Upload, "match__round__event", "explanation"),
    "infraction": Place("The reason for a penalty", Penalty, "entry__event", "infraction"),
    "note": Place("A judge's note", Penalty, "entry__event", "note"),
    "audit": AuditTrailPlace("A line of the audit trail", AuditEntry, "event", "details"),
}


class Flagged(NamedTuple):
    flag: FlaggedText
    title: str
    texts: list[str]


def flagged_texts(event: Event) -> Iterator[Flagged]:
    """A text that was deleted after it was flagged has no texts."""
    for flag in event.flagged_texts.all():
        place = PLACES[flag.place]
        row = place.rows(event).filter(pk=flag.row).first()
        yield Flagged(flag, place.title, place.texts(row) if row else [])
