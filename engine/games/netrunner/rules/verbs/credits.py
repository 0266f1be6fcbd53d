"""Credits, clicks and counters."""

from engine.core.play.choices import Menu
from engine.core.play.questions import Play
from engine.games.netrunner.rules.model.events import EMPTY, GAIN, GAIN_CLICKS, LOSE, SPEND, SPEND_ELSEWHERE, Happening
from engine.games.netrunner.rules.model.objects import Card, Player
from engine.games.netrunner.rules.model.state import State, counted
from engine.games.netrunner.rules.model.text import CREDITS
from engine.games.netrunner.rules.verbs.choices import ROUTINE
from engine.games.netrunner.rules.verbs.reactions import checkpoint
from engine.games.netrunner.rules.verbs.triggers import note

INSTALLING, PLAYING, REZZING, TRASHING = "installing", "playing", "rezzing", "trashing"
USING, TRACING, REMOVING_A_TAG, ANYTHING_ELSE = "using", "tracing", "untagging", "other"
"""What credits are spent on."""
FUND = "bad publicity"


def gain(game: State, player: Player, amount: int) -> None:
    player.credits += amount
    if game.narrating:
        game.say(player, "gains {}", counted(amount, "credit"))
    if game.resolving and amount:
        note(game, Happening(GAIN, by=player, amount=amount))


def credit_pool(game: State, player: Player) -> int:
    """The credits that a player has, as against those that they can spend."""
    return player.credits + sum(card.count(CREDITS) for card in _pooled(game, player))


def lose(game: State, player: Player, amount: int) -> Play[int]:
    """Lose up to that many from the credit pool; gives how many went. By default, hosted credits go first."""
    elsewhere = 0 if _is_locked(game, player) else credit_pool(game, player)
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
    if lost:
        note(game, Happening(LOSE, run=game.run, by=player, amount=lost))
    return lost


def funds(
    game: State, player: Player, purpose: str = ANYTHING_ELSE, card: Card | None = None, *, stealth: bool = False
) -> int:
    """All that the player could spend on it. With `stealth`, only credits on stealth cards count."""
    if game.listeners["forbids"] and game.forbidden(SPEND, player):
        return 0
    total = 0 if stealth or (game.listeners["locks_credit_pool"] and _is_locked(game, player)) else player.credits
    if game.run or game.listeners["pays_for"]:
        for _, purse, _ in _purses(game, player, purpose, card, stealth):
            total += purse[CREDITS]
    return total


def can_pay(
    game: State,
    player: Player,
    amount: int,
    purpose: str = ANYTHING_ELSE,
    card: Card | None = None,
    *,
    stealth: bool = False,
) -> bool:
    if amount <= player.credits and not (stealth or game.listeners["forbids"] or game.listeners["locks_credit_pool"]):
        return True
    return amount <= funds(game, player, purpose, card, stealth=stealth)


def pay(
    game: State,
    player: Player,
    amount: int,
    purpose: str = ANYTHING_ELSE,
    card: Card | None = None,
    *,
    stealth: bool = False,
) -> Play[None]:
    """The player says how much comes from each source outside the credit pool, wherever there is a choice."""
    if not amount:
        return
    owed, hosts, outside = amount, [], 0
    purses = _purses(game, player, purpose, card, stealth)
    elsewhere = funds(game, player, purpose, card, stealth=stealth) if purses else 0
    for title, purse, host in purses:
        elsewhere -= purse[CREDITS]
        share, most = max(0, owed - elsewhere), min(owed, purse[CREDITS])
        if share < most:
            prompt = f"Pay {counted(owed, 'credit')}: how many from {title}?"
            share = yield from player.ask(prompt, {("spend", n, title): n for n in range(share, most + 1)})
        if share:
            owed -= share
            outside += 0 if host and host.in_credit_pool else share
            game.say(player, "pays {} from {}", counted(share, "credit"), title)
            if host:
                hosts.append(host)
                spend_counters(game, host, CREDITS, share)
            else:
                purse[CREDITS] -= share
    player.credits -= owed
    if owed and game.narrating:
        game.say(player, "pays {}", counted(owed, "credit"))
    if outside:
        note(game, Happening(SPEND_ELSEWHERE, card, None, game.run, player, amount=outside, cards=hosts))
    if game.listeners[SPEND]:
        note(game, Happening(SPEND, card, None, game.run, player, amount=amount, detail=purpose))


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
    note(game, Happening(GAIN_CLICKS, run=game.run, by=player, amount=amount))


def lose_click(game: State, player: Player, amount: int = 1) -> None:
    if amount := min(amount, player.clicks):
        player.clicks -= amount
        game.say(player, "loses {}", "a click" if amount == 1 else f"{amount} clicks")


def allot_clicks(game: State, player: Player, change: int) -> None:
    """For the player's next turn."""
    player.clicks_next_turn += change
    game.say(player, "will have {} {} next turn", counted(abs(change), "click"), "more" if change > 0 else "fewer")


def place_counters(game: State, card: Card, counter: str, amount: int = 1) -> None:
    if card.here and amount:
        card.counters[counter] = card.count(counter) + amount
        # Counters can change what an agenda is worth, or how many points win.
        game.disturbed = game.disturbed or not card.installed
        if game.narrating:
            game.say(None, "{} gets {}", card, _counters(amount, counter))


def remove_counters(game: State, card: Card, counter: str, amount: int = 1) -> int:
    """Up to that many; gives how many there were to remove."""
    if amount := min(amount, card.count(counter)):
        game.say(None, "{} loses {}", card, _counters(amount, counter))
        spend_counters(game, card, counter, amount)
    return amount


def spend_counters(game: State, card: Card, counter: str, amount: int) -> None:
    card.counters[counter] -= amount
    game.disturbed = game.disturbed or not card.installed
    if counter == card.loaded_with and not card.counters[counter]:
        note(game, Happening(EMPTY, card))


def take_credits(game: State, card: Card, amount: int) -> Play[None]:
    """Move up to that many from a card to its controller's credit pool."""
    if card.here and (amount := min(amount, card.count(CREDITS))):
        card.controller.credits += amount
        game.say(card.controller, "takes {} from {}", counted(amount, "credit"), card)
        spend_counters(game, card, CREDITS, amount)
        note(game, Happening(GAIN, by=card.controller, amount=amount))
        if game.waiting or not card.counters[CREDITS]:
            yield from checkpoint(game)


def _counters(amount: int, counter: str) -> str:
    return counted(amount, "credit" if counter == CREDITS else f"{counter} counter")


def _is_locked(game: State, player: Player) -> bool:
    return any(source.locks_credit_pool(game, player) for source in game.listeners["locks_credit_pool"])


def _pooled(game: State, player: Player) -> list[Card]:
    cards = [source.card for source in game.listeners["pays_for"] if source.controller is player]
    return [card for card in cards if card.in_credit_pool and card.pays_for(game, ANYTHING_ELSE, None)]


def _purses(
    game: State, player: Player, purpose: str, card: Card | None, stealth: bool
) -> list[tuple[str, dict[str, int], Card | None]]:
    """Each with its title, and the card that it is on."""
    purses: list[tuple[str, dict[str, int], Card | None]] = []
    if game.run and player is game.runner and game.run.fund[CREDITS] and not stealth:
        purses.append((FUND, game.run.fund, None))
    for source in game.listeners["pays_for"]:
        host = source.card
        if source.controller is not player or not host.count(CREDITS) or (stealth and "stealth" not in host.subtypes):
            continue
        if source.pays_for(game, purpose, card) and not any(host is other for _, _, other in purses):
            purses.append((host.ref, host.counters, host))
    return purses
