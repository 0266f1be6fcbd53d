"""Seating a Swiss round in pods of three or four."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import combinations
from random import Random

from tournaments.rules.errors import PairingError
from tournaments.rules.pairing.field import Contender, contenders_of
from tournaments.rules.pairing.swiss import Bye, Pairing, PairingOptions, Table
from tournaments.rules.pairing.turn_order import TurnOrder
from tournaments.rules.standings.matches import Match, Player

Pod = list[Contender]

# A field this small is searched through, and in a larger one a player trades places with pods this near.
LARGEST_EXACT = 12
REACH = 6
SHAKES_A_POD = 40

REPEAT, SAME_GROUP = 10**12, 10**8


def pair_pods(
    players: Collection[Player],
    history: Iterable[Match[Player]],
    *,
    seed: int | str,
    options: PairingOptions[Player] | None = None,
) -> Pairing[Player]:
    """As many pods of four as leave only pods of three; only a field of five needs a bye.

    The goals, in order: the fewest repeat opponents; groups apart; the least total of squared points gaps. Up to
    `LARGEST_EXACT` players the result is the best possible, and above that the best that a local search finds.
    A table's players are in turn order, as are those of the pods in `history`.
    """
    options = options or PairingOptions()
    rng = Random(seed)
    shuffled = sorted(players)
    rng.shuffle(shuffled)
    history = list(history)
    contenders = contenders_of(shuffled, history, options.groups, None, options.adjustments)
    byes = [Bye(player, "Awarded by staff.", awarded=True) for player in sorted(options.awarded_byes)]
    field = [contender for contender in contenders if shuffled[contender.number] not in options.awarded_byes]
    if len(field) < 3:
        raise PairingError("A round in pods needs at least three players.")
    if len(field) == 5:
        field.remove(resting := min(field, key=lambda contender: contender.bye_claim))
        byes.append(Bye(shuffled[resting.number], "Five players make one pod of four and a bye."))
    field.sort(key=lambda contender: -contender.points)
    threes = -len(field) % 4
    sizes = [4] * ((len(field) - 3 * threes) // 4) + [3] * threes
    pods = _best_of_all(field, sizes) if len(field) <= LARGEST_EXACT else _searched(field, sizes, rng)
    pods.sort(key=lambda pod: sorted(-contender.points for contender in pod))
    tables, turns = [], TurnOrder(history)
    for number, pod in enumerate(pods, 1):
        seated = turns.fairest([shuffled[contender.number] for contender in pod], rng)
        repeats = _cost(pod) // REPEAT
        reason = "Seated by points" + (f", with {repeats} repeat meeting{'s' * (repeats > 1)}." if repeats else ".")
        tables.append(Table(number, seated, None, reason))
    return Pairing(tables, byes)


def _cost(pod: Iterable[Contender]) -> int:
    return sum(
        REPEAT * len(one.met.get(other.number, ()))
        + SAME_GROUP * (one.group is not None and one.group == other.group)
        + (one.points - other.points) ** 2
        for one, other in combinations(pod, 2)
    )


def _best_of_all(field: Pod, sizes: list[int]) -> list[Pod]:
    known: dict[tuple[Contender, ...], tuple[int, list[Pod]]] = {(): (0, [])}

    def best(left: tuple[Contender, ...], free: Counter[int]) -> tuple[int, list[Pod]]:
        # Among so few, the number of players left tells which pods are left.
        if left not in known:
            found = []
            for size in +free:
                for others in combinations(left[1:], size - 1):
                    cost, pods = best(tuple(each for each in left[1:] if each not in others), free - Counter([size]))
                    found.append((cost + _cost((left[0], *others)), [[left[0], *others], *pods]))
            known[left] = min(found, key=lambda option: option[0])
        return known[left]

    return best(tuple(field), Counter(sizes))[1]


def _searched(field: Pod, sizes: list[int], rng: Random) -> list[Pod]:
    seats = iter(field)
    pods = [[next(seats) for _ in range(size)] for size in sizes]
    _descend(pods, range(len(pods)))
    # Trading two players at a time can stall on a repeat, so shake the pods around one and keep what is no worse.
    for _ in range(SHAKES_A_POD * min(len(pods), 25)):
        if not (stuck := [index for index, pod in enumerate(pods) if _cost(pod) >= REPEAT]):
            break
        centre = rng.choice(stuck)
        start = max(centre - REACH, 0)
        near = pods[start : centre + REACH + 1]
        trial = [list(pod) for pod in near]
        shaken = {centre - start, *rng.sample(range(len(near)), 2)}
        mixed = [contender for index in sorted(shaken) for contender in trial[index]]
        rng.shuffle(mixed)
        for index in sorted(shaken):
            trial[index] = [mixed.pop() for _ in trial[index]]
        _descend(trial, shaken)
        if sum(map(_cost, trial)) <= sum(map(_cost, near)):
            pods[start : centre + REACH + 1] = trial
    return pods


def _descend(pods: list[Pod], changed: Iterable[int]) -> None:
    """Trade players between near pods until no trade helps."""
    waiting = sorted(changed)
    while waiting:
        index = waiting.pop()
        for other in range(max(index - REACH, 0), min(index + REACH + 1, len(pods))):
            if other != index and _trade(pods[index], pods[other]):
                waiting += [each for each in (other, index) if each not in waiting]


def _trade(one: Pod, other: Pod) -> bool:
    before = _cost(one) + _cost(other)
    for mine in range(len(one) if before else 0):
        for theirs in range(len(other)):
            one[mine], other[theirs] = other[theirs], one[mine]
            if _cost(one) + _cost(other) < before:
                return True
            one[mine], other[theirs] = other[theirs], one[mine]
    return False
