"""What players add up in a Netrunner deck: influence, agenda points and a format's points."""

from collections.abc import Iterator, Mapping

from engine.core.decks.deck import MAIN, Deck, DeckSum
from engine.games.netrunner.decks.building import influence_limit, influence_spent, least_agenda_points
from engine.games.netrunner.decks.formats import Terms
from engine.games.netrunner.rules.printed import AGENDA, CORP, Printed


def deck_sums(deck: Deck, identity: Printed, faces: Mapping[str, Printed], terms: Terms) -> Iterator[DeckSum]:
    main = deck.get(MAIN, {})
    cards = {faces[name]: copies for name, copies in main.items() if name in faces}
    spent = {face.name: cost for face, cost in influence_spent(identity, cards, terms).items()}
    if (limit := influence_limit(identity, cards, terms)) is None:
        yield DeckSum("Influence", str(sum(spent.values())), "with no limit", spent)
    else:
        yield DeckSum("Influence", f"{sum(spent.values())} of {limit}", by_card=spent)
    if identity.side == CORP:
        agendas = {face: copies for face, copies in cards.items() if face.type == AGENDA}
        points = sum(copies * (face.agenda_points or 0) for face, copies in agendas.items())
        least = least_agenda_points(max(sum(main.values()), identity.minimum_size or 0))
        yield DeckSum("Agenda points", str(points), f"{least} or {least + 1} needed")
    if terms.point_limit is not None:
        points = sum(terms.points.get(face.name, 0) for face in (identity, *cards))
        yield DeckSum("Points", f"{points} of {terms.point_limit}", terms.list_name)
