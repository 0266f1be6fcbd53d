"""Decks made to measure: a few cards under test, filled out with cards that cost no influence and bear on nothing."""

from engine.games.netrunner.decks.building import least_agenda_points

EVOLUTION = "Jinteki: Personal Evolution"
KATE = 'Kate "Mac" McCaffrey: Digital Tinker'


def deck_of(rules, identity, cards=None, *, size=None, filler=lambda face: True):
    leader, main = rules.faces[identity], dict(cards or {})
    size = size or leader.minimum_size
    most = 1 if identity.startswith(("Ampère", "Nova")) else 3
    free = [
        face
        for face in rules.cards()
        if face.side == leader.side
        and face.name not in main
        and face.deck_limit == 3
        and (face.faction == leader.faction or (face.faction.startswith("neutral") and not face.influence))
        and filler(face)
    ]
    if leader.side == "corp":
        points = least_agenda_points(size) - sum((rules.faces[name].agenda_points or 0) * n for name, n in main.items())
        for face in sorted(free, key=lambda face: -(face.agenda_points or 0)):
            if face.agenda_points in (1, 2) and (copies := min(most, points // face.agenda_points)) > 0:
                main[face.name] = copies
                points -= copies * face.agenda_points
    for face in sorted(free, key=lambda face: face.type in ("ice", "asset")):
        if face.type not in ("agenda", "identity") and (copies := min(most, size - sum(main.values()))) > 0:
            main[face.name] = copies
    assert sum(main.values()) == size
    return {"identity": {identity: 1}, "main": main}
