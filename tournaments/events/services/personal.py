"""What events store about one person: a copy of it, and taking their name out of it."""

import re
from typing import Any

from tournaments.accounts.models import User
from tournaments.cards.models import Decklist
from tournaments.errors import Refused
from tournaments.events.access import SYSTEM
from tournaments.events.models import (
    Case,
    Entry,
    Event,
    Match,
    Member,
    Penalty,
    SideboardSwap,
    Staff,
    Upload,
)
from tournaments.events.models.entries import private_token
from tournaments.events.queries.audit import stored, typed_in
from tournaments.events.queries.history import history_of
from tournaments.events.services.base import listed, writing
from tournaments.events.services.entries.roster import fill_places
from tournaments.events.services.results.write_scores import forfeit_leavers

NEUTRAL = "Former player"


def event_data(user: User) -> dict[str, Any]:
    return {
        "staff": list(user.staffing.values("event__name", "event__date", "role")),
        "events": [_entry_data(member) for member in user.members.select_related("entry__event")],
    }


def _entry_data(member: Member) -> dict[str, Any]:
    entry, event = member.entry, member.entry.event
    swaps = SideboardSwap.objects.filter(member=member)
    return {
        "event": event.name,
        "date": event.date,
        "game": event.game,
        "name": member.name,
        "status": entry.status,
        "decks": list(member.registrations.values("side", "from_round", "archetype", "decklist__cards")),
        "answers": dict(member.answers.values_list("question__label", "text")),
        "agreed_times": list(
            entry.participations.exclude(match__agreed_time=None).values("match__round__number", "match__agreed_time")
        ),
        "sideboarding": list(swaps.values("match__round__number", "game_number", "decklist__cards")),
        "matches": [
            {"round": row.round, "opponents": [each.name for each in row.opponents], "result": row.result}
            for row in history_of(entry, reader=entry.pk)
        ],
        "penalties": list(
            entry.penalties.exclude(level=Penalty.Level.NOTE).values("round_number", "level", "infraction")
        ),
    }


def require_other_organizers(user: User) -> None:
    alone = [
        staff.event
        for staff in user.staffing.filter(role=Staff.Role.ORGANIZER).exclude(event__status=Event.Status.FINISHED)
        if staff.event.staff.filter(role=Staff.Role.ORGANIZER).count() == 1
    ]
    if alone:
        raise Refused(f"You are the only organizer of {listed(alone)}. End it, delete it or hand it over first.")


def forget_account(user: User) -> None:
    """The account's entries stay, under a neutral name. Call this in a transaction."""
    for member in Member.objects.filter(user=user).select_related("entry__event").order_by("entry__event"):
        _forget(member)
    for records in (Case.objects, Penalty.objects):
        records.filter(judge=user.get_username()).update(judge="Former user")


def _forget(member: Member) -> None:
    entry, name = member.entry, f"{NEUTRAL} {member.pk}"
    with writing(entry.event, SYSTEM) as write:
        _rename_in_records(write.event, member, name)
        for line in write.event.audit.all():
            for text in typed_in(line):
                if text["about"] in (stored(member), stored(entry)):
                    text["typed"] = "(erased)"
                    line.save()
        Member.objects.filter(pk=member.pk).update(name=name, user=None, token=private_token())
        if write.event.team_size == 1 or member.name.partition(" (")[0] in entry.name:
            entry.name = " & ".join(entry.members.values_list("name", flat=True))
        playing = entry.status in (Entry.Status.ACTIVE, Entry.Status.WAITING)
        if playing and write.event.team_size == 1 and write.event.status != Event.Status.FINISHED:
            entry.status = Entry.Status.DROPPED
        Entry.objects.filter(pk=entry.pk).update(name=entry.name, group="", status=entry.status)
        # The list as typed may be titled with its owner's name. Its cards stay.
        Decklist.objects.filter(pk__in=member.registrations.values("decklist")).update(text="")
        entry.penalties.update(note="")
        member.answers.all().delete()
        write.audit("{} deleted their account.", member)
        forfeit_leavers(write)
        fill_places(write)


def _rename_in_records(event: Event, member: Member, new: str) -> None:
    """Other people's names that hold this one stay whole, and a "name" with no letter could pass for a score."""
    old = member.name
    if not any(map(str.isalpha, old)):
        return
    others = Member.objects.filter(entry__event=event, name__contains=old).values_list("name", flat=True)
    names = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, sorted(others, key=len, reverse=True)))})(?!\w)")
    places: list[tuple[Any, tuple[str, ...]]] = [
        (Case.objects.filter(match__round__event=event), ("text", "ruling")),
        (Match.objects.filter(round__event=event), ("dispute",)),
        (Upload.objects.filter(match__round__event=event), ("explanation",)),
    ]
    for records, fields in places:
        for field in fields:
            for pk, text in list(records.filter(**{f"{field}__contains": old}).values_list("pk", field)):
                records.filter(pk=pk).update(
                    **{field: names.sub(lambda found: new if found[0] == old else found[0], text)}
                )
