"""One request for a dashboard: the games that it asks about, and its links and pickers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from urllib.parse import quote_plus, urlencode

import pandas as pd
from django.http import HttpRequest
from django.urls import reverse

from analytics.queries.filters import KEYS
from analytics.queries.metagame import Metagame
from analytics.queries.periods import Span
from analytics.stats.intervals import Numbers
from analytics.store.counted_events import CountedEvent
from analytics.store.ledger import Seats
from analytics.views.sections import Section
from tournaments.cards.games import game_title
from tournaments.cards.templatetags.format_names import format_name
from tournaments.events.access import actor_of

ROWS_SHOWN = 200
ARCHETYPES_OFFERED = 150


@dataclass(frozen=True)
class Page:
    title: str
    sections: Sequence[Section]
    seats: Seats | None = None  # those counted, if fewer than the filters leave
    pickers: Sequence["Picker"] = ()
    kept: dict[str, str] = field(default_factory=dict)  # parts of the address that a change of filter keeps
    decks: Numbers | None = None  # those that go with `seats`, if some have no games


@dataclass(frozen=True)
class Picker:
    """A choice of archetype that stands above the page."""

    key: str
    title: str
    options: Sequence[tuple[str, int]]  # each with its decks
    chosen: str
    blank: str = ""


class DashboardRequest(Metagame):
    def __init__(
        self, request: HttpRequest, game: str, arrays: Sequence[str], slug: str | None, *, is_front: bool = False
    ) -> None:
        self.request, self.slug = request, slug
        self.slugs = [slug] if slug else [slug for slug in request.GET.getlist("event") if slug]
        query = {key: request.GET.get(key, "") for key in request.GET}
        super().__init__(game, self.slugs, query, partial(actor_of, request), arrays, is_front=is_front)

    @property
    def group_title(self) -> str:
        return "Colours or faction" if self.by_family else "Archetype"

    @property
    def subject(self) -> str:
        """What is counted, in a few words that can stand alone, as on a picture."""
        format, scope = format_name(self.filters.format), self.scope
        words = scope.event.name if scope.event else f"{game_title(self.game)}{', ' * bool(format)}{format}"
        source = "simulated" if scope.simulated else "ranked games" if scope.ranked else "replays" * scope.replays
        return f"{words} ({source})" if source else words

    @property
    def days(self) -> Span | None:
        """The filters' own, or where they leave an end open, that of the events."""
        if not (events := self.ledger.events):
            return None
        (since, until), (first, last) = self.filters.span, Span()
        return Span(events[0].date if since == first else since, events[-1].date if until == last else until)

    def picker(self, key: str, title: str, group: int | None, blank: str = "") -> Picker:
        offered = dict.fromkeys([*self.commonest[:ARCHETYPES_OFFERED], *([] if group is None else [group])])
        options = [(self.grouping.names[one], int(self.group_decks[one])) for one in offered]
        return Picker(key, title, options, "" if group is None else self.grouping.names[group], blank)

    def first_rows(self, frame: pd.DataFrame, most: int = ROWS_SHOWN) -> pd.DataFrame:
        """As many rows as a page can show quickly, or all of them on request."""
        return frame if {"download", "all"} & set(self.request.GET) else frame.head(most)

    @cached_property
    def carried(self) -> dict[str, list[str]]:
        values = {key: self.slugs if key == "event" else self.request.GET.getlist(key)[-1:] for key in KEYS}
        # What a page chose for want of anything else goes into its links, so that they outlast new events.
        if not self.slugs:
            chosen = {"simulated": "1" * self.scope.simulated, "mode": self.filters.mode * (not self.is_duels)}
            chosen["format"] = self.filters.format * self.parts_formats
            chosen["period"] = self.filters.period.key if self.is_front and self.filters.period else ""
            values |= {key: [value] for key, value in chosen.items() if value}
        return {key: value for key, value in values.items() if any(value)}

    def link(self, page: str, *arguments: object, **query: str) -> str:
        """Another page with the same filters."""
        text = urlencode({**self.carried, **{key: [value] for key, value in query.items() if value}}, doseq=True)
        return reverse(f"analytics:{page}", args=[self.game, *arguments]) + (f"?{text}" if text else "")

    def lasting_link(self, page: str) -> str:
        """`link`, with dates in place of a period that moves with today."""
        period = self.filters.period
        if period is None or not period.key.isdigit():
            return self.link(page)
        carried = {key: value for key, value in self.carried.items() if key != "period"}
        dates = {"since": period.span.since, "until": period.span.until}
        return reverse(f"analytics:{page}", args=[self.game], query=carried | dates)

    def links(self, page: str, key: str, values: Sequence[str], **query: str) -> list[str]:
        """`link` for many values of one key, quickly."""
        start = self.link(page, **query)
        start += f"{'&' if '?' in start else '?'}{key}="
        return [start + quote_plus(value, errors="replace") for value in values]

    def player_links(self, members: Sequence[int]) -> list[str]:
        start, mark, query = self.link("players").partition("?")
        return [f"{start}{member}/{mark}{query}" for member in members]

    def event_links(self, events: Sequence[CountedEvent]) -> list[str]:
        return [reverse("analytics:event", args=[self.game, event.slug]) for event in events]
