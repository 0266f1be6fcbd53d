from collections.abc import Collection
from pathlib import Path

from topcut.management.base import UnreadableInput, open_site
from tournaments.events.models import Event


def event_at(slug: str) -> Event:
    open_site()
    if not (event := Event.objects.filter(slug=slug).first()):
        raise UnreadableInput(f"No event has the slug '{slug}'. An event's address ends in it: /events/SLUG/.")
    return event


def format_of(out: Path, formats: Collection[str]) -> str:
    if (format := out.suffix.lower().removeprefix(".")) not in formats:
        raise UnreadableInput(f"The name after --out must end in .{' or .'.join(formats)}.")
    return format
