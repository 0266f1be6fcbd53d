"""The table in the same terms for a replay's frame and for the engine, so that the two can be compared."""

from collections.abc import Iterable

from engine.games.cyberpunk.records.frames import Card, Side
from engine.games.cyberpunk.records.story import SeatStory
from engine.games.cyberpunk.rules.board import Board
from engine.games.cyberpunk.rules.model.pieces import Piece

Position = dict[tuple[int | None, str], object]
"""By seat and part. Each value can be shown to a judge."""

TURN = None, "turn"
DECK = "number of cards in the deck"


def recorded(side: Side, seat: int, hidden: bool) -> Position:
    return {
        (seat, "hand"): side.hand_count if hidden else sorted([card.name or "" for card in side.hand]),
        (seat, "field"): sorted(map(_recorded_card, side.field)),
        (seat, "Legends"): list(map(_recorded_card, side.legends)),
        (seat, "number of Eddies"): len(side.eddies),
        (seat, "number of ready Eddies"): sum([not card.exhausted for card in side.eddies]),
        (seat, "trash"): sorted([card.name or "" for card in side.trash]),
        (seat, "Gigs"): sorted([_die(*die.key, die.value) for die in side.gig_dice]),
        (seat, DECK): side.deck_count,
    }


def played(board: Board, seats: list[SeatStory]) -> Position:
    position: Position = {TURN: board.turn}
    for seat, player in enumerate(board.game.players):
        piles = player.piles
        position |= {
            (seat, "hand"): len(piles["hand"]) if seats[seat].hidden else sorted(card.name for card in piles["hand"]),
            (seat, "field"): sorted(map(_played_card, piles["field"])),
            (seat, "Legends"): list(map(_played_card, piles["legends"])),
            (seat, "number of Eddies"): len(player.eddies),
            (seat, "number of ready Eddies"): player.ready_eddies,
            # The simulator puts a Program in the trash before it has resolved.
            (seat, "trash"): sorted(card.name for card in (*piles["trash"], *piles["resolving"])),
            (seat, "Gigs"): sorted(_die(gig.owner, gig.sides, gig.value) for gig in player.gigs),
            (seat, DECK): len(player.deck),
        }
    return position


def unrecorded(board: Board) -> object:
    """What else may differ between two games that reach one frame, and bear on what follows."""
    game = board.game
    units = (unit for player in game.players for unit in player.field)
    hands = (card.name for player in game.players for card in player.hand)
    return (*((game.power(unit), game.traits(unit), unit.spent) for unit in units), len(game.effects), *sorted(hands))


def difference(record: Position, table: Position, handles: list[str]) -> str:
    """A sentence on the first part in which they differ, or nothing."""
    for (seat, part), value in record.items():
        if value != table[seat, part]:
            whose = "the" if seat is None else f"{handles[seat]}'s"
            return f"For {whose} {part}, the replay has: {_told(value)}. The rules give: {_told(table[seat, part])}."
    return ""


def _told(value: object) -> str:
    return ("; ".join(value) or "nothing") if isinstance(value, list) else str(value)


def _recorded_card(card: Card) -> str:
    return _card(None if card.face_down else card.name, card.exhausted, (gear.name or "" for gear in card.attachments))


def _played_card(piece: Piece) -> str:
    return _card(piece.name if piece.face_up else None, piece.card.spent, (gear.name for gear in piece.card.gear))


def _card(name: str | None, spent: bool, gear: Iterable[str]) -> str:
    return " + ".join([name or "face down", *sorted(gear)]) + " (spent)" * spent


def _die(owner: int, sides: int, value: int) -> str:
    return f"player {owner + 1}'s d{sides} showing {value}"
