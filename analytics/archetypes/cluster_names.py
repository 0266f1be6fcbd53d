"""What pages call a cluster.

Its stored name comes from the lists that founded it, which may since have been hidden, deleted or outnumbered. So a
name is shown only while the lists that the visitor may see bear it out.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from analytics.models import ListCluster
from analytics.stats.clusters import MOST_COPIES, free_name
from analytics.stats.intervals import Numbers
from analytics.stats.lists import CORE_SHARE
from analytics.store.counted_events import CountedEvent
from analytics.store.ledger import Ledger

GATHERED = "Other"
# A cluster is tiny if it has fewer lists than this, and less than this share of each format that it is played in.
FEW_LISTS, SMALL_SHARE = 5, 0.01


class ClusterNames:
    """`visible` are all the game's events that the visitor may see, whatever the filters keep."""

    def __init__(self, game: str, visible: Sequence[CountedEvent]) -> None:
        stored = tuple(ListCluster.objects.filter(game=game).order_by("pk").values_list("name", flat=True))
        self.present, self.tiny = _present_names(tuple(visible), stored) if stored else ({}, frozenset[str]())

    def shown(self, archetype: str) -> str:
        return self.present.get(archetype, archetype)

    def stored(self, name: str) -> str:
        return next((stored for stored, present in self.present.items() if present == name), name)


@lru_cache(maxsize=8)
def _present_names(events: tuple[CountedEvent, ...], stored: tuple[str, ...]) -> tuple[dict[str, str], frozenset[str]]:
    """The new name of each cluster whose stored one no longer fits, and the present names of the tiny clusters."""
    ledger = Ledger(events, ["lines"])
    listed, kinds = ledger.decks["lines"] > 0, dict[str, list[int]]()
    for number, kind in ledger.kinds.items():
        kinds.setdefault(kind.archetype, []).append(number)
    formats = np.unique([event.format.casefold() for event in ledger.events], return_inverse=True)[1]
    format_of = formats[ledger.decks["event"]]
    field = np.bincount(format_of)
    taken, present, tiny = {*stored, *kinds}, {}, set()
    for name in stored:
        if name not in kinds or not (decks := listed & np.isin(ledger.decks["kind"], kinds[name])).any():
            continue
        lists = ledger.lists.take(decks)
        shares = lists.total(lists.copies > 0, np.ones(decks.sum(), bool)) / decks.sum()
        core = np.flatnonzero(shares >= min(CORE_SHARE, shares.max()))
        if not _is_made_of(name, [ledger.cards[card] for card in core]):
            telling = _mean_copies(ledger, decks) - 2 * _mean_copies(ledger, listed & ~decks)
            order = sorted(core, key=lambda card: (-telling[card], ledger.cards[card]))
            present[name] = free_name([ledger.cards[card] for card in order], taken)
            taken.add(present[name])
        if (
            decks.sum() < FEW_LISTS
            and (np.bincount(format_of[decks], minlength=len(field)) <= SMALL_SHARE * field).all()
        ):
            tiny.add(present.get(name, name))
    return present, frozenset(tiny)


def _mean_copies(ledger: Ledger, decks: Numbers) -> Numbers:
    lists, count = ledger.lists.take(decks), int(decks.sum())
    return lists.total(np.minimum(lists.copies, MOST_COPIES), np.ones(count, bool)) / max(count, 1)


def _is_made_of(name: str, cards: Sequence[str]) -> bool:
    """A name may end in a number that tells it from another."""
    core, (*first, last) = {card.casefold() for card in cards}, name.casefold().split(" + ")
    stem, _, number = last.rpartition(" ")
    return core.issuperset(first) and (last in core or (number.isdigit() and stem in core))
