"""Credits, clicks and counters."""

from engine.core.play.choices import Menu
from engine.core.play.questions import Play
from engine.games.netrunner.rules.model.events import EMPTY, Happening
from engine.games.netrunner.rules.model.objects import Card, Player
from engine.games.netrunner.rules.model.state import State, counted
from engine.games.netrunner.rules.model.text import CREDITS
from engine.games.netrunner.rules.verbs.choices import ROUTINE
from engine.games.netrunner.rules.verbs.reactions import announce

INSTALLING, USING, TRACING, REMOVING_A_TAG, ANYTHING_ELSE = "installing", "using", "tracing", "untagging", "other"
BAD_PUBLICITY = "bad publicity"


def gain(game: State, player: Player, amount: int) -> None:
    player.credits += amount
    if game.narrating:
        game.say(player, "gains {}", counted(amount, "credit"))


def credit_pool(game: State, player: Player) -> int:
    """The credits that a player has, as against those that they can spend."""
    return player.credits + sum(card.count(CREDITS) for card in _pooled(game, player))


def lose(game: State, player: Player, amount: int) -> Play[int]:
    """Lose up to that many from the credit pool; gives how many went. By default, hosted credits go first."""
    elsewhere = credit_pool(game, player)
    lost = owed = min(amount, elsewhere)
    for card in _pooled(game, player):
        elsewhere -= card.count(CREDITS)
        least, share = max(0, owed - elsewhere), min(owed, card.count(CREDITS))
        if least < share:
            shares: Menu[int] = {("lose", n, card.ref): n for n in range(share, least - 1, -1)}
            share = yield from player.ask(f"Lose {lost}: how many from {card.ref}?", shares, **ROUTINE)
        card.counters[CREDITS] -= share
        owed -= share
    player.credits -= owed
    game.say(player, "loses {}", counted(lost, "credit"))
    return lost


def funds(game: State, player: Player, purpose: str = ANYTHING_ELSE, card: Card | None = None) -> int:
    """All that the player could spend on it."""
    total = player.credits
    if game.run or game.listeners["pays_for"]:
        for _, purse in _purses(game, player, purpose, card):
            total += purse[CREDITS]
    return total


def can_pay(game: State, player: Player, amount: int, purpose: str = ANYTHING_ELSE, card: Card | None = None) -> bool:
    return amount <= player.credits or amount <= funds(game, player, purpose, card)


def pay(game: State, player: Player, amount: int, purpose: str = ANYTHING_ELSE, card: Card | None = None) -> Play[None]:
    """The player says how much comes from each source outside the credit pool, wherever there is a choice."""
    if not amount:
        return
    purses = _purses(game, player, purpose, card)
    elsewhere = funds(game, player, purpose, card) if purses else 0
    for title, purse in purses:
        elsewhere -= purse[CREDITS]
        share, most = max(0, amount - elsewhere), min(amount, purse[CREDITS])
        if share < most:
            prompt = f"Pay {counted(amount, 'credit')}: how many from {title}?"
            share = yield from player.ask(prompt, {("spend", n, title): n for n in range(share, most + 1)})
        if share:
            purse[CREDITS] -= share
            amount -= share
            game.say(player, "pays {} from {}", counted(share, "credit"), title)
    player.credits -= amount
    if amount and game.narrating:
        game.say(player, "pays {}", counted(amount, "credit"))


def may_pay(game: State, player: Player, amount: int, prompt: str, using: Card | None = None) -> Play[bool]:
    """Whether the player pays. One who cannot is not asked, so the amount must be public."""
    purpose = USING if using else ANYTHING_ELSE
    if not can_pay(game, player, amount, purpose, using):
        return False
    paid = yield from player.may(("pay", amount), prompt)
    if paid:
        yield from pay(game, player, amount, purpose, using)
    return paid


def gain_clicks(game: State, player: Player, amount: int) -> None:
    player.clicks += amount
    game.say(player, "gains {}", counted(amount, "click"))


def lose_click(game: State, player: Player) -> None:
    if player.clicks:
        player.clicks -= 1
        game.say(player, "loses a click")


def place_counters(game: State, card: Card, counter: str, amount: int = 1) -> None:
    if card.here and amount:
        card.counters[counter] = card.count(counter) + amount
        if game.narrating:
            what = counted(amount, "credit" if counter == CREDITS else f"{counter} counter")
            game.say(None, "{} gets {}", card, what)


def take_credits(game: State, card: Card, amount: int) -> Play[None]:
    """Move up to that many from a card to its controller's credit pool."""
    if card.here and (amount := min(amount, card.count(CREDITS))):
        card.counters[CREDITS] -= amount
        card.controller.credits += amount
        game.say(card.controller, "takes {} from {}", counted(amount, "credit"), card)
        if not card.counters[CREDITS]:
            yield from announce(game, Happening(EMPTY, card))


def _pooled(game: State, player: Player) -> list[Card]:
    cards = [source.card for source in game.listeners["pays_for"] if source.controller is player]
    return [card for card in cards if card.in_credit_pool and card.pays_for(game, ANYTHING_ELSE, None)]


def _purses(game: State, player: Player, purpose: str, card: Card | None) -> list[tuple[str, dict[str, int]]]:
    purses = []
    if game.run and player is game.runner and game.run.fund[CREDITS]:
        purses.append((BAD_PUBLICITY, game.run.fund))
    for source in game.listeners["pays_for"]:
        if source.controller is player and source.card.count(CREDITS) and source.pays_for(game, purpose, card):
            purses.append((source.card.ref, source.card.counters))
    return purses
