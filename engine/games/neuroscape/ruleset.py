"""What the rest of Topcut may know about Neuroscape."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from pathlib import Path
from random import Random

from engine.core.catalogue.additions import AddedCard
from engine.core.decks.deck import MAIN, SIDEBOARD, Deck, Fault
from engine.core.decks.decklist import Listing
from engine.core.play.cards import Face
from engine.core.play.questions import Option
from engine.core.play.setup import Header, Options, Seating, Setting, Trial
from engine.core.play.views import View
from engine.core.ruleset import Ruleset
from engine.games.neuroscape import buttons
from engine.games.neuroscape.bot import greedy
from engine.games.neuroscape.cards import CARDS
from engine.games.neuroscape.decks import formats as deckbuilding
from engine.games.neuroscape.decks import random_decks
from engine.games.neuroscape.decks.built_in import DECKS
from engine.games.neuroscape.rules.board import Board
from engine.games.neuroscape.rules.card_types import Unplayable
from engine.games.neuroscape.rules.model.printed import Printing
from engine.games.neuroscape.rules.model.state import Card
from engine.games.neuroscape.rules.model.traits import CHARACTER, GEAR, MAINFRAME, PROGRAM, RAM
from engine.games.neuroscape.rules.model.zones import ZONES

_SEATINGS = {
    "duel": (Seating(2),),
    "teams": (Seating(4, (0, 1, 0, 1)),),
    "free-for-all": (Seating(3), Seating(4), Seating(5), Seating(6)),
}


class Neuroscape(Ruleset):
    key = "neuroscape"
    title = "Neuroscape TCG"
    revision = 2
    old_limits = ("stalemate", "loop")
    bot_turns = 250
    sections = (MAINFRAME, MAIN, RAM, SIDEBOARD)
    formats = ("constructed",)
    zones = ZONES
    type_order = (MAINFRAME, CHARACTER, PROGRAM, GEAR, RAM)
    tints = {
        "hacker": "green",
        "cybernetic": "blue",
        "corpo": "yellow",
        "dustrunner": "orange",
        "mystic": "purple",
        "thrasher": "red",
        "nanobot": "teal",
        "wonderland": "pink",
    }
    headings = {"cyberdeck": MAIN}
    settings = (
        Setting("mode", "duel", "One against one, two against two, or three to six for themselves", tuple(_SEATINGS)),
        Setting("free_gear", False, "Gear costs no RAM to play"),
    )

    def load_faces(self, cards: Path | None) -> Iterable[Face]:
        return map(Printing, CARDS.values())

    def added_face(self, card: AddedCard) -> Face:
        """A card of a newer set, which deck building can judge although its text is not played."""
        usual = None if card.type == RAM else Card.copies
        copies = card.number("copy_limit") if "copy_limit" in card.facts else usual
        facts = {"name": card.name, "type": card.type, "aliases": card.aliases, "copies": copies}
        face: Printing[Card] = Printing(
            type("Added", (Unplayable,), facts | {"factions": tuple(map(str.lower, card.words("factions")))})
        )
        face.scripted = False
        return face

    def _printed(self, deck: Deck) -> dict[str, type[Card]]:
        faces = (self.faces.get(name) for names in deck.values() for name in names)
        return {face.name: face.printed for face in faces if isinstance(face, Printing)}

    def new_game(self, header: Header) -> Board:
        return Board(header, self.faces)

    def seatings(self, options: Options) -> Sequence[Seating]:
        return _SEATINGS[str(options.get("mode", "duel"))]

    def deck_faults(self, deck: Deck, format: str, options: Options) -> Iterable[Fault]:
        return deckbuilding.faults(deck, self._printed(deck))

    def read_listing(self, text: str) -> Listing:
        return deckbuilding.fill_in_ram(super().read_listing(deckbuilding.mark_ram_headings(text)))

    def builtin_decks(self, format: str | None = None) -> dict[str, Deck]:
        self.resolve_format(format)
        return deepcopy(DECKS)

    def random_deck(self, rng: Random, format: str, options: Options, side: str | None) -> Deck:
        return random_decks.random_deck(rng)

    def section_for(self, face: Face) -> str:
        return deckbuilding.section_of(face.type)

    def archetype(self, deck: Deck) -> str:
        """The mainframe with its factions, as in "Meltdown (Dustrunner / Hacker)"."""
        name, factions = " / ".join(sorted(deck.get(MAINFRAME, {}))), self.family(deck)
        return f"{name} ({factions})" if factions else name or "Unknown"

    def family(self, deck: Deck) -> str:
        mainframes = self._printed({MAINFRAME: deck.get(MAINFRAME, {})}).values()
        factions = {faction for mainframe in mainframes for faction in mainframe.factions}
        return " / ".join(sorted(map(str.capitalize, factions)))

    def score(self, view: View, option: Option) -> float:
        return greedy.score(view, option)

    def words(self, option: Option) -> str:
        return buttons.words(option)

    def trials(self) -> Sequence[Trial]:
        return [
            Trial(),
            Trial(random_decks=True),
            Trial(options={"free_gear": True}, random_decks=True),
            Trial(options={"mode": "teams"}, random_decks=True),
            Trial(options={"mode": "free-for-all"}, random_decks=True),
        ]
