"""What a card is for, read from the names that its script uses, so that a new card needs no entry in any table."""

from collections.abc import Iterator
from functools import cache
from types import CodeType, FunctionType

from engine.games.netrunner.cards import CARDS
from engine.games.netrunner.rules.model.objects import Card

_NAMES = {
    "income": {"gain", "take_credits"},
    "draws": {"draw"},
    "runs": {"run_on"},
    "searches": {"search", "fetch"},
    "installs": {"runner_installs", "corp_installs", "install_and_rez"},
    "damages": {"damage"},
    "tags": {"give_tags"},
    "advances": {"place_advancements"},
    "punishes": {"trash", "trash_one", "lose"},
    "stops": {"end_run"},
    "scores": {"add_to_score_area"},
    "prevents": {"prevent"},
    "bypasses": {"bypass"},
    "accesses": {"access_more"},
    "sabotages": {"sabotage"},
    "HQ": {"hq"},
    "R&D": {"rd"},
    "Archives": {"archives"},
}


def traits(card: type[Card], words: str = "") -> frozenset[str]:
    """Those of the paid ability with these words, or else of the whole card."""
    return _traits(card.name, words)


@cache
def _traits(name: str, words: str) -> frozenset[str]:
    card = CARDS.get(name, Card)
    abilities = [
        each for texts in card.texts.values() for each in texts if words and getattr(each, "words", "") == words
    ]
    members = [member for base in card.__mro__[: card.__mro__.index(Card)] for member in vars(base).values()]
    functions = [each.resolve for each in abilities] or members
    used = {verb for each in functions if isinstance(each, FunctionType) for verb in _names(each.__code__)}
    return frozenset(trait for trait, names in _NAMES.items() if used & names)


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)
