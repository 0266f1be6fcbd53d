"""The cyberdeck and the hand: drawing, looking, searching and discarding."""

from collections.abc import Callable, Sequence

from engine.core.play.cards import EVERYONE
from engine.core.play.questions import PASS, Option, Play
from engine.games.neuroscape.rules.model.printed import Printing
from engine.games.neuroscape.rules.model.state import Card, Game, Piece, Player
from engine.games.neuroscape.rules.model.traits import OPEN_HANDED, PLAYS_OFF_THE_TOP, SEES_FACE_DOWN

INITIALIZE = "initialize"


def draw(player: Player, count: int = 1) -> Play[None]:
    game = player.game
    if count and player.extra_draws and not (player is game.active and game.board.phase == INITIALIZE):
        count += player.extra_draws
    for _ in range(min(count, len(player.deck.cards))):
        yield from game.board.draw(player.seat, player.deck, player.hand)
    if game.peeking:
        yield from peek(game)


def look_at_top(player: Player, count: int) -> Play[list[Piece]]:
    pieces = yield from player.game.board.look(player.seat, player.deck.top(count))
    player.game.say(player.seat, "looks at the top of their cyberdeck: {}", pieces)
    return pieces


def reveal_top(player: Player, count: int) -> Play[list[Piece]]:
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
        player.game.say(player.seat, "bins {}", sorted(pieces, key=str))


def index(player: Player, count: int, *kinds: str) -> Play[None]:
    pieces = yield from reveal_top(player, count)
    yield from _keep_one(player, pieces, [piece for piece in pieces if piece.face.printed.kinds.issuperset(kinds)])


def divine(player: Player, count: int) -> Play[None]:
    pieces = yield from look_at_top(player, count)
    yield from _keep_one(player, pieces, pieces)


def _keep_one(player: Player, pieces: Sequence[Piece], fitting: Sequence[Piece]) -> Play[None]:
    if kept := (yield from player.choose("take", fitting, "Take one card; the others are binned")):
        take(player, kept)
    recycle(player, [piece for piece in pieces if piece is not kept])


def search(player: Player, wanted: Callable[[type[Card]], object]) -> Play[None]:
    """Find a card, show it, take it and shuffle. A search of hidden cards may come up empty."""
    board = player.game.board
    choices: dict[Option, str | None] = {PASS: None}
    for name in (yield from board.search(player.seat, player.deck)):
        face = board.faces[name]
        if isinstance(face, Printing) and wanted(face.printed):
            choices["take", name] = name
    if found := (yield from player.ask("Take a card from your cyberdeck", choices)):
        (piece,) = yield from board.reveal([board.find(player.seat, player.deck, found)])
        take(player, piece)
    yield from shuffle(player)


def shuffle(player: Player) -> Play[None]:
    yield from player.game.board.shuffle(player.deck.cards)
    player.game.say(player.seat, "shuffles their cyberdeck")


def discard(player: Player, chooser: Player) -> Play[None]:
    if piece := (yield from chooser.choose("discard", player.hand.cards, f"{player} discards which card?")):
        recycle(player, [piece])


def peek(game: Game) -> Play[None]:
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
