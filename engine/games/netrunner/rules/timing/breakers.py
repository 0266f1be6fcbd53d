"""Breaking subroutines and boosting icebreakers, as offers in a paid ability window."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, combinations, product

from engine.core.play.questions import Option, Play
from engine.games.netrunner.rules.model.events import BREAK, FULLY_BREAK, USE, Happening
from engine.games.netrunner.rules.model.objects import Card
from engine.games.netrunner.rules.model.run import Encounter
from engine.games.netrunner.rules.model.state import State
from engine.games.netrunner.rules.model.text import PAID, THIS_ENCOUNTER, Boosting, Breaking, Cost
from engine.games.netrunner.rules.verbs.choices import Act, Offers
from engine.games.netrunner.rules.verbs.costs import pay_cost, payable
from engine.games.netrunner.rules.verbs.credits import USING, funds
from engine.games.netrunner.rules.verbs.effects import boosts_last, change_strength, strength
from engine.games.netrunner.rules.verbs.reactions import catch_up, checkpoint
from engine.games.netrunner.rules.verbs.triggers import note

EARLY = "before the encounter"


MOST_TOLD_APART = 6
"""With more unbroken subroutines than this, only the groups that take identical ones from the first on are listed."""


def offer_breaks(game: State, met: Encounter, offers: Offers) -> None:
    for source in game.listeners["breaking"]:
        card, ways = source.card, source.breaking(game, met.ice)
        if not ways or game.forbidden(USE, card):
            continue
        for way in ways if isinstance(ways, list) else (ways,):
            if payable(game, game.runner, card, way.cost):
                last = (way.words,) if way.words else ()
                for numbers in _breakable(game, met, card, way):
                    offers.add(
                        ("break", card.ref, *numbers, *last), partial(_break, game, met, card, way, numbers), numbers
                    )
                if len(met.unbroken) > MOST_TOLD_APART:
                    offers.unlisted += (partial(_any_group, game, met, card, way),)


def _any_group(game: State, met: Encounter, card: Card, way: Breaking, option: Option) -> Act | None:
    numbers = tuple(number for number in met.unbroken if number in option[2:])
    if (
        option == ("break", card.ref, *numbers, *[way.words] * bool(way.words))
        and 0 < len(numbers) <= way.up_to
        and payable(game, game.runner, card, _price(way, len(numbers)))
        and not any(limit.forbids_breaking(game, card, numbers) for limit in game.listeners["forbids_breaking"])
    ):
        return partial(_break, game, met, card, way, numbers)
    return None


def _breakable(game: State, met: Encounter, card: Card, way: Breaking) -> Iterator[tuple[int, ...]]:
    most, limits = min(way.up_to, len(met.unbroken)), game.listeners["forbids_breaking"]
    # "Up to 2" allows none, and so does having nothing to break (CR 1.15.3).
    for size in range(0 if way.up_to > 1 else most, most + 1):
        if way.credits_each and not payable(game, game.runner, card, _price(way, size)):
            return
        for numbers in _groups(met, size):
            if not numbers or not any(limit.forbids_breaking(game, card, numbers) for limit in limits):
                yield numbers


def _groups(met: Encounter, size: int) -> Iterable[tuple[int, ...]]:
    if size < 3 or len(met.unbroken) <= MOST_TOLD_APART:
        return combinations(met.unbroken, size)
    alike: dict[object, list[int]] = {}
    for number in met.unbroken:
        alike.setdefault((met.subroutines[number - 1], number in met.printed), []).append(number)
    shares = product(*([numbers[:count] for count in range(len(numbers) + 1)] for numbers in alike.values()))
    return [tuple(sorted(chain(*share))) for share in shares if sum(map(len, share)) == size]


def _price(way: Breaking, count: int) -> Cost:
    return replace(way.cost, credits=way.cost.credits + way.credits_each * count) if way.credits_each else way.cost


def offer_boosts(game: State, offers: Offers) -> None:
    met, run = game.encounter, game.run
    for source in game.listeners["boosting"]:
        card, boost = source.card, source.boosting(game)
        if boost is None or not (most := _most_uses(game, card, boost)):
            continue
        if met or (run and (boost.until != THIS_ENCOUNTER or boosts_last(game, card))):
            # One use is worth a thought, and so are as many as it takes to match the ice.
            shortfall = strength(game, met.ice) - strength(game, card) if met else 0
            useful = (1, -(-shortfall // boost.strength)) if met else ()
            ref = card.ref
            for times in range(1, most + 1):
                offers.add(("boost", ref, times), partial(_boost, game, card, boost, times), times in useful)
        else:
            # It ends at once (CR 3.9.5d). A log may leave out the windows before rezzed ice, so there the bare words
            # are kept for the encounter.
            early = (EARLY,) if run and run.faces_rezzed_ice else ()
            offers.add(("boost", card.ref, 1, *early), partial(_boost, game, card, boost, 1), useful=False)


def _most_uses(game: State, card: Card, boost: Boosting) -> int:
    if game.forbidden(USE, card):
        return 0
    if boost.also or not (boost.credits or boost.counter):
        return int(payable(game, game.runner, card, boost.cost))
    if boost.counter:
        return card.count(boost.counter)
    return funds(game, game.runner, USING, card, stealth=boost.stealth) // boost.credits


def _break(game: State, met: Encounter, card: Card, way: Breaking, numbers: tuple[int, ...]) -> Play[None]:
    outer, game.resolving = game.resolving, card
    yield from pay_cost(game, game.runner, card, _price(way, len(numbers)))
    note(game, Happening(USE, card, None, game.run, game.runner, detail=PAID))
    for number in numbers:
        met.unbroken.remove(number)
        met.broken_by[number] = card
        means = "its own ability" if card is met.ice else card
        game.say(game.runner, "breaks subroutine {} of {} with {}", number, met.ice, means)
    met.just_broken = numbers
    if numbers:
        note(
            game, Happening(BREAK, met.ice, None, game.run, game.runner, amount=strength(game, met.ice), encounter=met)
        )
        if not met.unbroken:
            fully_break(game, met)
    else:
        game.say(game.runner, "uses {} and breaks nothing", card)
    card.after_breaking(game)
    if way.then:
        yield from way.then(card, game) or ()
    game.resolving = outer
    yield from checkpoint(game)


def fully_break(game: State, met: Encounter) -> None:
    met.fully_broken = True
    note(game, Happening(FULLY_BREAK, met.ice, None, game.run, game.runner, cards=met.breakers, encounter=met))


def _boost(game: State, card: Card, boost: Boosting, times: int) -> Play[None]:
    cost = Cost(0, boost.credits * times, boost.counter, False, boost.also, times, boost.stealth)
    yield from pay_cost(game, game.runner, card, cost)
    change_strength(game, card, card, boost.strength * times, until=boost.until)
    yield from catch_up(game)
