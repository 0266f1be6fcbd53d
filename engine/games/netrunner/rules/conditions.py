"""Conditions that several cards share, for `if_` and `useful_if`."""

from collections.abc import Callable

from engine.games.netrunner.rules.model.events import MARK, Happening
from engine.games.netrunner.rules.model.objects import Card, Source
from engine.games.netrunner.rules.model.state import State
from engine.games.netrunner.rules.model.text import ADVANCEMENT, POWER, TriggerCondition
from engine.games.netrunner.rules.timing.breach import can_trash_accessed
from engine.games.netrunner.rules.zones import CENTRALS, DISCARD


def first_each_turn(condition: TriggerCondition | None = None, *, of_kinds: tuple[str, ...] = ()) -> TriggerCondition:
    """Earlier happenings are put to the condition too. For "scored or stolen", name both in `of_kinds`."""

    def is_first(source: Source, game: State, happening: Happening) -> bool:
        alike = (
            past
            for past in game.happened(*of_kinds or (happening.kind,))
            if not condition or condition(source, game, past)
        )
        return next(alike, None) is happening

    return is_first


def on(*servers: str) -> TriggerCondition:
    return lambda source, game, happening: happening.at(*servers)


def on_this_server(card: Card, game: State, happening: Happening) -> bool:
    return happening.server is game.server_of(card)


def of(*kinds: str) -> TriggerCondition:
    """It happened to a card that has all of these as its type or subtypes."""
    return lambda source, game, happening: happening.subject.is_a(*kinds)


def advanced(card: Card, game: State, happening: Happening) -> bool:
    return card.count(ADVANCEMENT) > 0


def powered(card: Card, game: State, happening: Happening) -> bool:
    return card.count(POWER) > 0


def during_encounter(card: Card, game: State) -> bool:
    """An ability that refers to the ice being encountered needs an encounter (CR 9.5.6c)."""
    return game.encounter is not None


def may_trash_accessed(card: Card, game: State) -> bool:
    """Nothing is trashed from Archives (CR 7.1.5b), nor while a card says that it cannot be (CR 1.2.2)."""
    return can_trash_accessed(game)


def both(one: TriggerCondition, other: TriggerCondition) -> TriggerCondition:
    return lambda source, game, happening: one(source, game, happening) and other(source, game, happening)


def by_you(source: Source, game: State, happening: Happening) -> bool:
    """The card's controller did it. For the end of a turn or a phase, it is theirs."""
    return happening.by is source.controller


def by_rival(source: Source, game: State, happening: Happening) -> bool:
    return happening.by is source.controller.rival


def threat(level: int) -> Callable[..., bool]:
    return lambda source, game, happening=None: game.threat_level >= level


def during_run(source: Source, game: State, happening: Happening | None = None) -> bool:
    return game.run is not None


def during_run_here(card: Card, game: State, happening: Happening | None = None) -> bool:
    return game.run is not None and game.run.server is game.server_of(card)


def runner_is_tagged(source: Source, game: State, happening: Happening | None = None) -> bool:
    return game.runner.tags > 0


def while_installed(card: Card, game: State, happening: Happening) -> bool:
    return card.installed


def outside_archives(card: Card, game: State, happening: Happening) -> bool:
    return card.zone is not DISCARD


def runner_takes_corp_card(source: Source, game: State, happening: Happening) -> bool:
    """For STEAL and TRASH: "steals or trashes a Corp card"."""
    return happening.by is game.runner and happening.subject.controller is game.corp


def runner_trashes_it(card: Card, game: State, trashing: Happening) -> bool:
    """For a rezzed card's own TRASH."""
    return trashing.by is game.runner and trashing.former.was_active


def on_mark(source: Source, game: State, happening: Happening) -> bool:
    """Only what has happened since the mark was identified counts (CR 10.11.5)."""
    marked = game.happened(MARK)
    return (
        bool(marked) and happening.server is game.mark and game.history.index(happening) > game.history.index(marked[0])
    )


def it_fully_breaks(card: Card, game: State, happening: Happening) -> bool:
    return list(happening.cards) == [card]


def unprotected(card: Card, game: State, happening: Happening | None = None) -> bool:
    """Its server has no ice."""
    return card.server is not None and not card.server.ice_pile.cards


def to_its_host(card: Card, game: State, happening: Happening) -> bool:
    return happening.card is card.host


def meets(*subtypes: str) -> TriggerCondition:
    """The ice has one of these subtypes, printed or gained."""
    return lambda source, game, happening: not game.subtypes(happening.subject).isdisjoint(subtypes)


def encounter_of_its_run(number: int) -> TriggerCondition:
    """It is the first, or the second, of a run that the card made."""
    return lambda card, game, met: met.its_run.source is card and len(met.its_run.encounters) == number


def ran_every_central(source: Source, game: State, happening: Happening | None = None) -> bool:
    """Successfully, in this turn."""
    return all(game.made_successful_run(name) for name in CENTRALS)
