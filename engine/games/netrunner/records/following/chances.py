"""Hints for chances: which card was drawn, looked at or picked at random, and which server is the mark."""

from itertools import takewhile

from engine.core.play.questions import Chance
from engine.games.netrunner.records.following.clues import Clue, Kind, mentions
from engine.games.netrunner.records.following.situation import LIKELY, UNLIKELY, Guess, Situation
from engine.games.netrunner.records.replay.changes import MOVED
from engine.games.netrunner.records.replay.moments import CORP_SEAT, DECK, HAND


def chance_guesses(chance: Chance, situation: Situation) -> list[Guess]:
    if chance.kind == "draw":
        return _draw(chance, situation)
    if chance.kind == "mark":
        return _mark(chance, situation)
    guesses = _accessed(chance, situation) or (_look if chance.kind == "look" else _random)(chance, situation)
    return list({guess.answer: guess for guess in reversed(guesses)}.values())[::-1] if len(guesses) > 1 else guesses


def next_from_the_deck(seat: int | None, situation: Situation) -> list[str]:
    """The cards that are drawn or accessed from here on, in order."""
    return [
        clue.card.name
        for clue in situation.later_clues()
        if clue.card and clue.card.owner == seat
        if clue.kind is Kind.DRAW or (clue.kind in (Kind.ACCESS, Kind.MOVE) and clue.card.zone == DECK)
    ]


def _draw(chance: Chance, situation: Situation) -> list[Guess]:
    for clue in situation.unused:
        if clue.kind is Kind.DRAW and clue.card and clue.card.owner == chance.seat:
            if clue.since.turn <= situation.stage.turn and clue.card.name in chance.outcomes:
                return [Guess((clue.card.name,), clue.bit)]
            break
    # A card that was drawn and left the hand within one entry looks as if it came straight from the deck.
    return _of(chance, situation.fresh(Kind.SIGHT))[:1]


def _mark(chance: Chance, situation: Situation) -> list[Guess]:
    for change in situation.segment.changes:
        if change.after.mark != change.before.mark and (server := situation.servers.get(change.after.mark)):
            return [Guess((server,))]
    return [Guess((server,), doubt=UNLIKELY, lasting=True) for server in chance.outcomes]


def _accessed(chance: Chance, situation: Situation) -> list[Guess]:
    """The clue is used when the engine tells of the access, since a card that it knows already needs no chance."""
    game = situation.game
    if chance.seat != CORP_SEAT or game.run is None or game.accessed is not None:
        return []
    zone = DECK if chance.kind == "look" else HAND
    clues = [clue for clue in situation.fresh(Kind.ACCESS) if clue.card and clue.card.zone == zone]
    guesses = [guess._replace(uses=0) for guess in _of(chance, clues)[:1]]
    return guesses + _of(chance, situation.fresh(Kind.SIGHT))[:1] if guesses and zone == DECK else guesses


def _look(chance: Chance, situation: Situation) -> list[Guess]:
    seen = [guess._replace(lasting=True) for guess in _of(chance, situation.due(Kind.SIGHT))]
    deck = situation.game.players[chance.seat or 0].deck.cards
    known = [piece.name for piece in takewhile(lambda piece: piece.name, reversed(deck))]
    coming = next_from_the_deck(chance.seat, situation)
    named = _named(chance, situation)
    for name in known:
        for names in (coming, named):
            if name in names:
                names.remove(name)
    guesses = seen + [Guess((name,), doubt=LIKELY, lasting=True) for name in named[:3]]
    guesses += [Guess((name,), doubt=UNLIKELY, lasting=True) for name in coming[:1] if name in chance.outcomes]
    return [*guesses, *_made_up(chance, coming)][: max(1, len(guesses) + (not seen))]


def _random(chance: Chance, situation: Situation) -> list[Guess]:
    moves = situation.due(Kind.MOVE)
    guesses = _of(chance, [clue for clue in moves if clue.card and clue.card.zone == HAND and clue.how == MOVED])
    guesses = guesses or [Guess((name,)) for name in _named(chance, situation)]
    return guesses or [Guess((name,), doubt=UNLIKELY, made_up=True) for name in dict.fromkeys(chance.outcomes)]


def _of(chance: Chance, clues: list[Clue]) -> list[Guess]:
    return [
        Guess((clue.card.name,), clue.bit)
        for clue in clues
        if clue.card and clue.card.owner == chance.seat and clue.card.name in chance.outcomes
    ]


def _named(chance: Chance, situation: Situation) -> list[str]:
    """The outcomes that this stage's prompts and log lines name, in their order."""
    changes = situation.fresh_changes()
    prompts = [prompt.words for change in changes for prompt in change.after.prompts if prompt]
    words = " ".join([*prompts, *(line for change in changes for line in change.after.messages)])
    return sorted((name for name in map(str, dict.fromkeys(chance.outcomes)) if mentions(words, name)), key=words.find)


def _made_up(chance: Chance, coming: list[str]) -> list[Guess]:
    """A card that the replay never shows: if possible, one that is not needed later."""
    name = max(dict.fromkeys(chance.outcomes), key=lambda name: chance.outcomes.count(name) - coming.count(str(name)))
    return [Guess((name,), doubt=UNLIKELY, lasting=True, made_up=True)]
