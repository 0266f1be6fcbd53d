"""jinteki.net's patches. Each is a pair, `[alterations, removals]`, whose halves mirror the shape of the state.

>>> before = {"credit": 5, "run": {}, "hand": [{"title": "A", "new": True}, {"title": "B"}]}
>>> patched(before, {"credit": 7, "hand": [0, {"title": "B"}]}, {"run": 0, "hand": [1, 0, {"new": 0}]})
{'credit': 7, 'hand': [{'title': 'B'}]}
"""

from collections.abc import Container
from typing import Any

APPEND = "+"
MAX_MEMBERS = 1_000
"""For an object or a list that a patch changes. Each change copies it, so this bounds the work."""


class BadPatch(ValueError):
    """The message completes "The replay is damaged: …"."""


def patched(state: Any, alterations: Any, removals: Any, skip: Container[str] = ()) -> Any:
    """The next state. The old one is not changed, and shares with it every part that the patch leaves alone.

    Keys in `skip` are not kept up to date, at any depth.
    """
    return _altered(_removed(state, removals, skip), alterations, skip)


def _removed(old: Any, removal: Any, skip: Container[str]) -> Any:
    new = old
    if type(old) is dict and type(removal) is dict:
        for key, inner in removal.items():
            if key in skip or key not in old:
                continue
            if inner == 0:
                new = _copied(old) if new is old else new
                del new[key]
            elif (value := _removed(old[key], inner, skip)) is not old[key]:
                new = _copied(old) if new is old else new
                new[key] = value
    # A removal with no count is a set's members, or a copy of a list that the alteration is about to replace.
    elif type(old) is list and type(removal) is list and len(removal) % 2 and type(removal[0]) is int:
        if removal[0] > 0:
            new = _copied(old)[: -removal[0]]
        for index, inner in zip(removal[1::2], removal[2::2], strict=True):
            if (
                type(index) is int
                and 0 <= index < len(new)
                and (value := _removed(old[index], inner, skip)) is not old[index]
            ):
                new = _copied(old) if new is old else new
                new[index] = value
    return new


def _altered(old: Any, alteration: Any, skip: Container[str]) -> Any:
    new = old
    if type(old) is dict and type(alteration) is dict:
        for key, inner in alteration.items():
            if key in skip:
                continue
            value = _altered(old.get(key), inner, skip) if type(inner) in (dict, list) else inner
            if key not in old or value is not old[key]:
                new = _copied(old) if new is old else new
                new[key] = value
        return new
    if type(old) is not list or type(alteration) is not list:
        return alteration
    indexes = alteration[::2]
    if len(alteration) % 2 or not all(index == APPEND or type(index) is int for index in indexes):
        # These are members of what was a set before it became JSON. Nothing that is read lies in one.
        return old
    for index, inner in zip(indexes, alteration[1::2], strict=True):
        if index == APPEND:
            new = _copied(old) if new is old else new
            new.append(inner)
        elif not 0 <= index < len(new):
            raise BadPatch("a patch changes an item that is not there")
        elif (value := _altered(new[index], inner, skip)) is not new[index]:
            new = _copied(old) if new is old else new
            new[index] = value
    return new


def _copied(members: Any) -> Any:
    if len(members) > MAX_MEMBERS:
        raise BadPatch(f"a part of the state has over {MAX_MEMBERS:,} members")
    return members.copy()
