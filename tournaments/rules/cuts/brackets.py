"""The shapes of cuts: which seeds, winners and losers meet in which match."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

from tournaments.rules.errors import CutError

Part = Literal["upper", "lower", "third-place", "final", "second-final"]


class CutKind(StrEnum):
    SINGLE = "single"
    RESEEDED = "reseeded"
    DOUBLE = "double"


class Source(NamedTuple):
    """Who takes a slot: a seed, a match's winner or loser, or the nth best seed still in after the round before."""

    kind: Literal["seed", "winner", "loser", "survivor"]
    number: int


@dataclass(frozen=True, slots=True)
class BracketMatch:
    number: int
    round: int
    part: Part
    sources: tuple[Source, Source]


# A line for each round; a match's number is its place in the whole list. W and L are a match's winner and loser, and
# a star marks the lower bracket. The last match is the final, with the unbeaten player first.
DOUBLE_ELIMINATION = {
    4: """1-4 2-3
        W1-W2 *L1-L2
        *L3-W4
        W3-W5""",
    8: """1-8 4-5 2-7 3-6
        W1-W2 W3-W4 *L1-L2 *L3-L4
        W5-W6 *L6-W7 *W8-L5
        *W10-W11
        *L9-W12
        W9-W13""",
    16: """1-16 8-9 5-12 4-13 3-14 6-11 7-10 2-15
        *L1-L2 *L3-L4 *L5-L6 *L7-L8 W1-W2 W3-W4 W5-W6 W7-W8
        *L16-W9 *L15-W10 *L14-W11 *L13-W12 W13-W14 W15-W16
        *W17-W18 *W19-W20
        *L21-W23 *L22-W24 W21-W22
        *W25-W26
        *L27-W28
        W27-W29""",
}


def bracket(kind: CutKind, size: int, third_place: bool = False) -> list[BracketMatch]:
    """Every match that may be played, each after those that feed it. A seed above `size` stands for a bye."""
    if kind == CutKind.DOUBLE:
        if size not in DOUBLE_ELIMINATION:
            raise CutError(f"Double elimination is for 4, 8 or 16 players, not {size}.")
        return _double_elimination(size)
    if size < 2:
        raise CutError("A cut needs at least two players.")
    return _single_elimination(size, kind == CutKind.RESEEDED, third_place and size >= 4)


def _bracket_order(slots: int) -> list[int]:
    """Seeds from top to bottom, so that the best meet last: 1, 8, 4, 5, 2, 7, 3, 6."""
    if slots == 1:
        return [1]
    return [seed for higher in _bracket_order(slots // 2) for seed in (higher, slots + 1 - higher)]


def _single_elimination(size: int, reseeded: bool, third_place: bool) -> list[BracketMatch]:
    rounds = (size - 1).bit_length()
    matches: list[BracketMatch] = []
    sources = [Source("seed", seed) for seed in _bracket_order(2**rounds)]
    for number in range(1, rounds + 1):
        if number == rounds and third_place:
            losers = Source("loser", len(matches) - 1), Source("loser", len(matches))
            matches.append(BracketMatch(len(matches) + 1, number, "third-place", losers))
        first = len(matches) + 1
        for pair in zip(sources[::2], sources[1::2], strict=True):
            matches.append(BracketMatch(len(matches) + 1, number, "final" if number == rounds else "upper", pair))
        sources = [Source("winner", match) for match in range(first, len(matches) + 1)]
        if reseeded and len(sources) > 2:
            sources = [Source("survivor", place) for place in _bracket_order(len(sources))]
    return matches


def _double_elimination(size: int) -> list[BracketMatch]:
    def source(word: str) -> Source:
        if word.isdigit():
            return Source("seed", int(word))
        return Source("winner" if word[0] == "W" else "loser", int(word[1:]))

    lines = DOUBLE_ELIMINATION[size].splitlines()
    matches: list[BracketMatch] = []
    for number, line in enumerate(lines, 1):
        for word in line.split():
            first, second = word.removeprefix("*").split("-")
            part: Part = "final" if number == len(lines) else "lower" if word[0] == "*" else "upper"
            matches.append(BracketMatch(len(matches) + 1, number, part, (source(first), source(second))))
    again = Source("winner", len(matches)), Source("loser", len(matches))
    return [*matches, BracketMatch(len(matches) + 1, len(lines) + 1, "second-final", again)]
