from typing import Any

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse

SIDEBOARD = "sideboard"


class Immutable(models.Model):
    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self._state.adding:
            raise ValueError(f"A stored {self._meta.verbose_name} never changes. Store a new one.")
        super().save(*args, **kwargs)


class Decklist(Immutable):
    """A list of cards by section. It never changes once stored: a correction or a sideboard swap is a new list."""

    game = models.CharField(max_length=40)
    cards = models.JSONField(help_text="Section, then card name, then copies.")
    text = models.TextField(blank=True, help_text="The list as it was typed, if it was.")
    archetype = models.CharField(max_length=200, blank=True)
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.archetype or f"Decklist {self.pk}"

    @property
    def starting_cards(self) -> dict[str, int]:
        """The copies of each card that a game begins with: every section but the sideboard."""
        copies: dict[str, int] = {}
        for section, cards in self.cards.items():
            if section != SIDEBOARD:
                for name, count in cards.items():
                    copies[name] = copies.get(name, 0) + count
        return copies


class AddedGame(models.Model):
    """A game with no engine that the site's owner has added. See `games.PlainGame`."""

    key = models.SlugField(max_length=40, unique=True)
    title = models.CharField(max_length=80)
    formats = models.JSONField(default=list, blank=True)
    extra_sections = models.JSONField(default=list, blank=True)
    best_of = models.PositiveSmallIntegerField(default=3, choices=[(1, "1"), (3, "3"), (5, "5")])
    minutes = models.PositiveSmallIntegerField(default=50, validators=[MinValueValidator(1), MaxValueValidator(600)])
    tiebreakers = models.JSONField(default=list, blank=True)
    least_cards = models.PositiveSmallIntegerField(default=0)
    most_cards = models.PositiveSmallIntegerField(null=True, blank=True)
    most_copies = models.PositiveSmallIntegerField(null=True, blank=True, validators=[MinValueValidator(1)])
    most_in_sideboard = models.PositiveSmallIntegerField(null=True, blank=True)

    def __str__(self) -> str:
        return self.title


class CardContent(Immutable):
    """A file of cards. It has a table of its own, so that a query for an event's set does not carry it."""

    digest = models.CharField(primary_key=True, max_length=64, help_text="The content's SHA-256.")
    content = models.BinaryField()

    def __str__(self) -> str:
        return self.digest


class CardSet(Immutable):
    """One version of a game's loaded cards. It never changes, so an event keeps the cards that it began with."""

    class Kind(models.TextChoices):
        # These two make up the site's own cards of a game, and no event points at one.
        CATALOGUE = "catalogue"
        CARD_FILE = "card_file"
        # An event chooses one of these: a set for every organizer, or its organizer's own.
        SITE_SET = "site_set"
        OWN_SET = "own_set"

    game = models.CharField(max_length=40, db_index=True)
    kind = models.CharField(max_length=12, choices=Kind)
    name = models.CharField(max_length=120)
    version = models.PositiveIntegerField(default=1)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="card_sets")
    content = models.ForeignKey(CardContent, models.PROTECT, related_name="card_sets")
    cards_hash = models.CharField(max_length=128, blank=True, db_index=True, help_text="What a log calls the set.")
    notice = models.TextField(blank=True, help_text="What must be said wherever the cards are shown.")
    origin = models.CharField(max_length=300, blank=True, help_text="The file or address that the owner gave.")
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"{self.name}, version {self.version}"

    def get_absolute_url(self) -> str:
        """It cannot be guessed, so a set stays private until an event, a log or its owner gives it away."""
        return reverse("cards:set", args=[self.game, self.content_id])

    @property
    def is_set(self) -> bool:
        return self.kind in (self.Kind.SITE_SET, self.Kind.OWN_SET)


class SavedDeck(models.Model):
    """A list that a player keeps for later. It stays as typed, and is checked afresh whenever it is shown."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="saved_decks")
    name = models.CharField(max_length=80)
    game = models.CharField(max_length=40)
    format = models.CharField(max_length=200, blank=True, help_text="Empty for the game's default.")
    card_set = models.ForeignKey(CardSet, models.PROTECT, null=True, blank=True, related_name="+")
    text = models.TextField()
    updated = models.DateTimeField(auto_now=True)

    class Meta:
        ordering = ("game", "name")
        constraints = [models.UniqueConstraint(fields=["user", "game", "name"], name="one_saved_deck_of_a_name")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("cards:deck", args=[self.pk])


class PrintedCard(models.Model):
    """What one loaded file says of a card besides its facts. It goes when that file is removed."""

    card_set = models.ForeignKey(CardSet, models.CASCADE, related_name="printed")
    key = models.TextField(db_index=True, help_text="The name, equal for all of its spellings.")
    name = models.TextField()
    text = models.TextField(blank=True)
    picture = models.TextField(blank=True, help_text="An address, or a file's name in a zip of pictures.")
    host = models.TextField(blank=True, help_text="Of the picture's address, with any port.")
    link = models.TextField(blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["card_set", "key"], name="one_printed_card_a_file")]

    def __str__(self) -> str:
        return self.name


class CardPicture(models.Model):
    """The site's own resized copy. It is in the database, so that every process and every backup has it."""

    game = models.CharField(max_length=40)
    key = models.TextField(help_text="As a printed card's.")
    digest = models.CharField(max_length=64, db_index=True, help_text="The content's SHA-256, and its address.")
    content = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "key"], name="one_picture_a_card")]

    def __str__(self) -> str:
        return self.key
