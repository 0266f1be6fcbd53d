"""What a naming rule would do to the public lists, before it is saved."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from rapidfuzz import fuzz, process, utils

from analytics.archetypes.naming import as_rule, in_order, keys_of
from analytics.archetypes.rules import EVERY_FORMAT, card_key
from analytics.models import NamingRule
from analytics.stats.intervals import Numbers
from analytics.store.ledger import Ledger
from tournaments.cards.rulebook import Rulebook


@dataclass(frozen=True)
class Preview:
    lists: int  # that it was tried on
    taken: Numbers  # for each deck, whether the rule would name it
    now: list[tuple[str, int]]  # what those are called now
    outranked: list[tuple[str, int]]  # the rules that come first for other lists that fit
    released: int  # lists that the stored rule names, and this one would not
    strange: list[tuple[str, str]]  # each card that no list has, with the likely one or nothing

    @property
    def count(self) -> int:
        return int(self.taken.sum())


def preview(draft: NamingRule, ledger: Ledger, rulebook: Rulebook) -> Preview:
    """The ledger has the lines of the lists. A draft with a `pk` stands in for that rule."""
    lists, stored = _Lists(ledger, rulebook), list(NamingRule.objects.filter(game=draft.game))
    fits, outranked = lists.fitting(draft), Counter[str]()
    for rule in in_order([draft, *(rule for rule in stored if rule.pk != draft.pk)]):
        if rule is draft:
            break
        first = fits & lists.fitting(rule)
        outranked[rule.name] += int(first.sum())
        fits &= ~first
    grouping = ledger.grouping(by_family=False)
    called = np.array(grouping.names, object)[grouping.of_deck]
    before = [lists.fitting(rule) & (called == ledger.shown_as(rule.name)) for rule in stored if rule.pk == draft.pk]
    names = [name for cards in draft.cards for name in cards if card_key(rulebook.spelling(name)) not in lists.cards]
    return Preview(
        lists=int(lists.of_format(draft.format).sum()),
        taken=fits,
        now=Counter(called[fits].tolist()).most_common(),
        outranked=(+outranked).most_common(),
        released=sum(int((each & ~fits).sum()) for each in before),
        strange=[(name, "" if rulebook.face(name) else _likely(name, ledger)) for name in names],
    )


class _Lists:
    def __init__(self, ledger: Ledger, rulebook: Rulebook) -> None:
        self.ledger, self.rulebook, self.cards = ledger, rulebook, dict[str, list[int]]()
        for number, name in enumerate(ledger.cards):
            for key in keys_of(name, rulebook):
                self.cards.setdefault(key, []).append(number)
        self._by_card = ledger.lists.matrix(ledger.lists.copies).tocsc()
        self._formats = np.array([event.format.casefold() for event in ledger.events], object)

    def of_format(self, format: str) -> Numbers:
        decks = self.ledger.decks
        listed: Numbers = decks["lines"] > 0
        return listed if format == EVERY_FORMAT else listed & (self._formats == format).take(decks["event"])

    def fitting(self, row: NamingRule) -> Numbers:
        fits = self.of_format(row.format)
        for condition in as_rule(row, self.rulebook).conditions:
            found = np.zeros(len(fits), np.int32)
            for key in condition.cards & self.cards.keys():
                found[np.unique(self._by_card[:, self.cards[key]].indices)] += 1
            fits = fits & (found >= condition.least if condition.least else found == 0)
        return fits


def _likely(name: str, ledger: Ledger) -> str:
    best = process.extractOne(name, ledger.cards, scorer=fuzz.WRatio, processor=utils.default_process, score_cutoff=80)
    return best[0] if best else ""
