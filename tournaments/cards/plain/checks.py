"""Checking a plain game's deck against its format's rules, and against the loaded cards and bans."""

import datetime
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from engine import BanList, Deck, DeckReport
from engine.core.catalogue.names import fold
from engine.core.decks.deck import MAIN, SIDEBOARD, Fault, all_cards
from engine.core.decks.decklist import Listing
from engine.core.decks.plain import card_key, plain_listing, sections_shown
from engine.core.errors import quoted
from tournaments.cards.deck_rules import DeckRules
from tournaments.cards.games import PlainGame
from tournaments.cards.plain.cards import COLOURS, PlainCards

# Each suggestion searches every card, and a list from another game would ask for a hundred.
MOST_SUGGESTIONS = 8


@dataclass(frozen=True)
class PlainCheck:
    game: PlainGame
    format: str
    cards: PlainCards
    day: datetime.date
    accept_unknown: bool = False

    @property
    def rules(self) -> DeckRules:
        return self.game.rules_of(self.format)

    def read(self, text: str | bytes) -> DeckReport:
        return self._report(plain_listing(text, self.game.extra_sections))

    def check(self, deck: Deck) -> DeckReport:
        return self._report(Listing(deck, dict.fromkeys(all_cards(deck))))

    def _report(self, listing: Listing) -> DeckReport:
        listing.cards = self.with_leaders_apart(self.cards.respelt(listing.cards))
        listing.lines = {self.cards.spelling(name): line for name, line in reversed(listing.lines.items())}
        # A line that could not be read makes the sizes wrong too, and is the thing to mend.
        is_whole = listing.lines and all(fault.warning for fault in listing.faults)
        faults = [*self._size_faults(listing.cards)] if is_whole else []
        faults += [*self._card_faults(all_cards(listing.cards)), *self._colour_faults(listing.cards)]
        return listing.report(sections_shown(listing.cards), faults)

    def with_leaders_apart(self, deck: Deck) -> Deck:
        """Many exports have no heading for a leader, and put a commander where the sideboard would be."""
        deck = {section: dict(cards) for section, cards in deck.items()}
        main, sideboard = deck.get(MAIN, {}), deck.get(SIDEBOARD, {})
        for section, (_, most) in self.rules.leaders.items():
            if deck.get(section):
                continue
            size = sum(sideboard.values())
            if section in self.rules.counted and 0 < size <= most and sum(main.values()) + size == self.rules.least:
                deck[section] = deck.pop(SIDEBOARD)
            elif typed := [name for name in main if (face := self.cards.find(name)) and face.type == section]:
                deck[section] = {name: main.pop(name) for name in typed}
        return deck

    def _size_faults(self, deck: Deck) -> Iterator[Fault]:
        rules, format = self.rules, self.format or self.game.title
        sizes = Counter({section: sum(cards.values()) for section, cards in deck.items()})
        size, held = sum(sizes[section] for section in rules.counted), set(map(card_key, all_cards(deck)))
        changes = [change for name, change in self.game.size_changes.items() if card_key(name) in held]
        if not (least := rules.least + sum(changes)) <= size <= (rules.most or size):
            wanted = f"at least {least}" if size < least else f"at most {rules.most}"
            wanted = f"exactly {least}" if least == rules.most else wanted
            yield Fault(f"the deck has {_cards(size)}, and {format} takes {wanted}.")
        if rules.sideboard is not None and sizes[SIDEBOARD] > rules.sideboard:
            allowed = f"takes at most {rules.sideboard}" if rules.sideboard else "has no sideboard"
            yield Fault(f"the sideboard has {_cards(sizes[SIDEBOARD])}, and {format} {allowed}.")
        for section, (least, most) in rules.leaders.items():
            if not sizes[section]:
                yield Fault(f"the list shows no {section}. Put it under the heading '{section.title()}'.", warning=True)
            elif not least <= sizes[section] <= most:
                wanted = f"{least} or {most}" if least < most else str(most)
                yield Fault(f"'{section.title()}' has {_cards(sizes[section])}, and {format} takes {wanted}.")

    def _card_faults(self, listed: Counter[str]) -> Iterator[Fault]:
        cards, copies, names = self.cards, Counter[str](), dict[str, str]()
        for name, count in listed.items():
            copies[names.setdefault(cards.key(name), name)] += count
        unknown = [name for name in listed if cards.faces and not cards.find(name)]
        for number, name in enumerate(unknown):
            meant = cards.index.suggest(name) if number < MOST_SUGGESTIONS else None
            hint = f" Did you mean '{meant}'?" if meant else ""
            yield Fault(f"no card is called {quoted(name)}.{hint}", name, warning=self.accept_unknown)
        if self.rules.copies is not None:
            own_limits = {card_key(name): limit for name, limit in self.game.copy_limits.items()}
            for key, name in names.items():
                limit, face = own_limits.get(key, self.rules.copies), cards.find(name)
                limit = face.number("copy_limit") if face and "copy_limit" in face.facts else limit
                if limit is not None and copies[name] > limit:
                    yield Fault(f"there are {copies[name]} copies of {quoted(name)}, and the limit is {limit}.", name)
        if ban_list := cards.ban_list(self.format, self.day):
            limits = {names[key]: most for name, most in ban_list.limits.items() if (key := cards.key(name)) in names}
            yield from BanList(ban_list.name, ban_list.starts, ban_list.formats, limits).faults(copies)
        yield from self._legality_faults(copies, has_ban_list=ban_list is not None)

    def _legality_faults(self, copies: Counter[str], *, has_ban_list: bool) -> Iterator[Fault]:
        """The catalogue tells only what was legal when it was loaded, so for an earlier event it gives warnings.

        A dated ban list takes the place of its bans.
        """
        if (loaded := self.cards.loaded) is None:
            return
        is_earlier, format = self.day < loaded, fold(self.format)
        when = f" That is as of {loaded}, which is after this event." if is_earlier else ""
        for name, count in copies.items():
            status = dict(self.cards.legalities.get(name, ())).get(format)
            if status == "not_legal" or (status == "banned" and not has_ban_list):
                yield Fault(f"{quoted(name)} is {status.replace('_', ' ')} in {self.format}.{when}", name, is_earlier)
            elif status == "restricted" and count > 1 and not has_ban_list:
                yield Fault(f"{quoted(name)} is restricted to one copy in {self.format}.{when}", name, is_earlier)

    def _colour_faults(self, deck: Deck) -> Iterator[Fault]:
        """A warning, since a few commanders choose their colour before the game."""
        identities, commanders = self.cards.identities, deck.get("commander", {})
        if commanders and all(name in identities for name in commanders):
            allowed = "".join(identities[name] for name in commanders)
            for name in deck.get(MAIN, {}):
                if outside := [COLOURS.get(each, each) for each in identities.get(name, "") if each not in allowed]:
                    yield Fault(f"{quoted(name)} is {outside[0]}, and the commander is not.", name, warning=True)


def _cards(count: int) -> str:
    return f"{count:,} card{'s' * (count != 1)}"
