"""Options as the text of buttons."""

import re

from engine.core.play.questions import Option, Word
from engine.games.cyberpunk.cards import CARDS
from engine.games.cyberpunk.rules.model.events import ACTIVATED, REPLACEABLE

_TEXTS = {
    "adjust": "Turn {} to {}",
    "attack": "Attack {1} with {0}",
    "block": "Block with {}",
    "bottom-deck": "Put {} under the deck",
    "copy": "Use the value of {}",
    "discount": "Let {} go solo for less",
    "goad": "Make {} attack",
    "equip": "Equip to {}",
    "go-solo": "Go solo with {}",
    "keep": "Keep this hand",
    "look": "Look at {}",
    "pay-extra": "Pay {} €$",
    "roll": "Roll the {}",
    "set": "Set {} to {}",
    "swap-for": "Swap it for {}",
}
_MODES = {
    "ambush": "It may attack a ready Unit",
    "boost": "More power",
    "bottom-deck": "Bottom-deck at power 0",
    "draw": "Draw",
    "ground": "Keep a Unit from attacking",
    "hand": "They keep the cards",
    "protect": "A Unit survives its fights",
    "solo": "Go solo for less",
    "spend": "Spend a rival Unit",
    "trash": "They trash the cards and draw 2",
    "weaken": "Take power from the rival",
}
_PLACE = re.compile(r"legends:\d+:(\d+)")


def words(option: Option) -> str:
    """
    >>> words(("pay", 2, "legends:0:3"))
    'Pay with 2 Eddies and face-down Legend 3'
    >>> words(("pay", 0))
    'Pay nothing'
    """
    verb, things = str(option[0]), [_thing(word) for word in option[1:]]
    if verb == "pay":
        count, *legends = things
        eddies = [] if count == "0" else [f"{count} Eddie{'s' * (count != '1')}"]
        *others, last = [*eddies, *legends] or [""]
        return f"Pay with {', '.join(others)}{' and ' * bool(others)}{last}" if last else "Pay nothing"
    if verb == "mode":
        return _MODES.get(things[0]) or f"Guess {things[0].title()}"
    if verb in ("activate", "use"):
        return _effect(things[0], *map(int, things[1:]))
    if verb == "play":
        return f"Play {' from your '.join(things[:2])}" + "".join(f" (it {thing})" for thing in things[2:])
    if verb == "take":
        return f"Take {things[0]}" + "".join(f" (it {thing})" for thing in things[1:])
    if verb == "resolve":
        return f"Resolve {things[0]} ({', '.join(things[1:])})"
    return _TEXTS[verb].format(*things) if verb in _TEXTS else " ".join([verb.capitalize(), *things])


def _effect(label: str, number: int | None = None) -> str:
    """A card's activated effect by its number, or else its replacement effect."""
    does = None
    if card := CARDS.get(label.rpartition("#")[0]):
        replacements = [mark for moment in REPLACEABLE for mark in card.texts.get(moment, ())]
        does = (card.texts[ACTIVATED][number - 1] if number else replacements[0]).method.__doc__
    return f"{does.rstrip('.')} ({label})" if does else f"Use {label}"


def _thing(word: Word) -> str:
    return "the Gig area" if word == "gigs" else _PLACE.sub(r"face-down Legend \1", str(word))
