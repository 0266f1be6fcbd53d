"""A copy of what events store about one person."""

from collections.abc import Iterable
from typing import Any

from tournaments.accounts.models import User
from tournaments.events.models import Member, Penalty, SideboardSwap
from tournaments.events.queries.audit import spellings_of
from tournaments.events.queries.matches.history import history_of


def event_data(user: User, members: Iterable[Member]) -> dict[str, Any]:
    """`members` are the account's own."""
    return {
        "staff": list(user.staffing.values("event__name", "event__date", "event__contact", "role")),
        "events": [_entry_data(member) for member in members],
        "withdrawn": list(user.removed_members.values("event__name", "event__date", "name")),
    }


def _entry_data(member: Member) -> dict[str, Any]:
    entry, event = member.entry, member.entry.event
    swaps = SideboardSwap.objects.filter(member=member)
    return {
        "event": event.name,
        "date": event.date,
        "game": event.game,
        "name": member.name,
        "earlier_names": sorted(spellings_of(event, member.pk, entry.pk) - {member.name}),
        "status": entry.status,
        "paid": entry.paid,
        "pod": entry.pod,
        "seat": entry.seat,
        "adjustments": list(entry.adjustments.values("round_number", "points", "reason")),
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
