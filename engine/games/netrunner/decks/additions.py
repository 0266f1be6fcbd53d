"""Cards from a card file, for a set that the public data does not have yet."""

from engine.core.catalogue.additions import AddedCard
from engine.core.catalogue.names import fold
from engine.core.errors import Unreadable, quoted
from engine.games.netrunner.rules import printed
from engine.games.netrunner.rules.printed import AGENDA, CORP, IDENTITY, RUNNER, SIDES, Printed

_FACTIONS = {
    CORP: ("haas_bioroid", "jinteki", "nbn", "weyland_consortium", "neutral_corp"),
    RUNNER: ("anarch", "criminal", "shaper", "adam", "apex", "sunny_lebeau", "neutral_runner"),
}
_TYPES = {
    CORP: (printed.AGENDA, printed.ASSET, printed.ICE, printed.OPERATION, printed.UPGRADE),
    RUNNER: (printed.EVENT, printed.HARDWARE, printed.PROGRAM, printed.RESOURCE),
}


class Added(Printed):
    """No format's pool can name it, so every format takes it."""


def added_face(card: AddedCard) -> Printed:
    """Facts go by the public data's names, or by the plain word: `influence_cost` or `influence`."""

    def number(*keys: str) -> int | None:
        return next((figure for figure in map(card.number, keys) if figure is not None), None)

    type = IDENTITY if card.type.endswith(IDENTITY) else card.type
    side, faction = _side_and_faction(card, type)
    face = Added(
        name=card.name,
        aliases=card.aliases,
        side=side,
        faction=faction,
        type=type,
        subtypes=frozenset(subtype.lower().replace(" ", "_") for subtype in card.words("subtypes")),
        influence=number("influence_cost", "influence"),
        deck_limit=number("deck_limit") or (1 if type == IDENTITY else 3),
        agenda_points=number("agenda_points"),
        minimum_size=number("minimum_deck_size"),
        influence_limit=number("influence_limit"),
    )
    if type == AGENDA and face.agenda_points is None:
        raise Unreadable("it lacks its agenda_points.")
    if type == IDENTITY and face.minimum_size is None:
        raise Unreadable("it lacks its minimum_deck_size.")
    if type not in (AGENDA, IDENTITY) and face.influence is None:
        raise Unreadable("it lacks its influence_cost.")
    return face


def _side_and_faction(card: AddedCard, type: str) -> tuple[str, str]:
    written = card.word("faction_id") or card.word("faction")
    if not fold(written):
        raise Unreadable("it lacks its faction.")
    if type != IDENTITY and not any(type in types for types in _TYPES.values()):
        raise Unreadable(f"Netrunner has no type of card called {quoted(card.type)}.")
    told = (card.word("side_id") or card.word("side") or card.type).lower()
    sides = [side for side in SIDES if type in _TYPES[side]] or [side for side in SIDES if side in told] or SIDES
    meant = [(side, each) for side in sides for each in _FACTIONS[side] if fold(each).startswith(fold(written))]
    if len(meant) != 1:
        choices = ", ".join(faction for side in sides for faction in _FACTIONS[side])
        raise Unreadable(f"its faction, {quoted(written)}, must be one of {choices}.")
    return meant[0]
