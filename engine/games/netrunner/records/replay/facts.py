"""Each seat's facts, from the moments of a replay."""

import hashlib
from collections import Counter
from collections.abc import Sequence

from engine.core.catalogue.names import fold
from engine.core.decks.deck import Deck
from engine.core.records.audit import Finding, FindingKind
from engine.core.records.record import SeatRecord
from engine.games.netrunner.records.replay.changes import DRAWN, INSTALLED, PLAYED, SEARCHED, Change, Move
from engine.games.netrunner.records.replay.moments import (
    CORP_SEAT,
    DECK,
    DISCARD,
    HAND,
    IDENTITY,
    SIDE_WORDS,
    SIDES,
    Moment,
)


def seat_record(
    seat: int, moments: Sequence[Moment], changes: Sequence[Change], player: str, deck: Deck | None
) -> SeatRecord:
    """A replay of a game that was resumed from another replay lacks its start, and so its opening hands."""
    kept = next((moment for moment in moments if moment.kept[seat]), None) if from_the_start(moments) else None
    moves = [(move, change) for change in changes for move in change.moves if move.new.owner == seat]
    return SeatRecord(
        player=player or None,
        side=SIDES[seat],
        deck=deck,
        leaders=identity(moments[0], seat) or None,
        seen=copies_seen(moments, seat),
        went_first=seat == CORP_SEAT,
        mulligans=int(kept.kept[seat] == "mulligan") if kept else None,
        opening=kept.hand(seat) if kept else None,
        drawn=[move.new.name for move, _ in moves if move.how == DRAWN] if kept else None,
        searched=[move.new.name for move, _ in moves if move.how == SEARCHED] if kept else None,
        played=[(move.new.name, change.after.turns(seat)) for move, change in moves if move.how in (PLAYED, INSTALLED)]
        if kept
        else None,
        turns=moments[-1].turns(seat),
    )


def from_the_start(moments: Sequence[Moment]) -> bool:
    return not moments[0].round and not any(moments[0].kept)


def identity(moment: Moment, seat: int) -> list[str]:
    return [card.name for card in moment.cards.values() if card.zone == IDENTITY and card.owner == seat and card.name]


def copies_seen(moments: Sequence[Moment], seat: int) -> dict[str, int]:
    """The most copies of each card that were in sight at once."""
    most: dict[str, int] = {}
    for cards in {id(moment.cards): moment.cards for moment in moments}.values():
        names = [card.name for card in cards.values() if card.owner == seat and card.type != IDENTITY and card.name]
        for name, copies in Counter(names).items():
            if copies > most.get(name, 0):
                most[name] = copies
    return dict(sorted(most.items()))


def settle_draws(seat: int, changes: Sequence[Change], stated: int) -> list[Finding]:
    """Compare the draws that are shown with the number that the replay's statistics state for after the first hand.

    A card that is drawn and discarded within one entry looks like one trashed from the deck. The number tells which.
    """
    if any(not change.after.figures[seat].deck for change in changes):
        # The number includes cards that could not be drawn.
        return []
    missing = stated - sum(move.how == DRAWN and move.new.owner == seat for change in changes for move in change.moves)
    if missing <= 0:
        return []
    doubtful = [
        (change, index)
        for change in changes
        if any(move.old.owner == seat and HAND in (move.old.zone, move.new.zone) for move in change.moves)
        for index, move in enumerate(change.moves)
        if (move.old.zone, move.new.zone, move.new.owner) == (DECK, DISCARD, seat)
    ]
    if len(doubtful) != missing:
        cause = f"The replay counts {missing} more of the {SIDE_WORDS[seat]}'s draws than it shows cards for."
        return [Finding(changes[-1].at, cause, FindingKind.UNCHECKED)]
    for change, index in doubtful:
        old, new, _ = change.moves[index]
        change.moves[index] = Move(old, new._replace(zone=HAND), DRAWN)
        change.moves.append(Move(new._replace(zone=HAND), new))
    return []


def digest(first: Moment, changes: Sequence[Change]) -> str:
    """Made of the cards' moves alone, so that no edit of names, dates, ids or chat makes one game into two."""
    words = [fold(card.name) for card in first.cards.values()]
    words += [f"{move.new.zone} {fold(move.new.name)}" for change in changes for move in change.moves]
    return hashlib.sha256("\n".join(words).encode()).hexdigest()
