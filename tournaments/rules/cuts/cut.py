"""A cut in progress: who is in each match of the bracket, and the places."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, Literal

from tournaments.rules.cuts.brackets import BracketMatch, CutKind, Source, bracket
from tournaments.rules.errors import CutError
from tournaments.rules.pairing.field import contenders_of
from tournaments.rules.standings.matches import Match, Player

State = Literal["waiting", "ready", "played", "bye", "forfeit"]


@dataclass(frozen=True, slots=True)
class CutMatch(Generic[Player]):
    slot: BracketMatch
    state: State
    players: tuple[Player | None, Player | None]  # None while unknown, and opposite a bye
    winner: Player | None = None
    loser: Player | None = None


class Cut(Generic[Player]):
    """The cut among `seeded`, best first, given the winners so far by match number.

    A dropped player forfeits each match that has no winner yet. Store a forfeit's winner like any other, so that a
    later drop cannot change it.
    """

    def __init__(
        self,
        seeded: Sequence[Player],
        kind: CutKind,
        winners: Mapping[int, Player],
        *,
        dropped: Collection[Player] = (),
        third_place: bool = False,
    ) -> None:
        self._seeded = seeded
        self._seeds = {player: seed for seed, player in enumerate(seeded, 1)}
        if len(self._seeds) < len(seeded):
            raise CutError("A player has two seeds in the cut.")
        self._kind = kind
        self.matches: list[CutMatch[Player]] = []
        for slot in bracket(kind, len(seeded), third_place):
            # The second final is played only if the first gave the unbeaten player their first loss.
            if slot.part != "second-final" or self.matches[-1].winner not in (None, self.matches[-1].players[0]):
                self.matches.append(self._settle(slot, winners.get(slot.number), dropped))
        decided = {match.slot.number: match.winner for match in self.matches}
        if stray := sorted(number for number, winner in winners.items() if decided.get(number) != winner):
            raise CutError(f"The winner given for match {stray[0]} does not play in it. Clear that result first.")

    def _occupant(self, source: Source, round_number: int) -> Player | None:
        if source.kind == "seed":
            return self._seeded[source.number - 1] if source.number <= len(self._seeded) else None
        if source.kind == "survivor":
            winners = [match.winner for match in self.matches if match.slot.round == round_number - 1]
            known = [winner for winner in winners if winner is not None]
            return sorted(known, key=self._seeds.__getitem__)[source.number - 1] if known == winners else None
        match = self.matches[source.number - 1]
        return match.winner if source.kind == "winner" else match.loser

    def _settle(self, slot: BracketMatch, winner: Player | None, dropped: Collection[Player]) -> CutMatch[Player]:
        first, second = (self._occupant(source, slot.round) for source in slot.sources)
        if first is None or second is None:
            bye = slot.round == 1
            return CutMatch(slot, "bye" if bye else "waiting", (first, second), first if bye else None)
        state: State = "played"
        if winner is None and (first in dropped or second in dropped):
            state, winner = "forfeit", min(first, second, key=lambda player: (player in dropped, self._seeds[player]))
        if winner not in (first, second):
            return CutMatch(slot, "ready", (first, second))
        return CutMatch(slot, state, (first, second), winner, second if winner == first else first)

    @property
    def finished(self) -> bool:
        return all(match.winner is not None for match in self.matches)

    def places(self, swiss: Iterable[Player] = ()) -> list[Player]:
        """The cut's players, the later exit first and then the better seed, followed by the rest of `swiss`.

        Until the cut is finished, those still in it come first, by seed.
        """
        losses: defaultdict[Player, list[float]] = defaultdict(list)
        for match in self.matches:
            if match.loser is None:
                continue
            if match.slot.part != "third-place":
                losses[match.loser].append(match.slot.round)
            elif match.winner is not None:
                losses[match.winner][-1] += 0.5
        lives = 2 if self._kind == CutKind.DOUBLE else 1

        def exit_round(player: Player) -> float:
            return losses[player][-1] if len(losses[player]) == lives else float("inf")

        in_cut = sorted(self._seeded, key=exit_round, reverse=True)
        return in_cut + [player for player in swiss if player not in self._seeds]


def cut_seating(
    players: tuple[Player, Player], cut_history: Iterable[Match[Player]], sides: tuple[str, str], seed: int | str
) -> tuple[Player, Player]:
    """The players in the order of `sides`: the lower side bias within the cut first, or by lot if they are equal.

    This is for matches after the first round, in which the higher seed picks a side.
    """
    one, other = Random(seed).sample(sorted(players), 2)
    mine, theirs = contenders_of([one, other], cut_history, {}, sides)
    return (other, one) if theirs.bias < mine.bias else (one, other)
