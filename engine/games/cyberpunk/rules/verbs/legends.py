"""Face-down Legends: laying them out, looking at them and Calling them."""

from collections.abc import Sequence

from engine.core.play.cards import EVERYONE
from engine.core.play.questions import Play
from engine.games.cyberpunk.rules.model.card import Card, FaceDown
from engine.games.cyberpunk.rules.model.events import CALL, Event
from engine.games.cyberpunk.rules.model.player import Player
from engine.games.cyberpunk.rules.model.state import State
from engine.games.cyberpunk.rules.verbs import deck, field, payment, pending

LEGEND_COUNT = 3


def lay_out(game: State, player: Player, names: dict[str, int]) -> None:
    area = player.piles["legends"]
    game.board.stock(area, player.seat, names)
    for piece in area:
        FaceDown(player, piece)
    field.renumber_legends(game, player)


def listed(game: State, player: Player) -> list[str]:
    return sorted(
        name for name, count in game.board.decks[player.seat].get("legends", {}).items() for _ in range(count)
    )


def show_list(game: State, player: Player) -> None:
    """Everyone learns which Legends the player has, but not which lies where."""
    names = listed(game, player)
    game.board.sightings += [(EVERYONE, name) for name in names]
    game.say(player.seat, "shows their Legends: {}", names)


def make_up_for_missing(game: State, player: Player) -> None:
    """In a player's first turn, each Legend that a sealed deck lacks is an Eddie off the top of the deck."""
    missing = LEGEND_COUNT - len(listed(game, player))
    for _ in range(missing):
        deck.top_card_to_eddies(game, player)
        game.say(player.seat, "takes the top card of the deck as an Eddie, in place of a Legend")
    if missing and game.board.turn == 1:
        player.ready_eddies = 1


def look_at(game: State, legend: Card) -> Play[None]:
    seat = legend.controller.seat
    yield from game.board.look(seat, [legend.piece])
    game.say(seat, "looks at {}: {}", legend, legend.piece)


def look_at_a_legend(game: State, player: Player, *, optional: bool = False) -> Play[Card | None]:
    if legend := (yield from player.choose("look", player.face_down(), optional=optional)):
        yield from look_at(game, legend)
    return legend


def call(game: State, legend: Card) -> Play[None]:
    yield from payment.pay_for_call(game, legend)
    yield from _turn_up(game, legend)


def call_for_free(game: State, player: Player, among: Sequence[Card] | None = None) -> Play[None]:
    """Offer a free Call, of any face-down Legend unless told. It is the turn's one Call all the same."""
    if player.has_called or not (face_down := player.face_down()):
        return
    offered = face_down if among is None else among
    if legend := (yield from player.choose("call", offered, optional=True, secret=True)):
        yield from _turn_up(game, legend)


def _turn_up(game: State, back: Card) -> Play[None]:
    player, piece = back.controller, back.piece
    player.has_called = True
    yield from game.board.turn_up(piece)
    legend = piece.printed(player, piece)
    legend.spent = back.spent
    game.listeners.add(legend)
    game.say(player.seat, "Calls {}", piece)
    # Most Legends never reach the field, so for statistics the Call is what plays one.
    game.board.note_played(player.seat, piece)
    pending.happen(game, Event(CALL, player, legend))
