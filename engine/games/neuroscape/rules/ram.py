"""RAM: installing it, running it, committing it to characters and losing it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.games.neuroscape.rules.pieces import BANK
from engine.games.neuroscape.rules.questions import choose, may
from engine.games.neuroscape.rules.timing.events import INSTALLED, RAN_DRY, Event
from engine.games.neuroscape.rules.traits import RAM_ENTERS_REFRESHED

if TYPE_CHECKING:
    from collections.abc import Iterable

    from engine.games.neuroscape.rules.card import Card
    from engine.games.neuroscape.rules.game import Game
    from engine.games.neuroscape.rules.pieces import Piece
    from engine.games.neuroscape.rules.player import Player
    from engine.games.neuroscape.rules.traits import Asking, Play


def all_ram(player: Player) -> list[Piece]:
    """What is in the bank, and what is under the player's characters."""
    return [*player.bank.cards, *(piece for character in player.characters for piece in character.ram)]


def install(player: Player, count: int = 1, *, running: bool = False) -> None:
    pieces = player.ram_deck.top(count)
    if pieces:
        running = bring_in(player, pieces, running=running)
        player.game.say(player.seat, "installs {} RAM{}", len(pieces), " running" if running else "")
    for _ in pieces:
        player.game.happen(INSTALLED, Event(player, player.mainframe))


def bring_in(player: Player, pieces: Iterable[Piece], *, running: bool) -> bool:
    """Put RAM into play, and say whether it came in running."""
    running = running and not player.perks & RAM_ENTERS_REFRESHED
    for piece in pieces:
        _bank(player.game, piece, running)
    return running


def pay(player: Player, cost: int) -> list[Piece]:
    """Run that much RAM. Any that is targeted goes first, as no player would choose otherwise."""
    if not cost:
        return []
    game = player.game
    ready = [piece for piece in player.bank.cards if not piece.running]
    if len(ready) > cost and game.cache:
        aimed = [thing for act in game.cache for things in act.targets for thing in things]
        ready.sort(key=lambda piece: piece not in aimed)
    del ready[cost:]
    for piece in ready:
        piece.running = True
    _use_up(player, cost)
    return ready


def may_pay(player: Player, cost: int, prompt: str) -> Asking[bool]:
    if player.ready < cost or not (yield from may(player, prompt)):
        return False
    player.game.say(player.seat, "pays {} RAM", cost)
    pay(player, cost)
    return True


def refresh_bank(player: Player) -> None:
    for piece in player.bank.cards:
        piece.running = False
    player.ready = len(player.bank.cards)


def commit(character: Card, pieces: Iterable[Piece]) -> None:
    player = character.controller
    for piece in pieces:
        if not piece.running:
            _use_up(player, 1)
        player.game.board.move(piece, player.committed)
        piece.holder = character
        character.ram.append(piece)


def release(character: Card, count: int, *, refreshed: bool = False) -> None:
    """Committed RAM goes back to its owner's bank."""
    for _ in range(count):
        _bank(character.game, character.ram.pop(), not refreshed)


def balance(player: Player) -> Play:
    """Each character gives up the RAM that it does not need, and takes what it lacks while the bank has any."""
    for character in player.characters:
        release(character, len(character.ram) - character.cost)
    bank = player.bank.cards
    while bank and (short := [card for card in player.characters if len(card.ram) < card.cost]):
        character = short[0]
        if len(short) > 1 and len(bank) < sum(card.cost - len(card.ram) for card in short):
            character = yield from choose(player, "Too little RAM for all: which character gets one?", "commit", short)
        player.game.say(player.seat, "commits 1 RAM to {}", character)
        commit(character, [min(bank, key=lambda piece: piece.running)])


def destroy_ram(game: Game, piece: Piece) -> None:
    game.say(None, "{} is destroyed", str(piece))
    unplug(game, piece)
    game.board.move(piece, game.players[piece.owner].bin)


def unplug(game: Game, piece: Piece) -> None:
    """Stop counting a RAM that is about to leave play."""
    if piece.holder is not None:
        piece.holder.ram.remove(piece)
        piece.holder = None
    elif piece.pile.zone is BANK and not piece.running:
        game.players[piece.owner].ready -= 1
    game.unchecked = True


def sacrifice_ram(player: Player, count: int, why: str) -> Play:
    """The player destroys that much RAM of their choice, or all that they control."""
    for _ in range(min(count, len(all_ram(player)))):
        piece = yield from choose(player, f"{why}: destroy a RAM of yours", "destroy", all_ram(player))
        destroy_ram(player.game, piece)


def _bank(game: Game, piece: Piece, running: bool) -> None:
    owner = game.players[piece.owner]
    game.board.move(piece, owner.bank)
    piece.holder, piece.running = None, running
    owner.ready += not running
    game.unchecked = True


def _use_up(player: Player, count: int) -> None:
    player.ready -= count
    if not player.ready:
        player.game.happen(RAN_DRY, Event(player, player.mainframe))
