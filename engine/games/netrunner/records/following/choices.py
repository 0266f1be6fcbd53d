"""Hints for the questions that a rule or a card asks: which card, how many, which mode, yes or no."""

import re
from collections.abc import Iterator

from engine.core.catalogue.names import fold
from engine.core.play.questions import PASS, SKIP, Decision, Option, Word
from engine.games.netrunner.records.following.answers import sign_of_number, sign_of_words, signs_of_yes
from engine.games.netrunner.records.following.chances import next_from_the_deck
from engine.games.netrunner.records.following.clues import Clue, Kind, mentions, named_in
from engine.games.netrunner.records.following.outcomes import deeds
from engine.games.netrunner.records.following.situation import BLIND, LIKELY, STRONG, UNLIKELY, Guess, Sign, Situation
from engine.games.netrunner.records.following.stages import RUN_OVER
from engine.games.netrunner.records.replay.changes import INSTALLED, MOVED, PLAYED
from engine.games.netrunner.records.replay.moments import (
    CORP_SEAT,
    DECK,
    DISCARD,
    HAND,
    ICE,
    REMOVED,
    ROOT,
    RUNNER_SEAT,
    SCORED,
    SET_ASIDE,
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
}
"""Where a verb sends the card that it names."""
_ORIGINS: dict[str | int, str] = {
    "from Heap": "Heap",
    "Archives": "Archives",
    "facedown in Archives": "facedown in Archives",
}
_SETS_OFF = re.compile(r" (?:scores|steals|accesses|encounters|passes|approaches|to (?:rez|install|play)) (?!.* use)")
"""These name a card for what sets its ability off, which may come before that of another card or after it."""
_MOST_BLIND = 12


def choice_guesses(decision: Decision, situation: Situation) -> list[Guess]:
    """Every option that is worth a try. Signs in the replay only put them in order: the next checkpoint decides."""
    options = list(decision.options)
    verb = options[0][0]
    if verb in ("continue", "jack-out"):
        return _continue_or_jack_out(situation)
    if verb == "access":
        return _access(decision, situation)
    if verb == "arrange":
        placed = situation.times_in_a_row("arrange")
        owner = situation.owner_of(str(options[0][1]))
        coming = (_announced_order(options, placed, situation) or next_from_the_deck(owner, situation))[placed:]
        options.sort(
            key=lambda option: coming.index(str(option[1])) if option[1:2] and option[1] in coming else len(coming)
        )
        return [Guess(option, lasting=True) for option in options]
    answers = situation.answers(decision.seat, to_any_card=verb == "use")
    declining = [option for option in options if option in (PASS, SKIP)]
    scored = [
        (*max(_signs(option, decision, answers, situation), key=lambda sign: sign[0], default=(0, 0)), option)
        for option in options
        if option not in declining
    ]
    scored.sort(key=lambda each: -each[0])
    if decision.default and decision.default not in declining and not (scored and scored[0][0]):
        scored.sort(key=lambda each: each[2] != decision.default)
    # What is chosen or named may not show until much later.
    lasting = verb in ("choose", "name", "server", "bury", "return")
    guesses = [Guess(option, uses, LIKELY, lasting) for score, uses, option in scored if score > 0]
    # Saying no to a card's question accounts for that question as well.
    refused = scored[0][1] if len(scored) == 1 and verb in ("use", "pay") else 0
    guesses += [
        Guess(option, refused, UNLIKELY if guesses and scored[0][0] >= STRONG else LIKELY) for option in declining
    ]
    doubt = (
        LIKELY
        if len(options) <= 3 and verb in ("use", "pay", "mode", "resolve", "bury")
        else BLIND
        if guesses
        else UNLIKELY
    )
    return guesses + [Guess(option, uses, doubt, lasting) for score, uses, option in scored if score <= 0][:_MOST_BLIND]


def _announced_order(options: list[Option], placed: int, situation: Situation) -> list[str]:
    """jinteki.net has the player confirm a new order, with the cards' titles from the top down."""
    for clue in situation.fresh(Kind.ANSWER):
        prompt = clue.change.before.prompts[clue.seat or 0]
        if prompt and situation.own_bit(clue) and (order := prompt.words.partition("\n")[0].rpartition("will be"))[1]:
            names = named_in(order[2], {*situation.known_top(CORP_SEAT), *situation.known_top(RUNNER_SEAT)})
            if {option[1] for option in options} == set(names[placed:]):
                return names
    return []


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
        fits = clue.kind is Kind.MOVE and (
            new.zone == HAND or (old.zone == DECK and new.zone not in (DISCARD, SET_ASIDE))
        )
    elif verb == "swap":
        fits = clue.kind is Kind.CHOSEN or (clue.kind is Kind.MOVE and new.zone in (ICE, ROOT, HAND, SCORED))
    elif verb == "derez":
        fits = clue.kind is Kind.DEREZ
    elif verb in _DESTINATIONS:
        fits = clue.how == MOVED and new.zone in _DESTINATIONS[str(verb)]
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


def _signs(option: Option, decision: Decision, answers: list[Clue], situation: Situation) -> Iterator[Sign]:
    verb, words = option[0], option[1:]
    if words and _is_the_target(words[0], answers):
        yield 2 * STRONG, 0
    if verb == "run" or (words and words[0] in situation.servers.values() and verb != "breach"):
        yield from _signs_of_server(words[0], answers, situation)
    elif verb == "breach":
        yield (STRONG if situation.fresh(Kind.ACCESS) else 1), 0
    elif verb == "use":
        yield from signs_of_yes(option, answers, situation)
    elif verb == "resolve":
        yield _earliness(situation.name(words[0]), situation), 0
    elif words and type(words[0]) is int and verb != "fire":
        yield sign_of_number(option, decision.prompt, answers, situation)
    elif words and (words[0] in situation.game.board.faces or words[0] in situation.in_play):
        yield from _signs_of_card(option, answers, situation)
    else:
        yield sign_of_words(words or (verb,), answers, situation)


def _is_the_target(word: Word, answers: list[Clue]) -> bool:
    """A card shows the server, subtype or name that was chosen for it."""
    askers = [clue.change.after.cards.get(clue.card.cid) for clue in answers if clue.card]
    return any(card and card.target and fold(card.target) == fold(str(word)) for card in askers)


def _signs_of_server(name: Word, answers: list[Clue], situation: Situation) -> Iterator[Sign]:
    for clue in situation.due(Kind.RUN)[:1]:
        if (run := clue.change.after.run) and situation.servers.get(run.server) == name:
            yield STRONG, 0
    for clue in situation.fresh(Kind.MOVE):
        old, new = clue.card, clue.result
        if old and new and old.server and old.server != new.server and situation.servers.get(new.server) == name:
            yield STRONG, clue.bit
    told = [change for clue in answers[:1] for change in situation.aftermath(clue)]
    lines = [line for change in told for line in deeds(change)][:1]
    yield 20 * any(re.search(rf"\b{re.escape(str(name))}\b", line) for line in lines), 0


def _signs_of_card(option: Option, answers: list[Clue], situation: Situation) -> Iterator[Sign]:
    verb, name = option[0], situation.name(option[1])
    clues = situation.due(Kind.MOVE, Kind.COUNTERS, Kind.REZ, Kind.DEREZ, Kind.CHOSEN)
    for rank, clue in enumerate(clues):
        if clue.card and clue.card.name == name and (fit := fit_of_move(option, clue, situation)):
            # What happened at an earlier stage was done without a question, and is probably not this.
            score = STRONG + 20 * (len(clues) - rank) + fit if clue.until >= situation.stage else 0
            if score and option[-1] == f"top of {RD}" and name not in next_from_the_deck(CORP_SEAT, situation)[:2]:
                score //= 2
            # A card that is picked and then installed or played moves only once, and that is asked next.
            asked_again = clue.how in (INSTALLED, PLAYED) and verb not in ("install", "play", "swap")
            yield score, 0 if asked_again else clue.bit
    if verb == "take":
        yield STRONG * any(clue.card and clue.card.name == name for clue in situation.fresh(Kind.DRAW)), 0
    elif verb == "bury":
        yield 50 * _is_out_of_order(name, situation), 0
    elif verb not in ("install", "play", "rez", "place", "swap", *_DESTINATIONS):
        yield 10 * any(mentions(line, name) for clue in answers for line in deeds(clue.change)), 0


def _is_out_of_order(name: str, situation: Situation) -> bool:
    """Whether it is the first of the known top cards of a deck that does not come out where it lies."""
    seat = situation.owner_of(name)
    pairs = zip(situation.known_top(seat), next_from_the_deck(seat, situation), strict=False)
    return next((lying for lying, coming in pairs if lying != coming), None) == name


def _earliness(name: str, situation: Situation) -> int:
    """The sooner a card asks, is named or changes, the higher."""
    for change in situation.recent_changes():
        lines = [line for line in deeds(change) if not _SETS_OFF.search(line)]
        lines += [each.source.name for each in change.after.prompts if each and each.source]
        lines += [old.name for old, _ in change.altered]
        for number, line in enumerate(lines):
            if mentions(line, name):
                return max(1, 10**7 - 100 * change.at - number)
    return 0


def _continue_or_jack_out(situation: Situation) -> list[Guess]:
    stage = situation.stage
    further = any(stage < each and each.same_run(stage) and each.passed < RUN_OVER for each in situation.segment.stages)
    if further or any(clue.kind is Kind.SUCCESS and clue.until.same_run(stage) for clue in situation.unused):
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
