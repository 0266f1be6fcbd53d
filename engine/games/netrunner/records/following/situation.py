"""One of the engine's questions, beside the clues that are still unused."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from engine.core.play.questions import Option, Word
from engine.games.netrunner.records.following.clues import Clue, Kind
from engine.games.netrunner.records.following.comparison import likeness
from engine.games.netrunner.records.following.segments import Segment
from engine.games.netrunner.records.following.stages import Stage
from engine.games.netrunner.records.replay.changes import Change
from engine.games.netrunner.records.replay.moments import DECK, DISCARD, HAND, PLAY_AREA, SET_ASIDE, Shown
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.model.objects import Card

LIKELY, UNLIKELY, BLIND = 1, 2, 3
"""The doubt in an answer that is not the first choice."""


class Guess(NamedTuple):
    """An answer to try. For a chance, `answer` is its one word."""

    answer: Option
    uses: int = 0
    """The bits of the clues that it accounts for."""
    doubt: int = LIKELY
    lasting: bool = False
    made_up: bool = False


class Situation:
    def __init__(
        self, game: Game, segments: Sequence[Segment], index: int, used: int, stage: Stage, servers: Mapping[str, str]
    ) -> None:
        self.game, self.stage, self.servers = game, stage, servers
        self._segments, self._index = segments, index
        self.segment = segments[index]
        self.unused = [clue for clue in self.segment.clues if not clue.bit & used]

    def due(self, *kinds: Kind) -> list[Clue]:
        """The unused clues whose stage has come. Those of this very stage are first."""
        stage = self.stage
        clues = [clue for clue in self.unused if clue.kind in kinds and clue.since <= stage]
        return sorted(clues, key=lambda clue: clue.until < stage) if len(clues) > 1 else clues

    def fresh(self, *kinds: Kind) -> list[Clue]:
        """The unused clues of this very stage."""
        return [clue for clue in self.unused if clue.kind in kinds and clue.since <= self.stage <= clue.until]

    def fresh_changes(self) -> list[Change]:
        stage = self.stage
        changes = {clue.change.at: clue.change for clue in self.segment.clues if clue.since <= stage <= clue.until}
        return list(changes.values())

    def later_clues(self) -> Iterator[Clue]:
        yield from self.unused
        for segment in self._segments[self._index + 1 :]:
            yield from segment.clues

    @cached_property
    def in_play(self) -> dict[Word, Card]:
        """By the word that an option has for it."""
        piles = [pile for pile in self.game.board.piles if pile.zone.in_play]
        return {piece.card.ref: piece.card for pile in piles for piece in pile.cards}

    def name(self, word: Word) -> str:
        """The name of the card that a word of an option stands for, if it stands for one."""
        if type(word) is str and "#" in word:
            return word.rpartition("#")[0]
        return str(word) if word in self.game.board.faces or word not in self.in_play else self.in_play[word].name

    def fit(self, words: Option, card: Shown | None, change: Change) -> int:
        """How well these words of an option, of which the first names a card, fit a card as it was before a change."""
        if card is None or not words:
            return 0
        if words[0] != card.name:
            ours = self.in_play.get(words[0]) if card.zone not in (HAND, DISCARD, DECK) else None
            return likeness(ours, card, change.before, self.servers) if ours else 0
        if card.zone not in (HAND, DISCARD, DECK, SET_ASIDE, PLAY_AREA) and card.installed:
            return 0
        pile = str(words[-1]) if len(words) > 1 else ""
        from_a_pile = pile.endswith(("Archives", "Heap"))
        return 1 + 4 * (from_a_pile == (card.zone == DISCARD)) + (pile.startswith("facedown") == card.facedown)
