"""Hints for a paid ability window: rezzing, scoring, using an ability, boosting and breaking."""

from collections.abc import Iterator, Sequence

from engine.core.play.questions import Decision, Option
from engine.games.netrunner.records.following.clues import Clue, Kind, mentions
from engine.games.netrunner.records.following.outcomes import Match, match, share_told, spent
from engine.games.netrunner.records.following.situation import LIKELY, UNLIKELY, Guess, Situation
from engine.games.netrunner.records.replay.changes import Change
from engine.games.netrunner.records.replay.moments import RUNNER_SEAT, SCORED

WINDOW_VERBS = ("rez", "score", "use", "boost", "break")
WINDOW_KINDS = (Kind.REZ, Kind.MOVE, Kind.ABILITY, Kind.BOOST, Kind.BREAK)


def window_guesses(decision: Decision, situation: Situation) -> tuple[list[Guess], bool]:
    """What the replay has been waiting to do, earliest first, and whether passing is worth a try as well."""
    due = [clue for clue in situation.due(*WINDOW_KINDS) if clue.kind is not Kind.MOVE or _is_a_score(clue)]
    guesses: list[Guess] = []
    for clue in sorted(due, key=lambda clue: (clue.change.at, clue.kind is Kind.BREAK)):
        if scored := sorted(_options_for(clue, decision, situation), key=lambda each: -each[0]):
            # A boost or a break may take several answers, so the state tells when its clue has been met.
            uses = 0 if clue.kind in (Kind.BOOST, Kind.BREAK) else clue.bit
            for _, option in scored[:4]:
                if all(option != guess.answer for guess in guesses):
                    guesses.append(Guess(option, uses, LIKELY if len(guesses) < 2 else UNLIKELY))
            if clue.required:
                return guesses, False
            if len(guesses) >= 4:
                break
    return guesses, True


def signs_of_use(option: Option, change: Change, situation: Situation) -> int:
    """How much of an entry points to the card of a `use` option. 0 if nothing does."""
    name, after = situation.name(option[1]), change.after
    sources = [after.cards.get(each.source.cid, each.source) for each in after.prompts if each and each.source]
    changed = [old for old, new in change.altered if old.counters != new.counters] + [move.old for move in change.moves]
    fit = max((situation.fit(option[1:2], card, change) for card in sources + changed if card.name == name), default=0)
    named = any(mentions(line, name) for line in after.messages[:2]) or bool(after.run and after.run.source == name)
    if not (fit or named):
        return 0
    return 10 * named + fit + share_told(" ".join(map(str, option[2:])), [change]) // 6


def agreement(option: Option, changes: Sequence[Change]) -> int:
    """Which of a card's abilities was used shows in what came of it."""
    found = match(str(option[2]), changes) if option[0] == "use" else Match(0, 0, 0)
    return 4 * (found.shown - found.missing)


def _is_another_ability(option: Option, changes: Sequence[Change]) -> bool:
    """jinteki.net has the player click a card for what the start of the turn triggers, as for its paid abilities."""
    found = match(str(option[-1]), changes)
    return not found.shown and bool(found.missing + found.other_amount)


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
            breaks_nothing = option[0] == "break" and len(option) == 2 and clue.change.material
            if (option[0] == "use" or breaks_nothing) and (signs := signs_of_use(option, clue.change, situation)):
                aftermath = situation.aftermath(clue)
                # A player can open an ability's menu and close it again.
                if any(change.material or change.after.messages for change in aftermath) and not (
                    clue.change.before.starting_turn and _is_another_ability(option, aftermath)
                ):
                    yield signs - breaks_nothing + agreement(option, aftermath), option
    elif clue.until >= situation.stage:
        yield from (_boosts if clue.kind is Kind.BOOST else _breaks)(clue, decision, situation)


def _boosts(clue: Clue, decision: Decision, situation: Situation) -> Iterator[tuple[int, Option]]:
    assert clue.result is not None
    if situation.game.encounter is None and clue.change.before.encountered:
        return
    fits = {
        option: fit
        for option in decision.options
        if (option[0] == "boost" and option[2:] == (1,)) or option[0] == "use"
        if (fit := situation.fit(option[1:2], clue.card, clue.change))
    }
    for option, fit in fits.items():
        missing = (clue.result.strength or 0) - situation.game.strength(situation.in_play[option[1]])
        if fit == max(fits.values()) and missing > 0:
            # Another ability of the icebreaker may add strength too, and then mostly says how much.
            yield (2 if option[0] == "boost" else 3 if str(missing) in str(option[2]).split() else 1), option


def _breaks(clue: Clue, decision: Decision, situation: Situation) -> Iterator[tuple[int, Option]]:
    game, change = situation.game, clue.change
    if game.encounter is None or clue.card is None or clue.card.name != game.encounter.ice.name:
        return
    ice, wanted = game.encounter.ice, clue.subroutines.intersection(game.encounter.unbroken)
    clicked = change.after.figures[RUNNER_SEAT].clicks < change.before.figures[RUNNER_SEAT].clicks
    for option in decision.options if wanted else ():
        numbers = [word for word in option[2:] if type(word) is int]
        if option[0] == "break" and numbers and wanted.issuperset(numbers) and numbers[0] == min(wanted):
            if option[1] != ice.ref:
                signs = 4 * _signs_of_breaking(option, change, situation) + len(numbers)
                yield 4 + signs + 3 * _fit_of_way(option, change), option
            elif clicked or clue.required:
                yield 200 * clicked, option
        elif option[0] == "use" and (signs := signs_of_use(option, change, situation)):
            yield signs, option
        elif option[0] == "boost" and option[2:] == (1,) and not clue.required:
            # The boost was wiped with the marks.
            too_weak = game.strength(situation.in_play[option[1]]) < game.strength(ice)
            yield from [(1 + 4 * _signs_of_breaking(option, change, situation), option)] * too_weak


def _fit_of_way(option: Option, change: Change) -> int:
    """A card's further ways to break have a last word. It counts for the option if the cost fits, and else against."""
    if type(way := option[-1]) is not str:
        return 0
    fits = not spent(RUNNER_SEAT, change) if "free" in way else not match(way, [change]).missing
    return 1 if fits else -1


def _signs_of_breaking(option: Option, change: Change, situation: Situation) -> int:
    """The breaker is named in the log, or has just been boosted, or asked which subroutines to break or how to pay."""
    asking = [prompt.source for prompt in change.before.prompts if prompt and prompt.source]
    cards = [change.before.cards.get(card.cid) for card in asking] + [old for old, _ in change.altered]
    fit = max((situation.fit(option[1:2], card, change) for card in cards), default=0)
    return fit + 10 * any(mentions(line, situation.name(option[1])) for line in change.after.messages)
