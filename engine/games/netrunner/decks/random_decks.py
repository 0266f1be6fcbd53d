"""Legal decks of scripted cards, put together at random but with enough ice or icebreakers to make a game."""

from collections import Counter
from collections.abc import Callable, Mapping, Set
from copy import deepcopy
from random import Random

from engine.core.decks.deck import MAIN, Deck, all_cards
from engine.core.errors import Unsupported
from engine.games.netrunner.decks.building import building_faults, copy_limit, least_agenda_points
from engine.games.netrunner.decks.exceptions import rule_of
from engine.games.netrunner.decks.formats import Terms
from engine.games.netrunner.decks.starters import STARTERS
from engine.games.netrunner.rules.printed import AGENDA, CORP, ICE, IDENTITY, Printed

ATTEMPTS = 200


def random_deck(
    rng: Random, faces: Mapping[str, Printed], side: str, terms: Terms, including: Set[str] = frozenset()
) -> Deck:
    """`including` names cards of that side that the deck must have."""
    legal = [face for face in faces.values() if face.side == side and not terms.objection(face)]
    allowed = sorted((face for face in legal if face.scripted), key=lambda face: face.name)
    identities = [face for face in allowed if face.type == IDENTITY]
    identities = [face for face in identities if face.name in including] or identities
    cards = [face for face in allowed if face.type != IDENTITY]
    for _ in range(ATTEMPTS if identities else 0):
        identity = rng.choice(identities)
        if rule_of(identity).starter_only:
            deck = deepcopy(
                rng.choice([starter for starter in STARTERS.values() if identity.name in starter[IDENTITY]])
            )
        else:
            deck = _Draft(rng, identity, cards, terms).deck(including)
        if including <= all_cards(deck).keys() and not any(building_faults(deck, faces, terms)):
            return deck
    raise Unsupported(f"The scripted cards do not make a {side.title()} deck that is legal in this format.")


class _Draft:
    def __init__(self, rng: Random, identity: Printed, cards: list[Printed], terms: Terms) -> None:
        self.rng = rng
        self.identity = identity
        self.terms = terms
        self.influence = 999 if identity.influence_limit is None else identity.influence_limit
        self.taken: Counter[Printed] = Counter()
        usable = [face for face in cards if face.faction == identity.faction or face.influence is not None]
        if most := rule_of(identity).agendas_of_each_faction:
            foreign = [face for face in cards if face.type == AGENDA and face not in usable]
            for faction in sorted({face.faction for face in foreign}):
                agendas = [face for face in foreign if face.faction == faction]
                usable += rng.sample(agendas, min(most, len(agendas)))
        self.box = [face for face in usable for _ in range(copy_limit(face, identity))]
        rng.shuffle(self.box)

    def deck(self, including: Set[str]) -> Deck:
        size = self.identity.minimum_size or 0
        self._take(2 * len(including), lambda face: face.name in including)
        # Any card may get the first influence, so that none is crowded out of every deck but its own faction's.
        self._take(2, lambda face: face.type != AGENDA)
        if self.identity.side == CORP:
            size += self.rng.randint(0, 4)
            self._take_agendas(least_agenda_points(size))
            self._take(size // 3 + self.rng.randint(-1, 2), lambda face: face.type == ICE)
        else:
            for subtype in self.rng.sample(("fracter", "decoder", "killer"), 3):
                self._take_breakers(subtype)
        self._take(size - self.taken.total(), lambda face: face.type not in (AGENDA, ICE))
        main = {face.name: self.taken[face] for face in sorted(self.taken, key=lambda face: face.name)}
        return {IDENTITY: {self.identity.name: 1}, MAIN: main}

    def _take_breakers(self, subtype: str) -> None:
        self._take(2, lambda face: subtype in face.subtypes)

    def _take_agendas(self, least: int) -> None:
        def points() -> int:
            return sum(copies * (face.agenda_points or 0) for face, copies in self.taken.items())

        def fits(face: Printed) -> bool:
            return face.type == AGENDA and points() + (face.agenda_points or 0) <= least + 1

        while points() < least and self._take(1, fits):
            pass

    def _take(self, count: int, wanted: Callable[[Printed], bool]) -> bool:
        for face in list(self.box):
            if count <= 0:
                break
            if wanted(face) and (cost := self._cost(face)) <= self.influence:
                self.box.remove(face)
                self.taken[face] += 1
                self.influence -= cost
                count -= 1
        return count <= 0

    def _cost(self, face: Printed) -> int:
        printed = 0 if face.faction == self.identity.faction else face.influence or 0
        return printed + self.terms.extra_influence.get(face.name, 0) + self.terms.limit_penalty.get(face.name, 0)
