"""The state of a game, and its narration."""

from collections.abc import Callable, Hashable, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import TypeAlias

from engine.core.play import game as core
from engine.core.play.cards import Pile
from engine.core.play.effects import Listeners
from engine.core.play.questions import Option
from engine.games.netrunner.rules.model.events import SUCCESSFUL_RUN, TRASH, Happening, Imminent
from engine.games.netrunner.rules.model.objects import Card, Piece, Player, Server, Source
from engine.games.netrunner.rules.model.players import Corp, Runner
from engine.games.netrunner.rules.model.run import Encounter, Run
from engine.games.netrunner.rules.model.text import Cost, Trigger
from engine.games.netrunner.rules.zones import ASIDE, HOSTED, PLAY_AREA, place

Quote: TypeAlias = Callable[[Option], Sequence[tuple[Card, Cost]]]
"""What an option costs, each part with the card that asks for it."""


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


@dataclass(slots=True, eq=False)
class Pending:
    """A conditional ability that waits to resolve."""

    source: Source
    trigger: Trigger
    happening: Happening
    useful: bool

    @property
    def option(self) -> Option:
        card = self.source.card
        return ("resolve", card.ref if card.here else card.name)

    @property
    def difference(self) -> Hashable:
        if self.trigger.once_per_turn and self.happening.kind == TRASH and self.happening.former.was_rezzed:
            # Of several cards that went together, it can answer only one.
            return self.happening.subject.name
        return self.source.card, self.trigger


class State:
    def __init__(
        self, board: core.Game[Piece], scripts: Mapping[str, type[Card]], corp_seat: int, points_to_win: int
    ) -> None:
        self.board = board
        self.scripts = scripts
        self.topics = {topic for script in scripts.values() for topic in script.topics}
        """What any card of the two decks listens for. It is secret, and only saves searching for text in vain."""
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
        self.waiting: list[Pending] = []
        """Abilities that have met their conditions since the last checkpoint."""
        self.resolving: Card | None = None
        """The card whose ability is being carried out."""
        self.firing: list[Card] = []
        """The ice whose subroutines are resolving, one inside another."""
        self.blanked: list[Card] = []
        self.archived_on_turn = 0
        """The last turn in which a card was added to Archives."""
        self.mark: Server | None = None
        self.action_phase_over = self.skips_discard = False
        self.run: Run | None = None
        self.encounter: Encounter | None = None
        self.accessed: Card | None = None
        self.breaching: Server | None = None
        self.access_limit = 0
        """How many cards of HQ or R&D the breach that is beginning may access."""
        self.impending: Imminent | None = None
        self.tracing = ""
        self.quote: Quote | None = None
        """While an ability puts a choice that has a price. Only buttons ask it."""

    @property
    def current_run(self) -> Run:
        """An encounter that is forced outside a run has a stand-in."""
        run = self.run or (self.encounter.run if self.encounter else None)
        assert run is not None
        return run

    @property
    def current_encounter(self) -> Encounter:
        assert self.encounter is not None
        return self.encounter

    @property
    def imminent(self) -> Imminent:
        assert self.impending is not None
        return self.impending

    @property
    def threat_level(self) -> int:
        return max(self.corp.points, self.runner.points)

    @property
    def narrating(self) -> bool:
        return self.board.narration is not None

    def embody(self, piece: Piece) -> Card:
        """The game object of a piece that chance has just settled, or that leaves a deck."""
        return self.scripts[piece.name](self.players[piece.owner], piece)

    def server_of(self, card: Card) -> Server | None:
        """The server that a card is in or protects, or that its host does. HQ, R&D and Archives count."""
        corp = self.corp
        if card.server or card.host:
            return card.server or (card.host.server if card.host else None)
        return {corp.hand_pile: corp.hq, corp.deck: corp.rd, corp.discard_pile: corp.archives}.get(card.piece.pile)

    def subtypes(self, card: Card) -> Set[str]:
        """Printed or gained."""
        found = card.subtypes
        for source in self.listeners["added_subtypes"]:
            found = found | source.added_subtypes(self, card)
        return found

    def forbidden(self, act: str, thing: object) -> bool:
        """Whether some text in force says that it cannot be done: see `Source.forbids`."""
        sources = self.listeners["forbids"]
        return bool(sources) and any(source.forbids(self, act, thing) for source in sources)

    def specimen(self, player: Player, name: str) -> Card:
        """A card of that name that is nowhere, to ask what a search may find."""
        piece = Piece(player.seat)
        piece.pile = player.deck
        return self.scripts[name](player, piece)

    def happened(self, *kinds: str) -> list[Happening]:
        """So far this turn."""
        return [happening for happening in self.history if happening.kind in kinds]

    def last_turns(self, *kinds: str) -> list[Happening]:
        """In the turn before this one, which was the other player's."""
        return [happening for happening in self.previous_turn if happening.kind in kinds]

    def made_successful_run(self, *names: str) -> bool:
        """This turn, on any server or on one of these."""
        return any(not names or success.at(*names) for success in self.happened(SUCCESSFUL_RUN))

    def happened_last_turn(self, kind: str) -> bool:
        return any(happening.kind == kind for happening in self.previous_turn)

    def title_of(self, pile: Pile[Piece]) -> str:
        if pile.zone is PLAY_AREA:
            return "the play area"
        if pile.zone in (HOSTED, ASIDE):
            return "its host" if pile.zone is HOSTED else "the cards set aside"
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
