"""Cards changing zones, and so becoming active or inactive."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from engine.games.netrunner.rules import effects
from engine.games.netrunner.rules.abilities import WOULD_TRASH
from engine.games.netrunner.rules.credits import CREDITS
from engine.games.netrunner.rules.timing.windows import Threat
from engine.games.netrunner.rules.zones import DISCARD, PROTECTING

if TYPE_CHECKING:
    from engine.core.play.cards import Pile
    from engine.games.netrunner.rules.card import Card
    from engine.games.netrunner.rules.game import Game
    from engine.games.netrunner.rules.player import Player
    from engine.games.netrunner.rules.questions import Play
    from engine.games.netrunner.rules.zones import Piece


def activate(game: Game, card: Card) -> None:
    effects.activate(game, card)
    card.controller.active_cards.append(card)
    if card.recurring:
        card.counters[CREDITS] = card.recurring
    game.disturbed = True


def deactivate(game: Game, card: Card) -> None:
    if card.active:
        effects.deactivate(game, card)
        card.controller.active_cards.remove(card)
        game.disturbed = True


def move(game: Game, card: Card, pile: Pile[Piece], *, face_up: bool | None = None, at: int | None = None) -> Card:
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


def to_discard_pile(game: Game, card: Card, *, seen: bool = False) -> Card:
    """A Corp card that the Runner cannot see goes facedown, under the faceup ones so that no depth tells of it."""
    face_up = seen or card.piece.face_up or card.controller is game.runner
    return move(game, card, card.controller.discard_pile, face_up=face_up, at=None if face_up else 0)


def scrap(game: Game, card: Card) -> Card:
    """Trash a card where nothing can prevent it: as a cost, or by a rule of the game."""
    if card.installed:
        game.say(None, "{} is trashed", card)
        return to_discard_pile(game, card)
    source = card.piece.pile
    trashed = to_discard_pile(game, card)
    game.say(card.controller, "trashes {} from {}", trashed, game.title_of(source))
    return trashed


def trash(game: Game, *cards: Card) -> Play[None]:
    """Trash these at once, by an effect that may be prevented."""
    doomed = [card for card in cards if card.here]
    if doomed and game.listeners[WOULD_TRASH]:
        threat = Threat(WOULD_TRASH, len(doomed), cards=doomed)
        yield from game.interrupt(threat, f"About to be trashed: {', '.join(card.ref for card in doomed)}.")
    for card in doomed:
        if card.here:
            scrap(game, card)
    yield from game.checkpoint()


def trash_one(game: Game, player: Player, what: str, cards: Iterable[Card], *, optional: bool = False) -> Play[None]:
    if card := (yield from game.choose(player, "trash", f"Trash {what}", cards, optional=optional)):
        yield from trash(game, card)


def trash_from_hand(game: Game, player: Player, count: int, *, optional: bool = False) -> Play[None]:
    prompt = f"Trash a card from {game.title_of(player.hand_pile)}"
    for card in (yield from game.choose_several(player, "discard", prompt, player.hand, count, optional=optional)):
        scrap(game, card)


def add_to_hand(game: Game, card: Card) -> None:
    source, player = card.piece.pile, card.controller
    taken = move(game, card, player.hand_pile)
    game.say(player, "adds {} from {} to {}", taken, game.title_of(source), game.title_of(player.hand_pile))


def remove_from_game(game: Game, card: Card) -> None:
    game.say(None, "{} is removed from the game", card)
    move(game, card, card.controller.removed)


def forfeit(game: Game, player: Player, agenda: Card) -> None:
    game.say(player, "forfeits {}", agenda)
    move(game, agenda, agenda.controller.removed)


def forfeit_one(game: Game, player: Player) -> Play[None]:
    if agenda := (yield from game.choose(player, "forfeit", "Forfeit an agenda", player.agendas)):
        forfeit(game, player, agenda)


def swap_ice(game: Game, one: Card, other: Card) -> None:
    """Both stay installed, with all that they host."""
    game.say(None, "{} and {} change places", one, other)
    spots = [(card.server, card.piece.pile, card.piece.pile.cards.index(card.piece)) for card in (other, one)]
    for card, (server, pile, index) in zip((one, other), spots, strict=True):
        game.board.move(card.piece, pile, face_up=card.piece.face_up, at=index)
        card.server = server
