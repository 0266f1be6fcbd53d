"""Hints for the questions that a rule or a card asks: which card, how many, which mode, yes or no."""

import re
from collections.abc import Iterator

from engine.core.play.questions import PASS, SKIP, Decision, Option
from engine.games.netrunner.records.following.chances import next_from_the_deck
from engine.games.netrunner.records.following.clues import Clue, Kind, mentions
from engine.games.netrunner.records.following.situation import BLIND, LIKELY, UNLIKELY, Guess, Situation
from engine.games.netrunner.records.following.stages import RUN_OVER
from engine.games.netrunner.records.replay.changes import DRAWN, INSTALLED, MOVED, PLAYED, Change
from engine.games.netrunner.records.replay.moments import (
    DECK,
    DISCARD,
    HAND,
    ICE,
    REMOVED,
    ROOT,
    RUNNER_SEAT,
    SCORED,
)
from engine.games.netrunner.rules.verbs.servers import FACEUP
from engine.games.netrunner.rules.zones import HQ, NEW_REMOTE, RD

_DESTINATIONS = {
    "discard": (DISCARD,),
    "trash": (DISCARD, REMOVED),
    "shuffle": (DECK,),
    "return": (DECK, HAND),
    "steal": (SCORED,),
    "score": (SCORED,),
    "forfeit": (REMOVED,),
    "remove": (REMOVED,),
    "bury": (DECK,),
    "swap": (ICE, ROOT, HAND, SCORED),
}
"""Where a verb sends the card that it names."""
_ORIGINS: dict[str | int, str] = {
    "from Heap": "Heap",
    "Archives": "Archives",
    "facedown in Archives": "facedown in Archives",
}
_MOST_BLIND = 12
_STRONG = 100


def choice_guesses(decision: Decision, situation: Situation) -> list[Guess]:
    """Every option that is worth a try. Signs in the replay only put them in order: the next checkpoint decides."""
    options = list(decision.options)
    verb = options[0][0]
    if verb in ("continue", "jack-out"):
        return _continue_or_jack_out(situation)
    if verb == "access":
        return _access(decision, situation)
    if verb == "arrange":
        coming = next_from_the_deck(decision.seat, situation)
        options.sort(
            key=lambda option: coming.index(str(option[1])) if option[1:2] and option[1] in coming else len(coming)
        )
        return [Guess(option, lasting=True) for option in options]
    answers = [clue for clue in situation.fresh(Kind.ANSWER) if clue.seat == decision.seat]
    declining = [option for option in options if option in (PASS, SKIP)]
    scored = [(*_best_sign(option, answers, situation), option) for option in options if option not in declining]
    scored.sort(key=lambda each: -each[0])
    if decision.default and decision.default not in declining and not (scored and scored[0][0]):
        scored.sort(key=lambda each: each[2] != decision.default)
    # What is chosen or named may not show until much later.
    lasting = verb in ("choose", "name", "server", "bury", "return")
    guesses = [Guess(option, uses, LIKELY, lasting) for score, uses, option in scored if score > 0]
    # Saying no to a card's question accounts for that question as well.
    refused = scored[0][1] if len(scored) == 1 and verb == "use" else 0
    guesses += [
        Guess(option, refused, UNLIKELY if guesses and scored[0][0] >= _STRONG else LIKELY) for option in declining
    ]
    doubt = (
        LIKELY if len(options) <= 3 and verb in ("use", "pay", "mode", "resolve") else BLIND if guesses else UNLIKELY
    )
    return guesses + [Guess(option, uses, doubt, lasting) for score, uses, option in scored if score <= 0][:_MOST_BLIND]


def fit_of_move(option: Option, clue: Clue, situation: Situation) -> int:
    """How well a clue fits an option that does something to a card. 0 if it shows something else being done."""
    verb, old, new = option[0], clue.card, clue.result
    if old is None or new is None:
        return 0
    words = option[1:]
    if verb == "install":
        if clue.how != INSTALLED or not (place := _fit_of_place(option, clue, situation)):
            return 0
        origin = [word for word in option[2 + (new.owner != RUNNER_SEAT) :] if word in _ORIGINS]
        words = (option[1], *(_ORIGINS[word] for word in origin))
        return place + fit if (fit := situation.fit(words, old, clue.change)) else 0
    if verb in ("advance", "place"):
        fits = clue.kind is Kind.COUNTERS and any(count > old.counter(kind) for kind, count in new.counters)
    elif verb == "play":
        fits = clue.how == PLAYED
    elif verb == "rez":
        fits = clue.kind is Kind.REZ
    elif verb == "take":
        fits = clue.kind is Kind.MOVE and (new.zone == HAND or old.zone == DECK)
    elif verb in _DESTINATIONS:
        fits = (clue.how == MOVED and new.zone in _DESTINATIONS[str(verb)]) or (verb, clue.kind) == (
            "swap",
            Kind.CHOSEN,
        )
    else:
        fits = clue.kind is not Kind.BOOST
    return situation.fit(words, old, clue.change) if fits else 0


def _fit_of_place(option: Option, clue: Clue, situation: Situation) -> int:
    new = clue.result
    assert new is not None
    if new.host and (len(option) == 2 or option[2] not in situation.in_play):
        # The entry that installs a card may also move it onto a host, by its own ability.
        return 1
    if new.host:
        return (
            1 + fit if (fit := situation.fit(option[2:3], clue.change.before.cards.get(new.host), clue.change)) else 0
        )
    if new.owner == RUNNER_SEAT:
        return int(len(option) == 2 or option[2] not in situation.in_play)
    server = situation.servers.get(new.server)
    exists = any(each.name == server for each in situation.game.corp.servers)
    fits = len(option) == 2 or option[2] == (server if exists else NEW_REMOTE)
    return fits * (1 + ((option[-1] == FACEUP) == _is_shown_faceup(new.name, clue, situation)))


def _is_shown_faceup(name: str, clue: Clue, situation: Situation) -> bool:
    """jinteki.net installs an agenda first, and then asks whether to turn it faceup. Only its log tells the answer."""
    soon = [change for change in situation.segment.changes if 0 <= change.at - clue.change.at <= 2]
    return any("faceup" in line and mentions(line, name) for change in soon for line in change.after.messages)


def _best_sign(option: Option, answers: list[Clue], situation: Situation) -> tuple[int, int]:
    """The option's score, and the clue that it would use."""
    return max(_signs(option, answers, situation), key=lambda sign: sign[0], default=(0, 0))


def _signs(option: Option, answers: list[Clue], situation: Situation) -> Iterator[tuple[int, int]]:
    verb, words = option[0], option[1:]
    if verb == "run" or (words and words[0] in situation.servers.values() and verb != "breach"):
        for clue in situation.due(Kind.RUN)[:1]:
            run = clue.change.after.run
            if run and words[:1] == (situation.servers.get(run.server),):
                yield _STRONG, 0
        yield _wording(words, answers, situation), 0
    elif verb == "breach":
        yield (_STRONG if situation.fresh(Kind.ACCESS) else 1), 0
    elif verb == "use":
        yield from _signs_of_yes(option, answers, situation)
    elif verb == "resolve":
        yield _earliness(situation.name(words[0]), situation), 0
    elif words and type(words[0]) is int:
        yield _sign_of_number(option, words[0], answers, situation), 0
    elif words and (words[0] in situation.game.board.faces or words[0] in situation.in_play):
        clues = situation.due(Kind.MOVE, Kind.COUNTERS, Kind.REZ, Kind.CHOSEN)
        name = situation.name(words[0])
        for rank, clue in enumerate(clues):
            if clue.card and clue.card.name == name and (fit := fit_of_move(option, clue, situation)):
                # What happened at an earlier stage was done without a question, and is probably not this.
                score = _STRONG + 20 * (len(clues) - rank) + fit if clue.until >= situation.stage else 0
                # A card that is taken and then installed or played moves only once, and that is asked next.
                yield score, 0 if verb == "take" and clue.how != MOVED else clue.bit
        if verb not in ("install", "play", "rez", "take", "place", *_DESTINATIONS):
            yield 10 * any(mentions(line, name) for clue in answers for line in clue.change.after.messages), 0
    else:
        yield _wording(words or (verb,), answers, situation), 0


def _signs_of_yes(option: Option, answers: list[Clue], situation: Situation) -> Iterator[tuple[int, int]]:
    name, accessed = situation.name(option[1]), situation.game.accessed
    own = []
    for clue in answers:
        change = clue.change
        follow_up = any(prompt and prompt.source and prompt.source.name == name for prompt in change.after.prompts)
        told = _tells_of_use(change, name) if situation.segment.has_log else change.material
        if clue.card and clue.card.name == name:
            # Each copy of the card asks for itself.
            fit = situation.fit(option[1:2], change.before.cards.get(clue.card.cid), change)
            own.append((fit, 20 * (follow_up or told), clue.bit))
        elif clue.card and accessed and clue.card.name == accessed.name and (follow_up or _tells_of_use(change, name)):
            yield 100 * _STRONG, 0
    if own:
        yield max(own, key=lambda each: each[0])[1:]
        return
    # jinteki.net can be set to answer for the player, and offers some abilities among the choices of another card.
    for change in situation.fresh_changes():
        touched = [old for old, _ in change.altered] + [move.old for move in change.moves if move.old.installed]
        if not any(new.rezzed and not old.rezzed and new.name == name for old, new in change.altered):
            yield 5 * _tells_of_use(change, name) + 5 * any(card.name == name for card in touched), 0


def _tells_of_use(change: Change, name: str) -> bool:
    return any(mentions(line, name) and "declines" not in line for line in change.after.messages)


def _earliness(name: str, situation: Situation) -> int:
    """The sooner a card asks, is named or changes, the higher."""
    for change in situation.fresh_changes():
        lines = [*change.after.messages, *(each.source.name for each in change.after.prompts if each and each.source)]
        lines += [old.name for old, _ in change.altered]
        for number, line in enumerate(lines):
            if mentions(line, name):
                return max(1, 10**7 - 100 * change.at - number)
    return 0


def _sign_of_number(option: Option, number: int, answers: list[Clue], situation: Situation) -> int:
    if option[0] in ("spend", "lose") and len(option) > 2:
        return _STRONG - abs(_taken_from(option[2], situation) - number)
    for rank, clue in enumerate(answers):
        before, after = clue.change.before.figures, clue.change.after.figures
        paid = before[clue.seat or 0].credits - after[clue.seat or 0].credits
        if option[0] == "pay":
            if paid >= number or any(
                old.counter("credits") > new.counter("credits") for old, new in clue.change.altered
            ):
                return 20 + (paid == number)
        elif number == paid or (not paid and number in _amounts(clue.change)):
            return max(1, 40 - 4 * rank) + (number in _amounts(clue.change))
    return 0


def _taken_from(source: str | int, situation: Situation) -> int:
    """How many of the credits on a card, or of those for bad publicity, are gone by the end of this stage."""
    game, changes = situation.game, situation.fresh_changes()
    name = situation.name(source)
    card = situation.in_play.get(source) or next(
        (each for each in game.active.active_cards if each.ref == source), None
    )
    if card is None:
        left = [change.after.figures[RUNNER_SEAT].run_credits for change in changes if change.after.run]
        return game.run.fund["credits"] - min(left, default=0) if game.run else 0
    left = [
        new.counter("credits")
        for change in changes
        for old, new in change.altered
        if old.name == name and (not card.installed or situation.fit((source,), old, change))
    ]
    for change in changes:
        if not change.unprompted and any(move.old.name == name and move.new.zone == DISCARD for move in change.moves):
            # It left play in the entry that took the last credit of the payment, which took one at a time.
            return card.count("credits") - max(0, min(left, default=card.count("credits")) - 1)
    return card.count("credits") - min(left, default=card.count("credits"))


def _amounts(change: Change) -> set[int]:
    figures = zip(change.before.figures, change.after.figures, strict=True)
    amounts = {abs(old - new) for pair in figures for old, new in zip(*pair, strict=True)}
    amounts |= {abs(count - new.counter(kind)) for old, new in change.altered for kind, count in old.counters}
    amounts |= {int(digits) for line in change.after.messages for digits in re.findall(r"\b\d{1,3}\b", line)}
    return amounts - {0}


def _wording(words: Option, answers: list[Clue], situation: Situation) -> int:
    """The share of an option's words, in percent, that tell what the first unused answer did."""
    stems = {word[:4] for word in re.findall(r"[a-z&]{3,}|\d+", " ".join(map(str, words)).lower())} - {"the", "and"}
    for change in [clue.change for clue in answers] or situation.fresh_changes():
        # What the answer did is told before what the game went on to do.
        lines = [*change.after.messages[:1], *_told_by_the_state(change), *change.after.messages[1:]]
        shares = [60 * sum(stem in line.lower() for stem in stems) // len(stems) for line in lines if line and stems]
        if any(shares):
            return max(share - min(number, 10) for number, share in enumerate(shares) if share)
    return 0


def _told_by_the_state(change: Change) -> Iterator[str]:
    """Words for what an entry did, which hold in whatever language its log is."""
    for old, new in zip(change.before.figures, change.after.figures, strict=True):
        if new.credits != old.credits:
            yield f"{'gain' if new.credits > old.credits else 'pay lose'} {abs(new.credits - old.credits)} credits"
        yield "take tag" * (new.tags > old.tags) + " click" * (new.clicks != old.clicks)
    for was, now, how in change.moves:
        yield "draw cards" if how == DRAWN else "install" if how == INSTALLED else ""
        if now.zone == DISCARD and how == MOVED:
            yield "suffer damage" if (was.zone, was.owner) == (HAND, RUNNER_SEAT) else f"trash {was.type}"
    yield "end the run" * (change.before.run is not None and change.after.run is None)


def _continue_or_jack_out(situation: Situation) -> list[Guess]:
    stage = situation.stage
    of_this_run = [
        clue for clue in situation.segment.clues if clue.since.same_run(stage) and clue.since.passed < RUN_OVER
    ]
    further = any(stage < each and each.same_run(stage) and each.passed < RUN_OVER for each in situation.segment.stages)
    if further or any(clue.kind is Kind.SUCCESS for clue in of_this_run):
        return [Guess(("continue",))]
    # The run ends here. If anyone was asked or anything was rezzed, that may have been on the approach to the server.
    acted = situation.game.encounter is None and situation.fresh(Kind.ANSWER, Kind.REZ)
    asked_by_the_corp = any(
        clue.kind is not Kind.ANSWER or (clue.card and clue.card.owner != RUNNER_SEAT) for clue in acted or ()
    )
    return [Guess(("continue",)), Guess(("jack-out",))][:: 1 if asked_by_the_corp else -1]


def _access(decision: Decision, situation: Situation) -> list[Guess]:
    """The card that the replay accesses next. Its clue is used when the engine tells of the access."""
    if SKIP in decision.options:
        return [Guess(SKIP)]
    options = list(decision.options)
    for clue in situation.fresh(Kind.ACCESS):
        assert clue.card is not None
        hidden = ("access", {HAND: HQ, DECK: RD}.get(clue.card.zone, ""))
        fits = {option: 1 if option == hidden else 0 for option in options}
        if clue.card.zone not in (HAND, DECK):
            fits = {option: situation.fit(option[1:], clue.card, clue.change) for option in options}
        if any(fits.values()):
            options.sort(key=lambda option: -fits[option])
            break
    return [Guess(option, doubt=UNLIKELY) for option in options[:4]]
