"""The conformance suite's secrecy checks, on a deck made of the cards that hide, show or move hidden cards."""

from unittest.mock import patch

from engine.core.play.setup import Trial
from engine.games.neuroscape.rules.model import state
from engine.games.neuroscape.ruleset import Neuroscape
from tests.engine import conformance
from tests.engine.games.neuroscape.soak import eager_bot

PAIRS = (
    "Psychic; Seer; Coder; Cartographer; The Oracle; Phantom OS; Third Eye; Phishing; Power Spike; Memory Leak; "
    "The Emperor"
)
SINGLES = (
    "Redirect; Rubber Ducky; Fatal Error 75; A-Z Glass; Enhance; The Tower; The Fool; The Sun; The Star; The Hermit; "
    "The Magician; Wheel of Fortune; Eclipse Dropship; Scavenger; Yacht Party; Wonderland; Mad Hatter; Terminate; "
    "Luna, the Sacred Moon; Astra, Cosmic Kitty; Hex, Codemancer; Nova, the White Rabbit; Blue Screen of Death; "
    "Executive; The Grid; Antivirus; Deep Diver; Setu Simulation"
)


class Spies(Neuroscape):
    def builtin_decks(self, format=None):
        main = dict.fromkeys(PAIRS.split("; "), 2) | dict.fromkeys(SINGLES.split("; "), 1)
        return {"spies": {"mainframe": {"Radiant": 1}, "main": main, "ram": {"Basic RAM": 25}, "sideboard": {}}}


def spy_game(mode, seed):
    # The checks are slow, and less health makes the game shorter.
    with patch.object(conformance, "random_bot", eager_bot), patch.object(state, "STARTING_HEALTH", 8):
        return conformance.check_game(Spies(), Trial(options={"mode": mode}), seed)


def test_nobody_learns_what_they_were_not_shown():
    assert spy_game("duel", 1).game.turn > 4
