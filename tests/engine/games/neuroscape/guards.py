"""What accounts for each condition in a card's script: see tests/engine/guards.py."""

import json

from engine.games.neuroscape.cards import CARDS
from tests.engine.guards import Reason

SCRIPTS = CARDS.values()

SHARED = {
    "always": Reason("It holds nothing back."),
    "itself": "on enter|attack hits|leaves play|whenever you put",
    "its_host": "attached character('s)? attack|its attack hits",
    "theirs": "whenever they|on their",
    "yours": "on your|whenever you",
    "your": "when you (a )?play|character you control",
    "your_kill": "you destroy a character an opponent controls",
    "your_loss": "you control is destroyed by an opponent",
}
OWN = {
    "A-Z Luxureon": [r"\+ / on your system check"],
    "Aurora": ["characters you control are blocked"],
    "Battle Axe": ["becomes blocked"],
    "Cheshire.RAR": ["synergy is 2 or more.* becomes attached", "synergy is 2 or more.* on your system check"],
    "Cortex Crab": ["attached to a character an opponent controls"],
    "Coyote": [r"\+ / when you play a \[dustrunner\] character"],
    "Death Wish": [r"non-\[thrasher\] character takes \[bioframe\]"],
    "Debt Collector": ["an opponent controls"],
    "Hive Dynamics": [r"non-token \[nanobot\] .* by an opponent"],
    "Insurance Policy": [r"\[corpo\] character you control is destroyed"],
    "Meltdown": [r"\[hacker\] or \[dustrunner\] program"],
    "Plasma Shackle": ["its controller's netcheck"],
    "The Lovers": ["one of these characters"],
    "The Net": ["plays a program"],
    "The Pulse": [r"\[dustrunner\] character attacks"],
}


def printed_texts(shared):
    """A mainframe's trigger is printed above its effects."""
    cards = json.loads((shared / "games/neuroscape/cards.json").read_text(encoding="utf-8"))["cards"]
    texts = {card["name"]: f"{(card.get('mainframe') or {}).get('lead')} {card.get('rules_text')}" for card in cards}
    return {name: texts[name.upper()] for name in CARDS}
