"""The verbs that cards name with one word: sabotage, charge, mark, purge and the Psi Game."""

from engine.core.play.questions import Chance, Play
from engine.games.netrunner.rules.model.events import MARK, PURGE, Happening
from engine.games.netrunner.rules.model.objects import Player
from engine.games.netrunner.rules.model.selectors import RIG, Cards
from engine.games.netrunner.rules.model.state import State, counted
from engine.games.netrunner.rules.model.text import POWER, VIRUS
from engine.games.netrunner.rules.verbs.choices import choose, choose_number
from engine.games.netrunner.rules.verbs.credits import funds, pay, place_counters
from engine.games.netrunner.rules.verbs.deck import top_cards
from engine.games.netrunner.rules.verbs.moves import scrap_all
from engine.games.netrunner.rules.verbs.reactions import checkpoint
from engine.games.netrunner.rules.verbs.triggers import note
from engine.games.netrunner.rules.zones import CENTRALS

HIGHEST_BID = 2


def sabotage(game: State, amount: int) -> Play[None]:
    """The Corp trashes that many cards: those that it picks from HQ, and the rest from the top of R&D (CR 10.12)."""
    corp = game.corp
    game.say(game.runner, "sabotages {}", amount)
    forced = max(0, amount - len(corp.deck))
    chosen = yield from corp.choose_several("discard", corp.hand, "Sabotage: trash a card from HQ", forced)
    left = [card for card in corp.hand if card not in chosen]
    prompt = f"Sabotage {amount}: trash a card from HQ? The rest comes from R&D"
    chosen += yield from corp.choose_several("discard", left, prompt, amount - forced, optional=True)
    scrap_all(game, chosen + (yield from top_cards(game, corp, amount - len(chosen))), by=corp)
    yield from checkpoint(game)


def chargeable(cards: Cards = RIG) -> Cards:
    return cards.where(lambda game, card: card.count(POWER), f"{cards.noun} that has a power counter")


def charge(game: State, cards: Cards = RIG, *, optional: bool = True) -> Play[None]:
    """The Runner adds a power counter to one of these that has one already."""
    if card := (yield from choose(game, game.runner, "charge", chargeable(cards), optional=optional)):
        place_counters(game, card, POWER)


def identify_mark(game: State) -> Play[None]:
    """A random central server is the mark for the rest of the turn, unless there is one already."""
    if game.mark is None:
        name = yield Chance("mark", game.runner.seat, CENTRALS)
        game.mark = game.corp.servers[CENTRALS.index(name)]
        game.say(game.runner, "identifies {} as the mark", game.mark)
        note(game, Happening(MARK, None, game.mark))


def purge(game: State) -> None:
    game.say(game.corp, "purges virus counters")
    for card in game.runner.installed() + game.corp.installed():
        card.counters.pop(VIRUS, None)
    note(game, Happening(PURGE, by=game.corp))


def psi_game(game: State) -> Play[bool]:
    """Whether the bids differ. The Corp bids first, and nothing shows of its bid until the Runner has bid too."""
    bids: dict[Player, int] = {}
    player: Player
    for player in (game.corp, game.runner):
        most = min(HIGHEST_BID, funds(game, player))
        bids[player] = yield from choose_number(game, player, "psi", "Psi Game: secretly bid how many credits?", most)
    for player in (game.active, game.active.rival):
        game.say(player, "bids {}", counted(bids[player], "credit"))
        yield from pay(game, player, bids[player])
    return bids[game.corp] != bids[game.runner]


def win(game: State, player: Player) -> None:
    """For a card that says "you win the game"."""
    game.board.end(player.seat, "card ability")
