"""Identities by the short names that players and tournament software give them."""

import re
from collections.abc import Iterable

from engine.core.catalogue.names import fold
from engine.core.errors import nearest
from engine.games.netrunner.rules.printed import Printed

_SHORT_FACTIONS = {"Haas-Bioroid": "HB", "Weyland Consortium": "Weyland"}
_NICKNAME = re.compile(r'\s*["“”].*["“”]\s*')
_WORD = re.compile(r"[^\s:,.\"“”]+")


def identity_named(text: str, identities: Iterable[Printed]) -> str | None:
    """The one identity that the text can mean: by its name, either half of it, its initials or some of its words.

    >>> evolution = Printed(name="Jinteki: Personal Evolution", side="corp", faction="jinteki", type="identity")
    >>> identity_named("Personal Evolution", [evolution])
    'Jinteki: Personal Evolution'
    """
    names = [face.name for face in identities]
    key, words = fold(text), _words(text)
    if not key:
        return None
    readings = (
        [name for name in names if fold(name) == key],
        [name for name in names if key in _halves(name)],
        [name for name in names if key in _initials(name)],
        [name for name in names if len(key) >= 3 and words <= _words(name)],
    )
    for meant in readings:
        if meant:
            return meant[0] if len(meant) == 1 else None
    # A slip of the keys is forgiven only in a whole name, where it cannot turn one identity into another.
    folded = {fold(name): name for name in names}
    return folded.get(nearest(key, folded, likeness=92) or "")


def _words(text: str) -> set[str]:
    return set(map(fold, _WORD.findall(text))) - {""}


def _halves(name: str) -> set[str]:
    first, _, second = name.partition(": ")
    short = _SHORT_FACTIONS.get(first, first)
    return set(map(fold, (first, second, short, short + second, _NICKNAME.sub(" ", first))))


def _initials(name: str) -> set[str]:
    """A faction's own identities go by their subtitle (PE, CtM), and a division by its name (NEH)."""
    first, _, second = name.partition(": ")
    of_faction = first in (*_SHORT_FACTIONS, "Jinteki", "NBN")
    initials = fold("".join(word[:1] for word in re.split(r"[\s-]+", second if of_faction else first)))
    if of_faction:
        return {initials, fold(first) + initials, fold(_SHORT_FACTIONS.get(first, first)) + initials}
    return {initials} if len(initials) >= 3 else set()
