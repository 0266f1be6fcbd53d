"""Times on somebody's wall clock, which summer time makes skip an hour and repeat one."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone

from tournaments.events.options import YEARS

# A round that is paired this late still ends on its usual weekday, and so does not put a league back by a week.
DAYS_OF_SLACK = 2
UNKNOWN_ZONE = "This site does not know the time zone “%(value)s”. Choose one such as Europe/Berlin."


class UnclearTime(ValueError):
    """A typed time that is no single moment. Its argument is a sentence for whoever typed it."""


def next_deadline(start: datetime, zone: str, days: int, at: time, weekday: int | None = None) -> datetime:
    """Days are counted on the calendar, so the hour holds across a change of summer time."""
    today = start.astimezone(ZoneInfo(zone)).date()
    day = today + timedelta(days=days if weekday is None else max(days - DAYS_OF_SLACK, 1))
    if weekday is not None:
        day += timedelta(days=(weekday - day.weekday()) % 7)
    return on_the_clock(day, at, zone)


def on_the_clock(day: date, at: time, zone: str) -> datetime:
    """Of a time that is skipped or comes twice, the later reading is taken: nobody loses an hour."""
    return max(_readings(datetime.combine(day, at), ZoneInfo(zone)))


def zone_named(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise UnclearTime(UNKNOWN_ZONE % {"value": name[:60]}) from None


def today_in(zone: str) -> date:
    return timezone.localdate(timezone=ZoneInfo(zone))


def moment_of(typed: str, zone: str) -> datetime:
    """What a browser's date-and-time field means in a zone."""
    place = zone_named(zone)
    try:
        wall = datetime.strptime(typed.replace(" ", "T")[:16], "%Y-%m-%dT%H:%M")
    except ValueError:
        raise UnclearTime("Give a date and a time, as in 2027-03-28 20:00.") from None
    if wall.year not in YEARS:
        raise UnclearTime(f"Check the year, {wall.year}.")
    first, second = _readings(wall, place)
    if first != second:
        how = "comes twice, as the clocks go back" if first < second else "does not exist, as the clocks go forward"
        raise UnclearTime(f"{wall:%H:%M} on {wall.day} {wall:%B} {how} in {zone}. Choose an earlier or a later time.")
    return first


def _readings(wall: datetime, zone: ZoneInfo) -> tuple[datetime, datetime]:
    """By the offsets before and after a change of the clocks. At any other time they are equal."""
    before, after = (wall.replace(tzinfo=zone, fold=fold).astimezone(UTC) for fold in (0, 1))
    return before, after


def in_words(moment: datetime | None, zone: str) -> str:
    """As in "Sun 28 Mar 2027, 20:00 BST (Europe/London)". Empty for no time."""
    if moment is None:
        return ""
    local = moment.astimezone(ZoneInfo(zone))
    place = "" if zone == local.tzname() else f" ({zone.replace('_', ' ')})"
    return f"{local:%a} {local.day} {local:%b %Y, %H:%M %Z}{place}"


def time_left(span: timedelta) -> tuple[str, int]:
    """In round words, with the seconds for which those stay true."""
    seconds = max(int(span.total_seconds()), 0)
    for unit, length in (("day", 86_400), ("hour", 3_600)):
        if (count := seconds // length) > 1:
            return f"{count} {unit}s left", seconds % length + 1
    return ("Under 2 hours left", seconds - 3_599) if seconds >= 3_600 else ("Under an hour left", seconds + 1)
