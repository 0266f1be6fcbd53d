"""What an option would cost just now, for its button."""

from collections.abc import Iterator
from dataclasses import replace

from engine.core.play.questions import Decision, Option
from engine.games.netrunner.rules.model.events import BASIC_TRASH, REZ, RUN_BEGINS
from engine.games.netrunner.rules.model.objects import Card, Server
from engine.games.netrunner.rules.model.state import State, counted
from engine.games.netrunner.rules.model.text import FREE, Ability, Cost
from engine.games.netrunner.rules.printed import ICE
from engine.games.netrunner.rules.timing.actions import FURTHER_ACTION, PURGE_CLICKS, TAG_COST, Actions, corp_ways
from engine.games.netrunner.rules.timing.breach import trash_cost
from engine.games.netrunner.rules.timing.playing import additional_costs, play_cost
from engine.games.netrunner.rules.verbs.costs import ExtraCosts, extra_costs
from engine.games.netrunner.rules.verbs.rig import install_cost
from engine.games.netrunner.rules.verbs.servers import rez_cost

_FREE = "free"


def price_of(game: State, question: Decision, option: Option) -> str:
    if game.quote:
        return _in_all(quoted) if (quoted := game.quote(option)) else ""
    actions = question.options
    if isinstance(actions, Actions) and option not in actions.abilities:
        return _action_price(game, option, actions.ways(option[0])[option])
    spared = int(question.prompt == FURTHER_ACTION)
    if spared and option[0] != "use":
        return _action_price(game, option, corp_ways(game, option[0])[option], spared)
    match option:
        # A card that has the Corp choose something to rez sets its own price. One that forces the choice does not.
        case ("rez", ref, *_) if not question.prompt.startswith("Rez") or ("trash", ref) in actions:
            card = next((card for card in game.corp.installed() if card.ref == ref), None)
            return _in_all([(card, Cost(credits=rez_cost(game, card))), *extra_costs(game, REZ, card)]) if card else ""
        case ("trash", ref) if game.accessed and game.accessed.ref == ref and question.seat == game.runner.seat:
            cost = trash_cost(game, game.accessed)
            return "" if cost is None else counted(cost, "credit")
        case ("boost", ref, int(times), *_):
            for source in game.listeners["boosting"]:
                if source.card.ref == ref and (boost := source.boosting(game)):
                    return f"{_ability_price(boost.cost, times)} for +{boost.strength * times} strength"
        case ("use", ref, words, *_):
            cards = (card for card in _usable(game, question.seat) if ref in (card.ref, card.name))
            for text in (text for card in cards for texts in card.texts.values() for text in texts):
                if isinstance(text, Ability) and text.words == words:
                    return _ability_price(replace(text.cost, clicks=max(0, text.cost.clicks - spared)))
        case ("break", ref, *rest):
            return _break_price(game, str(ref), rest)
    return ""


def _action_price(game: State, option: Option, arguments: tuple[object, ...], clicks_spared: int = 0) -> str:
    clicks, credits = 1, 0
    extras: ExtraCosts = []
    match option[0], arguments:
        case "purge", _:
            clicks = PURGE_CLICKS
        case "advance", _:
            credits = 1
        case "remove-tag", _:
            credits = TAG_COST
        case "trash", (card,):
            credits, extras = TAG_COST, extra_costs(game, BASIC_TRASH, card)
        case "run", (server,):
            extras = extra_costs(game, RUN_BEGINS, server)
        case "play", (Card() as card,):
            credits, extras = play_cost(game, card), additional_costs(game, card)
        case "install", (Card() as card, *_) if card.controller is game.runner:
            credits = install_cost(game, card)
        case "install", (Card() as card, Server() as server, *_) if card.type == ICE:
            credits = len(server.ice)
    return _in_all(extras, Cost(clicks=clicks - clicks_spared, credits=credits))


def _break_price(game: State, ref: str, rest: list[str | int]) -> str:
    """`rest` is the numbers of the subroutines, and then the name of the way if the card has several."""
    count = sum(isinstance(word, int) for word in rest)
    named = "".join(word for word in rest if isinstance(word, str))
    for source in game.listeners["breaking"]:
        if source.card.ref == ref and game.encounter and (ways := source.breaking(game, game.encounter.ice)):
            for way in ways if isinstance(ways, list) else [ways]:
                if (way.words or "") == named:
                    return _ability_price(way.cost, more_credits=way.credits_each * count)
    return ""


def _ability_price(cost: Cost, times: int = 1, more_credits: int = 0) -> str:
    credits = cost.credits * times + more_credits
    parts = [
        counted(cost.clicks, "click") if cost.clicks else "",
        counted(credits, "stealth credit" if cost.stealth else "credit") if credits else "",
        counted(cost.counters * times, f"{cost.counter} counter") if cost.counter else "",
        "trash it" if cost.trash else "",
        cost.also.words or "what the card asks" if cost.also else "",
    ]
    return ", ".join(filter(None, parts)) or _FREE


def _in_all(costs: ExtraCosts, basic: Cost = FREE) -> str:
    """Clicks and credits added up, and then whatever else each card asks for."""
    every = [basic, *(cost for _, cost in costs)]
    stealth = any(cost.stealth for cost in every)
    clicks, credits = max(0, sum(cost.clicks for cost in every)), sum(cost.credits for cost in every)
    rest = [replace(cost, clicks=0, credits=0) for cost in every]
    parts = map(_ability_price, [Cost(clicks=clicks, credits=credits, stealth=stealth), *rest])
    return ", ".join(part for part in parts if part != _FREE) or _FREE


def _usable(game: State, seat: int) -> Iterator[Card]:
    """Some abilities work from a score area, from the hand or from the discard pile."""
    for player in game.players:
        yield from player.active_cards
        yield from (piece.card for piece in player.score_area)
    yield from game.players[seat].hand
    yield from (piece.card for piece in game.players[seat].discard_pile)
