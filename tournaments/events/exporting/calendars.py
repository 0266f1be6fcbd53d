"""A match's agreed time, as a file for a calendar."""

import uuid
from datetime import UTC, timedelta

import icalendar

from tournaments.events.queries.scoresheet import Scoresheet
from tournaments.events.times import in_words

CALENDAR_TYPE = "text/calendar; charset=utf-8"


def calendar_of(sheet: Scoresheet, origin: str) -> bytes:
    """Calendars get shared, so it holds nothing but what the pairings show, and the time."""
    match, event = sheet.match, sheet.event
    assert match.agreed_time
    assert match.round.published
    address, start = origin + match.get_absolute_url(), match.agreed_time.astimezone(UTC)
    due = f"The result is due {in_words(match.due, event.time_zone)}.\n" if match.due else ""
    players = " v ".join(line.entry.name for line in sheet.lines)
    entry = icalendar.Event()
    # With the same UID and a higher SEQUENCE, a later file moves the entry and does not add another.
    entry.add("uid", str(uuid.uuid5(uuid.NAMESPACE_URL, f"topcut:{event.created.timestamp()}:{match.pk}")))
    entry.add("sequence", match.stamp)
    entry.add("dtstamp", match.round.published.astimezone(UTC))
    entry.add("dtstart", start)
    entry.add("dtend", start + timedelta(minutes=sheet.stage.minutes))
    entry.add("summary", _printable(f"{players}: {event.name}, round {match.round.number}"))
    entry.add("description", due + address)
    entry.add("url", address)
    calendar = icalendar.Calendar()
    calendar.add("version", "2.0")
    calendar.add("prodid", "-//Topcut//Matches//EN")
    calendar.add_component(entry)
    content: bytes = calendar.to_ical()
    return content


def _printable(text: str) -> str:
    """The format has no way to write a control character."""
    return "".join(" " if letter < " " or letter == "\x7f" else letter for letter in text)
