"""Which cards a format allows on a given day, and on what terms."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import date

from engine.core.decks.deck import Fault
from engine.games.netrunner.decks.additions import Added
from engine.games.netrunner.decks.catalogue import Catalogue, Format, Restriction, Snapshot
from engine.games.netrunner.rules.printed import Printed

OPEN = "open"
_PLAYED_MOST = ("standard", "startup", "eternal", "system_gateway")
# The data files the one-off Sunset list among Standard's, though it never was Standard's list.
_SIDE_EVENT = "sunset"


@dataclass(frozen=True, slots=True)
class Terms:
    """A format's pool and restrictions, by card name. With the defaults, nothing is restricted."""

    title: str = ""
    list_name: str = ""
    day: date = date.max
    pool: Mapping[str, date] | None = None
    """The day on which each card came out. A pool is written for a whole season, so it names sets yet to come."""
    banned: frozenset[str] = frozenset()
    banned_subtypes: frozenset[str] = frozenset()
    restricted: frozenset[str] = frozenset()
    points: Mapping[str, int] = field(default_factory=dict)
    point_limit: int | None = None
    most_large_agendas: int | None = None
    limit_penalty: Mapping[str, int] = field(default_factory=dict)
    """What each copy takes off the identity's influence limit."""
    extra_influence: Mapping[str, int] = field(default_factory=dict)
    """What each copy costs besides its printed influence, even in its own faction."""

    def objection(self, face: Printed) -> str | None:
        """Why no deck may hold this card."""
        if self.pool is not None and face.name not in self.pool and not isinstance(face, Added):
            return f"is not in the card pool of {self.title}"
        if self.pool is not None and self.pool.get(face.name, date.min) > self.day:
            return f"is not in {self.title} before its release on {self.pool[face.name]}"
        if subtypes := self.banned_subtypes & face.subtypes:
            return f"is banned in {self.title}, like every {min(subtypes).replace('_', ' ')} ({self.list_name})"
        if face.name in self.banned:
            return f"is banned in {self.title} ({self.list_name})"
        return None

    def faults(self, cards: Mapping[Printed, int]) -> Iterator[Fault]:
        """The cards include the identity, which can be banned, restricted or cost points like any other."""
        for face in cards:
            if objection := self.objection(face):
                yield Fault(f"'{face.name}' {objection}.", face.name)
        names = sorted(face.name for face in cards)
        if len(restricted := [name for name in names if name in self.restricted]) > 1:
            listed = ", ".join(f"'{name}'" for name in restricted)
            yield Fault(f"a deck may use one restricted card ({self.list_name}), and this one uses {listed}.")
        points = {name: self.points[name] for name in names if name in self.points}
        if self.point_limit is not None and (total := sum(points.values())) > self.point_limit:
            listed = ", ".join(f"{name} {cost}" for name, cost in points.items())
            yield Fault(f"the deck uses {total} points, and {self.list_name} allows {self.point_limit}: {listed}.")
        large = sum(count for face, count in cards.items() if (face.agenda_points or 0) >= 3)
        if self.most_large_agendas is not None and large > self.most_large_agendas:
            yield Fault(
                f"the deck has {large} agendas worth 3 or more points, "
                f"and {self.title} allows {self.most_large_agendas} ({self.list_name})."
            )


class Formats:
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self._formats = {format.id: format for format in catalogue.formats if format.id != OPEN}
        self._terms: dict[tuple[str, str], Terms] = {}
        known = [key for key in _PLAYED_MOST if key in self._formats]
        self.keys = tuple(dict.fromkeys((OPEN, *known, *sorted(self._formats))))

    def name(self, key: str) -> str:
        return self._formats[key].name

    def first_day(self, key: str) -> date:
        return self._snapshots(key)[0].date_start

    def on(self, key: str, day: date) -> Terms | None:
        """None before the format began."""
        if key == OPEN:
            return Terms()
        begun = [snapshot for snapshot in self._snapshots(key) if snapshot.date_start <= day]
        return self._resolve(self._formats[key], begun[-1], day) if begun else None

    def ever(self, key: str) -> Iterator[Terms]:
        """The terms of each of the format's lists, the newest first."""
        if key == OPEN:
            yield Terms()
            return
        for snapshot in reversed(self._snapshots(key)):
            yield self._resolve(self._formats[key], snapshot, date.max)

    def milestones(self, key: str) -> dict[date, str]:
        """The first day of each of the format's lists or pools. A new pool goes by its newest set."""
        catalogue, found = self._catalogue, {}
        lists = {each.id: each.name for each in catalogue.restrictions}
        pools = {pool.id: set(pool.card_set_ids) for pool in catalogue.pools}
        sets = sorted(catalogue.sets, key=lambda each: each.date_release or date.min, reverse=True)
        earlier: set[str] = set()
        for snapshot in self._snapshots(key) if key in self._formats else ():
            pool = pools[snapshot.card_pool_id]
            new = (each.name for each in sets if each.id in pool - earlier)
            found[snapshot.date_start] = next(new, "") or lists.get(snapshot.restriction_id or "", "Rotation")
            earlier = pool
        return found

    def _snapshots(self, key: str) -> list[Snapshot]:
        snapshots = [each for each in self._formats[key].snapshots if not each.id.startswith(_SIDE_EVENT)]
        return sorted(snapshots or self._formats[key].snapshots, key=lambda snapshot: snapshot.date_start)

    def _resolve(self, format: Format, snapshot: Snapshot, day: date) -> Terms:
        key = (format.id, snapshot.id)
        if key not in self._terms:
            self._terms[key] = _terms(self._catalogue, format, snapshot)
        return replace(self._terms[key], day=day)


def _terms(catalogue: Catalogue, format: Format, snapshot: Snapshot) -> Terms:
    titles = {card.id: card.title for card in catalogue.cards}

    def names(ids: list[str]) -> frozenset[str]:
        return frozenset(titles[id] for id in ids if id in titles)

    def figures(table: Mapping[int, list[str]]) -> dict[str, int]:
        return {name: figure for figure, ids in table.items() for name in names(ids)}

    set_ids = next(pool.card_set_ids for pool in catalogue.pools if pool.id == snapshot.card_pool_id)
    released: dict[str, date] = {}
    pooled: set[str] = set()
    for card_set in catalogue.sets:
        # Any printing of a card may be played, so the earliest counts, even from a set that is not in the pool.
        for name in names(list(card_set.printings.values())):
            released[name] = min(released.get(name, date.max), card_set.date_release or date.min)
            if card_set.id in set_ids:
                pooled.add(name)
    listed = (each for each in catalogue.restrictions if each.id == snapshot.restriction_id)
    restriction = next(listed, Restriction("none", "no list"))
    return Terms(
        title=format.name,
        list_name=restriction.name,
        pool={name: released[name] for name in pooled},
        banned=names(restriction.banned),
        banned_subtypes=frozenset(restriction.subtypes.get("banned", ())),
        restricted=names(restriction.restricted),
        points=figures(restriction.points),
        point_limit=restriction.point_limit,
        most_large_agendas=restriction.max_3_point_agendas,
        limit_penalty=figures(restriction.global_penalty),
        extra_influence=figures(restriction.universal_faction_cost),
    )
