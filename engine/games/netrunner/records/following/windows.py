"""Hints for a paid ability window: rezzing, scoring, using an ability, boosting and breaking."""

from collections.abc import Iterator

from engine.core.play.questions import Decision, Option
from engine.games.netrunner.records.following.clues import Clue, Kind, mentions
from engine.games.netrunner.records.following.situation import LIKELY, UNLIKELY, Guess, Situation
from engine.games.netrunner.records.replay.changes import Change
from engine.games.netrunner.records.replay.moments import RUNNER_SEAT, SCORED

WINDOW_VERBS = ("rez", "score", "use", "boost", "break")
WINDOW_KINDS = (Kind.REZ, Kind.MOVE, Kind.ABILITY, Kind.BOOST, Kind.BREAK)


def window_guesses(decision: Decision, situation: Situation) -> tuple[list[Guess], bool]:
    """What the replay has been waiting to do, earliest first, and whether passing is worth a try as well."""
    due = [clue for clue in situation.due(*WINDOW_KINDS) if clue.kind is not Kind.MOVE or _is_a_score(clue)]
    for clue in sorted(due, key=lambda clue: (clue.change.at, clue.kind is Kind.BREAK)):
        if scored := sorted(_options_for(clue, decision, situation), key=lambda each: -each[0]):
            # A boost or a break may take several answers, so the state tells when its clue has been met.
            uses = 0 if clue.kind in (Kind.BOOST, Kind.BREAK) else clue.bit
            guesses = [
                Guess(option, uses, LIKELY if rank < 2 else UNLIKELY) for rank, (_, option) in enumerate(scored[:4])
            ]
            return guesses, clue.kind is Kind.ABILITY or not (clue.required or clue.kind is Kind.BOOST)
    return [], True


def signs_of_use(option: Option, change: Change, situation: Situation) -> int:
    """How much of an entry points to the card of a `use` option. 0 if nothing does."""
    name, after = situation.name(option[1]), change.after
    sources = [after.cards.get(each.source.cid, each.source) for each in after.prompts if each and each.source]
    changed = [old for old, new in change.altered if old.counters != new.counters] + [move.old for move in change.moves]
    fit = max((situation.fit(option[1:2], card, change) for card in sources + changed if card.name == name), default=0)
    named = any(mentions(line, name) for line in after.messages[:2]) or bool(after.run and after.run.source == name)
    if not (fit or named):
        return 0
    said = " ".join([*after.messages, *(prompt.words for prompt in after.prompts if prompt)]).lower()
    return (
        10 * named + fit + sum(word in said for word in " ".join(map(str, option[2:])).lower().split() if len(word) > 3)
    )


def _is_a_score(clue: Clue) -> bool:
    return clue.result is not None and clue.result.zone == SCORED and clue.result.holder != RUNNER_SEAT


def _options_for(clue: Clue, decision: Decision, situation: Situation) -> Iterator[tuple[int, Option]]:
    if clue.kind in (Kind.REZ, Kind.MOVE):
        verb = "rez" if clue.kind is Kind.REZ else "score"
        for option in decision.options:
            if option[0] == verb and (fit := situation.fit(option[1:], clue.card, clue.change)):
                yield fit, option
    elif clue.kind is Kind.ABILITY:
        # One that was used in a run belongs to its step. Others may have to wait for a later window.
        for option in decision.options if clue.until >= situation.stage or not clue.change.before.run else ():
            if option[0] == "use" and (signs := signs_of_use(option, clue.change, situation)):
                yield signs, option
    elif clue.until >= situation.stage:
        yield from (_boosts if clue.kind is Kind.BOOST else _breaks)(clue, decision, situation)


def _boosts(clue: Clue, decision: Decision, situation: Situation) -> Iterator[tuple[int, Option]]:
    assert clue.result is not None
    if situation.game.encounter is None and clue.change.before.encountered:
        return
    fits = {
        option: fit
        for option in decision.options
        if option[0] == "boost" and option[2:] == (1,) and (fit := situation.fit(option[1:2], clue.card, clue.change))
    }
    if fits:
        option = max(fits, key=fits.__getitem__)
        if situation.game.strength(situation.in_play[option[1]]) < (clue.result.strength or 0):
            yield 1, option


def _breaks(clue: Clue, decision: Decision, situation: Situation) -> Iterator[tuple[int, Option]]:
    game, change = situation.game, clue.change
    if game.encounter is None or clue.card is None or clue.card.name != game.encounter.ice.name:
        return
    ice, wanted = game.encounter.ice, clue.subroutines.intersection(game.encounter.unbroken)
    clicked = change.after.figures[RUNNER_SEAT].clicks < change.before.figures[RUNNER_SEAT].clicks
    for option in decision.options if wanted else ():
        if option[0] == "break" and option[2:] and wanted.issuperset(option[2:]) and option[2] == min(wanted):
            if option[1] != ice.ref:
                yield 2 + 4 * _signs_of_breaking(option, change, situation) + len(option), option
            elif clicked or clue.required:
                yield 200 * clicked, option
        elif option[0] == "use" and (signs := signs_of_use(option, change, situation)):
            yield signs, option
        elif option[0] == "boost" and option[2:] == (1,) and not clue.required:
            # The boost was wiped with the marks.
            too_weak = game.strength(situation.in_play[option[1]]) < game.strength(ice)
            yield from [(1 + 4 * _signs_of_breaking(option, change, situation), option)] * too_weak


def _signs_of_breaking(option: Option, change: Change, situation: Situation) -> int:
    """The breaker is named in the log, or has just been boosted, or asked which subroutines to break or how to pay."""
    asking = [prompt.source for prompt in change.before.prompts if prompt and prompt.source]
    cards = [change.before.cards.get(card.cid) for card in asking] + [old for old, _ in change.altered]
    fit = max((situation.fit(option[1:2], card, change) for card in cards), default=0)
    return fit + 10 * any(mentions(line, situation.name(option[1])) for line in change.after.messages)
