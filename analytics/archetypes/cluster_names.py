"""What pages call a cluster.

Its stored name comes from the lists that founded it, which may since have been hidden, deleted or outnumbered. So a
name is shown only while the lists that the visitor may see bear it out.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from analytics.archetypes.resources import Resources, resources_of
from analytics.models import ListCluster
from analytics.stats.clusters import free_name, key_cards
from analytics.store.counted_events import CountedEvent
from analytics.store.ledger import Ledger

GATHERED = "Other"
# A cluster is tiny if it has fewer lists than this, and less than this share of each format that it is played in.
FEW_LISTS, SMALL_SHARE = 5, 0.01


class ClusterNames:
    """`visible` are all the game's events that the visitor may see, whatever the filters keep."""

    def __init__(self, game: str, visible: Sequence[CountedEvent]) -> None:
        stored = ListCluster.objects.filter(game=game).order_by("pk").values_list("name", flat=True)
        names = tuple(stored) if visible else ()
        found = _present_names(tuple(visible), names, resources_of(game)) if names else ({}, frozenset[str]())
        self.present, self.tiny = found

    def shown(self, archetype: str) -> str:
        return self.present.get(archetype, archetype)

    def stored(self, name: str) -> str:
        return next((stored for stored, present in self.present.items() if present == name), name)


@lru_cache(maxsize=8)
def _present_names(
    events: tuple[CountedEvent, ...], stored: tuple[str, ...], resources: Resources
) -> tuple[dict[str, str], frozenset[str]]:
    """The name of each cluster that has a list here, and of those names the tiny clusters'."""
    ledger, places = Ledger(events, ["lines"]), {name: place for place, name in enumerate(stored)}
    table = np.full(max(ledger.kinds, default=0) + 1, len(stored))
    table[list(ledger.kinds)] = [places.get(kind.archetype, len(stored)) for kind in ledger.kinds.values()]
    cluster, listed = table[ledger.decks["kind"]], ledger.decks["lines"] > 0
    formats = np.unique([event.format.casefold() for event in ledger.events], return_inverse=True)[1]
    format_of = formats[ledger.decks["event"]]
    field = np.bincount(format_of)
    taken, present, tiny = {*stored, *(kind.archetype for kind in ledger.kinds.values())}, {}, set()
    wanted = np.unique(cluster[listed & (cluster < len(stored))]).tolist()
    cores = key_cards(ledger.lists, np.where(listed, cluster, -1), wanted, ledger.cards, resources.among(ledger))
    for place, cards in zip(wanted, cores, strict=True):
        name, decks = stored[place], listed & (cluster == place)
        present[name] = name if _is_made_of(name, cards) else free_name(cards, taken)
        taken.add(present[name])
        is_rare = (np.bincount(format_of[decks], minlength=len(field)) <= SMALL_SHARE * field).all()
        if decks.sum() < FEW_LISTS and is_rare:
            tiny.add(present[name])
    return present, frozenset(tiny)


def _is_made_of(name: str, cards: Sequence[str]) -> bool:
    """A name may end in a number that tells it from another."""
    core, (*first, last) = {card.casefold() for card in cards}, name.casefold().split(" + ")
    stem, _, number = last.rpartition(" ")
    return core.issuperset(first) and (last in core or (number.isdigit() and stem in core))
