"""The real replay in `shared`, and lists that fit it."""

import json
from collections import Counter

import engine

RULES = engine.ruleset("cyberpunk")
RIVAL_LEGENDS = ["Alt Cunningham: Soulkiller Architect", "Judy Álvarez: Braindance Maestro"]
RIVAL_SHOWS = [
    *("Chrome Reverie", "Lizzy Wizzy: Delicate Weapon", "Towerfall", "Placide: Voodoo Sentinel", "Detonate"),
    *("Three Mouths, One Desire", "Dying Night: V's Pistol", "Reboot Optics", "Unlikely Bond", "Floor It"),
    "Swordwise Huscle",
]


def load(shared, name="replay"):
    return json.loads((shared / f"games/cyberpunk/replays/{name}.json").read_bytes())


def decks(shared):
    """The rival's 47 cards are those that it shows, and any blue ones. One of the exporter's is never shown."""
    truth = load(shared, "truth")
    own = {"legends": dict.fromkeys(truth["legends"], 1), "main": truth["mainDeck"] | {"Gorilla Arms": 2}}
    blue = [name for name, face in RULES.faces.items() if face.type != "legend" and face.card.color == "blue"]
    cards = [name for name in dict.fromkeys([*RIVAL_SHOWS, *blue]) if RULES.faces[name].card.ram <= 4]
    legends = dict.fromkeys([*RIVAL_LEGENDS, "Dexter DeShawn: Off the Grid"], 1)
    return [{"legends": legends, "main": dict(Counter([name for name in cards for _ in range(3)][:47]))}, own]
