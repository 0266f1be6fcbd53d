"""Options as the text of buttons."""

import re

from engine.core.play.questions import Option, Word
from engine.games.neuroscape.cards import CARDS
from engine.games.neuroscape.rules.model.abilities import Ability

_TEXTS = {
    "accept": "Yes",
    "activate": "{0}: {1}{2}",
    "assign": "Give {1} damage to {0}",
    "attack": "Attack {1} with {0}",
    "block": "Block {1} with {0}",
    "bottom": "Put {} on the bottom",
    "choose": "{}",
    "commit": "Commit it to {}",
    "commit-ram": "Commit {}",
    "create": "Create a {} that hits the {}",
    "deploy": "Put {} into play",
    "draw": "Draw a card",
    "install": "Install a RAM",
    "pay": "Run {}",
    "pile": "Add {} to pile 1",
    "prevent": "Use {}",
    "release": "Give up {}",
    "resolve": "Resolve {0}: {1}",
    "skip": "Pass",
    "stack": "Put {} back",
    "start": "{} starts",
    "take-pile": "Take pile {} (cards: {})",
}
_NAMING_WORDS = dict.fromkeys(("commit-ram", "destroy", "pay", "prevent", "release", "target"), 1) | {"resolve": 2}
"""How many words name the thing. One more tells it from its copies."""
_WAYS = {"from-bin": "from the recycle bin", "from-cyberdeck": "from the cyberdeck", "free": "for free"}
_KEY = re.compile(r"[a-z-]+")
_PLACE = re.compile(r"(player|slots|ram):(\d+)(?::(\w+))?")


def _cost(ability: Ability) -> str:
    """A card's summary gives each ability by its cost, so a button does too."""
    parts = [f"{ability.ram} RAM"] * bool(ability.ram) + ["run"] * ability.runs
    return f" ({', '.join(parts)})" if parts else ""


_COSTS = {ability.key: _cost(ability) for card in CARDS.values() for ability in card.abilities}


def words(option: Option) -> str:
    """
    >>> words(("activate", "slots:1:2", "fatal-error"))
    'The face-down card in slot 2 of Player 2: fatal error (3 RAM)'
    """
    verb, things, which = str(option[0]), [_thing(word) for word in option[1:]], ""
    if verb == "target" and things[0].startswith("cache:"):
        things, which = things[1:], things[0]
    elif len(things) > _NAMING_WORDS.get(verb, len(things)):
        things, which = things[:-1], str(option[-1])
    elif verb == "activate":
        things.append(_COSTS.get(str(option[2]), ""))
    elif verb == "play":
        things[1:] = [_WAYS.get(str(word), f"({word})") for word in option[2:]]
    text = _TEXTS[verb].format(*things) if verb in _TEXTS else " ".join([verb.replace("-", " "), *things])
    text += f" ({which})" if which else ""
    text = re.sub(r"player:(\d+)", lambda seat: f"Player {int(seat[1]) + 1}", text)
    return re.sub(r"cache:(\d+)", r"number \1 on the cache", text[:1].upper() + text[1:])


def _thing(word: Word) -> str:
    if isinstance(word, int):
        return str(word)
    if place := _PLACE.fullmatch(word):
        kind, player, detail = place[1], f"Player {int(place[2]) + 1}", place[3]
        if kind == "slots":
            return f"the face-down card in slot {detail} of {player}"
        return f"a {detail} RAM of {player}" if kind == "ram" else player
    if word.startswith("ram:"):
        return f"a RAM under {word.removeprefix('ram:')}"
    return word.replace("-", " ") if _KEY.fullmatch(word) else word
