"""Breaking subroutines and boosting icebreakers, as offers in a paid ability window."""

from functools import partial
from itertools import combinations

from engine.core.play.questions import Play
from engine.games.netrunner.rules.model.objects import Card
from engine.games.netrunner.rules.model.run import Encounter
from engine.games.netrunner.rules.model.state import State
from engine.games.netrunner.rules.model.text import THIS_ENCOUNTER, Boosting, Breaking
from engine.games.netrunner.rules.verbs.abilities import pay_cost, payable
from engine.games.netrunner.rules.verbs.choices import Offers
from engine.games.netrunner.rules.verbs.credits import USING, can_pay, funds, pay
from engine.games.netrunner.rules.verbs.effects import change_strength, strength
from engine.games.netrunner.rules.verbs.reactions import checkpoint

EARLY = "before the encounter"


def offer_breaks(game: State, met: Encounter, offers: Offers) -> None:
    for source in game.listeners["breaking"]:
        card = source.card
        if (way := source.breaking(game, met.ice)) and payable(game, game.runner, card, way.cost):
            most = min(way.up_to, len(met.unbroken))
            # "Up to 2" allows none, and so does having nothing to break (CR 1.15.3).
            for size in range(0 if way.up_to > 1 else most, most + 1):
                for numbers in combinations(met.unbroken, size):
                    offers.add(("break", card.ref, *numbers), partial(_break, game, met, card, way, numbers), numbers)


def offer_boosts(game: State, offers: Offers) -> None:
    met, run = game.encounter, game.run
    for source in game.listeners["boosting"]:
        card, boost = source.card, source.boosting(game)
        if boost is None or not can_pay(game, game.runner, boost.credits, USING, card):
            continue
        if met or (run and boost.until != THIS_ENCOUNTER):
            # One use is worth a thought, and so are as many as it takes to match the ice.
            shortfall = strength(game, met.ice) - strength(game, card) if met else 0
            useful = (1, -(-shortfall // boost.strength)) if met else ()
            ref, most = card.ref, funds(game, game.runner, USING, card) // boost.credits
            for times in range(1, most + 1):
                offers.add(("boost", ref, times), partial(_boost, game, card, boost, times), times in useful)
        else:
            # It ends at once (CR 3.9.5d). A log may leave out the windows before rezzed ice, so there the bare words
            # are kept for the encounter.
            early = (EARLY,) if run and run.faces_rezzed_ice else ()
            offers.add(("boost", card.ref, 1, *early), partial(_boost_in_vain, game, card, boost), useful=False)


def _break(game: State, met: Encounter, card: Card, way: Breaking, numbers: tuple[int, ...]) -> Play[None]:
    yield from pay_cost(game, game.runner, card, way.cost)
    for number in numbers:
        met.unbroken.remove(number)
        means = "a click" if card is met.ice else card
        game.say(game.runner, "breaks subroutine {} of {} with {}", number, met.ice, means)
    if numbers:
        met.breakers.append(card)
    else:
        game.say(game.runner, "uses {} and breaks nothing", card)
    card.after_breaking(game)
    yield from checkpoint(game)


def _boost(game: State, card: Card, boost: Boosting, times: int) -> Play[None]:
    yield from pay(game, game.runner, boost.credits * times, USING, card)
    change_strength(game, card, card, boost.strength * times, until=boost.until)


def _boost_in_vain(game: State, card: Card, boost: Boosting) -> Play[None]:
    yield from pay(game, game.runner, boost.credits, USING, card)
    game.say(game.runner, "boosts {}, which does not last", card)
