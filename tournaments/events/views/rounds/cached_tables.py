"""The pairings and the standings of a large event, drawn once for the whole room.

While results pour in, such a table changes faster than it can be drawn. So players and onlookers may be shown one that
is some seconds old, unless the change was for everyone, as a new round is. Staff always get the present one.
"""

import re
import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from tournaments.events.models import Event
from tournaments.events.views.base import EventPage

LONG_FROM = 200  # rows
OUTDATED_SECONDS = 20
UNCHANGED_SECONDS = 120
MOST_KEPT = 12


@dataclass(frozen=True)
class RenderedTable:
    """It is the same for every reader. Each row lists its entries, as `<tr data-of="12 34">`."""

    html: str
    rows: int
    version: int
    bulletin: int
    leader: str = ""
    at: float = field(default_factory=lambda: time.monotonic())

    def serves(self, event: Event) -> bool:
        most = UNCHANGED_SECONDS if self.version == event.version else OUTDATED_SECONDS
        return self.bulletin == event.bulletin and time.monotonic() < self.at + most

    def read_by(self, entry_id: int | None) -> SafeString:
        own = re.search(rf'<tr(?= data-of="(?:\d+ )*{entry_id}[ "])', self.html) if entry_id else None
        return SafeString(f'{self.html[: own.end()]} class="mine"{self.html[own.end() :]}' if own else self.html)


_kept: dict[Hashable, RenderedTable] = {}
_drawing = threading.Lock()


def draw(event: Event, template: str, rows: int, leader: str = "", /, **context: object) -> RenderedTable:
    html = render_to_string(f"events/parts/{template}.html", {"event": event, **context})
    return RenderedTable(html, rows, event.version, event.bulletin, leader)


def shared_table(page: EventPage, name: Hashable, make: Callable[[], RenderedTable]) -> RenderedTable:
    """`make` may use nothing that depends on who is looking."""
    event = page.event
    if page.actor.is_staff:
        return make()
    key = (event.pk, event.created, name)
    if (kept := _kept.get(key)) and kept.serves(event):
        return kept
    # One thread draws, while the others make do with the last table if that is of the same round.
    if kept and kept.bulletin == event.bulletin and _drawing.locked():
        return kept
    with _drawing:
        if (kept := _kept.get(key)) and kept.serves(event):
            return kept
        _kept.pop(key, None)
        if (drawn := make()).rows >= LONG_FROM:
            _kept[key] = drawn
        if len(_kept) > MOST_KEPT:
            del _kept[next(iter(_kept))]
        return drawn
