"""What happened between two moments, worked out from the cards that came, went and changed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from engine.games.netrunner.records.replay.moments import (
    DECK,
    DISCARD,
    HAND,
    IDENTITY,
    PLAY_AREA,
    SET_ASIDE,
    Moment,
    Shown,
)

PLAYABLE = ("event", "operation")

DEALT, DRAWN, SEARCHED, PLAYED, INSTALLED, MOVED = "dealt", "drawn", "searched", "played", "installed", "moved"


class Move(NamedTuple):
    """A card changes zones. A deck shows no cards, so that end of a move is a copy of the other with the zone DECK."""

    old: Shown
    new: Shown
    how: str = MOVED


@dataclass(slots=True)
class Change:
    """One entry of the history."""

    before: Moment
    after: Moment
    moves: list[Move]
    altered: list[tuple[Shown, Shown]]
    """Cards that stayed in their zone, as they were and as they are."""
    sounds: list[str]
    by_hand: bool = False
    """A player made the change with the manual controls."""

    @property
    def at(self) -> int:
        return self.after.at

    @property
    def unprompted(self) -> bool:
        """It is a player's own command, and not the answer to a question."""
        return self.before.prompts == (None, None)

    @property
    def moves_on(self) -> bool:
        """The turn or the run has come to another step."""
        before, after = self.before, self.after
        return (before.run, before.encountered, before.step_of_turn) != (
            after.run,
            after.encountered,
            after.step_of_turn,
        )

    @property
    def material(self) -> bool:
        return bool(self.moves or self.altered) or self.before.figures != self.after.figures


def changes_between(moments: Sequence[Moment]) -> list[Change]:
    found = []
    in_deck: dict[str, int | None] = {}
    """The cards of a deck that have been shown, each with the seat that could choose it."""
    for before, after in pairwise(moments):
        heard = max(before.sounds, default=(0, ""))[0]
        change = Change(before, after, [], [], [name for number, name in sorted(after.sounds) if number > heard])
        # A draw renews a card's cid. So a card that comes with the cid that it had in the deck was not drawn.
        if before.quiet:
            in_deck = {}
        for seat, prompt in enumerate(before.prompts):
            if prompt:
                in_deck |= {card.cid: seat for card in prompt.cards if card.cid not in before.cards}
        if after.revealed is not before.revealed:
            in_deck = {card.cid: None for card in after.revealed if card.cid not in before.cards} | in_deck
        if after.cards is not before.cards:
            _compare(change, in_deck)
        found.append(change)
    return found


def _compare(change: Change, in_deck: dict[str, int | None]) -> None:
    old_cards, new_cards = change.before.cards, change.after.cards
    gone = [card for cid, card in old_cards.items() if cid not in new_cards and card.zone != IDENTITY]
    come = []
    for cid, new in new_cards.items():
        old = old_cards.get(cid)
        if old is None:
            come += [new] * (new.zone != IDENTITY)
        elif old is new or old == new:
            continue
        elif (old.zone, old.holder, old.host) == (new.zone, new.holder, new.host) and (
            old.host or old.server == new.server
        ):
            change.altered.append((old, new))
        else:
            change.moves.append(Move(old, new, _how(old, new, change)))
    from_deck = []
    for new in sorted(come, key=lambda card: card.zone == HAND):
        if new.cid not in in_deck and (old := _former_self(new, gone)):
            gone.remove(old)
            change.moves.append(Move(old, new, _how(old, new, change)))
        else:
            from_deck.append(new)
    for old in gone:
        change.moves.append(Move(old, _in_deck(old), _how(old, _in_deck(old), change)))
    for new in from_deck:
        change.moves += _out_of_deck(new, change, in_deck)


def _former_self(new: Shown, gone: Sequence[Shown]) -> Shown | None:
    """The vanished card that a card with a new cid most likely is."""
    namesakes = [old for old in gone if (old.name, old.owner) == (new.name, new.owner)]
    if new.zone == HAND:
        namesakes = [old for old in namesakes if old.zone not in (HAND, DISCARD)]
    return min(namesakes, key=lambda old: old.zone in (HAND, DISCARD), default=None)


def _how(old: Shown, new: Shown, change: Change) -> str:
    if (old.zone, new.zone) == (SET_ASIDE, HAND) and _ends_a_draw(old.holder, change):
        return DRAWN
    if new.installed and not old.installed:
        return INSTALLED
    if new.type in PLAYABLE and old.zone != PLAY_AREA:
        if new.zone == PLAY_AREA:
            return PLAYED
        if new.zone == DISCARD and new.cid != old.cid and old.zone in (HAND, DISCARD):
            return PLAYED
        if change.after.last_played != change.before.last_played and change.after.last_played[0] == new.name:
            return PLAYED
    return MOVED


def _ends_a_draw(seat: int, change: Change) -> bool:
    """Drawn cards are set aside while abilities answer the draw, which may put one back, and then go to the hand.

    An effect that sets cards aside to take one of them leaves more behind, or trashes some.
    """
    before, after = (
        Counter(card.zone for card in moment.cards.values() if card.holder == seat)
        for moment in (change.before, change.after)
    )
    taken = after[HAND] - before[HAND]
    return not after[SET_ASIDE] and before[SET_ASIDE] <= 2 * taken


def _out_of_deck(new: Shown, change: Change, in_deck: dict[str, int | None]) -> Iterator[Move]:
    old = _in_deck(new)
    if new.zone == HAND and not change.before.kept[new.owner]:
        yield Move(old, new, DEALT)
    elif new.cid in in_deck:
        if in_deck.pop(new.cid) == new.owner and new.zone != SET_ASIDE:
            yield Move(old, old, SEARCHED)
        yield Move(old, new, _how(old, new, change))
    elif new.zone == HAND:
        yield Move(old, new, DRAWN)
    else:
        yield Move(old, new, _how(old, new, change))


def _in_deck(card: Shown) -> Shown:
    return Shown(card.cid, card.name, card.type, card.owner, card.owner, DECK)
