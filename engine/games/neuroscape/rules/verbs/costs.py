"""Additional costs. What was paid is left in the action's `x` and `subjects`."""

from engine.core.play.questions import Play
from engine.games.neuroscape.rules.model.abilities import Cost
from engine.games.neuroscape.rules.model.state import Card
from engine.games.neuroscape.rules.model.traits import CHANNELS, CHARACTER, INDESTRUCTIBLE
from engine.games.neuroscape.rules.verbs.act import Act


def _free(act: Act) -> bool:
    return True


def _refreshed(act: Act, faction: str) -> list[Card]:
    return [card for card in act.you.crew(faction) if not card.running]


def health(amount: int) -> Cost:
    """From both totals."""
    return Cost(lambda act: min(act.you.health.values()) >= amount, lambda act: act.you.lose(amount, *CHANNELS))


def any_health() -> Cost:
    def pay(act: Act) -> Play[None]:
        amounts = range(max(min(act.you.health.values()), 0) + 1)
        act.x = yield from act.you.choose_word("choose", amounts, f"{act.title}: pay how much from both health totals?")
        act.you.lose(act.x, *CHANNELS)

    return Cost(_free, pay)


def any_banked_ram() -> Cost:
    def pay(act: Act) -> Play[None]:
        prompt, bank = f"{act.title}: destroy a RAM from your bank?", act.you.bank.cards
        while piece := (yield from act.you.choose("destroy", bank, prompt, optional=True)):
            act.destroy_ram(piece)
            act.x += 1

    return Cost(_free, pay)


def sacrifice(kind: str = CHARACTER) -> Cost:
    """Destroy another character of yours."""

    def victims(act: Act) -> list[Card]:
        fitting = [card for card in act.you.characters if kind in card.kinds and card is not act.source]
        return [card for card in fitting if not card.traits & INDESTRUCTIBLE]

    def pay(act: Act) -> Play[None]:
        if victim := (yield from act.you.choose("destroy", victims(act), f"{act.title}: destroy a character of yours")):
            yield from act.destroy(victim)

    return Cost(victims, pay)


def running(count: int, faction: str) -> Cost:
    def pay(act: Act) -> Play[None]:
        for _ in range(count):
            if card := (yield from act.you.choose("run", _refreshed(act, faction), f"{act.title}: run a character")):
                yield from act.run(card)

    return Cost(lambda act: len(_refreshed(act, faction)) >= count, pay)


def running_any(faction: str, *, and_destroying: bool = False) -> Cost:
    def pay(act: Act) -> Play[None]:
        prompt = f"{act.title}: run {'and destroy ' * and_destroying}a character of yours?"
        act.subjects = yield from act.you.choose_several("run", _refreshed(act, faction), prompt, optional=True)
        yield from act.run(*act.subjects)
        if and_destroying:
            act.subjects = yield from act.destroy(*act.subjects)
        act.x = len(act.subjects)

    return Cost(_free, pay)
