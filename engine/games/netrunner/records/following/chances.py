"""Hints for chances: which card was drawn, looked at or picked at random, and which server is the mark."""

from collections import Counter

from engine.core.play.questions import Chance, Option
from engine.games.netrunner.records.following.clues import Clue, Kind, mentions, named_in
from engine.games.netrunner.records.following.situation import LIKELY, UNLIKELY, Guess, Situation
from engine.games.netrunner.records.replay.changes import MOVED
from engine.games.netrunner.records.replay.moments import CORP_SEAT, DECK, HAND, SET_ASIDE


def chance_guesses(chance: Chance, situation: Situation) -> list[Guess]:
    if chance.kind == "draw":
        return _draw(chance, situation)
    if chance.kind == "mark":
        return _mark(chance, situation)
    accessed = _accessed(chance, situation)
    if accessed and situation.game.resolving is None:
        guesses = accessed
    else:
        guesses = (_look if chance.kind == "look" else _random)(chance, situation) + accessed
    distinct: dict[Option, Guess] = {}
    for guess in guesses:
        distinct.setdefault(guess.answer, guess)
    return list(distinct.values())


def next_from_the_deck(seat: int | None, situation: Situation) -> list[str]:
    """The deck from the top down, as what is drawn, accessed and taken from here on shows it."""
    order: list[str] = []
    lying: list[str] = []
    """Those of them that were accessed or set aside, and may come up again."""
    depth, stage = 0, None
    looked_at = situation.looked_at()
    for clue in situation.later_clues():
        card = clue.card
        if card is None or card.owner != seat or (clue.kind is not Kind.DRAW and card.zone != DECK):
            continue
        if clue.kind is Kind.ACCESS:
            depth, stage = depth * (clue.until == stage), clue.until
            if card.name not in lying[depth:]:
                order.append(card.name)
                lying.append(card.name)
            depth += 1
        elif clue.kind in (Kind.DRAW, Kind.MOVE):
            if clue.result and clue.result.zone == SET_ASIDE:
                if card.cid not in looked_at and card.name not in lying:
                    order.append(card.name)
                    lying.append(card.name)
            elif card.name in lying:
                lying.remove(card.name)
                depth = max(0, depth - 1)
            else:
                order.append(card.name)
    return order


def _draw(chance: Chance, situation: Situation) -> list[Guess]:
    drawn = [
        clue for clue in situation.unused if clue.kind is Kind.DRAW and clue.card and clue.card.owner == chance.seat
    ]
    # A hand does not always show in which order the cards of one entry came.
    at_once = [clue for clue in drawn if clue.change is drawn[0].change and clue.since.turn <= situation.stage.turn]
    # A card that was drawn and left the hand within one entry looks as if it came straight from the deck.
    return (_of(chance, at_once) or _of(chance, situation.fresh(Kind.SIGHT)))[:1]


def _mark(chance: Chance, situation: Situation) -> list[Guess]:
    for change in situation.segment.changes:
        if change.after.mark != change.before.mark and (server := situation.servers.get(change.after.mark)):
            return [Guess((server,))]
    return [Guess((server,), doubt=UNLIKELY, lasting=True) for server in chance.outcomes]


def _accessed(chance: Chance, situation: Situation) -> list[Guess]:
    """The clue is used when the engine tells of the access, since a card that it knows already needs no chance."""
    game = situation.game
    if chance.seat != CORP_SEAT or game.accessed is not None:
        return []
    zone = DECK if chance.kind == "look" else HAND
    clues = [clue for clue in situation.fresh(Kind.ACCESS) if clue.card and clue.card.zone == zone]
    guesses = [guess._replace(uses=0) for guess in _of(chance, clues)[:1]]
    return guesses + _of(chance, situation.fresh(Kind.SIGHT))[:1] if guesses and zone == DECK else guesses


def _look(chance: Chance, situation: Situation) -> list[Guess]:
    known = situation.known_top(chance.seat or 0)
    seen = [guess._replace(lasting=True) for guess in _of(chance, _unaccounted(chance, known, situation))]
    if listed := _listed(chance, known, situation):
        seen.insert(0, next((guess for guess in seen if guess.answer == (listed,)), Guess((listed,), lasting=True)))
    coming = next_from_the_deck(chance.seat, situation)
    named = _named(chance, situation)
    for name in known:
        for names in (coming, named):
            if name in names:
                names.remove(name)
    likely = [
        name for name in (*_revealed(chance, known, situation)[:1], *coming[:1], *named[:3]) if name in chance.outcomes
    ]
    guesses = seen + [Guess((name,), doubt=LIKELY, lasting=True) for name in likely]
    return [*guesses, *_made_up(chance, coming)][: max(1, len(guesses) + (not seen))]


def _listed(chance: Chance, known: list[str], situation: Situation) -> str | None:
    """A card that looks at a deck lists what it finds, from the top down, in the words of its prompt."""
    for answer in situation.fresh(Kind.ANSWER):
        prompt = answer.change.before.prompts[answer.seat or 0]
        if prompt and answer.card and situation.own_bit(answer):
            listed = named_in(prompt.words.partition("\n")[0], {*map(str, chance.outcomes), *known})
            # A card that names only itself is saying what it would do.
            further = listed[len(known) :] if listed[: len(known)] == known and listed != [answer.card.name] else []
            if further and further[0] in chance.outcomes:
                return further[0]
    return None


def _revealed(chance: Chance, known: list[str], situation: Situation) -> list[str]:
    """What the log says that the card at work revealed, without the cards that the engine has come to already."""
    card, player = situation.game.resolving, situation.game.players[chance.seat or 0]
    passed = [*known, *(piece.name for piece in player.aside.cards)]
    lines = (line for change in situation.fresh_changes() for line in change.after.messages)
    told = next((line for line in lines if card and mentions(line, card.name) and " reveal" in line), "")
    names = named_in(told.partition(" reveal")[2], {*map(str, chance.outcomes), *passed})
    return names[len(passed) :] if sorted(names[: len(passed)]) == sorted(passed) else []


def _unaccounted(chance: Chance, known: list[str], situation: Situation) -> list[Clue]:
    """The cards of the deck that come into view, without those that the engine knew already."""
    names = {*chance.outcomes, *known}
    sights = [clue for clue in situation.due(Kind.SIGHT) if clue.card and clue.card.name in names]
    known_before = Counter(known)
    for clue in situation.segment.clues if sights else ():
        if clue.kind is Kind.SIGHT and clue.card and clue.change is sights[0].change and clue not in sights:
            known_before[clue.card.name] -= 1
    left = []
    for clue in sights:
        assert clue.card is not None
        known_before[clue.card.name] -= 1
        if known_before[clue.card.name] < 0:
            left.append(clue)
    return left


def _random(chance: Chance, situation: Situation) -> list[Guess]:
    moves = situation.due(Kind.MOVE)
    guesses = _of(chance, [clue for clue in moves if clue.card and clue.card.zone == HAND and clue.how == MOVED])
    guesses = guesses or [Guess((name,)) for name in _named(chance, situation)]
    return guesses or [Guess((name,), doubt=UNLIKELY, made_up=True) for name in dict.fromkeys(chance.outcomes)]


def _of(chance: Chance, clues: list[Clue]) -> list[Guess]:
    return [Guess((clue.card.name,), clue.bit) for clue in clues if clue.card and clue.card.name in chance.outcomes]


def _named(chance: Chance, situation: Situation) -> list[str]:
    """The outcomes that this stage's prompts and log lines name, in their order."""
    changes = situation.fresh_changes()
    prompts = [prompt.words for change in changes for prompt in change.after.prompts if prompt]
    words = " ".join([*prompts, *(line for change in changes for line in change.after.messages)])
    names = dict.fromkeys(named_in(words, map(str, set(chance.outcomes))))
    # The card that is at work is named in any case.
    return sorted(names, key=lambda name: name == getattr(situation.game.resolving, "name", None))


def _made_up(chance: Chance, coming: list[str]) -> list[Guess]:
    """A card that the replay never shows: if possible, one that is not needed later."""
    name = max(dict.fromkeys(chance.outcomes), key=lambda name: chance.outcomes.count(name) - coming.count(str(name)))
    return [Guess((name,), doubt=UNLIKELY, lasting=True, made_up=True)]
