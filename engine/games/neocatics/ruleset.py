"""What the rest of Topcut may know about NeoCatics Bit Cards."""

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import deepcopy
from functools import cached_property
from pathlib import Path
from random import Random

from engine.core.catalogue.additions import AddedCard
from engine.core.decks.deck import Deck, Fault
from engine.core.play.cards import Face
from engine.core.play.questions import Option
from engine.core.play.setup import Header, Options, Trial
from engine.core.play.views import View
from engine.core.ruleset import Ruleset
from engine.games.neocatics import buttons
from engine.games.neocatics.bot.greedy import Greedy
from engine.games.neocatics.decks.formats import MOST_BATTLERS, SETTINGS, deck_faults, random_deck
from engine.games.neocatics.rules.game import Game
from engine.games.neocatics.rules.state import ZONES, Printing
from engine.games.neocatics.sets.printed import Printed
from engine.games.neocatics.sets.reader import SAMPLE, load_set
from engine.games.neocatics.sets.vocabulary import BATTLER, TYPES


class NeoCatics(Ruleset):
    key = "neocatics"
    title = "NeoCatics Bit Cards"
    revision = 2
    old_limits = ("limit",)
    bot_turns = 200
    sections = ("battlers", "main", "sideboard")
    formats = ("standard",)
    settings = SETTINGS
    zones = ZONES
    type_order = TYPES
    own_cards = "sets"
    cards_source = "No card list is public, so write the cards you hold as one TOML file, starting from the sample set."
    sample_cards = SAMPLE
    headings = {"battler": "battlers"} | dict.fromkeys(
        ("console", "console deck", "console cards", "recodes", "bases", "hypers", "tasks"), "main"
    )

    def load_faces(self, cards: Path | None) -> Iterable[Face]:
        self._set = load_set(cards or SAMPLE)
        self.cards_hash, self.set_name, self.cards_notice = self._set.hash(), self._set.name, self._set.notice
        self._cards = {card.name: card for card in self._set.cards}
        costs = (card.elevate for card in self._set.cards if card.scripted and card.elevate is not None)
        self._cheapest_elevate = min(costs, default=None)
        return map(Printing, self._set.cards)

    def added_face(self, card: AddedCard) -> Face:
        printed = self._cards[card.name] = Printed(card.name, card.type, scripted=False)
        face = Printing(printed)
        face.aliases = card.aliases
        return face

    def new_game(self, header: Header) -> Game:
        return Game(header, self.faces, self._cards, self.set_name, self._cheapest_elevate)

    def deck_faults(self, deck: Deck, format: str, options: Options) -> Iterable[Fault]:
        return deck_faults(deck, self._cards, options)

    def builtin_decks(self, format: str | None = None) -> dict[str, Deck]:
        self.resolve_format(format)
        return deepcopy(self._set.decks)

    def random_deck(self, rng: Random, format: str, options: Options, side: str | None) -> Deck:
        return random_deck(rng, self._cards, self.resolve_options(options))

    def section_for(self, face: Face) -> str:
        return "battlers" if face.type == BATTLER else "main"

    def archetype(self, deck: Deck) -> str:
        """The battler pair. Two copies of one battler are both named."""
        copies = {name: min(count, MOST_BATTLERS) for name, count in deck.get("battlers", {}).items()}
        return " / ".join(sorted(Counter(copies).elements())) or "Unknown"

    def family(self, deck: Deck) -> str:
        """The battlers' tags, where the set gives them any."""
        battlers = [self._cards[name] for name in deck.get("battlers", {}) if name in self._cards]
        tags = sorted({tag.title() for battler in battlers for tag in battler.tags})
        return " / ".join(tags) or (self.archetype(deck) if battlers else "")

    def score(self, view: View, option: Option) -> float:
        return self._greedy.score(view, option)

    def words(self, option: Option) -> str:
        return buttons.words(option)

    def trials(self) -> Sequence[Trial]:
        wide: Options = {"battlers": 3, "points_to_win": 3, "hand_size": 5, "sideboard_size": 6}
        short: Options = {"deck_size": 12, "points_to_win": 3, "first_turn_ban": "starter", "infection": "own-turn"}
        built_in = [Trial("standard")] if self._set.decks else []
        return [*built_in, *(Trial("standard", options, random_decks=True) for options in (None, wide, short))]

    @cached_property
    def _greedy(self) -> Greedy:
        return Greedy(self._cards)
