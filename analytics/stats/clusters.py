"""Sorting decklists into archetypes, for games that have no leader card to name them by."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.cluster.hierarchy import fcluster, linkage

from analytics.stats.intervals import Floats, Numbers
from analytics.stats.lists import CORE_SHARE, Lists

Cards = Mapping[str, float]

# The cosine distance within which lists are one archetype. At 0.4, two real decks that share their colours merge.
ALIKE = 0.3
# Twenty basic lands say no more about a deck than four do.
MOST_COPIES = 4
CARDS_IN_NAME = 2
LONGEST_NAME = 190


@dataclass(frozen=True)
class Cluster:
    name: str
    centre: Cards  # the mean copies of each card


def sort_lists(lists: Sequence[Cards], known: Sequence[Cluster]) -> list[Cluster]:
    """Each list's cluster: a known one, or a new one under a name that no other has. No list may be empty."""
    spellings = {name.casefold(): name for cards in reversed(lists) for name in cards}
    names = sorted(spellings)
    columns = {name: column for column, name in enumerate(names)}
    copies = np.array([_vector(cards, columns) for cards in lists])
    centres = np.array([_vector(cluster.centre, columns) for cluster in known]).reshape(len(known), len(names))
    lengths = np.array([np.linalg.norm(list(cluster.centre.values())) for cluster in known])

    groups = fcluster(linkage(copies, "average", "cosine"), ALIKE, "distance") if len(lists) > 1 else np.array([1])
    members = sorted((np.flatnonzero(groups == group) for group in np.unique(groups)), key=lambda rows: -len(rows))
    means = np.array([copies[rows].mean(axis=0) for rows in members])
    likeness = (means @ centres.T) / np.outer(np.linalg.norm(means, axis=1), lengths)

    taken, found = {cluster.name for cluster in known}, dict[int, Cluster]()
    for number, (rows, mean) in enumerate(zip(members, means, strict=True)):
        if len(known) and likeness[number].max() >= 1 - ALIKE:
            cluster = known[int(likeness[number].argmax())]
        else:
            rivals = np.delete(means, number, axis=0)
            sizes = np.delete([len(rows) for rows in members], number)
            telling = _most_telling(mean, np.vstack([rivals, centres]), np.concatenate([sizes, np.ones(len(known))]))
            name = free_name([spellings[names[column]] for column in telling], taken)
            cluster = Cluster(name, {names[column]: round(float(mean[column]), 3) for column in np.flatnonzero(mean)})
            taken.add(name)
        found |= dict.fromkeys(rows.tolist(), cluster)
    return [found[row] for row in range(len(lists))]


def _vector(cards: Cards, columns: Mapping[str, int]) -> Floats:
    # A card that no list has goes to a spare column at the end.
    places = [columns.get(name.casefold(), len(columns)) for name in cards]
    return np.minimum(np.bincount(np.array(places, np.intp), list(cards.values()), len(columns) + 1)[:-1], MOST_COPIES)


def _most_telling(mean: Floats, rivals: Floats, sizes: Floats) -> list[int]:
    """The cluster's cards, first those that it plays in full and others seldom do."""
    score = mean - rivals.max(axis=0) / 2 - 2 * np.average(rivals, axis=0, weights=sizes) if len(rivals) else mean
    return [int(column) for column in np.argsort(-score, kind="stable") if mean[column]]


def key_cards(
    lists: Lists, group: Numbers, wanted: Sequence[int], names: Sequence[str], dull: Numbers
) -> list[list[str]]:
    """The core cards of each wanted group, first those that set it apart from the other lists.

    A list whose `group` is -1 is left out. The `dull` cards, such as lands, are given only if a group has no others.
    """
    rows = np.flatnonzero(group >= 0)
    shape = (max(int(group.max(initial=0)), *wanted, 0) + 1, len(group))
    members = sparse.csr_array((np.ones(len(rows), np.complex64), (group[rows], rows)), shape)
    # As a complex number, one product carries both the copies and the lists that play the card.
    sums = members @ lists.matrix(np.minimum(lists.copies, MOST_COPIES).astype(np.complex64) + np.complex64(1j))
    sizes, everywhere = np.bincount(group[rows], minlength=shape[0]), sums.sum(axis=0).real
    found = []
    for one in wanted:
        part = slice(*sums.indptr[one : one + 2])
        cards, copies, playing = sums.indices[part], sums.data[part].real, sums.data[part].imag
        if not dull[cards].all():
            cards, copies, playing = (each[~dull[cards]] for each in (cards, copies, playing))
        telling = copies / max(sizes[one], 1) - 2 * (everywhere[cards] - copies) / max(len(rows) - sizes[one], 1)
        core = playing >= min(CORE_SHARE * sizes[one], playing.max(initial=0))
        ranked = sorted(zip((-telling[core]).tolist(), (names[card] for card in cards[core]), strict=True))
        found.append([name for _, name in ranked])
    return found


def free_name(telling: Sequence[str], taken: Collection[str]) -> str:
    for count in (CARDS_IN_NAME, CARDS_IN_NAME + 1):
        if (name := " + ".join(telling[:count])[:LONGEST_NAME]) not in taken:
            return name
    return next(numbered for number in range(2, len(taken) + 3) if (numbered := f"{name} {number}") not in taken)
