"""What a replay would show if a player had taken one of the engine's options."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from engine.core.play.questions import Option
from engine.games.cyberpunk.records.frames import Frame
from engine.games.cyberpunk.records.story import GIGS, Sign, legend_id
from engine.games.cyberpunk.rules.board import Board
from engine.games.cyberpunk.rules.model.pieces import Piece

ACTS = {
    "sell": "sell",
    "play": "play",
    "solo": "bring this Legend to the field",
    "call": "Call this Legend",
    "attack": "make this attack",
    "roll": "roll this die",
    "pass": "end the turn",
}
"""The signs that must all be used, with the words for a message."""
ALWAYS_SHOWN = {"sell", "play", "go-solo", "call", "attack", "roll", "adjust", "set", "swap", "swap-for"}
_REFUSALS = {"decline", "pass", "skip"}
_OUTCOMES = {"defeat": "left", "bottom-deck": "left", "spend": "spent", "ready": "readied", "equip": "equip"}

Test = Callable[[Sign], bool]


@dataclass(slots=True)
class Clue:
    signs: list[Test] = field(default_factory=list)
    mention: str = ""
    """Words that a message would hold. They count for less than signs."""
    is_refusal: bool = False
    lateness: int = 0
    """Of two options that one frame would show, the one with less is tried first."""


class Pieces:
    """The cards and dice in play, by their words in options, and their ids in the replay."""

    def __init__(self, board: Board, ids: dict[int, str]) -> None:
        self.board, self._ids = board, ids

    @cached_property
    def by_word(self) -> dict[object, Piece]:
        piles = (
            player.piles[key] for player in self.board.game.players for key in ("gigs", "field", "gear", "legends")
        )
        return {self.board.ref(piece): piece for pile in piles for piece in pile}

    def id_of(self, piece: Piece) -> str | None:
        return self._ids.get(self.board.pieces.index(piece))

    @staticmethod
    def legends_of(board: Board, seat: int) -> list[Piece]:
        """In the order in which they were laid out, which is after the deck and before the dice."""
        main, legends = (sum(board.decks[seat].get(section, {}).values()) for section in ("main", "legends"))
        return [piece for piece in board.pieces if piece.owner == seat][main : main + legends]

    @staticmethod
    def ids_at(board: Board, frame: Frame) -> dict[int, str]:
        """For a frame that the engine agrees with. Copies of one card are paired in the order that they came in."""
        index = {piece: number for number, piece in enumerate(board.pieces)}
        ids: dict[int, str] = {}
        for seat, (player, side) in enumerate(zip(board.game.players, frame.sides, strict=True)):
            ids |= {index[piece]: legend_id(seat, slot) for slot, piece in enumerate(Pieces.legends_of(board, seat))}
            for zone, hosts in ("field", side.field), ("legends", side.legends):
                mine = sorted(player.piles[zone], key=lambda piece: piece.name if piece.face_up else "")
                theirs = sorted(hosts, key=lambda card: "" if card.face_down else card.name or "")
                for piece, host in zip(mine, theirs, strict=False):
                    ids[index[piece]] = host.id
                    worn = sorted(piece.card.gear, key=lambda gear: gear.name)
                    for gear, card in zip(
                        worn, sorted(host.attachments, key=lambda card: card.name or ""), strict=False
                    ):
                        ids[index[gear.piece]] = card.id
        return ids


def clues_for(option: Option, seat: int, pieces: Pieces) -> Clue:
    verb, *words = option
    if verb in _REFUSALS:
        ends_turn = verb == "pass" and pieces.board.game.attack is None
        return Clue([_is("pass", None, seat)] if ends_turn else [], is_refusal=True, lateness=2)
    things = [pieces.by_word[word] for word in words if word in pieces.by_word]
    if verb == "pay":
        eddies = [_is("eddie", None, seat)] * int(words[0])
        signs = eddies + [_is("spent", pieces.id_of(legend)) for legend in things]
        return Clue(signs, is_refusal=not signs, lateness=-len(signs))
    if things:
        return _about_pieces(str(verb), words, things, seat, pieces)
    if verb in ("sell", "play", "take"):
        return Clue([_is(str(verb), words[0], seat)])
    if verb in ("discard", "trash"):
        return Clue([_is("trash", words[0])])
    if verb == "roll":
        return Clue([_is("roll", int(str(words[0])[1:]), seat)])
    return Clue(mention=str(words[0]) if verb == "mode" else "")


def _about_pieces(verb: str, words: list[str | int], things: list[Piece], seat: int, pieces: Pieces) -> Clue:
    piece = things[0]
    if piece.pile.key == "gigs":
        die = piece.owner, piece.sides
        if verb in ("adjust", "set"):
            return Clue([] if words[-1] == piece.value else [_is("value", (die, words[-1]))])
        return Clue([_is("changes hands", die)] if verb in ("steal", "swap", "swap-for") else [], f"d{piece.sides}")
    id, name = pieces.id_of(piece), piece.name if piece.face_up else ""
    if verb == "attack":
        return Clue([_is("attack", (id, things[1].name if things[1:] else GIGS))])
    if verb in ("play", "go-solo"):
        return Clue([_is("solo", id)], lateness=verb == "play")
    if verb == "call":
        return Clue([_is("call", id)])
    if verb == "activate":
        return Clue([_is("spent", pieces.id_of(piece.card.bearer.piece))], lateness=1)
    if verb == "block":
        # A blocker that falls may be gone before any frame shows it spent.
        return Clue([lambda sign: sign.what == id and sign.kind in ("spent", "left")])
    if verb in ("resolve", "use"):
        return Clue(mention=name)
    source = pieces.board.game.resolving
    return Clue(
        [_is(_OUTCOMES.get(verb, "changed"), id)], name, lateness=source is not None and source.label == piece.label
    )


def _is(kind: str, what: object, seat: int | None = None) -> Test:
    return lambda sign: sign.kind == kind and sign.what == what and seat in (None, sign.seat)
