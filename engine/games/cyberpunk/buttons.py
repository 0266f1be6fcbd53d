"""Options as the text of buttons."""

import re

from engine.core.questions import Option, Word

_TEXTS = {
    "activate": "Use effect {1} of {0}",
    "adjust": "Turn {} to {}",
    "attack": "Attack {1} with {0}",
    "block": "Block with {}",
    "equip": "Equip to {}",
    "go-solo": "Go solo with {}",
    "keep": "Keep this hand",
    "look": "Look at {}",
    "mode": "Choose: {}",
    "pay-extra": "Pay {} €$",
    "roll": "Roll the {}",
    "set": "Set {} to {}",
    "swap-for": "Swap it for {}",
}
_PLACE = re.compile(r"legends:\d+:(\d+)")


def words(option: Option) -> str:
    """
    >>> words(("pay", 2, "legends:0:3"))
    'Pay with 2 Eddies and face-down Legend 3'
    """
    verb, things = str(option[0]), [_thing(word) for word in option[1:]]
    if verb == "pay":
        count, *legends = things
        eddies = [] if count == "0" else [f"{count} Eddie{'s' * (count != '1')}"]
        return f"Pay with {' and '.join(eddies + legends)}"
    if verb == "play":
        return f"Play {' from your '.join(things)}"
    if verb == "resolve":
        return f"Resolve {things[0]} ({', '.join(things[1:])})"
    return _TEXTS[verb].format(*things) if verb in _TEXTS else " ".join([verb.capitalize(), *things])


def _thing(word: Word) -> str:
    return "the Gig area" if word == "gigs" else _PLACE.sub(r"face-down Legend \1", str(word))
