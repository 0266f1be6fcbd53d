"""Following a replay: which answer each of the engine's questions had, going by the signs in the frames.

The engine and the replay are compared before each action of a main phase. Signs only put the answers in order of
likelihood, except that no card is played, sold or Called, and no attack is made, unless the replay shows it.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from engine.core.decks.deck import Deck
from engine.core.play.questions import PASS, Chance, Decision, Interrupt, Luck, Move, Option
from engine.core.play.table import Table
from engine.core.records.following import CannotFollow, Guide, Hint
from engine.core.records.record import GameRecord
from engine.games.cyberpunk.records import positions
from engine.games.cyberpunk.records.dealer import Dealer, Dealt
from engine.games.cyberpunk.records.frames import SEATS
from engine.games.cyberpunk.records.options import ACTS, ALWAYS_SHOWN, Clue, Pieces, clues_for
from engine.games.cyberpunk.records.story import Sign, Story
from engine.games.cyberpunk.rules.board import Board

INTERRUPTS = {"concession": "concede", "forfeit": "forfeit"}
_PICKS = {"take", "steal", "discard", "ready"}


@dataclass(frozen=True, slots=True)
class Place:
    frame: int = 0
    """The last frame that the engine was found to agree with."""
    used: frozenset[int] = frozenset()
    """The later signs that have explained a step, by their index."""
    dealt: Dealt = frozenset()
    ids: dict[int, str] = field(default_factory=dict)
    """The replay's id for each piece in play at `frame`, by the piece's index."""


class ReplayGuide(Guide[Place]):
    start = Place()

    def __init__(self, record: GameRecord, story: Story, decks: Sequence[Deck | None]) -> None:
        self.record, self.story, self.frames = record, story, story.frames
        self.handles = [seat.player or f"Player {number}" for number, seat in enumerate(record.seats, 1)]
        if record.reason is None:
            raise CannotFollow(self.frames[-1].seq, "The replay stops before the game ends.")
        if missing := [handle for handle, deck in zip(self.handles, decks, strict=True) if not deck]:
            raise CannotFollow(0, f"The replay does not show the whole deck of {' or of '.join(missing)}.")
        self.decks = [deck for deck in decks if deck]
        self.dealer = Dealer(story, self.decks, self.handles)
        self.signs = sorted(story.signs + self.dealer.unseen_takes(), key=lambda sign: sign.frame)
        chooser = self.frames[0].game.turn_order_chooser_player_id or self.frames[-1].game.first_player_id
        self.chooser = SEATS.index(chooser) if chooser else 0
        self._tried: set[object] = set()
        self._sign_frames = [sign.frame for sign in self.signs]
        self._recorded = cache(positions.recorded)

    def hints(self, table: Table, place: Place) -> Sequence[Hint[Place]]:
        board, question = table.game, table.question
        assert isinstance(board, Board)
        if question is None:
            raise self._stuck(place, table.limit or "The engine cannot go on.")
        if isinstance(question, Chance):
            return self._chance(table, board, question, place)
        if (ending := self._interrupt(board, place)) is not None:
            return [Hint(ending, place)]
        if not board.turn:
            return [Hint(Move(question.seat, self._setup_answer(question)), place)]
        checkpoint = False
        if board.game.attack is None and any(option[0] in ("pass", "attack") for option in question.options):
            turn = self.frames[place.frame].game.turn_number
            place = self._compare(board, place)
            checkpoint = board.turn > turn
        elif len(question.options) == 1 and (only := next(iter(question.options)))[0] not in {*ACTS, "pay", "steal"}:
            return [Hint(Move(question.seat, only), place)]
        hints = self._answers(board, question, place)
        if not hints:
            raise self._stuck(place, self._refusal(place))
        first, last = hints[0], table.steps[-1]
        if type(last) is Move and type(first.step) is Move and last.do[0] == first.step.do[0] in _PICKS:
            # Several picks for one effect are a set, so their other orders need no try.
            hints = [first, *(hint for hint in hints[1:] if hint.place.used == place.used)]
        first.checkpoint = checkpoint
        return hints

    def finish(self, table: Table, place: Place) -> None:
        assert isinstance(table.game, Board)
        assert table.outcome is not None
        if self._next_act(place) is not None:
            raise self._stuck(place, "By the rules the game ends here, but the replay goes on.")
        # The simulator and the engine may stop at different points of the last turn's end, which readies and draws.
        ended = positions.played(table.game, self.story.seats)
        gigs = {part: value for part, value in self._position(len(self.frames) - 1).items() if part[1] == "Gigs"}
        if told := positions.difference(gigs, ended, self.handles):
            raise CannotFollow(self.frames[-1].seq, told)

    def _position(self, index: int) -> positions.Position:
        frame = self.frames[index]
        position: positions.Position = {positions.TURN: frame.game.turn_number}
        for seat, side in enumerate(frame.sides):
            position |= self._recorded(side, seat, self.story.seats[seat].hidden)
        return position

    def _setup_answer(self, question: Decision) -> Option:
        seat = self.record.seats[question.seat]
        if ("keep",) in question.options:
            return ("mulligan",) if seat.mulligans else ("keep",)
        return ("go", "first" if seat.went_first else "second")

    def _interrupt(self, board: Board, place: Place) -> Interrupt | None:
        """A player may leave in the middle of anything, such as a search that holds cards out of the deck."""
        kind, winner = INTERRUPTS.get(self.record.reason or ""), self.record.winner
        if kind is None or winner is None or self._next_act(place) is not None:
            return None
        last, now = self._position(len(self.frames) - 1), positions.played(board, self.story.seats)
        if all(value == now[part] for part, value in last.items() if part[1] != positions.DECK):
            return Interrupt(kind, 1 - winner)
        return None

    def _compare(self, board: Board, place: Place) -> Place:
        """Move on to the frames that show the table as the engine has it, which must come before the next act."""
        now = positions.played(board, self.story.seats)
        act = self._next_act(place)
        end = self.signs[act].frame if act is not None else len(self.frames)
        index = max(self._reached(place), place.frame + 1)
        while index < end and self._position(index) != now:
            index += 1
        if index >= end:
            told = positions.difference(self._position(end - 1), now, self.handles)
            raise CannotFollow(self.frames[end - 1].seq, told or self._refusal(place))
        while index + 1 < end and self._position(index + 1) == now:
            index += 1
        on_top = self.dealer.on_top(board, index, place.dealt)
        if (state := (index, positions.unrecorded(board))) in self._tried:
            raise CannotFollow(0, "This way has been tried.")
        self._tried.add(state)
        return Place(index, frozenset(), on_top, Pieces.ids_at(board, self.frames[index]))

    def _chance(self, table: Table, board: Board, question: Chance, place: Place) -> list[Hint[Place]]:
        kind, seat = question.kind, question.seat
        assert seat is not None
        if kind[0] != "d" or not kind[1:].isdigit():
            return [
                Hint(Luck(kind, seat, name), replace(place, dealt=dealt), made_up)
                for name, dealt, made_up in self.dealer.deal(table, board, place.frame, self._end(place), place.dealt)
            ]
        die = seat, int(kind[1:])
        for index in self._open_signs(place):
            sign = self.signs[index]
            if sign.kind == "value" and isinstance(sign.what, tuple) and sign.what[0] == die:
                if sign.what[1] not in question.outcomes:
                    break
                return [Hint(Luck(kind, seat, sign.what[1]), replace(place, used=place.used | {index}))]
        # A die that is rolled again may show what it showed before.
        shown = [gig.value for gig in board.game.players[seat].gigs if (gig.owner, gig.sides) == die]
        if not shown:
            raise self._stuck(place, f"The replay shows no possible roll of {self.handles[seat]}'s {kind}.")
        return [Hint(Luck(kind, seat, shown[0]), place)]

    def _answers(self, board: Board, question: Decision, place: Place) -> list[Hint[Place]]:
        pieces = Pieces(board, place.ids)
        near = list(self._open_signs(place))
        first = min(place.frame + 1, len(self.frames) - 1)
        said = [(index, said) for index in range(first, self._end(place) + 1) for said in self.frames[index].messages]
        ranked = []
        shown = {self.signs[index].kind for index in near}
        for order, option in enumerate(question.options):
            if option[0] in ("sell", "call", "attack") and option[0] not in shown:
                continue
            clue = clues_for(option, question.seat, pieces)
            found = self._match(clue, near)
            missing = len(clue.signs) - len(found)
            if missing and option[0] in ALWAYS_SHOWN:
                continue
            mentions = (index for index, message in said if clue.mention and clue.mention in message)
            if found and not missing:
                rank = 0, self.signs[max(found)].frame, clue.lateness
            elif not clue.is_refusal and (mention := next(mentions, None)) is not None:
                rank = 1, mention, clue.lateness
            else:
                rank = (2, 0, 0) if clue.is_refusal else (3, missing, clue.lateness)
            ranked.append((rank, order, Hint(Move(question.seat, option), replace(place, used=place.used | found))))
        if PASS in question.options:
            # Nobody activates or blocks unseen, and only the replay's own end of a turn ends one.
            may_pass = board.game.attack is not None or self._next_act(place) is None
            ranked = [each for each in ranked if each[0][0] == 0 or (each[0][0] == 2 and may_pass)]
        if any(rank[0] == 0 for rank, _, _ in ranked):
            ranked = [each for each in ranked if each[0][0] < 3]
        return [hint for _, _, hint in sorted(ranked, key=lambda each: each[:2])]

    def _match(self, clue: Clue, near: list[int]) -> set[int]:
        found: set[int] = set()
        for fits in clue.signs:
            index = next((index for index in near if index not in found and fits(self.signs[index])), None)
            if index is not None:
                found.add(index)
        return found

    def _open_signs(self, place: Place) -> Iterator[int]:
        """The unused signs of the action that is under way, and the next act."""
        end, act = self._end(place), self._next_act(place)
        for index, sign in self._later(place):
            if sign.required:
                if act is not None and sign.frame == self.signs[act].frame:
                    yield index
            elif sign.frame <= end:
                yield index
            if sign.frame > end + 1:
                return

    def _later(self, place: Place) -> Iterator[tuple[int, Sign]]:
        for index in range(bisect_right(self._sign_frames, place.frame), len(self.signs)):
            if index not in place.used:
                yield index, self.signs[index]

    def _next_act(self, place: Place) -> int | None:
        return next((index for index, sign in self._later(place) if sign.required), None)

    def _reached(self, place: Place) -> int:
        acts = (self.signs[index].frame for index in place.used if self.signs[index].required)
        return max(acts, default=place.frame)

    def _end(self, place: Place) -> int:
        """The last frame that can belong to the action that is under way."""
        opening = next((sign.frame for _, sign in self._later(place) if sign.opens), len(self.frames))
        return max(opening - 1, self._reached(place))

    def _refusal(self, place: Place) -> str:
        if (act := self._next_act(place)) is None:
            return "By the rules the game goes on here, but the replay ends."
        sign = self.signs[act]
        card = f" {sign.what}" if sign.kind in ("play", "sell") else ""
        return f"The rules do not let {self.handles[sign.seat]} {ACTS[sign.kind]}{card} here."

    def _stuck(self, place: Place, message: str) -> CannotFollow:
        act = self._next_act(place)
        return CannotFollow(self.frames[-1 if act is None else self.signs[act].frame].seq, message)
