"""The players of a Swiss round as the pairing sees them, and what each possible table would cost."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from tournaments.rules.standings.matches import Match, Player

SECOND_MEETING_COST = 5
SIDE_COST_BASE = 50
# Keeps weights inside the solver's 128 bits. No event gets near a lean of ten games, which the cost itself prevents.
STEEPEST_LEAN = 10


class SwissKind(StrEnum):
    BEST_OF = "best-of"
    DOUBLE_SIDED = "double-sided"
    SINGLE_SIDED = "single-sided"


@dataclass(eq=False, slots=True)
class Contender:
    """A player to be paired. `number` is their place in the shuffled field."""

    number: int
    group: Hashable = None
    points: int = 0
    byes: int = 0
    bias: int = 0  # games on the first side less games on the second
    # For each opponent's number, the side taken at each meeting: 1 for the first, -1 for the second, 0 for neither.
    met: dict[int, tuple[int, ...]] = field(default_factory=dict)

    @property
    def bye_claim(self) -> tuple[int, int]:
        """The lowest claim gets the bye."""
        return self.byes, self.points


class TableCost(NamedTuple):
    """Added up over a round, an earlier part outweighs any amount of a later one."""

    rematches: int
    same_group: int
    mismatch: int


Pair = tuple[Contender, Contender]


def contenders_of(
    players: Sequence[Player],
    history: Iterable[Match[Player]],
    groups: Mapping[Player, Hashable],
    sides: tuple[str, str] | None,
    adjustments: Mapping[Player, int] | None = None,
) -> list[Contender]:
    # A form leaves an empty string for a player who named no group.
    groups = {player: group for player, group in groups.items() if group != ""}
    known = {player: Contender(number, groups.get(player)) for number, player in enumerate(players)}
    for player, points in (adjustments or {}).items():
        if player in known:
            known[player].points = points
    # Shared tuples, because a list for every meeting would keep the garbage collector busy in a large field.
    leans: dict[str | None, tuple[int, ...]] = {sides[0]: (1,), sides[1]: (-1,)} if sides else {}
    for match in history:
        rows = match.participants
        for row in rows:
            if (contender := known.get(row.player)) is None:
                continue
            contender.points += row.points
            if len(rows) == 1:
                contender.byes += match.is_bye
                continue
            lean = leans.get(row.side, (0,))
            contender.bias += lean[0]
            for other in rows:
                if other is not row and (opponent := known.get(other.player)):
                    contender.met[opponent.number] = contender.met.get(opponent.number, ()) + lean
    return list(known.values())


def most_barred(contenders: Sequence[Contender]) -> int:
    """No fewer than the most opponents that any one player should not meet."""
    group_sizes = Counter(contender.group for contender in contenders if contender.group is not None)
    return max((len(contender.met) + group_sizes.get(contender.group, 0) for contender in contenders), default=0)


def seated(one: Contender, other: Contender) -> Pair:
    """Who takes the first side: whoever did not at their one meeting, or else the lower bias, or else `one`."""
    meetings = one.met.get(other.number, ())
    if len(meetings) == 1 and meetings[0]:
        return (other, one) if meetings[0] > 0 else (one, other)
    return (other, one) if other.bias < one.bias else (one, other)


def table_cost(one: Contender, other: Contender, single_sided: bool) -> TableCost:
    meetings = len(one.met.get(other.number, ()))
    mismatch = (one.points - other.points) ** 2
    if single_sided:
        first, second = seated(one, other)
        worsened = min(max(first.bias, -second.bias, 0), STEEPEST_LEAN)
        mismatch += SIDE_COST_BASE**worsened + SECOND_MEETING_COST * (meetings > 0)
    same_group = one.group is not None and one.group == other.group
    return TableCost(int(meetings > single_sided), int(same_group), mismatch)
