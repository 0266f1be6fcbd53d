"""The deck, the hand and the trash: drawing, searching, discarding and selling."""

from collections.abc import Callable, Sequence

from engine.core.play.questions import Play
from engine.games.cyberpunk.rules.model.card import Card
from engine.games.cyberpunk.rules.model.pieces import DECK, EDDIES, HAND, RESOLVING, TRASH
from engine.games.cyberpunk.rules.model.player import Player
from engine.games.cyberpunk.rules.model.state import State


def draw(game: State, player: Player, count: int = 1) -> Play[None]:
    for _ in range(count):
        if not player.deck.cards:
            game.say(player.seat, "must draw from an empty deck")
            game.board.end(player.rival.seat, "deck-out")
        piece = yield from game.board.draw(player.seat, player.deck, player.piles["hand"])
        piece.printed(player, piece)


def shuffle_hand_away(game: State, player: Player) -> Play[None]:
    for card in player.hand:
        game.move(card, DECK)
    yield from game.board.shuffle(player.deck)


def search(game: State, player: Player, depth: int) -> Play[list[Card]]:
    """The player sees the top cards, which stay in the deck and in order."""
    top = yield from game.board.look(player.seat, player.deck.top(depth))
    game.say(player.seat, "looks at the top of the deck: {}", top)
    return [piece.printed(player, piece) for piece in top]


def reveal_top(game: State, player: Player, depth: int = 1) -> Play[list[Card]]:
    top = yield from game.board.reveal(player.deck.top(depth))
    game.say(player.seat, "reveals from the deck: {}", top)
    return [piece.printed(player, piece) for piece in top]


def mill(game: State, player: Player, depth: int) -> Play[list[Card]]:
    """Trash the top cards. A short deck is no loss."""
    top = yield from game.board.reveal(player.deck.top(depth))
    cards = [piece.printed(player, piece) for piece in top]
    for card in cards:
        trash(game, card)
    return cards


def mill_and_pick(game: State, player: Player, depth: int, kind: str, *, optional: bool = False) -> Play[Card | None]:
    """Trash the top cards, and choose one of a type among them. For statistics it was searched for."""
    found = [card for card in (yield from mill(game, player, depth)) if card.type == kind]
    if card := (yield from player.choose("take", found, optional=optional)):
        game.board.note_searched(player.seat, card.piece)
    return card


def dig(game: State, player: Player, depth: int, *, up_to: int, wanted: Callable[[Card], bool]) -> Play[None]:
    """Search the top cards, reveal and take some of those wanted, and bottom-deck the rest."""
    top = yield from search(game, player, depth)
    found = [card for card in top if wanted(card)]
    taken = yield from player.choose_several("take", found, count=min(up_to, len(top)), optional=True, secret=True)
    yield from game.board.reveal(card.piece for card in taken)
    for card in taken:
        take(game, card)
    yield from bury(game, [card for card in top if card not in taken])


def take(game: State, card: Card) -> None:
    """Add a card from the deck or the trash to its owner's hand."""
    seat = card.controller.seat
    if card.area is DECK:
        game.board.note_searched(seat, card.piece)
    game.move(card, HAND)
    game.say(seat, "adds {} to their hand", card.piece)


def trash(game: State, card: Card) -> None:
    game.move(card, TRASH)
    game.say(card.controller.seat, "trashes {}", card.piece)


def discard(
    game: State, player: Player, *, wanted: Callable[[Card], bool] | None = None, optional: bool = False
) -> Play[Card | None]:
    hand = player.hand
    among = [card for card in hand if wanted(card)] if wanted else hand
    if card := (yield from player.choose("discard", among, optional=optional, secret=bool(hand))):
        game.move(card, TRASH)
        game.say(player.seat, "discards {}", card.piece)
    return card


def discard_hand(game: State, player: Player) -> int:
    hand = sorted(player.hand, key=lambda card: card.name)
    for card in hand:
        game.move(card, TRASH)
    game.say(player.seat, "discards {}", [card.piece for card in hand])
    return len(hand)


def bury(game: State, cards: Sequence[Card]) -> Play[None]:
    """Put cards that are not in play under their owner's deck, in a random order."""
    if cards:
        player = cards[0].controller
        game.say(player.seat, "puts under the deck: {}", [card.piece for card in cards])
        yield from game.board.bury([card.piece for card in cards], player.deck)


def sell(game: State, card: Card) -> None:
    """The turn's sale: the card is shown, and then nobody may look at it again."""
    player = card.controller
    player.has_sold = True
    game.move(card, RESOLVING)
    game.say(player.seat, "sells {}", card.piece)
    game.move(card, EDDIES)
    game.board.forget([card.piece])
    player.ready_eddies += 1


def sell_top(game: State, player: Player) -> None:
    """A sale by effect, of a card that stays unseen."""
    if player.deck.cards:
        top_card_to_eddies(game, player)
        game.say(player.seat, "sells the top card of the deck")
        player.has_sold |= bool(game.board.options["effect_uses_sale"])


def top_card_to_eddies(game: State, player: Player) -> None:
    piece = player.deck.cards[-1]
    game.board.move(piece, player.piles["eddies"])
    game.board.forget([piece])
    player.ready_eddies += 1
