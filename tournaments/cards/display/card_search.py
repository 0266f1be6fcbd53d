"""A game's printed facts, as the card pages list them and filter by them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.core.play.cards import Detail, Face

YES, NO = "Yes", "No"


@dataclass(frozen=True)
class Filter:
    """One fact to filter by, with the values that the game's cards have for it."""

    fact: str
    values: list[str]
    chosen: str

    def admits(self, face: Face) -> bool:
        values = _values(facts_of(face).get(self.fact))
        return not self.chosen or self.chosen in values or (self.chosen == NO and not values)


def facts_of(face: Face) -> dict[str, Detail]:
    return {"type": face.type, **face.numbers(), **face.details()}


def facts_in_words(face: Face) -> str:
    """All but the type, which has a column of its own: "cost 3 · tags Arasaka, Corpo · Sell Tag"."""
    facts = {**face.numbers(), **face.details()}
    return " · ".join(fact.replace("_", " ") + ("" if value is True else f" {value}") for fact, value in facts.items())


def filters_for(faces: Sequence[Face], query: Mapping[str, object]) -> list[Filter]:
    """A filter for each fact in which the cards differ. A value that no card has is kept, and finds nothing."""
    found: dict[str, set[str]] = {}
    for face in faces:
        for fact, value in facts_of(face).items():
            found.setdefault(fact, set()).update(_values(value))
    filters = []
    for fact, values in found.items():
        chosen = str(query.get(fact, ""))
        offered = (values | {NO} if values == {YES} else values) | {chosen} - {""}
        if len(offered) > 1:
            filters.append(Filter(fact, sorted(offered, key=_numbers_first), chosen))
    return filters


def _values(value: Detail | None) -> list[str]:
    return [] if value is None else [YES] if value is True else str(value).split(", ")


def _numbers_first(value: str) -> tuple[int, str]:
    return (len(value) if value.isdecimal() else 99, value.casefold())
