"""What accounts for each condition in a card's script: see tests/engine/guards.py."""

import json

from engine.games.cyberpunk.cards import CARDS

SCRIPTS = CARDS.values()

SHARED = {
    "this": r"\{(play|attack|call|defeated)\}|this (unit|legend)|a friendly unit",
    "yours": r"\byour? |friendly unit",
    "rivals": "rival unit",
    "friendly": "friendly [a-z ]+ unit",
    "always": "end of this turn",
}
OWN = {
    "6th Street Recruits": ["steals a d6"],
    "Alt Cunningham: Mother of Daemons": ["friendly equipped"],
    "Appetite for Destruction": [r"by 3\+ power"],
    "Jackie Welles: Mama's Favorite": ["friendly unit .* pay 1"],
    "Jackie Welles: Pour One Out For Me": ["blue unit or blue gear"],
    "Judy Álvarez: Braindance Maestro": ["braindance program"],
    "Kerry Eurodyne: Axe, Attitude, Audience": ["min or max"],
    "Meredith Stout: Stone Cold Corpo": ["rival adjusts or swaps"],
    "River Ward: Detective on the Hunt": ["friendly equipped unit"],
    "Rogue Amendiares: Preem Solo": ["friendly legend steals"],
    "Rogue Amendiares: Queen of the Afterlife": ["another friendly .* less than its power"],
    "Yorinobu Arasaka: Steel Dragon": ["an arasaka unit"],
}


def printed_texts(shared):
    cards = json.loads((shared / "games/cyberpunk/cards.json").read_text(encoding="utf-8"))["cards"]
    return {card["display_name"]: card["text"] for card in cards}
