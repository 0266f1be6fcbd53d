"""Comparing the engine's game with a moment of the replay."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias, TypeVar

from engine.games.netrunner.records.replay.moments import (
    CORP_SEAT,
    DISCARD,
    FIGURE_WORDS,
    HAND,
    HOSTED,
    ICE,
    IDENTITY,
    PLAY_AREA,
    REMOVED,
    RIG,
    ROOT,
    SCORED,
    SEATS,
    SIDE_WORDS,
    Moment,
    Shown,
    zone_words,
)
from engine.games.netrunner.rules import zones
from engine.games.netrunner.rules.game import Game
from engine.games.netrunner.rules.model.objects import Card

_ZONES = {
    zones.HAND.key: HAND,
    zones.DISCARD.key: DISCARD,
    zones.SCORE_AREA.key: SCORED,
    zones.REMOVED.key: REMOVED,
    zones.PLAY_AREA.key: PLAY_AREA,
    zones.IDENTITY_AREA.key: IDENTITY,
    zones.PROTECTING.key: ICE,
    zones.ROOT.key: ROOT,
    zones.PROGRAMS.key: RIG,
    zones.GEAR.key: RIG,
    zones.RESOURCES.key: RIG,
    zones.HOSTED.key: HOSTED,
}
_PILES = (HAND, DISCARD, REMOVED)

Counters: TypeAlias = tuple[tuple[str, int], ...]


class InPlay(NamedTuple):
    """What must be alike of a card in play."""

    name: str
    where: str
    rezzed: bool
    counters: Counters
    figure: int | None
    """The strength of rezzed ice, or what an installed agenda needs to be scored."""

    def __str__(self) -> str:
        details = [*["rezzed"] * self.rezzed, *(f"{kind[:20]} {count}" for kind, count in self.counters)]
        details += [] if self.figure is None else [f"{'strength' if self.rezzed else 'needs'} {self.figure}"]
        return f"{self.name} ({', '.join([self.where, *details])})"


Compared = TypeVar("Compared", str, InPlay)


class Difference(NamedTuple):
    words: str
    seat: int | None = None
    figure: str = ""
    cards: frozenset[str] = frozenset()


def differences(game: Game, moment: Moment, servers: Mapping[str, str]) -> list[Difference]:
    found = _figure_differences(game, moment)
    piles: dict[tuple[str, int], list[str]] = {(zone, seat): [] for zone in _PILES for seat in SEATS}
    shown, positions = [], dict.fromkeys(servers, 0)
    for card in moment.cards.values():
        if card.zone in _PILES:
            piles[card.zone, card.holder].append(card.name)
        else:
            shown.append(_shown_in_play(card, moment, servers, positions))
    for seat, player in enumerate(game.players):
        for zone, pile in zip(_PILES, (player.hand_pile, player.discard_pile, player.removed), strict=True):
            ours, theirs = sorted([piece.name for piece in pile.cards]), sorted(piles[zone, seat])
            if ours != theirs:
                found.append(_unlike(Counter(ours), Counter(theirs), f" in {zone_words(zone, seat)}"))
    ours_in_play, theirs_in_play = Counter(_cards_in_play(game)), Counter(shown)
    if ours_in_play.items() != theirs_in_play.items():
        found.append(_unlike(ours_in_play, theirs_in_play, ""))
    return found


def differences_at_the_end(game: Game, moment: Moment, *, exactly: bool) -> list[Difference]:
    """jinteki.net plays the deciding entry to its end, so it may have gained, drawn and trashed more than the engine.

    After a change by hand there is no later checkpoint, so the figures must then agree `exactly`.
    """
    compared = ("points", "credits", "tags", "bad_publicity") if exactly else ("points",)
    found = [difference for difference in _figure_differences(game, moment) if difference.figure in compared]
    for seat, player in enumerate(game.players):
        ours = Counter(piece.name for piece in player.discard_pile)
        theirs = Counter(card.name for card in moment.cards.values() if (card.zone, card.holder) == (DISCARD, seat))
        if ours - theirs:
            found.append(_unlike(ours, ours & theirs, f" in {zone_words(DISCARD, seat)}"))
    return found


def _figure_differences(game: Game, moment: Moment) -> list[Difference]:
    found = []
    for seat, player in enumerate(game.players):
        ours = {
            "credits": player.credits,
            "points": player.points,
            "deck": len(player.deck),
            "hand_size": player.hand_size(),
        }
        if player is game.active:
            ours["clicks"] = player.clicks
        if seat == CORP_SEAT:
            ours["bad_publicity"] = game.corp.bad_publicity
        else:
            ours["tags"], ours["core_damage"] = game.runner.tags, game.runner.core_damage
        for figure, value in ours.items():
            if value != (shown := getattr(moment.figures[seat], figure)):
                what = f"the {SIDE_WORDS[seat]}'s {FIGURE_WORDS[figure]}"
                words = f"the replay gives {what} as {shown}, and the rules give {value}"
                found.append(Difference(words, seat, figure))
    return found


def likeness(card: Card, shown: Shown, moment: Moment, servers: Mapping[str, str]) -> int:
    """0 if the engine's card cannot be the one shown at that moment. Of several copies, the likeliest gets the most."""
    if card.name != shown.name:
        return 0
    zone = _ZONES.get(card.piece.pile.zone.key)
    if shown.zone != HOSTED and (zone != shown.zone or (card.server and card.server.name != servers.get(shown.server))):
        return 0
    ours = [piece for piece in card.piece.pile.cards if piece.name == card.name]
    theirs = [each.cid for each in moment.cards.values() if each[1:7] == shown[1:7]]
    same_place = card.piece in ours and shown.cid in theirs and ours.index(card.piece) == theirs.index(shown.cid)
    host = moment.cards.get(shown.host)
    same_host = likeness(card.host, host, moment, servers) if card.host and host else 8 * (not card.host and not host)
    return 1 + (same_host > 0) * 2 + (same_host > 6) + 2 * (_counters(card) == shown.counters) + same_place * 2


def _shown_in_play(card: Shown, moment: Moment, servers: Mapping[str, str], positions: dict[str, int]) -> InPlay:
    if card.zone == ICE:
        positions[card.server] = positions.get(card.server, 0) + 1
        where = f"{servers.get(card.server)} ice {positions[card.server]}"
    elif card.zone == ROOT:
        where = f"{servers.get(card.server)} root"
    elif card.host in moment.cards:
        where = f"on {moment.cards[card.host].name}"
    else:
        where = zone_words(card.zone, card.holder)
    figure = card.strength if card.zone == ICE and card.rezzed else card.requirement if card.zone == ROOT else None
    # A faceup agenda is not rezzed, though jinteki.net may say so.
    rezzed = card.rezzed and card.type.lower() != "agenda"
    # An identity that flips shows another title.
    return InPlay("the identity" if card.zone == IDENTITY else card.name, where, rezzed, card.counters, figure)


def _cards_in_play(game: Game) -> list[InPlay]:
    found = []
    for pile in game.board.piles:
        if not pile.cards or (zone := _ZONES.get(pile.zone.key)) is None or zone in _PILES:
            continue
        for position, piece in enumerate(pile.cards, 1):
            card, figure = piece.card, None
            rezzed = card.rezzed
            if card.host:
                where = f"on {card.host.name}"
            elif zone == ICE:
                where, figure = f"{pile.title} {position}", game.strength(card) if rezzed else None
            elif zone == ROOT:
                where, figure = pile.title, game.requirement(card) if card.type == "agenda" else None
            else:
                where = zone_words(zone, pile.owner or 0)
            found.append(
                InPlay("the identity" if zone == IDENTITY else card.name, where, rezzed, _counters(card), figure)
            )
    return found


def _counters(card: Card) -> Counters:
    return tuple(sorted([pair for pair in card.counters.items() if pair[1]])) if card.counters else ()


def _unlike(ours: Counter[Compared], theirs: Counter[Compared], where: str) -> Difference:
    only_ours, only_theirs = list((ours - theirs).elements()), list((theirs - ours).elements())
    parts = [
        f"{whose} {' and '.join(map(str, cards[:3]))}{where}"
        for whose, cards in (("only the replay has", only_theirs), ("only the rules give", only_ours))
        if cards
    ]
    names = frozenset(card if isinstance(card, str) else card.name for card in only_ours + only_theirs)
    return Difference(", and ".join(parts), cards=names)
