"""The deck, the hand and the trash: drawing, searching, discarding and selling."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from engine.games.cyberpunk.rules.pieces import DECK, EDDIES, HAND, RESOLVING, TRASH
from engine.games.cyberpunk.rules.questions import Asks, Play

if TYPE_CHECKING:
    from engine.games.cyberpunk.rules.card import Card
    from engine.games.cyberpunk.rules.game import Game
    from engine.games.cyberpunk.rules.player import Player


def draw(game: Game, player: Player, count: int = 1) -> Play:
    for _ in range(count):
        if not player.deck.cards:
            game.say(player.seat, "must draw from an empty deck")
            game.board.end(player.rival.seat, "deck-out")
        piece = yield from game.board.draw(player.seat, player.deck, player.piles["hand"])
        piece.printed(player, piece)


def shuffle_hand_away(game: Game, player: Player) -> Play:
    for card in player.hand:
        game.move(card, DECK)
    yield from game.board.shuffle(player.deck)


def search(game: Game, player: Player, depth: int) -> Asks[list[Card]]:
    """The player sees the top cards, which stay in the deck and in order."""
    top = yield from game.board.look(player.seat, player.deck.top(depth))
    game.say(player.seat, "looks at the top of the deck: {}", top)
    return [piece.printed(player, piece) for piece in top]


def reveal_top(game: Game, player: Player, depth: int = 1) -> Asks[list[Card]]:
    top = yield from game.board.reveal(player.deck.top(depth))
    game.say(player.seat, "reveals from the deck: {}", top)
    return [piece.printed(player, piece) for piece in top]


def mill(game: Game, player: Player, depth: int) -> Asks[list[Card]]:
    """Trash the top cards. A short deck is no loss."""
    top = yield from game.board.reveal(player.deck.top(depth))
    cards = [piece.printed(player, piece) for piece in top]
    for card in cards:
        trash(game, card)
    return cards


def mill_and_pick(game: Game, player: Player, depth: int, kind: str, *, optional: bool = False) -> Asks[Card | None]:
    """Trash the top cards, and choose one of a type among them. For statistics it was searched for."""
    found = [card for card in (yield from mill(game, player, depth)) if card.type == kind]
    if card := (yield from game.choose(player, "take", found, optional=optional)):
        game.board.note_searched(player.seat, card.piece)
    return card


def dig(game: Game, player: Player, depth: int, *, up_to: int, wanted: Callable[[Card], bool]) -> Play:
    """Search the top cards, reveal and take some of those wanted, and bottom-deck the rest."""
    top = yield from search(game, player, depth)
    found = [card for card in top if wanted(card)]
    taken = yield from game.choose_several(player, "take", found, min(up_to, len(top)), optional=True, secret=True)
    yield from game.board.reveal(card.piece for card in taken)
    for card in taken:
        take(game, card)
    yield from game.bottom_deck(*(card for card in top if card not in taken))


def take(game: Game, card: Card) -> None:
    """Add a card from the deck or the trash to its owner's hand."""
    seat = card.controller.seat
    if card.area is DECK:
        game.board.note_searched(seat, card.piece)
    game.move(card, HAND)
    game.say(seat, "adds {} to their hand", card.piece)


def take_one(game: Game, player: Player, among: Iterable[Card], *, optional: bool = False) -> Play:
    """Add one of some cards that everyone can see to the hand."""
    if card := (yield from game.choose(player, "take", list(among), optional=optional)):
        take(game, card)


def trash(game: Game, card: Card) -> None:
    game.move(card, TRASH)
    game.say(card.controller.seat, "trashes {}", card.piece)


def discard(
    game: Game, player: Player, *, wanted: Callable[[Card], bool] | None = None, optional: bool = False
) -> Asks[Card | None]:
    hand = player.hand
    among = [card for card in hand if wanted(card)] if wanted else hand
    if card := (yield from game.choose(player, "discard", among, optional=optional, secret=bool(hand))):
        game.move(card, TRASH)
        game.say(player.seat, "discards {}", card.piece)
    return card


def discard_hand(game: Game, player: Player) -> int:
    hand = sorted(player.hand, key=lambda card: card.name)
    for card in hand:
        game.move(card, TRASH)
    game.say(player.seat, "discards {}", [card.piece for card in hand])
    return len(hand)


def bury(game: Game, cards: Sequence[Card]) -> Play:
    """Put cards that are not in play under their owner's deck, in a random order."""
    if cards:
        player = cards[0].controller
        game.say(player.seat, "puts under the deck: {}", [card.piece for card in cards])
        yield from game.board.bury([card.piece for card in cards], player.deck)


def sell(game: Game, card: Card) -> None:
    """The turn's sale: the card is shown, and then nobody may look at it again."""
    player = card.controller
    player.has_sold = True
    game.move(card, RESOLVING)
    game.say(player.seat, "sells {}", card.piece)
    game.move(card, EDDIES)
    game.board.forget([card.piece])
    player.ready_eddies += 1


def sell_top(game: Game, player: Player) -> None:
    """A sale by effect, of a card that stays unseen."""
    if player.deck.cards:
        top_card_to_eddies(game, player)
        game.say(player.seat, "sells the top card of the deck")
        player.has_sold |= bool(game.board.options["effect_uses_sale"])


def top_card_to_eddies(game: Game, player: Player) -> None:
    piece = player.deck.cards[-1]
    game.board.move(piece, player.piles["eddies"])
    game.board.forget([piece])
    player.ready_eddies += 1
