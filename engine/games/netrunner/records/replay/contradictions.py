"""Where a replay contradicts itself. Breaking a rule is not that: jinteki.net lets players change anything by hand."""

from collections.abc import Iterator, Sequence
from typing import Any

from engine.core.decks.deck import all_cards
from engine.core.records.audit import Finding, FindingKind
from engine.core.records.record import SeatRecord
from engine.games.netrunner.records.replay.changes import Change
from engine.games.netrunner.records.replay.moments import SEATS, SIDE_WORDS, SIDES, Moment, text


def contradictions(
    metadata: dict[str, Any],
    moments: Sequence[Moment],
    end: Moment,
    changes: Sequence[Change],
    seats: Sequence[SeatRecord],
) -> list[Finding]:
    """`end` is the moment at which the game was decided, or else the last."""
    found = [*_summary(metadata, moments[-1]), *_win(end), *_hands(moments), *_lists(changes, seats)]
    return [Finding(at, message, FindingKind.FAULT) for at, message in found]


def _summary(metadata: dict[str, Any], last: Moment) -> Iterator[tuple[int, str]]:
    named = text(metadata.get("winner")).lower()
    if last.winner is None:
        return
    if named in SIDES and named != SIDES[last.winner]:
        yield (
            last.at,
            f"The game is won by the {SIDE_WORDS[last.winner]}, but the replay's summary names the other side.",
        )
    for seat in SEATS:
        stated, points = metadata.get(f"{SIDES[seat]}.agenda-points"), last.figures[seat].points
        if type(stated) is int and stated != points:
            yield last.at, f"The {SIDE_WORDS[seat]}'s agenda points end at {points}, but the summary says {stated}."


def _win(end: Moment) -> Iterator[tuple[int, str]]:
    if end.winner is not None and end.reason == "Agenda":
        figures = end.figures[end.winner]
        if figures.points < figures.points_to_win:
            score = f"{figures.points} of the {figures.points_to_win} that are needed"
            yield end.at, f"The {SIDE_WORDS[end.winner]} wins on agenda points, with {score}."


def _hands(moments: Sequence[Moment]) -> Iterator[tuple[int, str]]:
    cards, sizes = None, [0, 0]
    for moment in moments:
        if moment.cards is not cards:
            cards, sizes = moment.cards, [len(moment.hand(seat)) for seat in SEATS]
        for seat in SEATS:
            if sizes[seat] != (stated := moment.figures[seat].hand):
                yield (
                    moment.at,
                    f"The size of the {SIDE_WORDS[seat]}'s hand is given as {stated}, but it holds {sizes[seat]}.",
                )
                return


def _lists(changes: Sequence[Change], seats: Sequence[SeatRecord]) -> Iterator[tuple[int, str]]:
    """A command can bring in a card from outside the game, and some identities start with cards of their own."""
    if any(change.by_hand for change in changes):
        return
    for seat, facts in enumerate(seats):
        listed = all_cards(facts.deck) if facts.deck else None
        for name in [*(facts.opening or ()), *(facts.drawn or ())] if listed else ():
            if listed is not None and facts.seen.get(name, 0) > listed[name] + (name in (facts.leaders or ())):
                at = max((change.at for change in changes for move in change.moves if move.new.name == name), default=0)
                shown = f"The replay shows {facts.seen[name]} of {name} at once"
                yield at, f"{shown}, but its own list of the {SIDE_WORDS[seat]}'s deck has {listed[name]}."
                break
