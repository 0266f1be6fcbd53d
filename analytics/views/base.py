"""One request for a dashboard: its events, the seats that its filters leave, its archetypes and its links."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import quote_plus, urlencode

import numpy as np
import pandas as pd
from django.http import HttpRequest
from django.urls import reverse

from analytics.models import Renaming
from analytics.queries.counted_events import CountedEvent, counted_events, ranked_days
from analytics.queries.filters import KEYS, Filters
from analytics.queries.ledger import Grouping, Ledger, Seats, held_ledger
from analytics.queries.scope import scope_of
from analytics.queries.selection import Selection
from analytics.stats.intervals import Numbers
from analytics.views.sections import Section
from tournaments.cards.rulebook import Rulebook

ROWS_SHOWN = 200
ARCHETYPES_OFFERED = 150
# When the typical deck's archetype has fewer games than this, families tell more than archetypes.
THIN_GAMES = 20


@dataclass(frozen=True)
class Page:
    title: str
    sections: Sequence[Section]
    seats: Seats | None = None  # those counted, if fewer than the filters leave
    pickers: Sequence["Picker"] = ()
    kept: dict[str, str] = field(default_factory=dict)  # parts of the address that a change of filter keeps


@dataclass(frozen=True)
class Picker:
    """A choice of archetype that stands above the page."""

    key: str
    title: str
    options: Sequence[tuple[str, int]]  # each with its decks
    chosen: str
    blank: str = ""


class Visit:
    def __init__(self, request: HttpRequest, game: str, arrays: Sequence[str], slug: str | None) -> None:
        self.rulebook = Rulebook(game)
        self.request, self.game, self.ruleset, self._arrays = request, game, self.rulebook.ruleset, arrays
        self.slug = slug
        self.slugs = [slug] if slug else [slug for slug in request.GET.getlist("event") if slug]
        self.scope = scope_of(request, game, self.slugs)
        self.events = ranked_days(game) if self.scope.ranked else counted_events(self.scope.events)
        self.filters = Filters(request.GET, self.events, ranked=self.scope.ranked)

    @cached_property
    def ledger(self) -> Ledger:
        renamings = Renaming.objects.filter(game=self.game).order_by("pk").values_list("archetype", "shown_as")
        return held_ledger(tuple(filter(self.filters.keeps, self.events)), tuple(self._arrays), tuple(renamings))

    @property
    def unfiltered(self) -> Seats:
        """Every seat of the events that the filters keep."""
        return self.ledger.seats

    @cached_property
    def selection(self) -> Selection:
        return self.filters.narrow(Selection(self.ledger, self.unfiltered))

    @property
    def seats(self) -> Seats:
        return self.selection.seats

    @cached_property
    def match_seats(self) -> Seats:
        """The seats to count matches from. A filter that splits matches is passed over."""
        return self.unfiltered if self.filters.splits_matches else self.seats

    @property
    def is_duels(self) -> bool:
        return self.filters.mode == "duel"

    @property
    def par(self) -> float:
        """The win rate of an average seat."""
        return self.seats.par if self.filters.mode == "pods" else 0.5

    @cached_property
    def has_families(self) -> bool:
        return any(kind.family not in ("", kind.archetype) for kind in self.ledger.kinds.values())

    @cached_property
    def rolls_up(self) -> bool:
        """Whether decks are grouped by family though the address does not ask for it."""
        if self.filters.by or not self.has_families:
            return False
        archetypes, families = (self.ledger.grouping(by_family=by_family) for by_family in (False, True))
        games = archetypes.total(self.seats.games)[archetypes.of_deck[self.seats.games > 0]]
        return bool(len(games) and np.median(games) < THIN_GAMES and len(families) < len(archetypes))

    @cached_property
    def grouping(self) -> Grouping:
        """The grouping asked for, unless the address names an archetype that only the other one has."""
        by_family = self.filters.by == "family" or self.rolls_up
        usual, name = self.ledger.grouping(by_family=by_family), self.request.GET.get("archetype")
        if name and name not in usual.names and name in (other := self.ledger.grouping(by_family=not by_family)).names:
            return other
        return usual

    @property
    def by_family(self) -> bool:
        return self.has_families and self.grouping is self.ledger.grouping(by_family=True)

    @property
    def group_title(self) -> str:
        return "Colours or faction" if self.by_family else "Archetype"

    @cached_property
    def group_decks(self) -> Numbers:
        return self.grouping.total(self.seats.games > 0).astype(np.int64)

    @cached_property
    def commonest(self) -> list[int]:
        """The groups that have games, by their number of decks."""
        return self.by_decks(self.group_decks)

    def by_decks(self, decks: Numbers) -> list[int]:
        """Games whose sides nobody recorded have no deck, and are no archetype unless there is nothing else."""
        groups = [group for group in np.argsort(-decks, kind="stable").tolist() if decks[group]]
        return [group for group in groups if group != self.sideless] or groups

    @cached_property
    def sideless(self) -> int | None:
        unknown = (number for number, kind in self.ledger.kinds.items() if self.ledger.sides and not any(kind))
        return next((self.grouping.of_kind[number] for number in unknown), None)

    def group_named(self, key: str) -> int | None:
        """The group that the address names under this key. One that is not there is reported as a fault."""
        if not (name := self.request.GET.get(key)):
            return None
        if name in self.grouping.names:
            return self.grouping.names.index(name)
        self.filters.faults.append(f"No deck in these events has the archetype “{name[:80]}”, so it was left out.")
        return None

    def of_group(self, group: int | None) -> Selection:
        if group is None:
            return self.selection
        return self.selection.of_kinds([kind for kind, its in self.grouping.of_kind.items() if its == group])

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
        return {key: value for key, value in values.items() if any(value)}

    def link(self, page: str, *arguments: object, **query: str) -> str:
        """Another page with the same filters."""
        text = urlencode({**self.carried, **{key: [value] for key, value in query.items() if value}}, doseq=True)
        return reverse(f"analytics:{page}", args=[self.game, *arguments]) + (f"?{text}" if text else "")

    def links(self, page: str, key: str, values: Sequence[str], **query: str) -> list[str]:
        """`link` for many values of one key, quickly."""
        start = self.link(page, **query)
        start += f"{'&' if '?' in start else '?'}{key}="
        return [start + quote_plus(value, errors="replace") for value in values]

    def player_links(self, members: Sequence[int]) -> list[str]:
        start, _, end = self.link("player", 0).partition("/0/")
        return [f"{start}/{member}/{end}" for member in members]

    def event_links(self, events: Sequence[CountedEvent]) -> list[str]:
        start = reverse("analytics:events", args=[self.game])
        return [f"{start}{event.slug}/" for event in events]
