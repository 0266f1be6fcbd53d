"""Everyone meets everyone once."""

from collections.abc import Collection
from random import Random

from tournaments.rules.errors import PairingError
from tournaments.rules.pairing.swiss import Bye, Pairing, Table
from tournaments.rules.standings.matches import Player


def round_robin_rounds(
    players: Collection[Player], *, seed: int | str, sides: tuple[str, str] | None = None
) -> list[Pairing[Player]]:
    """Every round, by the circle method. Each player sits first as often as second, or within one of it."""
    circle = sorted(set(players))
    if len(circle) < 2:
        raise PairingError("A round robin needs at least two players.")
    Random(seed).shuffle(circle)
    centre = None if len(circle) % 2 else circle.pop()
    rounds = []
    for turn, resting in enumerate(circle):
        pairs = [(circle[(turn + step) % len(circle)], circle[turn - step]) for step in range(1, len(circle) // 2 + 1)]
        # Alternating the seats by step gives each player the two sides by turns.
        pairs = [pair if step % 2 else pair[::-1] for step, pair in enumerate(pairs)]
        if centre is not None:
            pairs.append((centre, resting) if turn % 2 else (resting, centre))
        tables = [Table(number, pair, sides, "Everyone meets everyone once.") for number, pair in enumerate(pairs, 1)]
        rounds.append(Pairing(tables, [Bye(resting, "Everyone has one bye.")] if centre is None else []))
    return rounds
