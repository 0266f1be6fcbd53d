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

State = Literal["waiting", "ready", "played", "bye", "forfeit", "double-loss"]


@dataclass(frozen=True, slots=True)
class CutMatch(Generic[Player]):
    slot: BracketMatch
    state: State
    players: tuple[Player | None, Player | None]  # None while unknown, and opposite a bye
    winner: Player | None = None
    loser: Player | None = None

    @property
    def is_settled(self) -> bool:
        """A settled match may still have no winner: both players lost it, or nobody reached it."""
        return self.state not in ("waiting", "ready")


class Cut(Generic[Player]):
    """The cut among `seeded`, best first, given the winners so far by match number.

    A dropped player forfeits each match that has no winner yet. Store a forfeit's winner like any other, so that a
    later drop cannot change it. Both players of a match in `double_losses` are out of the cut, as are two dropped
    players who meet, and whoever would have met one of them has a bye.
    """

    def __init__(
        self,
        seeded: Sequence[Player],
        kind: CutKind,
        winners: Mapping[int, Player],
        *,
        dropped: Collection[Player] = (),
        third_place: bool = False,
        double_losses: Collection[int] = (),
    ) -> None:
        self._seeded = seeded
        self._seeds = {player: seed for seed, player in enumerate(seeded, 1)}
        if len(self._seeds) < len(seeded):
            raise CutError("A player has two seeds in the cut.")
        self._kind = kind
        self.matches: list[CutMatch[Player]] = []
        for slot in bracket(kind, len(seeded), third_place):
            # The second final is played only if the first gave the unbeaten player their first loss.
            if slot.part != "second-final" or self._unbeaten_player_lost():
                self.matches.append(self._settle(slot, winners.get(slot.number), dropped, slot.number in double_losses))
        decided = {match.slot.number: match.winner for match in self.matches}
        if stray := sorted(number for number, winner in winners.items() if decided.get(number) != winner):
            raise CutError(f"The winner given for match {stray[0]} does not play in it. Clear that result first.")

    def _unbeaten_player_lost(self) -> bool:
        final = self.matches[-1]
        return final.loser is not None and final.loser == final.players[0]

    def _feeders(self, source: Source, round_number: int) -> list[CutMatch[Player]]:
        """The matches that decide who takes a slot."""
        if source.kind == "survivor":
            return [match for match in self.matches if match.slot.round == round_number - 1]
        return [] if source.kind == "seed" else [self.matches[source.number - 1]]

    def _occupant(self, source: Source, round_number: int) -> Player | None:
        feeders = self._feeders(source, round_number)
        if not all(match.is_settled for match in feeders):
            return None
        if source.kind in ("winner", "loser"):
            return feeders[0].winner if source.kind == "winner" else feeders[0].loser
        survivors = sorted((match.winner for match in feeders if match.winner is not None), key=self._seeds.__getitem__)
        ranked = self._seeded if source.kind == "seed" else survivors
        return ranked[source.number - 1] if source.number <= len(ranked) else None

    def _settle(
        self, slot: BracketMatch, winner: Player | None, dropped: Collection[Player], both_lost: bool
    ) -> CutMatch[Player]:
        first, second = (self._occupant(source, slot.round) for source in slot.sources)
        if first is None or second is None:
            if all(match.is_settled for source in slot.sources for match in self._feeders(source, slot.round)):
                return CutMatch(slot, "bye", (first, second), second if first is None else first)
            return CutMatch(slot, "waiting", (first, second))
        if both_lost:
            return CutMatch(slot, "double-loss", (first, second))
        state: State = "played"
        if winner is None and (first in dropped or second in dropped):
            if first in dropped and second in dropped:
                return CutMatch(slot, "forfeit", (first, second))
            state, winner = "forfeit", second if first in dropped else first
        if winner not in (first, second):
            return CutMatch(slot, "ready", (first, second))
        return CutMatch(slot, state, (first, second), winner, second if winner == first else first)

    @property
    def finished(self) -> bool:
        return all(match.is_settled for match in self.matches)

    def places(self, swiss: Iterable[Player] = ()) -> list[Player]:
        """The cut's players, the later exit first and then the better seed, followed by the rest of `swiss`.

        Until the cut is finished, those still in it come first, by seed.
        """
        losses: defaultdict[Player, list[float]] = defaultdict(list)
        absent: dict[Player | None, float] = {}
        for match in self.matches:
            if match.is_settled and match.winner is None and match.slot.part != "third-place":
                # Behind those who played that round and lost.
                absent |= dict.fromkeys(match.players, match.slot.round - 0.25)
            if match.loser is None:
                continue
            if match.slot.part != "third-place":
                losses[match.loser].append(match.slot.round)
            elif match.winner is not None:
                losses[match.winner][-1] += 0.5
        lives = 2 if self._kind == CutKind.DOUBLE else 1

        def exit_round(player: Player) -> float:
            return losses[player][-1] if len(losses[player]) == lives else absent.get(player, float("inf"))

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
