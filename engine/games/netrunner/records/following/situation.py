"""One of the engine's questions, beside the clues that are still unused."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple, TypeAlias

from engine.core.play.questions import Move, Option, Word
from engine.core.play.table import Table
from engine.games.netrunner.records.following.clues import Clue, Kind
from engine.games.netrunner.records.following.comparison import likeness
from engine.games.netrunner.records.following.place import Place
from engine.games.netrunner.records.following.segments import Segment
from engine.games.netrunner.records.replay.changes import Change
from engine.games.netrunner.records.replay.moments import DECK, DISCARD, HAND, PLAY_AREA, SET_ASIDE, SIDES, Shown
from engine.games.netrunner.rules.board import Board
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.model.objects import Card

LIKELY, UNLIKELY, BLIND = 1, 2, 3
"""The doubt in an answer that is not the first choice."""
STRONG = 100
"""The score of a sign that leaves little doubt."""
Sign: TypeAlias = tuple[int, int]
"""A score for an option, and the bits of the clues that it would use."""
_IN_ORDER = (Kind.DRAW, Kind.MOVE, Kind.COUNTERS, Kind.CHOSEN, Kind.REZ, Kind.DEREZ, Kind.ABILITY, Kind.ANSWER)
"""The clues that are not used before their entry has come."""


class Guess(NamedTuple):
    """An answer to try. For a chance, `answer` is its one word."""

    answer: Option
    uses: int = 0
    """The bits of the clues that it accounts for."""
    doubt: int = LIKELY
    lasting: bool = False
    made_up: bool = False


def game_of(table: Table) -> Game:
    assert isinstance(table.game, Board)
    return table.game.game


class Situation:
    def __init__(self, table: Table, segments: Sequence[Segment], place: Place, servers: Mapping[str, str]) -> None:
        self.game, self.stage, self.servers = game_of(table), place.stage, servers
        self._steps, self._segments, self._index = table.steps, segments, place.segment
        self._used = place.used
        self.segment = segments[place.segment]
        self.unused = [clue for clue in self.segment.clues if not clue.bit & place.used]

    def times_in_a_row(self, verb: str) -> int:
        """How many of the last steps were answers with that verb."""
        return len(list(takewhile(lambda step: type(step) is Move and step.do[0] == verb, reversed(self._steps))))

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

    @cached_property
    def _reached(self) -> int:
        """The latest entry of which a clue has been used."""
        used = (clue for clue in self.segment.clues if clue.bit & self._used and clue.kind in _IN_ORDER)
        return max((clue.change.at for clue in used), default=0)

    def recent_changes(self) -> list[Change]:
        """The fresh ones, from the entry that the engine has come to."""
        changes = self.fresh_changes()
        return [change for change in changes if change.at >= self._reached] or changes

    def answers(self, seat: int, *, to_any_card: bool = False) -> list[Clue]:
        """A seat's unused answers of this stage. If there are any, only those still to come and to the card at work."""
        answers = [clue for clue in self.fresh(Kind.ANSWER) if clue.seat == seat]
        if not to_any_card:
            answers = [clue for clue in answers if self.own_bit(clue)] or answers
        return [clue for clue in answers if clue.change.at > self._reached] or answers

    def own_bit(self, answer: Clue) -> int:
        """The answer's bit, if the card that is at work asked for it."""
        card = self.game.resolving
        return answer.bit if card and answer.card and answer.card.name == card.name else 0

    def aftermath(self, clue: Clue) -> list[Change]:
        """The clue's entry, and the answers that follow it, until a player gives a command or is asked the same."""
        asked = [prompt.words for prompt in clue.change.before.prompts if prompt]
        later = (change for change in self.segment.changes if change.at > clue.change.at)
        return [
            clue.change,
            *takewhile(
                lambda change: (
                    not change.unprompted
                    and not any(prompt and prompt.words in asked for prompt in change.before.prompts)
                ),
                later,
            ),
        ]

    def first_effect(self, clue: Clue) -> list[Change]:
        """The aftermath, as far as the first entry that does more than ask or take a part of a payment."""
        changes = []
        for change in self.aftermath(clue):
            changes.append(change)
            asks_more = change.after.prompts[clue.seat or 0] is not None
            if change.moves or not asks_more or (change.material and change.after.messages):
                break
        return changes

    def looked_at(self) -> set[str]:
        """The `cid` of each card of a deck that has come into view in this segment, and that the engine knows."""
        sights = [clue for clue in self.segment.clues if clue.kind is Kind.SIGHT]
        entries = {clue.change.at for clue in sights if clue.bit & self._used}
        return {clue.card.cid for clue in sights if clue.card and clue.change.at in entries}

    def owner_of(self, name: str) -> int:
        return SIDES.index(self.game.scripts[name].side)

    def known_top(self, seat: int) -> list[str]:
        """The cards on top of a deck that chance has settled, from the top down."""
        deck = self.game.players[seat].deck.cards
        return [piece.name for piece in takewhile(lambda piece: piece.name, reversed(deck))]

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
