"""Uprising: the neutral Runner cards."""

from engine.games.netrunner.vocabulary import (
    DECK,
    HAND,
    IN_HEAP,
    LEAVING_THE_GAME,
    PAID,
    RUNNER_TURN_BEGINS,
    SUCCESSFUL_RUN,
    TRASH,
    Card,
    Game,
    Happening,
    Hardware,
    Loaded,
    Play,
    Resource,
    ability,
    among,
    first_each_turn,
    when,
)


def _from_grip_or_stack(card: Card, game: Game, trashing: Happening) -> bool:
    return trashing.subject.controller is game.runner and trashing.origin in (HAND, DECK)


class BufferDrive(Hardware):
    """The first time in a turn that cards are trashed from the grip or the stack, the Runner may put 1 of them on the
    bottom of the stack. Removing it from the game puts any card of the heap on top of the stack.
    """

    name = "Buffer Drive"

    @when(TRASH, if_=first_each_turn(_from_grip_or_stack))
    def buffer(self, game: Game, happening: Happening) -> Play[None]:
        lost = among("a trashed card for the bottom of the stack", happening.cards)
        if card := (yield from game.choose(game.runner, "choose", lost, optional=True)):
            game.add_to_deck(card, bottom=True)

    @ability(PAID, "put a card on top of the stack", also=LEAVING_THE_GAME, useful_if=IN_HEAP.exist)
    def flush(self, game: Game) -> Play[None]:
        if card := (yield from game.choose(game.runner, "choose", IN_HEAP)):
            game.add_to_deck(card)


class DailyCasts(Loaded, Resource):
    """It comes with 8 credits, pays out 2 as each Runner turn begins, and is trashed when they are gone."""

    name = "Daily Casts"
    load = 8

    @when(RUNNER_TURN_BEGINS, any_order=True)
    def drip(self, game: Game, happening: Happening) -> Play[None]:
        return game.take_credits(self, 2)


class DreamNet(Resource):
    """Each turn's first successful run draws a card. It pays 1 credit too, if the Runner's identity is digital or their
    link is at least 2.
    """

    name = "DreamNet"

    @when(SUCCESSFUL_RUN, if_=first_each_turn())
    def dream(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.draw(game.runner)
        if "digital" in game.subtypes(game.runner.identity) or game.runner.link() >= 2:
            game.gain(game.runner, 1)
