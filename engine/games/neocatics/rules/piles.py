"""What can happen to a player's cards: drawing, discarding, searching, and the charge pool."""

from engine.core.play.cards import Pile
from engine.core.play.questions import PASS, Option, Play
from engine.games.neocatics.rules import statics
from engine.games.neocatics.rules.state import Board, Piece, Player


def draw(board: Board, player: Player, count: int) -> Play[None]:
    for _ in range(min(count, len(player.deck.cards))):
        yield from board.draw(player.seat, player.deck, player.hand)


def spend(board: Board, player: Player, count: int, prompt: str) -> Play[None]:
    """The player sends charges from the pool to the discharge, which shows them."""
    pool = player.pool.cards
    for _ in range(min(count, len(pool))):
        card = yield from player.ask(prompt, player.menu("spend", pool), routine=len(pool) == 1)
        board.move(card, player.discharge)
        board.say(player.seat, "sends {} to the discharge", card)


def can_charge(board: Board, player: Player) -> bool:
    """Whether the pool has room, and nothing forbids filling it."""
    return len(player.pool.cards) < statics.pool_size(board, player) and not statics.change(board, player, "charging")


def charge(board: Board, player: Player, count: int, source: Pile[Piece]) -> Play[None]:
    for _ in range(count):
        if not source.cards or not can_charge(board, player):
            return
        if source is player.deck:
            card = source.cards[-1]
            yield from board.settle(card)
        else:
            prompt = f"Put a card from your {source.key} in your pool."
            card = yield from player.ask(prompt, player.menu("charge", source.cards))
        board.move(card, player.pool)
        board.say(player.seat, "puts {} from their {} in the pool", card, source.key)
        # Its owner may mix the pool, so nobody else can follow a card into it.
        board.forget([card])


def discard(board: Board, player: Player, count: int, *, at_random: bool) -> Play[None]:
    for _ in range(min(count, len(player.hand))):
        if at_random:
            card = yield from board.pick_at_random(player.hand.cards)
        else:
            card = yield from player.ask("Discard a card.", player.menu("discard", player.hand.cards))
        board.move(card, player.discard)
        board.say(player.seat, "discards {}", card)


def discard_top(board: Board, player: Player, count: int) -> Play[None]:
    for card in player.deck.top(count):
        yield from board.settle(card)
        board.move(card, player.discard)
        board.say(player.seat, "discards {} from the top of their deck", card)


def search(board: Board, player: Player, kind: str, top: int) -> Play[None]:
    """Look through the top cards of the deck, or for 0 all of it. Either way it is then shuffled."""
    seen = {card.name: card for card in (yield from board.look(player.seat, player.deck.top(top)))}
    names = list(seen) if top else (yield from board.search(player.seat, player.deck))
    # Finding nothing is always allowed, so that passing tells nothing about the deck.
    options: dict[Option, str | None] = {("take", name): name for name in names if board.cards[name].is_a(kind)}
    name = yield from player.ask("Take a card from your deck, or pass.", options | {PASS: None})
    if name is None:
        board.say(player.seat, "searches their deck and takes nothing")
    else:
        card = seen.get(name) or board.find(player.seat, player.deck, name)
        yield from board.reveal([card])
        board.move(card, player.hand)
        board.note_searched(player.seat, card)
        board.say(player.seat, "searches their deck and takes {}", card)
    yield from board.shuffle(player.deck.cards)


def recover(board: Board, player: Player, kind: str, source: Pile[Piece]) -> Play[None]:
    cards = [card for card in source if card.face.printed.is_a(kind)]
    if card := (yield from player.choose("take", cards, f"Return a card from your {source.key} to your hand.")):
        board.move(card, player.hand)
        board.say(player.seat, "returns {} from their {} to hand", card, source.key)


def shuffle_in(board: Board, player: Player, source: Pile[Piece]) -> Play[None]:
    board.say(player.seat, "shuffles their {} into their deck", source.key)
    for card in list(source):
        board.move(card, player.deck)
    yield from board.shuffle(player.deck.cards)
