"""The games that a dashboard or an API call asks about: the seats that its filters leave, grouped by archetype."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from analytics.models import Renaming
from analytics.queries.filters import Filters
from analytics.queries.scope import ActorIn, scope_of
from analytics.queries.selection import Selection
from analytics.stats.intervals import Numbers
from analytics.store.counted_events import counted_days, counted_events
from analytics.store.ledger import Grouping, Ledger, Seats, held_ledger
from tournaments.cards.rulebook import Rulebook

# When the typical deck's archetype has fewer games than this, families tell more than archetypes.
THIN_GAMES = 20


class Metagame:
    """`slugs` name the events to count, or none for all public ones. `arrays` are those that the ledger must load."""

    def __init__(
        self, game: str, slugs: Sequence[str], query: Mapping[str, str], actor_in: ActorIn, arrays: Sequence[str] = ()
    ) -> None:
        self.rulebook = Rulebook(game)
        self.game, self.ruleset, self._query, self._arrays = game, self.rulebook.ruleset, query, arrays
        self.scope = scope_of(game, slugs, query, actor_in)
        outside = self.scope.is_outside_events
        self.events = (
            counted_days(game, of_replays=self.scope.replays) if outside else counted_events(self.scope.events)
        )
        self.filters = Filters(query, self.events, outside_events=outside)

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
        """Whether decks are grouped by family though the query does not ask for it."""
        if self.filters.by or not self.has_families:
            return False
        archetypes, families = (self.ledger.grouping(by_family=by_family) for by_family in (False, True))
        games = archetypes.total(self.seats.games)[archetypes.of_deck[self.seats.games > 0]]
        return bool(len(games) and np.median(games) < THIN_GAMES and len(families) < len(archetypes))

    @cached_property
    def grouping(self) -> Grouping:
        """The grouping asked for, unless the query names an archetype that only the other one has."""
        by_family = self.filters.by == "family" or self.rolls_up
        usual, name = self.ledger.grouping(by_family=by_family), self._query.get("archetype")
        if name and name not in usual.names and name in (other := self.ledger.grouping(by_family=not by_family)).names:
            return other
        return usual

    @property
    def by_family(self) -> bool:
        return self.has_families and self.grouping is self.ledger.grouping(by_family=True)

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
        """The group that the query names under this key. One that is not there is reported as a fault."""
        if not (name := self._query.get(key)):
            return None
        if name in self.grouping.names:
            return self.grouping.names.index(name)
        self.filters.faults.append(f"No deck in these events has the archetype “{name[:80]}”, so it was left out.")
        return None

    def of_group(self, group: int | None) -> Selection:
        if group is None:
            return self.selection
        return self.selection.of_kinds([kind for kind, its in self.grouping.of_kind.items() if its == group])
