"""Events to come, and a match's agreed time, as files for a calendar."""

import uuid
from collections.abc import Iterable
from datetime import UTC, timedelta

from tournaments.cards.games import game_choices
from tournaments.events.models import Event
from tournaments.events.queries.matches.scoresheet import Scoresheet
from tournaments.events.times import in_words

CALENDAR_TYPE = "text/calendar; charset=utf-8"
# Nobody says when an event ends, and a calendar must draw it somehow.
USUAL_LENGTH = timedelta(hours=3)


def calendar_of_events(events: Iterable[Event], origin: str, name: str = "") -> bytes:
    """An event with no start time takes its whole day. One that is moved keeps its UID."""
    entries, titles = [], dict(game_choices())
    for event in events:
        address = origin + event.get_absolute_url()
        told = {"Entry": event.fee_in_words, "Prizes": event.prizes, "Contact": event.contact}
        lines = [titles.get(event.game, ""), *(f"{label}: {text}" for label, text in told.items() if text), address]
        entry = {
            "uid": str(uuid.uuid5(uuid.NAMESPACE_URL, f"topcut:{event.created.timestamp()}:{event.slug}")),
            "sequence": event.bulletin,
            "dtstamp": event.created.astimezone(UTC),
            "dtstart": event.starts_at or event.date,
            "dtend": event.starts_at + USUAL_LENGTH if event.starts_at else event.date + timedelta(days=1),
            "summary": _printable(event.name),
            "description": "\n".join(map(_printable, lines)),
            "url": address,
        }
        entries.append(entry | ({"location": _printable(event.venue)} if event.venue else {}))
    return _calendar("Events", entries, name)


def calendar_of(sheet: Scoresheet, origin: str) -> bytes:
    """Calendars get shared, so it holds nothing but what the pairings show, and the time."""
    match, event = sheet.match, sheet.event
    assert match.agreed_time
    assert match.round.published
    address, start = origin + match.get_absolute_url(), match.agreed_time.astimezone(UTC)
    due = f"The result is due {in_words(match.due, event.time_zone)}.\n" if match.due else ""
    players = " v ".join(line.entry.name for line in sheet.lines)
    entry = {
        # With the same UID and a higher SEQUENCE, a later file moves the entry and does not add another.
        "uid": str(uuid.uuid5(uuid.NAMESPACE_URL, f"topcut:{event.created.timestamp()}:{match.pk}")),
        "sequence": match.stamp,
        "dtstamp": match.round.published.astimezone(UTC),
        "dtstart": start,
        "dtend": start + timedelta(minutes=sheet.stage.minutes),
        "summary": _printable(f"{players}: {event.name}, round {match.round.number}"),
        "description": due + address,
        "url": address,
    }
    return _calendar("Matches", [entry])


def _calendar(of: str, entries: Iterable[dict[str, object]], name: str = "") -> bytes:
    import icalendar  # Imported late, so that an idle site does not hold it.

    calendar = icalendar.Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", f"-//Topcut//{of}//EN")
    if name:
        calendar.add("x-wr-calname", _printable(name))
    for properties in entries:
        calendar.add_component(entry := icalendar.Event())
        for key, value in properties.items():
            entry.add(key, value)
    content: bytes = calendar.to_ical()
    return content


def _printable(text: str) -> str:
    """The format has no way to write a control character."""
    return "".join(" " if letter < " " or letter == "\x7f" else letter for letter in text)
