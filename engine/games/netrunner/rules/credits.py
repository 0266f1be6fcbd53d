"""Credits, clicks and counters."""

from __future__ import annotations

from typing import TYPE_CHECKING

from engine.games.netrunner.rules.timing.events import EMPTY, Happening

if TYPE_CHECKING:
    from engine.games.netrunner.rules.card import Card
    from engine.games.netrunner.rules.game import Game
    from engine.games.netrunner.rules.player import Player
    from engine.games.netrunner.rules.questions import Play

INSTALLING, USING, TRACING, REMOVING_A_TAG, ANYTHING_ELSE = "installing", "using", "tracing", "untagging", "other"
BAD_PUBLICITY = "bad publicity"
ADVANCEMENT, AGENDA_COUNTER, CREDITS, POWER, VIRUS = "advancement", "agenda", "credits", "power", "virus"


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}" if number == 1 else f"{number} {thing}s"


def gain(game: Game, player: Player, amount: int) -> None:
    player.credits += amount
    if game.narrating:
        game.say(player, "gains {}", counted(amount, "credit"))


def credit_pool(game: Game, player: Player) -> int:
    """The credits that a player has, as against those that they can spend."""
    return player.credits + sum(card.count(CREDITS) for card in _pooled(game, player))


def lose(game: Game, player: Player, amount: int) -> int:
    """Lose up to that many from the credit pool; gives how many went."""
    lost = owed = min(amount, credit_pool(game, player))
    for card in _pooled(game, player):
        share = min(owed, card.count(CREDITS))
        card.counters[CREDITS] -= share
        owed -= share
    player.credits -= owed
    game.say(player, "loses {}", counted(lost, "credit"))
    return lost


def funds(game: Game, player: Player, purpose: str = ANYTHING_ELSE, card: Card | None = None) -> int:
    """All that the player could spend on it."""
    return player.credits + sum([purse[CREDITS] for _, purse in _purses(game, player, purpose, card)])


def can_pay(game: Game, player: Player, amount: int, purpose: str = ANYTHING_ELSE, card: Card | None = None) -> bool:
    return amount <= player.credits or amount <= funds(game, player, purpose, card)


def pay(game: Game, player: Player, amount: int, purpose: str = ANYTHING_ELSE, card: Card | None = None) -> Play[None]:
    """The player says how much comes from each source outside the credit pool, wherever there is a choice."""
    if not amount:
        return
    purses = _purses(game, player, purpose, card)
    elsewhere = player.credits + sum([purse[CREDITS] for _, purse in purses])
    for title, purse in purses:
        elsewhere -= purse[CREDITS]
        share, most = max(0, amount - elsewhere), min(amount, purse[CREDITS])
        if share < most:
            prompt = f"Pay {counted(amount, 'credit')}: how many from {title}?"
            share = yield from game.ask(player, prompt, {("spend", n, title): n for n in range(share, most + 1)})
        if share:
            purse[CREDITS] -= share
            amount -= share
            game.say(player, "pays {} from {}", counted(share, "credit"), title)
    player.credits -= amount
    if amount and game.narrating:
        game.say(player, "pays {}", counted(amount, "credit"))


def may_pay(game: Game, player: Player, amount: int, prompt: str, using: Card | None = None) -> Play[bool]:
    """Whether the player pays. One who cannot is not asked, so the amount must be public."""
    purpose = USING if using else ANYTHING_ELSE
    if not can_pay(game, player, amount, purpose, using):
        return False
    paid = yield from game.ask(player, prompt, {("pay", amount): True, ("pass",): False})
    if paid:
        yield from pay(game, player, amount, purpose, using)
    return paid


def gain_clicks(game: Game, player: Player, amount: int) -> None:
    player.clicks += amount
    game.say(player, "gains {}", counted(amount, "click"))


def lose_click(game: Game, player: Player) -> None:
    if player.clicks:
        player.clicks -= 1
        game.say(player, "loses a click")


def place(game: Game, card: Card, counter: str, amount: int = 1) -> None:
    if card.here and amount:
        card.counters[counter] = card.count(counter) + amount
        if game.narrating:
            what = counted(amount, "credit" if counter == CREDITS else f"{counter} counter")
            game.say(None, "{} gets {}", card, what)


def take_credits(game: Game, card: Card, amount: int) -> Play[None]:
    """Move up to that many from a card to its controller's credit pool."""
    if card.here and (amount := min(amount, card.count(CREDITS))):
        card.counters[CREDITS] -= amount
        card.controller.credits += amount
        game.say(card.controller, "takes {} from {}", counted(amount, "credit"), card)
        if not card.counters[CREDITS]:
            yield from game.announce(Happening(EMPTY, card))


def _pooled(game: Game, player: Player) -> list[Card]:
    cards = [source.card for source in game.listeners["pays_for"] if source.controller is player]
    return [card for card in cards if card.in_credit_pool and card.pays_for(game, ANYTHING_ELSE, None)]


def _purses(game: Game, player: Player, purpose: str, card: Card | None) -> list[tuple[str, dict[str, int]]]:
    purses = []
    if game.run and player is game.runner and game.run.fund[CREDITS]:
        purses.append((BAD_PUBLICITY, game.run.fund))
    for source in game.listeners["pays_for"]:
        if source.controller is player and source.card.count(CREDITS) and source.pays_for(game, purpose, card):
            purses.append((source.card.ref, source.card.counters))
    return purses
