"""What a sentence does to the credit pools.

With the icons gone, an amount of credits is a number that no noun follows.
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from engine.games.netrunner.records.text_log.wording import REFUSAL
from engine.games.netrunner.rules.printed import CORP, RUNNER, SIDES

EVERYTHING = 1_000_000


@dataclass(frozen=True, slots=True)
class Change:
    side: str
    kind: Literal["gain", "pay", "lose", "may pay"]
    """A loss stops at zero. 'may pay' is a demand, whose payment may have a sentence of its own."""
    amount: int


_ASIDE = re.compile(
    r'\(".*"\)|\(paying \d+ (?:more|less)\)|\(\w+ has no credits to lose\)|\bCredit (?:Kiting|Crash)\b'
    r"|\b(?:credit (?:costs?|counters?)|spending credits)\b"
    r"|\b(?:NEXT Wave|Chop Bot|District|Interrupt|Todachine|Delgado(?: A)?|Collection|Key|Buffer) \d+|\b419:"
)
# The few messages that count clicks in figures, which read like credits once the icon is gone.
_CLICKS = re.compile(
    r"Austerity Policy to gain 4|^gains 1(?= and adds Marathon)|(?:Conundrum|Enigma|Hourglass|Ronald Five|Tapestry"
    r"|Viper|Voting Machine Initiative|Warden Fatuma|Weir) to (?:force|make) the [Rr]unner (?:to )?lose 1"
)
_JOINS = "and|to|from|for|if|on|then|instead|because|as|at|in|due|by|with"
_ENDS = rf"(?=$|[,;:)]|\.(?!\d)| [(_]| (?:{_JOINS})\b)"
_AMOUNT = rf"(?:all )?(?P<amount>\d{{1,6}}|all)(?: hosted)?(?: credits?)?{_ENDS}"
_NOUNS = (
    r"tags?|tagand|cards?|bad publicity|agendas?|clicks?|mu|link|net|meat|core|brain|until|addition(?:al)?"
    r"|installed|random|strength|(?:hosted )?(?:\w+ )?(?:counters?|tokens?)|less|more"
)
_KINDS: dict[str, Literal["gain", "pay", "lose", "may pay"]] = {
    "gain": "gain",
    "take": "gain",
    "lose": "lose",
    "store": "lose",
    "pay": "may pay",
    "spend": "may pay",
}

_FROM_POOL = re.compile(r"(?:\b(?:pays|spends) )?(?P<amount>\d{1,6}) from \w+ credit pool")
_FROM_CARDS = re.compile(r"(?:\b(?:pays|spends)|,|\band) \d+(?: hosted)? from |\bspends \d+ hosted(?= to | and )")
_PAYMENT = re.compile(rf"(?:(?<!Runner )(?<!Corp )\b(?:pays|spends)|^spends(?:,| and|, and)) {_AMOUNT}")
_OF_A_SIDE = re.compile(
    r"\b(?:(?:force|make|let|have) )?(?:the )?(?P<who>runner|corp|each player) (?:to )?"
    rf"(?P<verb>gain|lose|pay|spend)s? (?:and )?{_AMOUNT}|\bgive the (?P<to>runner|corp) (?P<gift>\d{{1,6}}){_ENDS}",
    re.I,
)
_OF_SPEAKER = re.compile(rf"\b(?P<verb>{'|'.join(_KINDS)})s? (?:and )?{_AMOUNT}", re.I)
_FORCES = re.compile(r"\b(?:force|make) the (?:runner|corp)\b", re.I)
_NOT_MONEY = re.compile(
    r"(?:\b(?:position|server|turn|strength|by|places?|adds?|to|of|guess(?:es)?|names?|chooses?|a|cost|sabotage|trace"
    r"|set|is|game with) |[(+=-] ?)\d+",
    re.I,
)
_LEFT_OVER = re.compile(
    rf"(?<![\w.'’/-])\d+{_ENDS}|\b[Cc]redits?\b|\b(?:gain|lose|pay|spend|take)s? -?\d+\b(?! ?(?i:{_NOUNS})\b)"
    rf"|\b(?:gain|pay)s? (?![\d\"A-Z+_]|(?:{_JOINS}|or|during|an additional|the additional)\b|a(?:$| next| click))"
    rf"|\b(?:lose|spend|take)s? (?![\d\"A-Z+_]|(?:{_JOINS}|or|all|during|an additional|ice)\b|a(?:$|,| and| to| click"
    r"| next| tag| mulligan| bad publicity| (?:hosted )?\w+ (?:counter|token)))"
)


@lru_cache(maxsize=2048)
def credit_changes(side: str, text: str) -> tuple[Change, ...] | None:
    """In the order in which they are said. None if the sentence says something about credits that is not understood."""
    if REFUSAL.match(text):
        return ()
    text = _ASIDE.sub("_", _CLICKS.sub("_", text))
    forces = _FORCES.search(text)
    found: list[tuple[int, Change]] = []

    def take(pattern: re.Pattern[str]) -> list[re.Match[str]]:
        nonlocal text
        matches = list(pattern.finditer(text))
        text = pattern.sub(lambda match: "_" * len(match[0]), text)
        return matches

    found += [(match.start(), Change(side, "pay", _amount(match))) for match in take(_FROM_POOL)]
    take(_FROM_CARDS)
    found += [(match.start(), Change(side, "pay", _amount(match))) for match in take(_PAYMENT)]
    for match in take(_OF_A_SIDE):
        who = (match["who"] or match["to"]).lower()
        kind, amount = ("gain", int(match["gift"])) if match["gift"] else (match["verb"].lower(), _amount(match))
        found += [(match.start(), Change(each, _KINDS[kind], amount)) for each in _sides(who)]
    for match in take(_OF_SPEAKER):
        if forces and forces.start() < match.start() and match["verb"].lower() != "gain":
            # "force the Runner to take 1 tag and lose 2" does not say who loses.
            return None
        found.append((match.start(), Change(side, _KINDS[match["verb"].lower()], _amount(match))))
    take(_NOT_MONEY)
    changes = tuple(change for _, change in sorted(found, key=lambda pair: pair[0]))
    unknown_amount = any(change.amount == EVERYTHING and change.kind != "lose" for change in changes)
    return None if unknown_amount or _LEFT_OVER.search(text) else changes


def _amount(match: re.Match[str]) -> int:
    return int(match["amount"]) if match["amount"].isdecimal() else EVERYTHING


def _sides(who: str) -> tuple[str, ...]:
    return (who,) if who in (CORP, RUNNER) else SIDES
