"""Cards changing zones, and so becoming active or inactive."""

from engine.core.play.cards import Pile
from engine.core.play.questions import Play
from engine.games.netrunner.rules.model.objects import Card, Piece, Player
from engine.games.netrunner.rules.model.state import State
from engine.games.netrunner.rules.model.text import CREDITS
from engine.games.netrunner.rules.zones import DISCARD, PROTECTING


def activate(game: State, card: Card) -> None:
    card.active = True
    game.listeners.add(card)
    card.controller.active_cards.append(card)
    if card.recurring:
        card.counters[CREDITS] = card.recurring
    game.disturbed = True


def deactivate(game: State, card: Card) -> None:
    if card.active:
        card.active = False
        game.listeners.remove(card)
        card.controller.active_cards.remove(card)
        game.disturbed = True


def move(game: State, card: Card, pile: Pile[Piece], *, face_up: bool | None = None, at: int | None = None) -> Card:
    """Gives the new object that the card has become. Whatever it hosted is trashed."""
    piece = card.piece
    source = piece.pile
    deactivate(game, card)
    if source.zone is DISCARD and not piece.face_up:
        # The Corp may mix the facedown cards in Archives, so the Runner cannot tell which one leaves.
        game.board.forget(source.cards)
    elif source.zone is PROTECTING and game.run:
        game.run.ice_leaves(card)
    game.board.move(piece, pile, face_up=face_up, at=at)
    moved = type(card)(card.controller, piece)
    if card.installed:
        card.installed = False
        game.disturbed = True
        for hosted in game.runner.installed():
            if hosted.host is card and hosted.here:
                scrap(game, hosted)
    return moved


def to_discard_pile(game: State, card: Card, *, seen: bool = False) -> Card:
    """A Corp card that the Runner cannot see goes facedown, under the faceup ones so that no depth tells of it."""
    face_up = seen or card.piece.face_up or card.controller is game.runner
    return move(game, card, card.controller.discard_pile, face_up=face_up, at=None if face_up else 0)


def scrap(game: State, card: Card) -> Card:
    """Trash a card where nothing can prevent it: as a cost, or by a rule of the game."""
    if card.installed:
        game.say(None, "{} is trashed", card)
        return to_discard_pile(game, card)
    source = card.piece.pile
    trashed = to_discard_pile(game, card)
    game.say(card.controller, "trashes {} from {}", trashed, game.title_of(source))
    return trashed


def trash_from_hand(game: State, player: Player, count: int, *, optional: bool = False) -> Play[None]:
    prompt = f"Trash a card from {game.title_of(player.hand_pile)}"
    for card in (yield from player.choose_several("discard", player.hand, prompt, count, optional=optional)):
        scrap(game, card)


def add_to_hand(game: State, card: Card) -> None:
    source, player = card.piece.pile, card.controller
    taken = move(game, card, player.hand_pile)
    game.say(player, "adds {} from {} to {}", taken, game.title_of(source), game.title_of(player.hand_pile))


def remove_from_game(game: State, card: Card) -> None:
    game.say(None, "{} is removed from the game", card)
    move(game, card, card.controller.removed)


def forfeit(game: State, player: Player, agenda: Card | None = None) -> Play[None]:
    """That agenda, or one of the player's choice."""
    if agenda := agenda or (yield from player.choose("forfeit", player.agendas, "Forfeit an agenda")):
        game.say(player, "forfeits {}", agenda)
        move(game, agenda, agenda.controller.removed)


def swap_ice(game: State, one: Card, other: Card) -> None:
    """Both stay installed, with all that they host."""
    game.say(None, "{} and {} change places", one, other)
    spots = [(card.server, card.piece.pile, card.piece.pile.cards.index(card.piece)) for card in (other, one)]
    for card, (server, pile, index) in zip((one, other), spots, strict=True):
        game.board.move(card.piece, pile, face_up=card.piece.face_up, at=index)
        card.server = server
