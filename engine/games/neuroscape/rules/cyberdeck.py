"""The cyberdeck and the hand: drawing, looking, searching and discarding."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.core.play.cards import EVERYONE
from engine.games.neuroscape.rules.pieces import Printing
from engine.games.neuroscape.rules.questions import PASS, ask, choose
from engine.games.neuroscape.rules.traits import OPEN_HANDED, PLAYS_OFF_THE_TOP, SEES_FACE_DOWN

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from engine.core.play.questions import Option
    from engine.games.neuroscape.rules.card import Card
    from engine.games.neuroscape.rules.game import Game
    from engine.games.neuroscape.rules.pieces import Piece
    from engine.games.neuroscape.rules.player import Player
    from engine.games.neuroscape.rules.traits import Asking, Play

INITIALIZE = "initialize"


def draw(player: Player, count: int = 1) -> Play:
    game = player.game
    if count and player.extra_draws and not (player is game.active and game.board.phase == INITIALIZE):
        count += player.extra_draws
    for _ in range(min(count, len(player.deck.cards))):
        yield from game.board.draw(player.seat, player.deck, player.hand)
    if game.peeking:
        yield from peek(game)


def look_at_top(player: Player, count: int) -> Asking[list[Piece]]:
    pieces = yield from player.game.board.look(player.seat, player.deck.top(count))
    player.game.say(player.seat, "looks at the top of their cyberdeck: {}", pieces)
    return pieces


def reveal_top(player: Player, count: int) -> Asking[list[Piece]]:
    pieces = yield from player.game.board.reveal(player.deck.top(count))
    player.game.say(player.seat, "reveals {}", pieces)
    return pieces


def take(player: Player, piece: Piece) -> None:
    """From the cyberdeck or the recycle bin into the hand."""
    board = player.game.board
    if piece.pile is player.deck:
        board.note_searched(player.seat, piece)
    board.move(piece, player.hand)
    board.say(player.seat, "takes {} into hand", piece)


def recycle(player: Player, pieces: Sequence[Piece]) -> None:
    """From the cyberdeck or the hand into the recycle bin."""
    for piece in pieces:
        player.game.board.move(piece, player.bin)
    if pieces:
        player.game.say(player.seat, "bins {}", pieces)


def index(player: Player, count: int, *kinds: str) -> Play:
    pieces = yield from reveal_top(player, count)
    yield from _keep_one(player, pieces, [piece for piece in pieces if piece.face.printed.kinds.issuperset(kinds)])


def divine(player: Player, count: int) -> Play:
    pieces = yield from look_at_top(player, count)
    yield from _keep_one(player, pieces, pieces)


def _keep_one(player: Player, pieces: Sequence[Piece], fitting: Sequence[Piece]) -> Play:
    kept = None
    if fitting:
        kept = yield from choose(player, "Take one card; the others are binned", "take", fitting)
        take(player, kept)
    recycle(player, [piece for piece in pieces if piece is not kept])


def search(player: Player, wanted: Callable[[type[Card]], object]) -> Play:
    """Find a card, show it, take it and shuffle. A search of hidden cards may come up empty."""
    board = player.game.board
    choices: dict[Option, str | None] = {PASS: None}
    for name in (yield from board.search(player.seat, player.deck)):
        face = board.faces[name]
        if isinstance(face, Printing) and wanted(face.printed):
            choices["take", name] = name
    if found := (yield from ask(player, "Take a card from your cyberdeck", choices)):
        (piece,) = yield from board.reveal([board.find(player.seat, player.deck, found)])
        take(player, piece)
    yield from shuffle(player)


def shuffle(player: Player) -> Play:
    yield from player.game.board.shuffle(player.deck.cards)
    player.game.say(player.seat, "shuffles their cyberdeck")


def discard(player: Player, chooser: Player) -> Play:
    if player.hand.cards:
        recycle(player, [(yield from choose(chooser, f"{player} discards which card?", "discard", player.hand.cards))])


def peek(game: Game) -> Play:
    """Show each player what passive abilities let them see."""
    board = game.board
    for player in game.living:
        seat, perks = player.seat, player.perks
        if perks & PLAYS_OFF_THE_TOP:
            yield from board.look(seat, [piece for piece in player.deck.top(1) if not piece.known_to(seat)])
        if perks & SEES_FACE_DOWN:
            trojans = [card.piece for card in game.persistents if card.face_down]
            yield from board.look(seat, [piece for piece in trojans if not piece.known_to(seat)])
        if perks & OPEN_HANDED and any(piece.known != EVERYONE for piece in player.hand.cards):
            yield from board.reveal(player.hand.cards)
