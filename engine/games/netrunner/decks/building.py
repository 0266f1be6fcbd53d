"""The rules of deck building: one identity, size, copies, influence and agenda points."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from engine.core.decks.deck import MAIN, Deck, Fault
from engine.core.errors import quoted
from engine.games.netrunner.decks.exceptions import ALLIANCE, Cards, alliance_holds, rule_of
from engine.games.netrunner.decks.formats import Terms
from engine.games.netrunner.decks.starters import STARTERS
from engine.games.netrunner.rules.printed import AGENDA, CORP, IDENTITY, PROGRAM, Printed

NO_IDENTITY = "the list has no identity. Add it as a line of its own, as in '1 Jinteki: Personal Evolution'."


def faction_name(faction: str) -> str:
    if faction.startswith("neutral"):
        return "Neutral"
    return {"haas_bioroid": "Haas-Bioroid", "nbn": "NBN"}.get(faction) or faction.replace("_", " ").title()


def least_agenda_points(size: int) -> int:
    """A deck may also have one more."""
    return 2 * (size // 5) + 2


def copy_limit(face: Printed, identity: Printed | None) -> int:
    return 1 if identity and rule_of(identity).singleton else face.deck_limit


def influence_spent(identity: Printed, cards: Cards, terms: Terms) -> dict[Printed, int]:
    """What each card costs over all its copies; those that cost nothing are left out."""
    spent = {}
    for face, copies in cards.items():
        paid_for = copies - (face.type == PROGRAM and rule_of(identity).first_programs_free)
        free = face.faction == identity.faction or alliance_holds(face, cards)
        cost = (0 if free else paid_for * (face.influence or 0)) + copies * terms.extra_influence.get(face.name, 0)
        if cost:
            spent[face] = cost
    return spent


def influence_limit(identity: Printed, cards: Cards, terms: Terms) -> int | None:
    if identity.influence_limit is None:
        return None
    penalty = sum(copies * terms.limit_penalty.get(face.name, 0) for face, copies in cards.items())
    return max(identity.influence_limit - penalty, min(identity.influence_limit, 1))


def building_faults(deck: Deck, faces: Mapping[str, Printed], terms: Terms) -> Iterator[Fault]:
    """An unknown card counts toward the size. Whatever else it might bear on is not held against the deck."""
    leaders = {faces[name]: copies for name, copies in deck[IDENTITY].items() if name in faces}
    cards = {faces[name]: copies for name, copies in deck[MAIN].items() if name in faces}
    whole = len(cards) == len(deck[MAIN])
    yield from _identity_faults(deck, leaders, cards)
    cards = {face: copies for face, copies in cards.items() if face.type != IDENTITY}
    identities = [face for face in leaders if face.type == IDENTITY]
    identity = identities[0] if len(identities) == len(deck[IDENTITY]) == 1 else None
    for face, copies in cards.items():
        if copies > (limit := copy_limit(face, identity)):
            yield Fault(f"the deck has {copies} copies of '{face.name}', and may have {limit}.", face.name)
    yield from terms.faults({**leaders, **cards})
    if identity is None:
        return
    rule, size = rule_of(identity), sum(deck[MAIN].values())
    if rule.draft_only:
        yield Fault(f"'{identity.name}' may be played only in a draft.", identity.name)
        return
    if rule.starter_only:
        yield from _starter_faults(identity, deck)
    if size < (least := identity.minimum_size or 0):
        yield Fault(f"the deck has {size} card{'s' * (size != 1)}, and '{identity.name}' needs at least {least}.")
    yield from _faction_faults(identity, cards)
    own = {face: copies for face, copies in cards.items() if face.side == identity.side}
    yield from _influence_faults(identity, own, terms, whole=whole)
    if identity.side == CORP and whole:
        yield from _agenda_faults(own, max(size, least))


def _identity_faults(deck: Deck, leaders: Cards, cards: Cards) -> Iterator[Fault]:
    for face in leaders:
        if face.type != IDENTITY:
            yield Fault(f"'{face.name}' is not an identity.", face.name)
    for face in cards:
        if face.type == IDENTITY:
            yield Fault(f"'{face.name}' is an identity, and cannot be in the deck itself.", face.name)
    if not deck[IDENTITY]:
        yield Fault(NO_IDENTITY)
    elif (count := sum(deck[IDENTITY].values())) > 1:
        listed = ", ".join(f"{copies} of '{face.name}'" for face, copies in leaders.items())
        yield Fault(f"a deck has one identity, and this list has {count}{': ' if listed else ''}{listed}.")


def _starter_faults(identity: Printed, deck: Deck) -> Iterator[Fault]:
    def differences(starter: Mapping[str, int]) -> list[str]:
        names = sorted(starter.keys() | deck[MAIN].keys())
        return [name for name in names if starter.get(name) != deck[MAIN].get(name)]

    starters = [starter[MAIN] for starter in STARTERS.values() if identity.name in starter[IDENTITY]]
    nearest = min(starters, key=lambda starter: len(differences(starter)))
    if differing := differences(nearest):
        shown = ", ".join(f"{nearest.get(name, 0)} of {quoted(name)}" for name in differing[:3])
        yield Fault(
            f"'{identity.name}' may lead only its starter decks, unchanged. The nearest one has {shown}"
            + (f", and differs in {len(differing) - 3} more." if len(differing) > 3 else "."),
            identity.name,
        )


def _faction_faults(identity: Printed, cards: Cards) -> Iterator[Fault]:
    rule = rule_of(identity)
    borrowed: dict[str, list[str]] = defaultdict(list)
    for face in cards:
        if face.faction == identity.faction and face.side == identity.side:
            continue
        faction = faction_name(face.faction)
        if face.side != identity.side:
            yield Fault(f"'{face.name}' is a {face.side.title()} card, in a {identity.side.title()} deck.", face.name)
        elif face.faction == rule.barred_faction:
            yield Fault(f"'{face.name}' is a {faction} card, which '{identity.name}' may not use.", face.name)
        elif face.influence is not None or faction == "Neutral":
            continue
        elif face.type == AGENDA and rule.agendas_of_each_faction:
            borrowed[faction].append(f"'{face.name}'")
        else:
            yield Fault(f"'{face.name}' has no influence cost, so only {faction} decks may use it.", face.name)
    for faction, agendas in borrowed.items():
        if len(agendas) > (most := rule.agendas_of_each_faction or 0):
            yield Fault(
                f"'{identity.name}' may use {most} different agendas of each faction, "
                f"and the deck has {len(agendas)} of {faction}: {', '.join(agendas)}."
            )


def _influence_faults(identity: Printed, cards: Cards, terms: Terms, *, whole: bool) -> Iterator[Fault]:
    spent = influence_spent(identity, cards, terms)
    if not whole:
        spent = {face: cost for face, cost in spent.items() if ALLIANCE not in face.subtypes}
    limit = influence_limit(identity, cards, terms)
    if limit is not None and (total := sum(spent.values())) > limit:
        listed = ", ".join(f"{face.name} {cost}" for face, cost in sorted(spent.items(), key=lambda pair: -pair[1]))
        lowered = f" under {terms.list_name}" if terms.extra_influence or limit != identity.influence_limit else ""
        yield Fault(f"the deck spends {total} influence, and its limit is {limit}{lowered}: {listed}.")


def _agenda_faults(cards: Cards, size: int) -> Iterator[Fault]:
    points = sum(copies * (face.agenda_points or 0) for face, copies in cards.items() if face.type == AGENDA)
    least = least_agenda_points(size)
    if not least <= points <= least + 1:
        yield Fault(f"the deck has {points} agenda points, and a deck of {size} cards needs {least} or {least + 1}.")
