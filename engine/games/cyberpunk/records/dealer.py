"""Naming each card that leaves a deck or is turned up: as the replay shows it, or else any card that fits."""

from collections import Counter
from collections.abc import Sequence
from copy import deepcopy
from random import Random

from engine.core.decks.deck import Deck
from engine.core.play.questions import Chance, Move, Word
from engine.core.play.table import Table
from engine.core.records.following import CannotFollow
from engine.games.cyberpunk.records.options import Pieces
from engine.games.cyberpunk.records.story import Exit, SeatStory, Sign, Story
from engine.games.cyberpunk.rules.board import Board

Dealt = frozenset[tuple[int, int]]
"""The exits after the last agreed frame that chance has named, by seat and index."""
Deal = tuple[Word, Dealt, bool]
"""A name, what is then dealt, and whether the name is made up."""

_DRAWN = ("mulligan", "opening", "draw")


class Dealer:
    def __init__(self, story: Story, decks: Sequence[Deck], handles: list[str]) -> None:
        self.story, self.handles = story, handles
        # Unseen cards are picked at random, so that they do not tilt the chances from which card impact is counted.
        self.rng = Random(0)
        self.exits: list[list[Exit]] = []
        self.legends: list[list[str]] = []
        for seat, (told, deck) in enumerate(zip(story.seats, decks, strict=True)):
            main, legends = Counter(deck.get("main", {})), Counter(deck.get("legends", {}))
            if (size := story.frames[0].sides[seat].deck_count) != main.total():
                raise CannotFollow(
                    0, f"{handles[seat]}'s deck has {size} cards in the replay, and {main.total()} in the list."
                )
            if strange := [name for name in told.legends if name and name not in legends]:
                raise CannotFollow(0, f"{handles[seat]}'s list does not have {strange[0]}.")
            spare = list((legends - Counter(filter(None, told.legends))).elements())
            self.legends.append([name or (spare.pop() if spare else "") for name in told.legends])
            self.exits.append(self._name_exits(told, main))

    def _name_exits(self, told: SeatStory, main: Counter[str]) -> list[Exit]:
        """Each card that the rival later shows is given the earliest unseen draw that is still free."""
        exits = deepcopy(told.exits)
        unseen = (each for each in exits if not each.name and each.how in ("opening", "draw", "search"))
        for (_, name), each in zip(told.owed, unseen, strict=False):
            each.name = name
        kept = [each for each in exits if each.how != "mulligan"]
        for group in kept, [each for each in exits if each.how == "mulligan"]:
            spare = sorted((main - Counter(each.name for each in group if each.name)).elements())
            self.rng.shuffle(spare)
            for each in group:
                each.name = each.name or (spare.pop() if spare else None)
        return exits

    def deal(self, table: Table, board: Board, frame: int, end: int, dealt: Dealt) -> list[Deal]:
        """The names to try for a chance, in an action that starts after `frame` and ends by `end`."""
        question = table.question
        assert isinstance(question, Chance)
        assert question.seat is not None
        seat, outcomes = question.seat, question.outcomes
        if outcomes[0] in board.decks[seat].get("legends", {}):
            return [self._legend(table, board, seat, outcomes, dealt)]
        if question.kind == "draw" and board.game.players[seat].deck.cards[-1].bag is None:
            return [(outcomes[0], dealt, False)]
        waiting = [
            (index, each)
            for index, each in enumerate(self.exits[seat])
            if each.frame > frame and (seat, index) not in dealt
        ]
        ways = _DRAWN if question.kind == "draw" else ("search", "reveal") if question.kind == "look" else ()
        due = [(index, each) for index, each in waiting if each.frame <= end and each.how in ways and each.name][:1]
        # A card that is looked at may leave the deck now, go under it, or stay on top to be the next that leaves.
        exits = due or (waiting[:1] if question.kind == "look" else [])
        deals: list[Deal] = [
            (each.name, dealt | {(seat, index)}, not each.shown)
            for index, each in exits
            if each.name and each.name in outcomes
        ]
        if due and not deals:
            card = due[0][1]
            message = f"{self.handles[seat]}'s list has too few copies of {card.name}."
            raise CannotFollow(self.story.frames[card.frame].seq, message)
        if due and question.kind == "draw":
            return deals
        spare = Counter(outcomes) - Counter(each.name for _, each in waiting if each.name)
        other: Deal = self.rng.choice(list(spare.elements()) or outcomes), dealt, True
        return [*deals, other] if due else [other, *deals]

    def unseen_takes(self) -> list[Sign]:
        """Which card a hidden search took, now that it has a name."""
        searches = ((seat, each) for seat, exits in enumerate(self.exits) for each in exits if each.how == "search")
        return [Sign(each.frame, seat, "take", each.name) for seat, each in searches if not each.shown]

    def on_top(self, board: Board, frame: int, dealt: Dealt) -> Dealt:
        """The later exits that have been looked at. They must lie on top of their deck, in order, and no others."""
        on_top = set()
        fits = True
        for seat, player in enumerate(board.game.players):
            later = ((index, each) for index, each in enumerate(self.exits[seat]) if each.frame > frame)
            for piece, (index, each) in zip(reversed(player.deck.cards), later, strict=False):
                if piece.bag is not None:
                    break
                fits &= each.name in (None, piece.name)
                on_top.add((seat, index))
        if not fits or any(self.exits[seat][index].frame > frame for seat, index in dealt - on_top):
            message = "A card that was looked at is not where the replay later has it."
            raise CannotFollow(self.story.frames[frame].seq, message)
        return frozenset(on_top)

    def _legend(self, table: Table, board: Board, seat: int, outcomes: Sequence[Word], dealt: Dealt) -> Deal:
        """The one that the player has just chosen to Call or look at, or else the first of those left."""
        legends = Pieces.legends_of(board, seat)
        unknown = [piece for piece in legends if piece.bag is not None]
        moves = (step.do for step in reversed(table.steps) if type(step) is Move and step.do[0] != "pay")
        chosen: Sequence[Word] = next(moves, ())
        slot = legends.index(next((piece for piece in unknown if board.place(piece) in chosen), unknown[0]))
        shown = self.story.seats[seat].legends
        if slot < len(shown) and self.legends[seat][slot] in outcomes:
            return self.legends[seat][slot], dealt, shown[slot] is None
        return outcomes[0], dealt, True
