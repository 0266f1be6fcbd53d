"""The state of a game, and its narration."""

from collections.abc import Mapping

from engine.core.play import game as core
from engine.core.play.cards import Pile
from engine.core.play.effects import Listeners
from engine.games.netrunner.rules.model.events import SUCCESSFUL_RUN, Happening, Threat
from engine.games.netrunner.rules.model.objects import Card, Piece, Player, Source
from engine.games.netrunner.rules.model.players import Corp, Runner
from engine.games.netrunner.rules.model.run import Encounter, Run
from engine.games.netrunner.rules.zones import PLAY_AREA, place


class Effect(Source):
    """A lingering effect, which outlives its card until the encounter, the run or the turn ends."""

    summary = ""
    """What the board says of it, if it does not show in a card's figures."""
    until: str
    encounter: Encounter | None
    """The one in which it began."""

    def __init__(self, card: Card) -> None:
        self.card = card
        self.controller = card.controller


class State:
    def __init__(
        self, board: core.Game[Piece], scripts: Mapping[str, type[Card]], corp_seat: int, points_to_win: int
    ) -> None:
        self.board = board
        self.scripts = scripts
        self.points_to_win = points_to_win
        self.corp, self.runner = Corp(board, corp_seat), Runner(board, 1 - corp_seat)
        self.corp.rival, self.runner.rival = self.runner, self.corp
        self.players = (self.runner, self.corp) if corp_seat else (self.corp, self.runner)
        """By seat."""
        self.active: Player = self.corp
        self.turn = 0
        self.last_turn: int | None = None
        """Set when time is called."""
        self.listeners: Listeners[Source] = Listeners()
        """The text in force, by the happening, the window or the static ability that it has to do with."""
        self.history: list[Happening] = []
        self.previous_turn: list[Happening] = []
        self.disturbed = False
        """Whether cards have come or gone in play since the last checkpoint."""
        self.checking = False
        self.run: Run | None = None
        self.encounter: Encounter | None = None
        self.accessed: Card | None = None
        self.threat: Threat | None = None
        self.tracing = ""

    @property
    def current_run(self) -> Run:
        assert self.run is not None
        return self.run

    @property
    def imminent(self) -> Threat:
        assert self.threat is not None
        return self.threat

    @property
    def narrating(self) -> bool:
        return self.board.narration is not None

    def embody(self, piece: Piece) -> Card:
        """The game object of a piece that chance has just settled, or that leaves a deck."""
        return self.scripts[piece.name](self.players[piece.owner], piece)

    def specimen(self, player: Player, name: str) -> Card:
        """A card of that name that is nowhere, to ask what a search may find."""
        return self.scripts[name](player, Piece(player.seat))

    def happened(self, kind: str) -> list[Happening]:
        """So far this turn."""
        return [happening for happening in self.history if happening.kind == kind]

    def made_successful_run(self, *names: str) -> bool:
        """This turn, on any server or on one of these."""
        return any(not names or success.at(*names) for success in self.happened(SUCCESSFUL_RUN))

    def happened_last_turn(self, kind: str) -> bool:
        return any(happening.kind == kind for happening in self.previous_turn)

    def title_of(self, pile: Pile[Piece]) -> str:
        if pile.zone is PLAY_AREA:
            return "the play area"
        return pile.title if pile.owner == self.corp.seat else f"the {pile.title.lower()}"

    def points_of(self, player: Player) -> str:
        return counted(player.points, "agenda point")

    def say(self, player: Player | None, template: str, *parts: object) -> None:
        """Narrate. A facedown card in play is told with its place, and named only to those who know it."""
        if self.board.narration is None:
            return
        words = template.split("{}")
        for index, part in enumerate(parts[: len(words) - 1], 1):
            if isinstance(part, Card) and part.installed and not part.piece.face_up:
                words[index] = f" ({place(part.piece)}){words[index]}"
        self.board.say(player.seat if player else None, "{}".join(words), *map(_told, parts))


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}" if number == 1 else f"{number} {thing}s"


def _told(part: object) -> object:
    if isinstance(part, list):
        return [_told(each) for each in part]
    if isinstance(part, Card):
        # One that has left play may by now be shuffled away, but all saw what it was.
        return part.piece if part.here else part.name
    return part
