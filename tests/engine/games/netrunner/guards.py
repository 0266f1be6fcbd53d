"""What accounts for each condition in a card's script: see tests/engine/guards.py."""

import json

from engine.games.netrunner.cards import CARDS
from tests.engine.guards import Reason

SCRIPTS = CARDS.values()

SHARED = {
    "first_each_turn": "first time",
    "of": "virus|transaction",
    "on": "central server|HQ|R&D|Archives",
    "on_this_server": "this server",
    "during_encounter": "encounter",
    "Icebreaker.interfaces": "interface",
    "may_trash_accessed": Reason("Nothing is trashed from Archives, nor while a card forbids it (CR 7.1.5b, 1.2.2)."),
}
TAGGED = "runner is tagged"
OWN = {
    "Account Siphon": ["breaching HQ"],
    "Aggressive Negotiation": ["only if you scored"],
    "AMAZE Amusements": ["this server ends, if .* stole"],
    "Bank Job": ["remote server"],
    "Breaking News": ["scored this agenda this turn"],
    "Chum": ["next piece of ice"],
    "Closed Accounts": [TAGGED],
    "Conduit": ["successful run on R&D"],
    "Crash Space": ["meat damage"],
    "Crypsis": ["if you used"],
    "Femme Fatale": ["encounter the chosen ice"],
    "Haas-Bioroid: Engineering the Future": ["you install"],
    "Inside Job": ["first time"],
    "Jinteki: Restoring Humanity": ["if there is a facedown card"],
    "Lemuria Codecracker": ["only if .* successful run on HQ"],
    "Net Shield": ["first time .* net damage"],
    "Neural EMP": ["only if .* made a run"],
    "Parasite": ["0 or less"],
    "Ping": ["during a run against this server"],
    "Private Security Force": [TAGGED],
    "Public Trail": ["only if .* successful run"],
    "Retribution": [TAGGED],
    "Sacrificial Construct": ["installed program or .* hardware"],
    "Scorched Earth": [TAGGED],
    "SEA Source": ["only if .* successful run"],
    "Snare!": ["except in Archives"],
    "Urtica Cipher": ["while it is installed"],
    "Weyland Consortium: Built to Last": ["if it had no advancement"],
    "Zahya Sadeghi: Versatile Smuggler": ["once per turn .* HQ or R&D"],
}


def printed_texts(shared):
    folder = shared / "games/netrunner/cards/v2/cards"
    cards = (json.loads(path.read_text(encoding="utf-8")) for path in folder.glob("*.json"))
    return {card["title"]: card.get("stripped_text") or "" for card in cards}
