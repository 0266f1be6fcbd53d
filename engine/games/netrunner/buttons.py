"""Options as the text of buttons."""

from engine.core.play.questions import Option
from engine.games.netrunner.cards import FACES
from engine.games.netrunner.rules.model.state import counted
from engine.games.netrunner.rules.printed import ICE
from engine.games.netrunner.rules.zones import CENTRALS, NEW_REMOTE

_TEXTS = {
    "arrange": "Put {} next",
    "breach": "Breach {}",
    "continue": "Continue the run",
    "credit": "Gain 1 credit",
    "discount": "Take {} off the install cost",
    "draw": "Draw a card",
    "extra": "Access {} more",
    "jack-out": "Jack out",
    "keep": "Keep this hand",
    "lose": "Lose {} from {}",
    "fire": "Resolve subroutine {}: {}",
    "server": "Choose {}",
    "place": "Place on {}",
    "purge": "Purge virus counters",
    "remove-tag": "Remove a tag",
    "run": "Run on {}",
    "skip": "Pass",
    "spend": "Spend {} from {}",
    "use": "{}: {}",
    "x": "X = {}",
}


def words(option: Option) -> str:
    """
    >>> words(("break", "Cleaver#1", 1, 2))
    'Break subroutines 1 and 2 with Cleaver#1'
    """
    verb, things = str(option[0]), [str(word) for word in option[1:]]
    if verb in _TEXTS:
        return _TEXTS[verb].format(*things)
    match option:
        case ("mode", _):
            return things[0][:1].upper() + things[0][1:]
        case ("break", card):
            return f"Use {card} and break nothing"
        case ("break", str(card), number) if _is_ice(card) and isinstance(number, int):
            return f"Break subroutine {number} with the ice's own ability"
        case ("break", card, *numbers, str(way)):
            return f"{words(('break', card, *numbers))} ({way})"
        case ("break", card, *numbers):
            return f"Break subroutine{'s' * (len(numbers) > 1)} {' and '.join(things[1:])} with {card}"
        case ("boost", card, times, *_):
            return f"Boost {card}" + (f" {times} times" if times != 1 else "")
        case ("pay" | "bid" | "psi" | "take", int(amount)):
            return f"{ {'bid': 'Spend', 'psi': 'Bid'}.get(verb, verb.capitalize()) } {counted(amount, 'credit')}"
        case ("access", str(server)) if server in CENTRALS:
            return f"Access a card in {server}"
        case ("install", card, str(where)) if where.startswith("from "):
            return f"Install {card} {where}"
        case ("install", card, str(where), *origin):
            return f"Install {card}{''.join(f' ({word})' for word in origin)} {_destination(where)}"
    return " ".join([verb.capitalize(), *things[:1], *(f"({word})" for word in things[1:])])


def _is_ice(ref: str) -> bool:
    face = FACES.get(ref.rpartition("#")[0])
    return face is not None and face.type == ICE


def _destination(where: str) -> str:
    if where == NEW_REMOTE:
        return "at a new remote server"
    return f"at {where}" if where in CENTRALS or where.removeprefix("Server ").isdecimal() else f"on {where}"
