"""What the rest of Topcut may know about Netrunner."""

from collections.abc import Sequence

from engine.core.play.questions import Option
from engine.core.play.setup import Header, Trial
from engine.core.play.views import View
from engine.games.netrunner import bot, buttons
from engine.games.netrunner.cards import FACES
from engine.games.netrunner.decks.ruleset import DeckRules
from engine.games.netrunner.rules.board import Board
from engine.games.netrunner.rules.zones import ZONES


class Netrunner(DeckRules):
    key = "netrunner"
    title = "Netrunner"
    revision = 2
    zones = ZONES
    type_order = (
        "identity",
        "agenda",
        "asset",
        "upgrade",
        "operation",
        "ice",
        "event",
        "hardware",
        "resource",
        "program",
    )
    built_in_faces = tuple(FACES.values())

    def new_game(self, header: Header) -> Board:
        return Board(header, self.faces)

    def score(self, view: View, option: Option) -> float:
        return bot.score(view, option)

    def words(self, option: Option) -> str:
        return buttons.words(option)

    def trials(self) -> Sequence[Trial]:
        return [Trial("open"), *(Trial(format, random_decks=True) for format in ("open", "startup", "standard"))]
