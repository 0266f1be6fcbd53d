"""Whether a decklist can be the one that a record's seat played. Other programs spell names in their own way."""

from collections import Counter
from collections.abc import Mapping

from engine import Deck
from engine.core.catalogue.names import fold
from tournaments.cards.decklists import in_play, pool
from tournaments.play.recorded_games import RecordedSeat


def cards_lacking(deck: Deck, seat: RecordedSeat, *, copies: bool = False) -> list[str]:
    """The cards that the record shows and the list does not have; with `copies`, or has too few of."""
    held = _folded(pool(deck))
    shown = pool(seat.leaders) | Counter(seat.seen) | pool(seat.deck or {})
    return sorted(name for name, count in shown.items() if held[fold(name)] < (count if copies else 1))


def is_same_list(one: Deck, other: Deck) -> bool:
    return _folded(pool(in_play(one))) == _folded(pool(in_play(other)))


def _folded(cards: Mapping[str, int]) -> Counter[str]:
    folded = Counter[str]()
    for name, count in cards.items():
        folded[fold(name)] += count
    return folded
