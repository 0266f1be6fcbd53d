"""Finding the guards of a game's cards: the conditions in a script that can keep an ability from a player.

A guard that the card does not print makes the verifier accuse an honest player, so each one must be accounted for in
`tests/engine/games/<game>/guards.py`. That module has:

- `SCRIPTS`, the cards' classes, and `printed_texts(shared)`, which gives each card's text by name;
- `SHARED`, which gives an account of each condition that the rules module offers to all cards, by its name;
- `OWN`, which gives, by card, an account of each condition that is written in the card's own script.

An account is a pattern that the card's printed text must match, or else a `Reason`.
"""

import re
from dataclasses import dataclass
from inspect import isfunction

from engine.core.play.effects import Source

GUARD_FIELDS = ("if_", "condition")
GUARD_METHODS = ("playable",)


@dataclass(frozen=True)
class Reason:
    """Why a guard is right although no card prints it."""

    why: str


def guards_of(card):
    """Those of the card and of the lasting effects that are written inside it, each once."""
    sources = [card, *(each for each in vars(card).values() if isinstance(each, type) and issubclass(each, Source))]
    texts = [text for source in sources for texts in source.texts.values() for text in texts]
    found = [getattr(text, field, None) for text in texts for field in GUARD_FIELDS]
    found += [vars(base).get(method) for base in card.__mro__ if is_script(base) for method in GUARD_METHODS]
    return list(dict.fromkeys(part for guard in found for part in parts_of(guard)))


def parts_of(guard):
    """A condition that is built from others counts as all of them."""
    guard = getattr(guard, "__func__", guard)
    if isfunction(guard):
        yield guard
        for cell in guard.__closure__ or ():
            yield from parts_of(cell.cell_contents)


def is_script(thing):
    return ".cards." in thing.__module__


def guard_faults(cards, texts, shared, own):
    for name in own.keys() - {card.name for card in cards}:
        yield f"{name} is not a card"
    for card in cards:
        guards = guards_of(card)
        accounts = own.get(card.name, ())
        if (count := sum(map(is_script, guards))) != len(accounts):
            yield f"{card.name} has {count} guards of its own, and {len(accounts)} accounted for"
        for name in (guard.__qualname__.split(".<locals>")[0] for guard in guards if not is_script(guard)):
            if name in shared:
                accounts = (*accounts, shared[name])
            else:
                yield f"{card.name} uses {name}, which is not accounted for"
        for account in accounts:
            if not isinstance(account, Reason) and not re.search(account, texts[card.name], re.IGNORECASE | re.DOTALL):
                yield f"{card.name} does not print '{account}'"
