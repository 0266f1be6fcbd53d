"""The audit trail's sentences: how their details are stored, and how they are read.

No name is stored in a sentence. It refers to people by id, and their names are looked up when it is read. So a
corrected spelling shows in every line, and a deleted account's name in none. A stored detail is one of these:

    "3"                                                   a plain value
    {"entry": 7}                                          a reference; also "member" and "account"
    {"typed": "Lunch", "about": None, "spelling": False}  free text, perhaps about one entry or member
    {"action": "{} won", "details": [...]}                a phrase with details of its own
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from tournaments.accounts.models import User, neutral_name
from tournaments.events.models import AuditEntry, Entry, Event, Member

Stored = str | dict[str, Any]


class Phrase:
    """Part of a sentence, with a {} for each detail."""

    def __init__(self, action: str, *details: object) -> None:
        self.action, self.details = action, details

    def __str__(self) -> str:
        return self.action.format(*self.details)


@dataclass(frozen=True)
class Typed:
    """Text that somebody typed, which may hold a name. If it is `about` a player, it is erased with their account."""

    text: str
    about: Entry | Member | None = None

    def __str__(self) -> str:
        return self.text


class Spelling(Typed):
    """A name as it stood before or after a renaming. Erasure also looks for it in the event's other texts."""


def joined(details: Iterable[object], separator: str = ", ") -> Phrase:
    details = list(details)
    return Phrase(separator.join(["{}"] * len(details)), *details)


def stored(detail: object) -> Stored:
    match detail:
        case Entry():
            return {"entry": detail.pk}
        case Member():
            return {"member": detail.pk}
        case User():
            return {"account": detail.pk}
        case Typed(text, about):
            kept = {"typed": text, "about": about and stored(about), "spelling": isinstance(detail, Spelling)}
            return kept if text else ""
        case Phrase():
            return {"action": detail.action, "details": [stored(each) for each in detail.details]}
        case list():
            return stored(joined(detail))
    return str(detail)


def typed_in(line: AuditEntry) -> list[dict[str, Any]]:
    """The line's free texts as they are stored, so that changing one changes the line."""
    found, waiting = [], [line.by, *line.details, line.before]
    for detail in waiting:
        if isinstance(detail, dict):
            waiting += detail.get("details", ())
            if "typed" in detail:
                found.append(detail)
    return found


def references(event: Event, member_id: int, entry_id: int, *, of_team: bool = False) -> list[Stored]:
    """The ways to refer to one person. An entry is that person unless it is a team."""
    own: list[Stored] = [{"member": member_id}]
    return [*own, {"entry": entry_id}] if of_team or event.team_size == 1 else own


def spellings_of(event: Event, member_id: int, entry_id: int, *, of_team: bool = False) -> set[str]:
    """The names that a person was renamed from or to, and with `of_team` their team's too."""
    own = references(event, member_id, entry_id, of_team=of_team)
    texts = (text for line in event.audit.filter(before__spelling=True) for text in typed_in(line))
    return {text["typed"] for text in texts if text["spelling"] and text["about"] in own}


class Line(NamedTuple):
    at: datetime
    who: str
    what: str
    old: str


def read_trail(event: Event, lines: Iterable[AuditEntry] | None = None) -> list[Line]:
    """Some of an event's lines in words, or all of them with the newest first."""
    names = _Names(event)
    return [
        Line(line.at, names.read(line.by), names.fill(line.action, line.details), names.read(line.before))
        for line in (event.audit.all() if lines is None else lines)
    ]


def search_trail(event: Event, words: str) -> list[Line]:
    words = words.casefold()
    return [line for line in read_trail(event) if words in line.what.casefold() or words in line.who.casefold()]


class _Names:
    """What the people in one event's trail are called now."""

    def __init__(self, event: Event) -> None:
        self.event = event

    def fill(self, action: str, details: Sequence[Stored]) -> str:
        return action.format(*map(self.read, details))

    def read(self, detail: Stored) -> str:
        if isinstance(detail, str):
            return detail
        if "action" in detail:
            return self.fill(detail["action"], detail["details"])
        if "typed" in detail:
            return str(detail["typed"])
        ((kind, pk),) = detail.items()
        return self._account(pk) if kind == "account" else self._players.get((kind, pk), "a removed player")

    @cached_property
    def _players(self) -> dict[tuple[str, int], str]:
        removed = self.event.removed_members.values_list("member_id", "name", "entry_id", "entry_name")
        present = Member.objects.filter(entry__event=self.event).values_list("pk", "name", "entry", "entry__name")
        names = {}
        for member, name, entry, entry_name in [*removed, *present]:
            names["member", member], names["entry", entry] = name, entry_name
        return names

    @cached_property
    def _authors(self) -> dict[int, str]:
        return dict(User.objects.filter(pk__in=self.event.audit.values("user")).values_list("pk", "username"))

    def _account(self, pk: int) -> str:
        if pk not in self._authors:
            username = User.objects.filter(pk=pk).values_list("username", flat=True).first()
            self._authors[pk] = username or neutral_name(pk)
        return self._authors[pk]
