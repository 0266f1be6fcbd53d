"""Signs of how a question in words was answered: yes or no, which mode, how many."""

import re
from collections.abc import Iterator, Sequence

from engine.core.play.questions import Option, Word
from engine.games.netrunner.records.following.clues import Clue, mentions
from engine.games.netrunner.records.following.outcomes import deeds, match, outcomes, share_told, spent
from engine.games.netrunner.records.following.situation import STRONG, Sign, Situation
from engine.games.netrunner.records.replay.changes import Change
from engine.games.netrunner.records.replay.moments import DISCARD, RUNNER_SEAT

_COUNTED = {"counter": "counters", "tag": "untagged", "draw": "drawn", "click": "clicks", "credit": "spent"}
"""The outcome that a prompt with such a word asks the amount of."""


def signs_of_yes(option: Option, answers: Sequence[Clue], situation: Situation) -> Iterator[Sign]:
    name, words, accessed = situation.name(option[1]), str(option[2]), situation.game.accessed
    own = []
    for clue in answers:
        change = clue.change
        if clue.card and clue.card.name == name:
            # Each copy of the card asks for itself.
            fit = situation.fit(option[1:2], change.before.cards.get(clue.card.cid), change)
            own.append((fit, 20 * _says_yes(name, words, clue, situation), clue.bit))
        elif clue.card and accessed and clue.card.name == accessed.name:
            yield 100 * STRONG * (_asks_more(name, clue, situation) or _tells_of_use(change, name)), 0
    if own:
        yield max(own, key=lambda each: each[0])[1:]
        return
    # jinteki.net can be set to answer for the player, and offers some abilities among the choices of another card.
    for change in situation.recent_changes():
        touched = [old for old, _ in change.altered] + [move.old for move in change.moves if move.old.installed]
        if not _is_rezzed_in(change, name):
            yield 5 * _tells_of_use(change, name) + 5 * any(card.name == name for card in touched), 0


def sign_of_words(words: Option, answers: Sequence[Clue], situation: Situation) -> Sign:
    """For a mode or a subroutine: how well it tells what the next answer did."""
    said = " ".join(word for word in words if type(word) is str)
    if not answers:
        return max((_likeness(said, [change]) for change in situation.recent_changes()), default=0), 0
    return _likeness(said, situation.first_effect(answers[0])), situation.own_bit(answers[0])


def sign_of_number(option: Option, prompt: str, answers: Sequence[Clue], situation: Situation) -> Sign:
    verb, number = option[0], int(option[1])
    if verb in ("spend", "lose") and len(option) > 2:
        return STRONG - abs(_taken_from(option[2], situation) - number), 0
    for rank, clue in enumerate(answers if verb != "discount" else ()):
        seat, bit = clue.seat or 0, situation.own_bit(clue)
        # Neither bid of a Psi Game is paid until both are made.
        changes = situation.aftermath(clue)[:2] if verb == "psi" else situation.first_effect(clue)
        paid = sum(spent(seat, change) for change in changes)
        if verb == "pay":
            if paid >= number or (paid and changes[-1].after.prompts[seat]) or _tells_of_paying(number, changes):
                return 20 + (paid == number), bit
            if bit:
                return 0, bit
        elif verb in ("bid", "psi"):
            return STRONG - abs(paid - number), bit
        elif bit and (amount := _amount_asked_for(prompt, clue, changes)) is not None:
            return STRONG - abs(amount - number), bit
        elif number == paid or (not paid and number in _amounts(clue.change)):
            return max(1, 40 - 4 * rank) + (number in _amounts(clue.change)), bit
    return 0, 0


def _likeness(words: str, changes: Sequence[Change]) -> int:
    found = match(words, changes)
    return max(0, 30 * found.shown + 10 * found.other_amount - 25 * found.missing + share_told(words, changes))


def _says_yes(name: str, words: str, answer: Clue, situation: Situation) -> bool:
    change, at_once = answer.change, match(words, [answer.change])
    in_the_end = match(words, situation.aftermath(answer))
    if in_the_end.missing > in_the_end.shown + in_the_end.other_amount:
        # It may have been used to no effect.
        return _tells_of_use(change, name) and share_told(words, [change]) >= 20
    if _asks_more(name, answer, situation):
        return True
    if not situation.segment.has_log:
        return change.material
    # The game may go straight on to something of the same kind, such as the draw that starts a turn.
    return _tells_of_use(change, name) or bool(at_once.shown and not deeds(change))


def _asks_more(name: str, answer: Clue, situation: Situation) -> bool:
    """Whether the answer leads to another question from that card, which is not the same one or the access to it."""
    change, accessed = answer.change, situation.game.accessed
    asked = [prompt.words for prompt in change.before.prompts if prompt]
    return any(
        prompt.source.name == name
        and prompt.words not in asked
        and not (accessed and accessed.name == name and seat == RUNNER_SEAT)
        for seat, prompt in enumerate(change.after.prompts)
        if prompt and prompt.source
    )


def _tells_of_use(change: Change, name: str) -> bool:
    # An identity that flips keeps only the part of its title before the colon.
    return any(mentions(line, name.partition(": ")[0]) for line in deeds(change))


def _tells_of_paying(number: int, changes: Sequence[Change]) -> bool:
    """What is spent does not show if the same entry gains credits, or ends the run that lent them."""
    return any(re.search(rf" pays {number} ?\[", line) for change in changes for line in deeds(change)[:2])


def _is_rezzed_in(change: Change, name: str) -> bool:
    return any(new.rezzed and not old.rezzed and new.name == name for old, new in change.altered)


def _amount_asked_for(prompt: str, answer: Clue, changes: Sequence[Change]) -> int | None:
    done = outcomes(changes)
    for old, new in (pair for change in changes for pair in change.altered):
        if answer.card and old.cid == answer.card.cid:
            done["counters"] += sum(max(0, count - new.counter(kind)) for kind, count in old.counters)
    return next((done[kind] for word, kind in _COUNTED.items() if word in prompt.lower()), None)


def _taken_from(source: Word, situation: Situation) -> int:
    """How many of the credits on a card, or of those for bad publicity, are gone by the end of this stage."""
    game, changes = situation.game, situation.fresh_changes()
    name = situation.name(source)
    card = situation.in_play.get(source) or next(
        (each for each in game.active.active_cards if each.ref == source), None
    )
    if card is None:
        held = game.run.fund["credits"] if game.run else 0
        left = [change.after.figures[RUNNER_SEAT].run_credits for change in changes if change.after.run]
    else:
        held = card.count("credits")
        left = [
            new.counter("credits")
            for change in changes
            for old, new in change.altered
            if old.name == name and (not card.installed or situation.fit((source,), old, change))
        ]
    least = min([held, *left])
    for change in changes:
        gone = any(move.old.name == name and move.new.zone == DISCARD for move in change.moves)
        if not change.unprompted and (gone if card else change.after.run is None):
            # The entry that ended it may have taken the last credit of the payment, which takes one at a time.
            told = re.search(rf"(\d+) ?\[Credits\] from {re.escape(name)}", " ".join(change.after.messages))
            return max(held - least + (card is not None), int(told[1]) if told else 0)
    return held - least


def _amounts(change: Change) -> set[int]:
    figures = zip(change.before.figures, change.after.figures, strict=True)
    amounts = {abs(old - new) for pair in figures for old, new in zip(*pair, strict=True)}
    amounts |= {abs(count - new.counter(kind)) for old, new in change.altered for kind, count in old.counters}
    amounts |= {int(digits) for line in change.after.messages for digits in re.findall(r"\b\d{1,3}\b", line)}
    return amounts - {0}
