"""What the rest of Topcut may know about the Cyberpunk TCG."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from datetime import date
from pathlib import Path
from random import Random

from engine.core.catalogue.additions import AddedCard
from engine.core.decks.deck import Deck, DeckSum, Fault
from engine.core.decks.decklist import Listing
from engine.core.errors import Unreadable
from engine.core.play.cards import Face
from engine.core.play.questions import Option
from engine.core.play.setup import Header, Options, Setting, Trial
from engine.core.play.views import View
from engine.core.records.reader import Reader
from engine.core.ruleset import Ruleset
from engine.games.cyberpunk import buttons
from engine.games.cyberpunk.bot import greedy
from engine.games.cyberpunk.cards import CARDS
from engine.games.cyberpunk.decks import exports, formats
from engine.games.cyberpunk.decks.constructed import STREET_DECKS
from engine.games.cyberpunk.decks.published import DEMO_DECKS, STARTER_DECKS
from engine.games.cyberpunk.decks.random_decks import random_deck
from engine.games.cyberpunk.rules.board import Board
from engine.games.cyberpunk.rules.model.card import GEAR, LEGEND, PROGRAM, UNIT, Card
from engine.games.cyberpunk.rules.model.pieces import ZONES, Printing
from engine.games.cyberpunk.rules.model.player import DECLINE


class Cyberpunk(Ruleset):
    key = "cyberpunk"
    title = "Cyberpunk TCG"
    revision = 2
    sections = ("legends", "main", "sideboard")
    formats = tuple(formats.FAULTS)
    zones = ZONES
    declines = (DECLINE,)
    cut_options = {"elimination": True}
    type_order = (LEGEND, UNIT, GEAR, PROGRAM)
    headings = dict.fromkeys(("unit", "units", "gear", "gears", "program", "programs"), "main") | {"legend": "legends"}
    settings = (
        Setting("full_sideboard", False, "Require a sideboard of exactly 7 cards"),
        Setting("sell_any_card", False, "Any card may be sold, with or without a Sell Tag"),
        Setting("effect_uses_sale", False, "A sale by effect uses up the turn's sale"),
        Setting("no_sideboard", False, "Quick best-of-one: no sideboard"),
        Setting("show_legends", False, "Competitive best-of-one: Legends are shown before sideboarding"),
        Setting("strict_ram", False, "In core, breaking a RAM limit is an error"),
        Setting("pre_release", False, "In sealed, require exactly 3 Legends"),
        Setting("elimination", False, "After time, play on until one player has more Gigs"),
    )

    def load_faces(self, cards: Path | None) -> Iterable[Face]:
        return map(Printing, CARDS.values())

    def added_face(self, card: AddedCard) -> Face:
        """A card of a newer set, which deck building can judge although its text is not played."""
        color, ram, legal = card.word("color").lower(), card.number("ram"), card.flag("legal", True)
        if legal and (not color or ram is None):
            raise Unreadable("it needs a color and a ram.")
        facts: dict[str, object] = {"name": card.name, "type": card.type, "color": color, "ram": ram, "legal": legal}
        facts |= {"cost": card.number("cost"), "power": card.number("power")}
        facts |= {"sell_tag": bool(card.facts.get("sell_tag")), "tags": frozenset(card.words("tags"))}
        return Printing(type("Added", (Card,), facts), scripted=False, aliases=card.aliases)

    def _printed(self, deck: Deck) -> dict[str, type[Card]]:
        faces = (self.faces.get(name) for names in deck.values() for name in names)
        return {face.name: face.card for face in faces if isinstance(face, Printing)}

    @staticmethod
    def record_readers() -> Sequence[Reader]:
        # Most runs of the engine never need it.
        from engine.games.cyberpunk.records.reader import SimulatorReader

        return [SimulatorReader()]

    def new_game(self, header: Header) -> Board:
        return Board(header, self.faces)

    def deck_faults(self, deck: Deck, format: str, options: Options) -> Iterable[Fault]:
        return formats.FAULTS[format](formats.Decklist(deck, options, self._printed(deck)))

    def swap_faults(self, registered: Deck, played: Deck, format: str, options: Options) -> Iterable[str]:
        return formats.swap_faults(registered, played)

    def builtin_decks(self, format: str | None = None) -> dict[str, Deck]:
        if (format := self.resolve_format(format)) == "demo":
            return deepcopy(DEMO_DECKS)
        return deepcopy(STARTER_DECKS if format == "sealed" else STARTER_DECKS | STREET_DECKS)

    def random_deck(self, rng: Random, format: str, options: Options, side: str | None) -> Deck:
        return random_deck(rng, format, options)

    def read_listing(self, text: str) -> Listing:
        if exports.is_json(text):
            return exports.read_json(text, self.index)
        listing = super().read_listing(text)
        listing.faults += exports.alpha_kit_printings(text, listing)
        return listing

    def unknown_card(self, name: str) -> str:
        return exports.alpha_kit_card(name) or super().unknown_card(name)

    def section_for(self, face: Face) -> str:
        return "legends" if face.type == LEGEND else "main"

    def archetype(self, deck: Deck) -> str:
        """The Legends, with a subtitle only where the character has several Legend cards."""
        return " / ".join(sorted(map(_short_name, deck.get("legends", {})))) or "Unknown"

    def family(self, deck: Deck) -> str:
        """The Legends' colours."""
        legends = self._printed({"legends": deck.get("legends", {})})
        return " / ".join(sorted({legend.color.title() for legend in legends.values() if legend.color}))

    def deck_sums(self, deck: Deck, format: str, day: date) -> Iterable[DeckSum]:
        return formats.deck_sums(deck, self._printed(deck))

    def score(self, view: View, option: Option) -> float:
        return greedy.score(view, option)

    def words(self, option: Option) -> str:
        return buttons.words(option)

    def trials(self) -> Sequence[Trial]:
        return [
            Trial("constructed"),
            Trial("demo"),
            Trial("constructed", random_decks=True),
            Trial(
                "constructed", {"elimination": True, "show_legends": True, "full_sideboard": True}, random_decks=True
            ),
            Trial("core", {"sell_any_card": True, "effect_uses_sale": True}, random_decks=True),
            Trial("core", {"sell_any_card": True, "strict_ram": True, "no_sideboard": True}, random_decks=True),
            Trial("sealed", random_decks=True),
        ]


def _short_name(name: str) -> str:
    # Only the built-in cards count, so that loading a new set never renames an archetype.
    character = name.partition(": ")[0]
    versions = [card.name for card in CARDS.values() if card.type == LEGEND and character in card.names]
    return character if versions == [name] else name
