"""What an option would cost just now, and the powers in an attack, for its button."""

from engine.core.play.questions import Option
from engine.games.cyberpunk.rules.model.card import Card
from engine.games.cyberpunk.rules.model.events import Ability
from engine.games.cyberpunk.rules.model.player import Player
from engine.games.cyberpunk.rules.model.state import State
from engine.games.cyberpunk.rules.verbs import payment


def price_of(game: State, player: Player, option: Option, meaning: object) -> str:
    """`meaning` is what the option stands for in the pending menu: for an action, its function and arguments."""
    match option[0], meaning:
        case "play", (_, Card() as card, *_):
            return f"{payment.price(game, card)} €$"
        case "go-solo", (_, Card() as legend, _):
            return f"{payment.solo_prices(game, legend)[0]} €$"
        case "call", (_, Card()):
            return "free" if payment.may_call_for_free(game, player) else f"{payment.CALL_PRICE} €$"
        case "activate", (_, Card() as source, Ability() as ability):
            due = payment.ability_price(ability, player)
            spent = "spend it" if source.bearer is source else f"spend {source.bearer}"
            return f"{due} €$, {spent}" if due else spent
        case "sell", (_, Card()):
            return "becomes an Eddie"
        case "attack", (_, Card() as attacker, Card() as target):
            return f"power {game.power(attacker)} against {game.power(target)}"
        case "attack", (_, Card() as attacker, None):
            return f"power {game.power(attacker)}"
        case "block", (_, _, Card() as blocker) if game.attack:
            return f"spend it, power {game.power(blocker)} against {game.power(game.attack.attacker)}"
    return ""
