"""The rules that one event or game is played under."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from django.contrib.auth.models import AnonymousUser
from django.db.models import Q
from django.utils import timezone

import engine
from engine import Deck
from engine.core.play.cards import Face
from tournaments.accounts.models import User
from tournaments.cards import file_cache, games
from tournaments.cards.decklists import in_play, pool, sections_in, tidy
from tournaments.cards.models import SIDEBOARD, CardSet, Decklist
from tournaments.cards.plain.cards import NO_CARDS, holds_in, plain_cards
from tournaments.cards.plain.checks import PlainCheck

MAIN = "main"


@dataclass(frozen=True)
class Slot:
    """One card of a registered list, and where it goes when it is not in the sideboard."""

    section: str
    name: str
    owned: int
    registered: int  # copies outside the sideboard


class Group(NamedTuple):
    title: str
    size: int
    cards: list[tuple[str, int]]


@dataclass(frozen=True)
class Rulebook:
    """Finding the site's own cards takes one query, so keep an instance for a request, and no longer."""

    game: str
    format: str = ""
    options: Mapping[str, Any] = field(default_factory=dict)
    card_set: CardSet | None = None  # None for the site's own cards of the game
    date: datetime.date | None = None  # decides which ban list holds; None for today
    accept_unknown: bool = False  # an unknown card is a warning, not a problem

    @cached_property
    def cards(self) -> Path | None:
        """What to give the engine as `cards`."""
        return file_cache.path_of(self.game, self.card_set) if self.game in engine.game_keys() else None

    @cached_property
    def ruleset(self) -> engine.Ruleset | None:
        return engine.ruleset(self.game, self.cards) if self.game in engine.game_keys() else None

    @cached_property
    def plain(self) -> PlainCheck:
        """The rules and cards of a game without an engine. In one with an engine, it has neither."""
        game = games.plain_game(self.game)
        cards, game = (plain_cards(game.key), game) if game else (NO_CARDS, games.SHIPPED[games.OTHER])
        format = games.plain_format(game.key, self.format) if game.formats else self.format
        return PlainCheck(game, format, cards, self.date or timezone.localdate(), self.accept_unknown)

    @property
    def faces(self) -> Mapping[str, Face]:
        """Every card that the site knows of this game, by name."""
        return self.ruleset.faces if self.ruleset else self.plain.cards.faces

    def face(self, name: str) -> Face | None:
        """By any spelling or alias."""
        return self.ruleset.index.find(name) if self.ruleset else self.plain.cards.find(name)

    def spelling(self, name: str) -> str:
        """The card's own name, if the site knows the card."""
        if self.ruleset is None:
            return self.plain.cards.spelling(name)
        return face.name if (face := self.face(name)) else name

    @property
    def type_order(self) -> tuple[str, ...]:
        return self.ruleset.type_order if self.ruleset else self.plain.game.types

    @property
    def ban_lists(self) -> list[engine.BanList]:
        """Those from card files."""
        return self.ruleset.ban_lists if self.ruleset else self.plain.cards.ban_lists

    def milestones(self, format: str) -> dict[datetime.date, str]:
        """The days on which a set or a ban list changed the format, as far as the loaded cards tell."""
        own = self.ruleset.milestones(format) if self.ruleset else self.plain.cards.releases
        return dict(own) | {each.starts: each.name for each in self.ban_lists if holds_in(each, format)}

    @property
    def notice(self) -> str:
        """What must be said wherever these cards are shown."""
        if self.card_set:
            return self.card_set.notice
        return ruleset.cards_notice if (ruleset := games.ruleset_of(self.game)) else ""

    def read_deck(self, text: str | bytes) -> engine.DeckReport:
        if (ruleset := self.ruleset) is None:
            return self.plain.read(text)
        try:
            return ruleset.read_deck(text, self.format, self.options, day=self.date, accept_unknown=self.accept_unknown)
        except engine.Unsupported as error:
            # The site's owner has taken back the catalogue that had this format. The list can still be read.
            return engine.DeckReport(ruleset.read_deck(text).deck, [str(error)])

    def unscripted(self, deck: Deck) -> list[str]:
        """The deck's cards that keep its games from being verified or played here."""
        if (ruleset := self.ruleset) is None:
            return []
        return sorted(name for name in pool(deck) if not (face := ruleset.index.find(name)) or not face.scripted)

    def side_of(self, deck: Deck) -> str:
        """Empty where the game has no sides, or the deck does not tell."""
        return (self.ruleset.side_of(deck) or "") if self.ruleset else ""

    def new_decklist(self, deck: Deck, text: str = "") -> Decklist:
        """An unsaved list, so that an import can store many at once."""
        archetype = self.ruleset.archetype(deck) if self.ruleset else ""
        return Decklist(game=self.game, cards=tidy(deck), text=text, archetype=archetype[:200])

    def store_decklist(self, deck: Deck, text: str = "") -> Decklist:
        decklist = self.new_decklist(deck, text)
        decklist.save()
        return decklist

    def swap_problems(self, registered: Deck, played: Deck) -> list[str]:
        """Why `played` is not a legal way to sideboard `registered`. With no engine, the deck must not shrink."""
        if extra := pool(played) - pool(registered):
            return [f"The registered list has too few copies of {name}." for name in sorted(extra)]
        if (ruleset := self.ruleset) is None:
            size, least = pool(in_play(played)).total(), pool(in_play(registered)).total()
            return [f"The deck has {size} cards, and was registered with {least}."] if size < least else []
        # What is wrong with the registered list itself was let pass by staff, and is no fault of the swap.
        try:
            excused = ruleset.check_deck(registered, self.format, self.options, day=self.date).problems
            problems = ruleset.check_swap(registered, played, self.format, self.options, day=self.date)
        except engine.Unsupported as error:
            return [str(error)]
        return [problem for problem in problems if problem not in excused]

    def slots_of(self, decklist: Decklist) -> list[Slot]:
        """The cards that sideboarding may move: those of every section that some sideboard card belongs in."""
        ruleset, deck = self.ruleset, decklist.cards
        homes = {name: section for section, cards in in_play(deck).items() for name in cards}
        for name in deck.get(SIDEBOARD, {}).keys() - homes.keys():
            homes[name] = ruleset.section_for(ruleset.faces[name]) if ruleset and name in ruleset.faces else MAIN
        open_sections = {homes[name] for name in deck.get(SIDEBOARD, {})}
        return [
            Slot(homes[name], name, owned, deck.get(homes[name], {}).get(name, 0))
            for name, owned in sorted(pool(deck).items())
            if homes[name] in open_sections
        ]

    def in_sections(self, decklist: Decklist) -> list[Group]:
        """The groups that players and deck checkers know: each section, and the main deck type by type."""
        listed = []
        for section, size, groups in self.by_type(decklist.cards):
            if section == MAIN and len(groups) > 1:
                listed += [group._replace(title=f"main deck of {size}: {group.title or 'unknown'}") for group in groups]
            else:
                listed.append(Group(section, size, [card for group in groups for card in group.cards]))
        return listed

    def by_type(self, deck: Deck) -> list[tuple[str, int, list[Group]]]:
        """Each section with its size and its cards, in a group for each type. Unknown cards come last, untitled."""
        order = self.type_order

        def rank(card: tuple[str, int]) -> tuple[bool, int, str]:
            kind = face.type if (face := self.face(card[0])) else ""
            return not kind, order.index(kind) if kind in order else len(order), kind

        def groups(cards: Mapping[str, int]) -> list[Group]:
            ordered = sorted(cards.items(), key=lambda card: (rank(card), card[0].casefold()))
            runs = [(kind, list(run)) for (_, _, kind), run in groupby(ordered, rank)]
            return [Group(kind, sum(count for _, count in run), run) for kind, run in runs]

        sections = sections_in(self.game, deck)
        return [(section, sum(deck[section].values()), groups(deck[section])) for section in sections]

    def archetype_choices(self, side: str = "") -> list[str]:
        """What to suggest to a player who gives only an archetype: a side's identities, or a deck's one leader."""
        if (ruleset := self.ruleset) is None:
            return []
        identities = [name for each in ((side,) if side else ruleset.sides) for name in ruleset.identities(each)]
        return identities or sorted(self._leaders.values())

    def archetype_named(self, text: str, side: str = "") -> str:
        """The identity or leader that a typed or short name means; otherwise the text, tidied."""
        typed = " ".join(text.replace("\0", "").split())
        if (ruleset := self.ruleset) is None or not typed:
            return typed[:200]
        face = ruleset.index.find(typed)
        return (ruleset.identity_named(typed, side or None) or self._leaders.get(face.name if face else "", typed))[
            :200
        ]

    @cached_property
    def _leaders(self) -> dict[str, str]:
        """The archetype that each card gives, in a game with no sides whose decks are led by one card."""
        ruleset = self.ruleset
        if ruleset is None or ruleset.sides or (section := ruleset.sections[0]) == MAIN:
            return {}
        if {sum(deck.get(section, {}).values()) for deck in ruleset.builtin_decks().values()} != {1}:
            return {}
        leaders = [face.name for face in ruleset.cards() if ruleset.section_for(face) == section]
        return {name: ruleset.archetype({section: {name: 1}}) for name in leaders}


def card_sets_for(user: User | AnonymousUser, game: str) -> list[CardSet]:
    """The latest version of each set that this organizer may choose for an event: their own, and then the site's."""
    chosen = Q(kind=CardSet.Kind.SITE_SET)
    if user.is_authenticated:
        chosen |= Q(kind=CardSet.Kind.OWN_SET, owner=user)
    latest = {(each.kind, each.name): each for each in CardSet.objects.filter(chosen, game=game).order_by("pk")}
    return [latest[key] for key in sorted(latest, key=lambda key: (key[0], key[1].casefold()))]
