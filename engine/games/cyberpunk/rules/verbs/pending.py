"""Timing: what goes pending, the order it resolves in, and what replaces an event."""

from engine.core.play.choices import Menu, name_options
from engine.core.play.questions import Option, Play
from engine.games.cyberpunk.rules.model.effects import RIVALS_NEXT_TURN, THIS_TURN, Effect, Source
from engine.games.cyberpunk.rules.model.events import Event, Trigger
from engine.games.cyberpunk.rules.model.player import DECLINE, Pending, Player
from engine.games.cyberpunk.rules.model.state import State


def start(game: State, effect: Effect, *, until: str = THIS_TURN) -> None:
    effect.last_turn = game.board.turn
    if until != THIS_TURN and game.active is effect.controller:
        effect.last_turn += 1
    elif until == RIVALS_NEXT_TURN:
        effect.last_turn += 2
    game.listeners.start(effect)
    game.say(None, "{} ({}, {})", effect.summary, effect.label, until)


def happen(game: State, event: Event) -> None:
    """Record the event, and make pending whatever it triggers."""
    moment = event.moment
    for source in game.listeners[moment]:
        for trigger in source.texts[moment]:
            if trigger.condition(source, event) and not (trigger.first_each_turn and _repeats(game, source, trigger)):
                source.controller.pending.append(Pending(source, trigger, event))
    game.history.append(event)
    if game.listeners["ends_on"]:
        game.listeners.end(lambda effect: effect.ends_on(event))


def _repeats(game: State, source: Source, trigger: Trigger) -> bool:
    # The whole turn counts, even the part before the source was in play.
    return any(past.moment == trigger.topic and trigger.condition(source, past) for past in game.history)


def resolve_pending(game: State) -> Play[None]:
    """The turn player clears all of theirs, new ones included; then the rival; and so on until none is left."""
    player = game.active
    while player.pending or player.rival.pending:
        while player.pending:
            waiting = player.pending
            source, trigger, event = waiting.pop((yield from _next_to_resolve(player)) if len(waiting) > 1 else 0)
            game.resolving = source
            if steps := trigger.method(source, game, event):
                yield from steps
            game.resolving = None
        player = player.rival


def _next_to_resolve(player: Player) -> Play[int]:
    """Firings with the same words are numbered. Their order makes no difference with today's cards."""
    words = [_words(each) for each in player.pending]
    menu = name_options(range(len(words)), words.__getitem__, tell_apart=lambda index: index)
    repeats = [option for option in menu if option not in words]
    alike = len(set(words)) == 1
    prompt = "Choose the effect to resolve next"
    return player.ask(prompt, menu, pointless=repeats, since=2 if alike else 1, routine=alike)


def _words(pending: Pending) -> Option:
    """Firings of one effect are told apart by the die or card that set them off, or that a timed effect is on."""
    source, _, event = pending
    cause = getattr(event, "gig", None) or getattr(event, "card", source.bearer)
    words = ("resolve", source.label, event.moment)
    return words if cause is source.bearer and not isinstance(source, Effect) else (*words, cause.label)


def replaced(game: State, event: Event, affected: Player | None = None) -> Play[bool]:
    """Apply a replacement effect if one will: compulsory ones first, and the affected player picks among equals."""
    tried = list(game.replacing)
    while able := [
        (source, trigger)
        for source, trigger in game.listeners.abilities(event.moment)
        if source not in tried and trigger.condition(source, event)
    ]:
        compulsory = [each for each in able if not each[1].optional]
        menu: Menu[tuple[Source, Trigger] | None] = {("use", each[0].label): each for each in compulsory or able}
        if not compulsory:
            menu[DECLINE] = None
        chosen = next(iter(menu.values()))
        if len(menu) > 1:
            subject = getattr(event, "gig", None) or event.card
            chosen = yield from (affected or event.player).ask(f"Choose an effect to use on {subject.label}", menu)
        if not chosen:
            break
        source, trigger = chosen
        tried.append(source)
        # While it is carried out, an effect cannot replace the events that it causes.
        game.replacing.append(source)
        outer, game.resolving = game.resolving, source
        done = yield from trigger.method(source, game, event)
        game.resolving = outer
        game.replacing.pop()
        if done:
            return True
    return False
