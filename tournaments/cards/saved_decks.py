"""Keeping a player's decks, and saying what can be done with each."""

from collections.abc import Iterable
from itertools import count

from django.db import transaction

from tournaments.accounts.models import User
from tournaments.cards.decklists import in_play
from tournaments.cards.display.deck_sheet import DeckSheet
from tournaments.cards.models import SavedDeck
from tournaments.cards.rulebook import Rulebook
from tournaments.errors import Refused

MOST_DECKS = 200


class DeckCheck:
    def __init__(self, rulebook: Rulebook, text: str) -> None:
        self.rulebook = rulebook
        self.report = rulebook.read_deck(text)
        self.sheet = DeckSheet(rulebook, self.report.deck)
        self.archetype = rulebook.new_decklist(self.report.deck).archetype
        self.unscripted = rulebook.unscripted(in_play(self.report.deck))
        self.has_engine = rulebook.ruleset is not None
        self.playable = self.has_engine and self.report.legal and not self.unscripted

    def unscripted_in_sideboard(self) -> list[str]:
        return [name for name in self.rulebook.unscripted(self.report.deck) if name not in self.unscripted]


def rulebook_of(deck: SavedDeck) -> Rulebook:
    return Rulebook(deck.game, deck.format, card_set=deck.card_set)


def check_all(decks: Iterable[SavedDeck]) -> list[tuple[SavedDeck, DeckCheck]]:
    rulebooks: dict[tuple[str, str, int | None], Rulebook] = {}
    return [
        (
            deck,
            DeckCheck(rulebooks.setdefault((deck.game, deck.format, deck.card_set_id), rulebook_of(deck)), deck.text),
        )
        for deck in decks
    ]


@transaction.atomic
def save_deck(deck: SavedDeck, archetype: str = "") -> SavedDeck:
    """An illegal list is kept too, as work in progress. With no name, a deck is called after its archetype."""
    # One player's saves take turns, so that a form that is sent twice makes one deck.
    User.objects.select_for_update(no_key=True).get(pk=deck.user_id)
    others = list(deck.user.saved_decks.exclude(pk=deck.pk))
    rivals = {other.name: other for other in others if other.game == deck.game}
    if deck.pk is None:
        for other in rivals.values():
            same_list = (other.format, other.card_set_id, other.text) == (deck.format, deck.card_set_id, deck.text)
            if same_list and deck.name in ("", other.name):
                return other
        if len(others) >= MOST_DECKS:
            raise Refused(f"You have {MOST_DECKS} decks, the most that an account may keep. Delete one first.")
    if deck.name in rivals:
        raise Refused(f"You already have a deck called {deck.name}. Choose another name.")
    if not deck.name:
        stem = (archetype or DeckCheck(rulebook_of(deck), deck.text).archetype)[:70].strip() or "Deck"
        names = (stem if number == 1 else f"{stem} {number}" for number in count(1))
        deck.name = next(name for name in names if name not in rivals)
    deck.save()
    return deck
