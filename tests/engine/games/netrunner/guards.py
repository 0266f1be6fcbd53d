"""What accounts for each condition in a card's script: see tests/engine/guards.py."""

import json
from importlib import import_module
from pathlib import Path

from engine.games.netrunner.cards import CARDS
from tests.engine.guards import Reason

SCRIPTS = CARDS.values()

SHARED = {
    "first_each_turn": "first time",
    "of": "virus|transaction|ice|program|hardware|event|operation|resource|sentry|barrier|code gate|agenda",
    "on": "central server|HQ|R&D|Archives",
    "on_this_server": "this server",
    "during_encounter": "encounter",
    "Icebreaker.interfaces": "interface",
    "both": Reason("It only joins two others."),
    "by_you": r"\byou|Corp",
    "by_rival": "Runner|Corp",
    "threat": "threat",
    "during_run": "during (a|that|each) run",
    "during_run_here": "run (against|on) this server",
    "runner_is_tagged": "tagged",
    "while_installed": "while it is installed",
    "outside_archives": "except in Archives",
    "runner_takes_corp_card": "trash(es)? a Corp card",
    "runner_trashes_it": "Runner trashes this",
    "on_mark": "your mark",
    "unprotected": "not protected by ice",
    "to_its_host": "host ice",
    "meets": "barrier|code gate|sentry|destroyer",
    "encounter_of_its_run": "time you encounter a piece of ice during that run",
    "ran_every_central": "successful run on HQ, R&D, and Archives",
    "it_fully_breaks": "fully breaks",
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
# Each later set accounts for its own cards, in `sets/<set>/guards.py`.
for path in sorted(Path(__file__).parent.glob("sets/*/guards.py")):
    OWN |= import_module(f"{__package__}.sets.{path.parent.name}.guards").OWN


def printed_texts(shared):
    folder = shared / "games/netrunner/cards/v2/cards"
    cards = (json.loads(path.read_text(encoding="utf-8")) for path in folder.glob("*.json"))
    return {
        card["title"]: " ".join(side.get("stripped_text") or "" for side in (card, *card.get("faces", ())))
        for card in cards
    }
