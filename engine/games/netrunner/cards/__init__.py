"""The built-in cards. Their numbers are in `facts.json`, and their scripts in `<set>/<faction>.py`.

A script is imported when it is first needed, so checking a deck imports none. A reprint stays in its first set.
"""

from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path

from engine.games.netrunner.decks.catalogue import built_in_catalogue
from engine.games.netrunner.rules.model.objects import Card
from engine.games.netrunner.rules.printed import Printed

SETS = (
    "core_set",
    "system_gateway",
    "downfall",
    "uprising",
    "midnight_sun",
    "parhelion",
    "the_automata_initiative",
    "rebellion_without_rehearsal",
    "elevation",
    "vantage_point",
)


class BuiltIn(Printed):
    @cached_property
    def scripted(self) -> bool:  # type: ignore[override]
        return self.name in CARDS

    @cached_property
    def summary(self) -> str:  # type: ignore[override]
        return CARDS[self.name].summary() if self.scripted else ""


class Scripts(Mapping[str, type[Card]]):
    def __getitem__(self, name: str) -> type[Card]:
        return _scripts_in(SET_OF[name], FACES[name].faction)[name]

    def __iter__(self) -> Iterator[str]:
        return (name for name in FACES if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


@cache
def _scripts_in(card_set: str, faction: str) -> dict[str, type[Card]]:
    module = faction.removesuffix("_consortium")
    if not Path(__file__).with_name(card_set).joinpath(f"{module}.py").exists():
        return {}
    members = vars(import_module(f"{__name__}.{card_set}.{module}")).values()
    scripts = {each.name: each for each in members if isinstance(each, type) and issubclass(each, Card) and each.name}
    for name, script in scripts.items():
        script.take_facts(FACES[name])
    return scripts


_catalogue = built_in_catalogue()
_ids = {card_set.id: card_set.printings.values() for card_set in _catalogue.sets}
_first_set = {card_id: card_set for card_set in reversed(SETS) for card_id in _ids[card_set]}
SET_OF = {card.title: _first_set[card.id] for card in _catalogue.cards if card.id in _first_set}
FACES = {card.title: card.face(BuiltIn) for card in _catalogue.cards if card.title in SET_OF}
CARDS = Scripts()
