"""The games that a dashboard or an API call asks about: the seats that its filters leave, grouped by archetype."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, partial

import numpy as np

from analytics.archetypes.cluster_names import GATHERED, ClusterNames
from analytics.models import FormerName, Renaming
from analytics.queries.filters import Filters
from analytics.queries.periods import milestones
from analytics.queries.scope import ActorIn, scope_of
from analytics.queries.selection import Selection
from analytics.stats.intervals import Numbers
from analytics.store.counted_events import CountedEvent, counted_days, counted_events
from analytics.store.ledger import Grouping, Ledger, Seats, held_ledger
from analytics.store.spellings import spelling_key
from tournaments.cards.games import OTHER
from tournaments.cards.rulebook import Rulebook

# When the typical deck's archetype has fewer games than this, families tell more than archetypes.
THIN_GAMES = 20


class Metagame:
    """`slugs` name the events to count, or none for all public ones. `arrays` are those that the ledger must load.

    Unless the query says otherwise, a front page has a recent period, and archetypes however thin.
    """

    def __init__(
        self,
        game: str,
        slugs: Sequence[str],
        query: Mapping[str, str],
        actor_in: ActorIn,
        arrays: Sequence[str] = (),
        *,
        is_front: bool = False,
    ) -> None:
        self.rulebook, self.is_front = Rulebook(game), is_front
        self.game, self.ruleset, self._query, self._arrays = game, self.rulebook.ruleset, query, arrays
        self.scope = scope_of(game, slugs, query, actor_in)
        outside = self.scope.is_outside_events
        self.events = (
            counted_days(game, of_replays=self.scope.replays) if outside else counted_events(self.scope.events)
        )
        # Formats of a plain game share little but their rules. `other` and the engine's games open on all of theirs.
        self.parts_formats = self.ruleset is None and game != OTHER
        one_format = self.parts_formats and not self.scope.named
        named, recent = partial(milestones, self.rulebook), is_front and not self.scope.named
        self.filters = Filters(query, self.events, named, outside_events=outside, one_format=one_format, recent=recent)

    @cached_property
    def public_events(self) -> list[CountedEvent]:
        return counted_events(self.scope.public) if self.scope.named else self.events

    @cached_property
    def clusters(self) -> ClusterNames:
        return ClusterNames(self.game, [] if self.ruleset else list(dict.fromkeys([*self.public_events, *self.events])))

    @cached_property
    def ledger(self) -> Ledger:
        # An event's own page has room for every deck.
        return self.ledger_of(filter(self.filters.keeps, self.events), gathered=not self.scope.event)

    def ledger_of(self, events: Iterable[CountedEvent], *, gathered: bool = True) -> Ledger:
        """With `gathered`, the tiny clusters are one, but for any whose page this is."""
        clusters = self.clusters
        stored = Renaming.objects.filter(game=self.game).order_by("pk").values_list("archetype", "shown_as")
        tiny = sorted(clusters.tiny - {self._query.get("archetype")}) if gathered else ()
        renamings = dict.fromkeys(tiny, GATHERED) | {clusters.shown(archetype): name for archetype, name in stored}
        return held_ledger(
            tuple(events), tuple(self._arrays), tuple(renamings.items()), tuple(clusters.present.items())
        )

    @cached_property
    def earlier(self) -> Selection | None:
        """What the filters leave of the period before, if that has any event."""
        before = self.filters.before
        if not (events := [event for event in self.events if before and self.filters.keeps(event, before)]):
            return None
        ledger = self.ledger_of(events)
        return self.filters.narrow_alike(Selection(ledger, ledger.seats))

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

    @property
    def decks(self) -> Numbers:
        """For each deck, whether the filters leave it."""
        return self.selection.decks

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
        if self.filters.by or self.is_front or not self.has_families:
            return False
        archetypes, families = (self.ledger.grouping(by_family=by_family) for by_family in (False, True))
        games = archetypes.total(self.seats.games)[archetypes.of_deck[self.seats.games > 0]]
        return bool(len(games) and np.median(games) < THIN_GAMES and len(families) < len(archetypes))

    @cached_property
    def grouping(self) -> Grouping:
        """The grouping asked for, unless the query names an archetype that only the other one has."""
        by_family = self.filters.by == "family" or self.rolls_up
        usual, name = self.ledger.grouping(by_family=by_family), self._query.get("archetype")
        if name and self._group_in(usual, name) is None:
            other = self.ledger.grouping(by_family=not by_family)
            return usual if self._group_in(other, name) is None else other
        return usual

    def _group_in(self, grouping: Grouping, name: str) -> int | None:
        """By its name, in any spelling, or by one that it had before."""
        if name in grouping.names:
            return grouping.names.index(name)
        groups = {spelling_key(each): group for group, each in enumerate(grouping.names)}
        former = FormerName.objects.filter(game=self.game, name=name) if name.isprintable() else ()
        archetypes = [name, *(each.archetype for each in former)]
        names = [name, *(self.ledger.shown_as(self.clusters.shown(each)) for each in archetypes)]
        return next((groups[key] for key in map(spelling_key, names) if key in groups), None)

    @property
    def by_family(self) -> bool:
        return self.has_families and self.grouping is self.ledger.grouping(by_family=True)

    @cached_property
    def group_decks(self) -> Numbers:
        return self.grouping.total(self.decks).astype(np.int64)

    @cached_property
    def commonest(self) -> list[int]:
        """The known groups that the filters leave, by their number of decks."""
        return [group for group in self.by_decks(self.group_decks) if self.grouping.known[group]]

    def by_decks(self, decks: Numbers) -> list[int]:
        """The decks that nobody named or listed are left out, unless there is nothing else."""
        groups = [group for group in np.argsort(-decks, kind="stable").tolist() if decks[group]]
        return [group for group in groups if self.grouping.known[group]] or groups

    @cached_property
    def sideless(self) -> int | None:
        unknown = (number for number, kind in self.ledger.kinds.items() if self.ledger.sides and not any(kind))
        return next((self.grouping.of_kind[number] for number in unknown), None)

    def group_named(self, key: str) -> int | None:
        """The group that the query names under this key. One that is not there is reported as a fault."""
        if not (name := self._query.get(key)):
            return None
        if (group := self._group_in(self.grouping, name)) is not None:
            return group
        self.filters.faults.append(f"No deck in these events has the archetype “{name[:80]}”, so it was left out.")
        return None

    def of_group(self, group: int | None) -> Selection:
        if group is None:
            return self.selection
        return self.selection.of_kinds([kind for kind, its in self.grouping.of_kind.items() if its == group])
