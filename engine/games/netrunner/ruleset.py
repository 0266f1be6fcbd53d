"""What the rest of Topcut may know about Netrunner."""

from collections.abc import Sequence

from engine.core.questions import Option
from engine.core.setup import Header, Trial
from engine.core.views import View
from engine.games.netrunner import buttons, greedy
from engine.games.netrunner.board import Board
from engine.games.netrunner.cards import FACES
from engine.games.netrunner.decks import DeckRules
from engine.games.netrunner.zones import ZONES


class Netrunner(DeckRules):
    key = "netrunner"
    title = "Netrunner"
    revision = 1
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
    scripted_faces = FACES

    def new_game(self, header: Header) -> Board:
        return Board(header, self.faces)

    def score(self, view: View, option: Option) -> float:
        return greedy.score(view, option)

    def words(self, option: Option) -> str:
        return buttons.words(option)

    def trials(self) -> Sequence[Trial]:
        return [Trial("open"), Trial("open", random_decks=True)]
