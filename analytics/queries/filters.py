"""The filters that every dashboard shares. They live in the address."""

import datetime
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from django.utils import timezone

from analytics.queries.periods import ALL_TIME, Period, Span, day_text, opening_period, periods_for
from analytics.queries.selection import Selection
from analytics.store.counted_events import CountedEvent
from tournaments.cards.templatetags.format_names import format_name
from tournaments.events.models import Event, Evidence

MODES = {"duel": "Duels", "teams": "Teams", "pods": "Pods"}
SIZE_TITLES = {"small": "Up to 16", "medium": "17 to 64", "large": "65 to 256", "major": "Over 256"}
SOURCES = {"field": "Whole fields", "winners": "Lists chosen for winning"}
DATES = {"since": "From", "until": "To"}

# For each filter on games: its title, the split that it reads, and each option's words and values.
GAME_FILTERS: Mapping[str, tuple[str, str, Mapping[str, tuple[str, tuple[int, ...]]]]] = {
    "stage": ("Stage", "in_cut", {"swiss": ("Before the cut", (0,)), "cut": ("The cut", (1,))}),
    "evidence": (
        "Evidence",
        "evidence",
        {
            "audited": ("Audited or verified", (Evidence.AUDITED, Evidence.VERIFIED)),
            "verified": ("Verified log", (Evidence.VERIFIED,)),
        },
    ),
    "games": ("Game of the match", "game_one", {"one": ("Game one", (1,)), "later": ("Later games", (0,))}),
    "went": ("Who went first", "went_first", {"first": ("Going first", (1,)), "second": ("Not going first", (0,))}),
}
KEYS = (
    "simulated",
    "ranked",
    "replays",
    "event",
    "mode",
    "format",
    "source",
    "period",
    *DATES,
    "size",
    *GAME_FILTERS,
    "side",
    "by",
)


@dataclass(frozen=True)
class Choice:
    key: str
    title: str
    options: Mapping[str, str]
    chosen: str
    blank: str  # what no choice means; empty where one must be made


def source_of(event: CountedEvent) -> str:
    return "winners" if event.published == Event.Published.WINNERS else "field"


class Filters:
    """A value that cannot be used filters nothing, and `faults` says so.

    `named` gives a format's named periods. With `recent`, a query that has no period or dates gets a recent period.
    """

    def __init__(
        self,
        query: Mapping[str, str],
        events: Sequence[CountedEvent],
        named: Callable[[str], Mapping[datetime.date, str]],
        *,
        outside_events: bool,
        one_format: bool,
        recent: bool,
    ) -> None:
        self.query, self.faults = query, list[str]()
        self.choices: dict[str, Choice] = {}
        present = {event.mode for event in events}
        modes = {mode: title for mode, title in MODES.items() if mode in present}
        self.mode = self._choose("mode", "Played as", modes, blank="", usable=MODES) or next(iter(modes), "duel")
        self.format = self._choose_format(events, one_format=one_format)
        sources = dict.fromkeys(map(source_of, events))
        self.source = self._choose("source", "Lists", {key: SOURCES[key] for key in sorted(sources)}, usable=SOURCES)
        self.size = self._choose("size", "Players in the event", {} if outside_events else SIZE_TITLES)
        self.on_games = {
            key: self._choose(key, title, {option: words for option, (words, _) in options.items()})
            for key, (title, _, options) in GAME_FILTERS.items()
        }
        self.side = ""
        groups = {"archetype": "Archetype", "family": "Colours or faction"}
        self.by = self._choose("by", "Group decks by", groups, blank="Whichever has games enough")
        self.since, self.until = self._date("since"), self._date("until")
        self.period = self._choose_period(events, named, recent=recent)
        self.span = self.period.span if self.period else Span(self.since or Span().since, self.until or Span().until)

    def _choose(
        self,
        key: str,
        title: str,
        options: Mapping[str, str],
        blank: str = "All",
        usable: Mapping[str, str] | None = None,
    ) -> str:
        chosen = self.query.get(key, "")
        if chosen and chosen not in (usable or options):
            known = f" Choose from: {', '.join(options)}." if options else ""
            self.faults.append(f"The filter “{key}” was left out, because it cannot be “{chosen[:40]}”.{known}")
            chosen = ""
        if chosen or len(options) > 1:
            shown = {**options, chosen: options.get(chosen, chosen.capitalize())} if chosen else options
            self.choices[key] = Choice(key, title, shown, chosen, blank)
        return chosen

    def _choose_format(self, events: Sequence[CountedEvent], *, one_format: bool) -> str:
        """With `one_format` and none asked for, it is the one with the most entries."""
        spellings = {event.format.casefold(): event.format for event in events if event.format}
        entries = Counter[str]()
        for event in events:
            entries[event.format.casefold()] += event.entries * (event.mode == self.mode)
        asked = self.query.get("format", "")
        if not asked and one_format:
            asked = max(sorted(spellings), key=entries.__getitem__, default="")
        # A format that has no events yet is a fair question, with an empty answer.
        chosen = spellings.get(asked.casefold(), asked)
        options = {name: format_name(name) for name in sorted({*spellings.values(), chosen} - {""})}
        if chosen or len(options) > 1:
            self.choices["format"] = Choice("format", "Format", options, chosen, "" if one_format else "All")
        return chosen

    def _choose_period(
        self, events: Sequence[CountedEvent], named: Callable[[str], Mapping[datetime.date, str]], *, recent: bool
    ) -> Period | None:
        """None where dates take its place."""
        format = self.format.casefold()
        events = [event for event in events if event.mode == self.mode and format in ("", event.format.casefold())]
        days, formats = sorted({event.date for event in events}), {event.format for event in events}
        only_format = formats.pop() if len(formats) == 1 else ""
        periods = periods_for(days, named(self.format or only_format), timezone.localdate())
        offered = {
            key: period.title
            for key, period in periods.items()
            if key == self.query.get("period") or any(map(period.span.has, days))
        }
        key = self._choose("period", "Period", offered, usable=dict.fromkeys(periods, ""))
        if self.since or self.until:
            key = ""
        elif not key:
            key = opening_period(periods, events).key if recent else ALL_TIME
        self.choices["period"] = Choice("period", "Period", offered, key, "" if key else "These dates")
        return periods.get(key)

    @property
    def before(self) -> Span | None:
        """The days that these are compared with."""
        if self.period:
            return self.period.before
        return Span(self.since, self.until or timezone.localdate()).before if self.since else None

    def _date(self, key: str) -> datetime.date | None:
        if text := self.query.get(key, ""):
            try:
                return datetime.date.fromisoformat(text)
            except ValueError:
                self.faults.append(f"The filter “{key}” was left out: “{text[:40]}” is not a date like 2026-03-31.")
        return None

    def keeps(self, event: CountedEvent, span: Span | None = None) -> bool:
        """A `span` stands in for the filters' own days."""
        return (
            (span or self.span).has(event.date)
            and event.mode == self.mode
            and self.format.casefold() in ("", event.format.casefold())
            and self.source in ("", source_of(event))
            and (not self.size or self.size == event.size)
        )

    def narrow(self, selection: Selection) -> Selection:
        """It also reads the side, since only the ledger knows which there are."""
        self.side = self._choose("side", "Side", {side: side.title() for side in selection.ledger.sides})
        return self.narrow_alike(selection)

    def narrow_alike(self, selection: Selection) -> Selection:
        """For another ledger, after `narrow`."""
        for key, option in self.on_games.items():
            if option:
                _, split, options = GAME_FILTERS[key]
                selection = selection.split(split, options[option][1])
        return selection.on_side(self.side) if self.side else selection

    @property
    def splits_matches(self) -> bool:
        """Whether the filters keep some games of a match and not others."""
        return any(self.on_games[key] for key in ("evidence", "games", "went"))

    @property
    def parts_opponents(self) -> bool:
        """Whether the filters keep one seat of a game and not the other."""
        return bool(self.on_games["went"] or self.side)

    @property
    def in_force(self) -> Iterator[tuple[str, str]]:
        """The key of each filter that is set and can be taken away, and its words."""
        for choice in self.choices.values():
            if choice.chosen and (choice.blank or choice.key == "mode"):
                words = choice.options[choice.chosen]
                yield choice.key, {"size": f"{words} players", "by": f"By {words.lower()}"}.get(choice.key, words)
        for (key, title), date in zip(DATES.items(), (self.since, self.until), strict=True):
            if date:
                yield key, f"{title} {day_text(date)}"
