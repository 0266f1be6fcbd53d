"""Clues: the things that a replay shows being done, which the answers to the engine's questions must account for."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum

from engine.core.catalogue.names import fold
from engine.games.netrunner.records.following.outcomes import deeds
from engine.games.netrunner.records.following.stages import MOVING, SUCCEEDED, Stage, starts_a_run
from engine.games.netrunner.records.replay.changes import DEALT, DRAWN, INSTALLED, Change
from engine.games.netrunner.records.replay.moments import (
    CORP_SEAT,
    DECK,
    DISCARD,
    HAND,
    ICE,
    IDENTITY,
    ROOT,
    RUNNER_SEAT,
    SCORED,
    SEATS,
    SET_ASIDE,
    Shown,
)


class Kind(Enum):
    """Each value completes "The replay shows …", with the card's name."""

    DRAW = "{} being drawn"
    SIGHT = "{} in the deck"
    MOVE = "{} changing zones"
    COUNTERS = "the counters on {} changing"
    CHOSEN = "{} being chosen"
    REZ = "{} being rezzed"
    DEREZ = "{} being derezzed"
    BOOST = "{} being boosted"
    BREAK = "subroutines on {} being broken"
    ABILITY = "an ability being used"
    ANSWER = "a question being answered"
    RUN = "a run"
    SUCCESS = "a successful run"
    ACCESS = "{} being accessed"


@dataclass(slots=True, eq=False)
class Clue:
    kind: Kind
    change: Change
    since: Stage
    until: Stage
    """One entry can hold many steps of the game. It happened at some stage from `since` to `until`."""
    card: Shown | None = None
    """As it was before."""
    result: Shown | None = None
    """As it was after."""
    how: str = ""
    seat: int | None = None
    subroutines: frozenset[int] = frozenset()
    required: bool = False
    """A game that leaves it out is not the game that was played, even if it comes to the same state."""
    bit: int = 0
    """Its bit in the number that says which of a segment's clues have been used."""

    def __str__(self) -> str:
        return self.kind.value.format(self.card.name if self.card else "")


def mentions(words: str, name: str) -> bool:
    """A card's title is a hint in a log of any language. jinteki.net may spell its accents and quotes otherwise."""
    return name in words or (not (name.isascii() and '"' not in name) and fold(name) in fold(words))


def named_in(words: str, names: Iterable[str]) -> list[str]:
    """Each mention of one of these titles, in order."""
    titles = {_bare(name): name for name in names if mentions(words, name)}
    pattern = "|".join(map(re.escape, sorted(titles, key=len, reverse=True)))
    return [titles[found] for found in re.findall(rf"(?<!\w)(?:{pattern})(?!\w)", _bare(words))] if titles else []


def _bare(words: str) -> str:
    return " ".join(map(fold, words.split()))


def find_clues(changes: Sequence[Change], stages: Sequence[Stage], *, action: bool) -> list[Clue]:
    """`stages` has the stage before each change, and the last. With `action`, the first change starts one."""
    clues: list[Clue] = []
    sighted: set[str] = set()
    accessed: set[tuple[int, str]] = set()
    for index, change in enumerate(changes):
        since, until = stages[index], stages[index + 1]
        if change.before.starting_turn:
            # jinteki.net has the player click some of the abilities that the start of a turn triggers.
            until = until._replace(begun=True)
        found = [*_of_cards(change, since, until), *_of_the_run(change, since, until)]
        found += [Clue(Kind.ANSWER, change, since, until, card, seat=seat) for seat, card in _answers(change)]
        for card in _sights(change):
            if card.cid not in sighted:
                sighted.add(card.cid)
                found.append(Clue(Kind.SIGHT, change, since, until, card))
        for card, required in _accesses(change, in_breach=until.passed == SUCCEEDED):
            if (until.runs, card.cid) not in accessed:
                accessed.add((until.runs, card.cid))
                found.append(Clue(Kind.ACCESS, change, since, until, card, required=required))
        if change.unprompted and (index or not action) and _may_be_an_ability(change, found):
            found.insert(0, Clue(Kind.ABILITY, change, since, until))
        clues += found
    clues = [clue for clue in clues if clue.kind is not Kind.ABILITY or not _leads_to_a_break(clue, clues, changes)]
    for index, clue in enumerate(clues):
        clue.bit = 1 << index
    return clues


def _leads_to_a_break(command: Clue, clues: Sequence[Clue], changes: Sequence[Change]) -> bool:
    """A command to break or boost may first only ask which subroutines, or how to pay."""
    if command.change.material:
        return False
    done = next((change for change in changes if change.at > command.change.at and change.material), None)
    return (
        done is not None
        and not any(change.unprompted for change in changes if command.change.at < change.at <= done.at)
        and any(clue.change is done and clue.kind in (Kind.BREAK, Kind.BOOST) for clue in clues)
    )


def _of_cards(change: Change, since: Stage, until: Stage) -> Iterator[Clue]:
    for old, new, how in change.moves:
        if how == DRAWN:
            yield Clue(Kind.DRAW, change, since, until, new, required=True)
        elif old != new and change.before.kept[old.owner]:
            yield Clue(Kind.MOVE, change, since, until, old, new, how)
    for old, new in change.altered:
        if new.rezzed and not old.rezzed:
            yield Clue(Kind.REZ, change, since, until, old, new, required=True)
        elif old.rezzed and not new.rezzed:
            yield Clue(Kind.DEREZ, change, since, until, old, new)
        elif old.counters != new.counters:
            yield Clue(Kind.COUNTERS, change, since, until, old, new)
        if (new.selected and not old.selected) or new.icons > old.icons:
            yield Clue(Kind.CHOSEN, change, since, until, old, new)
        if old.owner == RUNNER_SEAT and (new.strength or 0) > (old.strength or 0) and _may_be_a_boost(change):
            yield Clue(Kind.BOOST, change, since, until, old, new)
        if broken := new.broken - old.broken:
            yield Clue(Kind.BREAK, change, since, until, old, subroutines=broken, required=True)
    if not change.unprompted and change.before.cards is not change.after.cards and not change.moves:
        # Ice that changes places within one server stays in its zone.
        before, after = (
            [card for card in each.cards.values() if card.zone == ICE] for each in (change.before, change.after)
        )
        for old, new in zip(before, after, strict=False):
            if old.cid != new.cid:
                yield Clue(Kind.CHOSEN, change, since, until, old, old)


def _of_the_run(change: Change, since: Stage, until: Stage) -> Iterator[Clue]:
    before, after = change.before, change.after
    if starts_a_run(change):
        yield Clue(Kind.RUN, change, since, until, required=True)
    ice = before.cards.get(before.encountered)
    if ice and after.encountered != ice.cid and _runner_pays(change) and deeds(change) == after.messages:
        # If the Corp has passed already, breaking the last subroutine ends the encounter, which wipes its marks.
        left = frozenset(range(1, ice.subroutines + 1)) - ice.broken - ice.fired
        yield Clue(Kind.BREAK, change, since, until, ice, subroutines=left)
    if "run-successful" in change.sounds:
        # The sound is played when the run is over, and so is any further run that its end set off.
        success = since._replace(passed=SUCCEEDED, step=MOVING)
        yield Clue(Kind.SUCCESS, change, Stage(since.turn), success, required=True)


def _may_be_a_boost(change: Change) -> bool:
    """Strength also rises when an effect ends, or when a card that the icebreaker counts arrives."""
    ice = change.after.cards.get(change.after.encountered)
    installs = any(move.how == INSTALLED or move.new.host for move in change.moves)
    by_the_corp = change.unprompted and change.before.commands[CORP_SEAT] != change.after.commands[CORP_SEAT]
    fires = (ice and ice.fired) or (by_the_corp and change.moves)
    return change.before.run is not None and not (change.moves_on or installs or fires)


def _runner_pays(change: Change) -> bool:
    old, new = change.before.figures[RUNNER_SEAT], change.after.figures[RUNNER_SEAT]
    spent = new.credits < old.credits or new.clicks < old.clicks or new.run_credits < old.run_credits
    acted = change.after.commands[RUNNER_SEAT] != change.before.commands[RUNNER_SEAT]
    return acted and (
        spent or any(was.owner == RUNNER_SEAT and was.counters != now.counters for was, now in change.altered)
    )


def _answers(change: Change) -> Iterator[tuple[int, Shown | None]]:
    for seat in SEATS:
        old, new = change.before.prompts[seat], change.after.prompts[seat]
        if old and old != new:
            yield seat, old.source


def _sights(change: Change) -> Iterator[Shown]:
    """Cards of a deck that come into view, drawn ones apart."""
    before, after = change.before, change.after
    for old, _, how in change.moves:
        if old.zone == DECK and how not in (DRAWN, DEALT):
            yield old
    for seat in SEATS:
        if (prompt := after.prompts[seat]) and prompt is not before.prompts[seat]:
            yield from (card for card in prompt.cards if card.cid not in after.cards)
    if after.revealed is not before.revealed:
        yield from (card for card in after.revealed if card.cid not in before.cards and card.cid not in after.cards)


def _accesses(change: Change, *, in_breach: bool) -> Iterator[tuple[Shown, bool]]:
    """The Runner is asked about each accessed card. The Corp may be asked first, if the card does something.

    Each comes with whether it is certain. Away from the attacked server, a card may be asking for another reason.
    """
    after = change.after
    server = after.run.server if after.run and in_breach else None
    for seat in SEATS if server else (RUNNER_SEAT,):
        prompt = after.prompts[seat]
        if not prompt or not prompt.source or prompt.source.owner != CORP_SEAT:
            continue
        card, certain = after.cards.get(prompt.source.cid), seat == RUNNER_SEAT and server is not None
        if card is None and prompt.source.type not in (IDENTITY, "basic action"):
            yield prompt.source, certain and server == "rd"
        elif card and card.zone in (HAND, DISCARD, SET_ASIDE):
            yield card, certain and card.zone == HAND
        elif card and card.zone == ROOT and server:
            yield card, certain and card.server == server


def _may_be_an_ability(change: Change, found: Sequence[Clue]) -> bool:
    """A replay holds no commands. So a paid ability is any command that does something and is nothing else."""
    if any(clue.kind in (Kind.REZ, Kind.BREAK) for clue in found):
        return False
    if any(clue.kind is Kind.BOOST for clue in found):
        # It may be the work of a card that was trashed for it.
        return any(move.old.installed for move in change.moves)
    if any(move.new.zone in (SCORED, SET_ASIDE) and move.old.zone == ROOT for move in change.moves):
        return False
    if any(old.fired != new.fired for old, new in change.altered):
        return False
    if change.moves_on:
        # One that ends the run or the encounter shows by its cost.
        return change.before.run is not None and (
            any(move.old.installed and move.new.zone != SCORED for move in change.moves)
            or any(count > new.counter(kind) for old, new in change.altered for kind, count in old.counters)
            or change.after.figures[RUNNER_SEAT].tags < change.before.figures[RUNNER_SEAT].tags
        )
    return change.material or change.after.prompts != (None, None)
