"""RAM: installing it, running it, committing it to characters and losing it."""

from collections.abc import Iterable

from engine.core.play.choices import name_options
from engine.core.play.questions import Play
from engine.games.neuroscape.rules.model.events import INSTALLED, RAN_DRY
from engine.games.neuroscape.rules.model.state import Card, Event, Game, Piece, Player
from engine.games.neuroscape.rules.model.traits import RAM_ENTERS_REFRESHED
from engine.games.neuroscape.rules.model.zones import BANK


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


def pay(player: Player, cost: int) -> Play[list[Piece]]:
    """Run that much RAM. It is usual to run first what an action on the cache is about to destroy."""
    if not cost:
        return []
    ready = [piece for piece in player.bank.cards if not piece.running]
    aimed = [thing for action in player.game.cache for things in action.targets for thing in things if thing in ready]
    if aimed and len(ready) > cost:
        ready.sort(key=lambda piece: piece not in aimed)
        ready = yield from _pick(player, "pay", ready, cost, "Run which RAM?")
    del ready[cost:]
    for piece in ready:
        piece.running = True
    _use_up(player, cost)
    return ready


def _pick(player: Player, verb: str, pieces: list[Piece], count: int, prompt: str) -> Play[list[Piece]]:
    """Some of these RAM: the first ones, unless they differ and the player prefers others."""
    chosen: list[Piece] = []
    claims = player.game.claims_on
    while len(chosen) < count < len(chosen) + len(pieces):
        menu = name_options(pieces, lambda piece: (verb, piece.ref), claims)
        if len(menu) == 1:
            break
        usual = next(option for option, piece in menu.items() if claims(piece) == claims(pieces[0]))
        chosen.append((yield from player.ask(prompt, menu, since=2, default=usual)))
        pieces.remove(chosen[-1])
    return (chosen + pieces)[:count]


def may_pay(player: Player, cost: int, prompt: str) -> Play[bool]:
    if player.ready < cost or not (yield from player.accepts(prompt)):
        return False
    player.game.say(player.seat, "pays {} RAM", cost)
    yield from pay(player, cost)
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


def release(character: Card, pieces: Iterable[Piece], *, refreshed: bool = False) -> None:
    """Committed RAM goes back to its owner's bank."""
    for piece in pieces:
        character.ram.remove(piece)
        _bank(character.game, piece, not refreshed)


def balance(player: Player) -> Play[None]:
    """Each character gives up the RAM that it does not need, and takes what it lacks while the bank has any."""
    for character in player.characters:
        if (spare := len(character.ram) - character.cost) > 0:
            prompt = f"Which RAM does {character} give up?"
            release(character, (yield from _pick(player, "release", character.ram[::-1], spare, prompt)))
    bank = player.bank.cards
    while bank and (short := [card for card in player.characters if len(card.ram) < card.cost]):
        character = short[0]
        if len(short) > 1 and len(bank) < sum(card.cost - len(card.ram) for card in short):
            character = yield from player.ask("Too little RAM: which character gets one?", player.menu("commit", short))
        pieces = [piece for piece in bank if not piece.running] or bank.copy()
        pieces = yield from _pick(player, "commit-ram", pieces, 1, f"Which RAM is committed to {character}?")
        player.game.say(player.seat, "commits 1 RAM to {}", character)
        commit(character, pieces)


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


def sacrifice_ram(player: Player, count: int, why: str) -> Play[None]:
    """The player destroys that much RAM of their choice, or all that they control."""
    for _ in range(count):
        if piece := (yield from player.choose("destroy", all_ram(player), f"{why}: destroy a RAM of yours")):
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
