"""Seating a booster draft in pods, and pairing its first round across the table."""

from collections.abc import Collection, Mapping
from math import ceil
from random import Random

from tournaments.rules.errors import PairingError
from tournaments.rules.pairing.swiss import Bye, Pairing, Table
from tournaments.rules.standings.matches import Player

SMALLEST_POD, LARGEST_POD = 6, 8


def draft_pod_sizes(players: int, size: int = LARGEST_POD) -> list[int]:
    """Pods of 6 to 8, as near to `size` as they can be. At most one is odd, since each odd pod needs a bye.

    A field that cannot be split so has larger pods: 9 to 11 draft together, and 17 as 8 and 9. Under 6 make one pod.
    """
    if not SMALLEST_POD <= size <= LARGEST_POD:
        raise PairingError(f"A draft pod seats {SMALLEST_POD} to {LARGEST_POD} players, and not {size}.")
    pods = max(min(ceil(players / size), players // SMALLEST_POD), 1)
    pairs, spare = divmod(players // 2, pods)
    sizes = [2 * (pairs + (number < spare)) for number in range(pods)]
    sizes[-1] += players % 2
    return sizes


def seat_draft(players: Collection[Player], *, seed: int | str, size: int = LARGEST_POD) -> list[list[Player]]:
    """Random pods, each in the order of its seats round the table."""
    waiting = sorted(players)
    Random(seed).shuffle(waiting)
    return [[waiting.pop() for _ in range(seats)] for seats in draft_pod_sizes(len(waiting), size)]


def pair_across(seats: Mapping[int, Player], size: int) -> Pairing[Player]:
    """Round 1 of a pod with `size` seats, from 1: each meets the player opposite, whose picks they saw least of.

    Those who face an empty seat meet each other, as far apart as they can be, and one left over has a bye.
    """
    half = ceil(size / 2)
    facing = [(seat, seat + half) for seat in sorted(seats) if seat <= half and seat + half in seats]
    rest = sorted(seats.keys() - {seat for pair in facing for seat in pair})
    resting = [rest.pop(len(rest) // 2)] if len(rest) % 2 else []
    pairs = [*facing, *zip(rest[: len(rest) // 2], rest[len(rest) // 2 :], strict=True)]
    tables = [
        Table(number, (seats[one], seats[other]), None, f"Seat {one} against seat {other}, across the table.")
        for number, (one, other) in enumerate(pairs, 1)
    ]
    return Pairing(tables, [Bye(seats[seat], f"Nobody sits across from seat {seat}.") for seat in resting])
