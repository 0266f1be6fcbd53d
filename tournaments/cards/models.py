from typing import Any

from django.db import models

SIDEBOARD = "sideboard"


class Decklist(models.Model):
    """A list of cards by section. It never changes once stored: a correction or a sideboard swap is a new list."""

    game = models.CharField(max_length=40)
    cards = models.JSONField(help_text="Section, then card name, then copies.")
    text = models.TextField(blank=True, help_text="The list as it was typed, if it was.")
    archetype = models.CharField(max_length=200, blank=True)
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.archetype or f"Decklist {self.pk}"

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise ValueError("A stored decklist never changes. Store a new one.")
        super().save(*args, **kwargs)

    @property
    def starting_cards(self) -> dict[str, int]:
        """The copies of each card that a game begins with: every section but the sideboard."""
        copies: dict[str, int] = {}
        for section, cards in self.cards.items():
            if section != SIDEBOARD:
                for name, count in cards.items():
                    copies[name] = copies.get(name, 0) + count
        return copies


class CardSet(models.Model):
    """One version of a game's loaded cards. It never changes, so an event keeps the cards that it began with."""

    game = models.CharField(max_length=40)
    name = models.CharField(max_length=120)
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name
