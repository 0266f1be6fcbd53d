"""Pairing a Swiss round."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Generic

from tournaments.rules.errors import PairingError
from tournaments.rules.pairing.dead_ends import avoid_dead_end
from tournaments.rules.pairing.down_standings import match_down_standings
from tournaments.rules.pairing.field import Contender, Pair, SwissKind, contenders_of, seated, table_cost
from tournaments.rules.pairing.full_graph import match_full_graph
from tournaments.rules.pairing.reasons import Reasons
from tournaments.rules.standings.matches import Match, Player

# Up to here the full graph takes less time than loading the integer solver would.
LARGEST_FULL_GRAPH = 128


@dataclass(frozen=True, slots=True)
class PairingOptions(Generic[Player]):
    """What staff ask of one round."""

    awarded_byes: Collection[Player] = ()
    fixed_tables: Sequence[tuple[Player, Player]] = ()  # with sides, the first side first
    groups: Mapping[Player, Hashable] = field(
        default_factory=dict
    )  # only those in one, in the rounds that keep them apart
    down_standings: Sequence[Player] | None = None  # the standings, best first, to pair the round down them
    rounds_after: int = 0  # planned to follow this one; a small field is paired so that they need no rematch
    adjustments: Mapping[Player, int] = field(default_factory=dict)  # points beside those from matches


@dataclass(frozen=True, slots=True)
class Table(Generic[Player]):
    number: int
    players: tuple[Player, ...]
    sides: tuple[str, ...] | None  # of `players`, in single-sided Swiss
    reason: str
    rematch: bool = False  # one that the kind of Swiss forbids
    fixed: bool = False


@dataclass(frozen=True, slots=True)
class Bye(Generic[Player]):
    player: Player
    reason: str
    awarded: bool = False


@dataclass(frozen=True, slots=True)
class Pairing(Generic[Player]):
    tables: list[Table[Player]]
    byes: list[Bye[Player]]

    @property
    def rematches(self) -> list[Table[Player]]:
        """The forbidden rematches that could not be avoided. No pairing has fewer."""
        return [table for table in self.tables if table.rematch and not table.fixed]


def pair_round(
    players: Collection[Player],
    history: Iterable[Match[Player]],
    *,
    seed: int | str,
    kind: SwissKind = SwissKind.BEST_OF,
    sides: tuple[str, str] | None = None,
    options: PairingOptions[Player] | None = None,
) -> Pairing[Player]:
    """Pair everyone in `players`, given the stage's matches so far (dropped players' too).

    The goals, in order: the fewest forbidden rematches; no second bye; the bye on the fewest points; groups apart; the
    least total of squared points gaps, plus side costs if single-sided. `seed` chooses among equally good pairings,
    and the order of `players` and `history` has no effect. Single-sided Swiss needs the names of the two `sides`.

    With `options.rounds_after`, leaving those rounds possible comes directly after "no second bye".
    """
    options = options or PairingOptions()
    single_sided = kind == SwissKind.SINGLE_SIDED
    if single_sided and not sides:
        raise PairingError("Single-sided Swiss needs a game with two sides.")
    sides = sides if single_sided else None
    set_aside = _set_aside(players, options)

    rng = Random(seed)
    shuffled = sorted(players)
    rng.shuffle(shuffled)
    in_order = contenders_of(shuffled, history, options.groups, sides, options.adjustments)
    contenders = dict(zip(shuffled, in_order, strict=True))
    fixed = [(contenders[first], contenders[second]) for first, second in options.fixed_tables]
    looked_ahead = False
    if options.down_standings is None:
        waiting = [contender for player, contender in contenders.items() if player not in set_aside]
        pairs, bye = best = _match(waiting, single_sided, rng)
        if options.rounds_after > 0:
            pairs, bye = avoid_dead_end(best, list(contenders.values()), fixed, options.rounds_after, single_sided, rng)
            looked_ahead = (pairs, bye) != best
    else:
        ranked = dict.fromkeys([*options.down_standings, *shuffled])
        waiting = [contenders[player] for player in ranked if player in contenders and player not in set_aside]
        pairs, bye = match_down_standings(waiting, single_sided)

    reasons = Reasons(pairs, single_sided, options.down_standings is not None, looked_ahead)
    seatings = [(_take_seats(pair, single_sided, rng), False) for pair in pairs] + [(pair, True) for pair in fixed]
    seatings.sort(key=lambda seating: sorted(-contender.points for contender in seating[0]))
    tables = [
        Table(
            number,
            (shuffled[first.number], shuffled[second.number]),
            sides,
            "Fixed by staff." if is_fixed else reasons.table(first, second),
            rematch=bool(table_cost(first, second, single_sided).rematches)
            or (single_sided and first.met.get(second.number) == (1,)),
            fixed=is_fixed,
        )
        for number, ((first, second), is_fixed) in enumerate(seatings, 1)
    ]
    byes = [Bye(player, "Awarded by staff.", awarded=True) for player in sorted(options.awarded_byes)]
    if bye:
        byes.append(Bye(shuffled[bye.number], reasons.bye(bye)))
    return Pairing(tables, byes)


def _match(waiting: list[Contender], single_sided: bool, rng: Random) -> tuple[list[Pair], Contender | None]:
    if len(waiting) > LARGEST_FULL_GRAPH:
        from tournaments.rules.pairing.by_classes import match_by_classes

        if matched := match_by_classes(waiting, single_sided, rng):
            return matched
    return match_full_graph(waiting, partial(table_cost, single_sided=single_sided), rng)


def _take_seats(pair: Pair, single_sided: bool, rng: Random) -> Pair:
    one, other = pair if rng.random() < 0.5 else pair[::-1]
    if single_sided:
        return seated(one, other)
    return (other, one) if other.points > one.points else (one, other)


def _set_aside(players: Collection[Player], options: PairingOptions[Player]) -> set[Player]:
    """The players whom staff have placed themselves, once their wishes are known to fit together."""
    if twice := [player for player, count in Counter(players).items() if count > 1]:
        raise PairingError("A player is listed twice for this round.", *twice)
    if len(players) < 2:
        raise PairingError("A round needs at least two players. Add a player, or readmit one who dropped.")
    if alone := [first for first, second in options.fixed_tables if first == second]:
        raise PairingError("A fixed table has a player against themself.", *alone)
    placed = Counter([*options.awarded_byes, *(player for table in options.fixed_tables for player in table)])
    if absent := sorted(placed.keys() - set(players)):
        raise PairingError("A fixed table or an awarded bye is for somebody who is not in this round.", *absent)
    if twice := [player for player, count in placed.items() if count > 1]:
        raise PairingError("A player can have only one fixed table or awarded bye in a round.", *twice)
    return set(placed)
