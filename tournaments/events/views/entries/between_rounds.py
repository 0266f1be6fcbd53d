"""What a league adds to a player's page. An event that uses none of it pays no query."""

from dataclasses import dataclass
from typing import Any

from tournaments.events.models import Event, Member, Question, Registration
from tournaments.events.queries.decks import next_change
from tournaments.events.queries.matches.scoresheet import Scoresheet
from tournaments.events.services.entries.registrations import waiting_deck, why_no_change
from tournaments.events.services.rounds.deadlines import agreed_mark
from tournaments.events.services.setup.questions import contacts_at
from tournaments.events.views.base import EventPage


@dataclass(frozen=True)
class DeckChange:
    side: str
    from_round: int
    waiting: Registration | None


def deck_changes_of(event: Event, member: Member) -> list[DeckChange]:
    """One for each side, while the member may change decks."""
    if why_no_change(event, member):
        return []
    start = next_change(event)
    return [DeckChange(side, start, waiting_deck(member, side, start)) for side in event.deck_sides]


def questions_for(page: EventPage, member: Member) -> dict[str, Any]:
    asked = page.bulletin.questions
    answered = set(member.answers.values_list("question", flat=True)) if asked else set()
    over = page.event.status == Event.Status.FINISHED
    return {
        "asks": bool(asked),
        "asks_contacts": any(each.shown_to == Question.ShownTo.OPPONENTS for each in asked),
        "unanswered": [
            each for each in asked if each.pk not in answered and (each.required or not answered) and not over
        ],
    }


def arranging(page: EventPage, sheet: Scoresheet) -> dict[str, Any]:
    """How a match's players reach each other, and the time that they agreed on: for them and the staff alone."""
    match, actor = sheet.match, page.actor
    concerned = actor.is_staff or actor.entry_id in sheet.entry_ids
    if match.counts or not (concerned and match.round.published):
        return {}
    contacts = list(contacts_at(actor, match, sheet.entry_ids)) if page.bulletin.questions else []
    return {
        "arranging": bool(contacts) or (match.due is not None and match.status == match.Status.OPEN),
        "contacts": contacts,
        "proposer": sheet.entry(match.agreed_by_id),
        "agreed_mark": agreed_mark(match),
    }
