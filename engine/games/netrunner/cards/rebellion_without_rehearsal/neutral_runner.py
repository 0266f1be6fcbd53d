"""Neutral Runner cards of Rebellion Without Rehearsal."""

from engine.games.netrunner.vocabulary import (
    INSTALL,
    UNTAGGED,
    Event,
    Game,
    Happening,
    Play,
    Resource,
    both,
    by_you,
    threat,
    when,
    when_this,
)


class AshenEpilogue(Event):
    """The grip and the heap are shuffled into the stack. Its top 5 cards leave the game, the Runner draws 5, and this
    leaves the game too.
    """

    name = "Ashen Epilogue"

    def resolve(self, game: Game) -> Play[None]:
        runner = game.runner
        yield from game.shuffle_in(runner, runner.hand + runner.discards)
        for card in (yield from game.top_cards(runner, 5)):
            game.remove_from_game(card)
        yield from game.draw(runner, 5)
        game.remove_from_game(self)


class ValentinaFerreiraCarvalho(Resource):
    """The Runner gains 1 credit each time that they remove tags. At threat 3, installing her in their own turn lets
    them either gain 2 credits or remove a tag.
    """

    name = "Valentina Ferreira Carvalho"

    @when(UNTAGGED, if_=by_you, any_order=True)
    def bill(self, game: Game, happening: Happening) -> None:
        game.gain(game.runner, 1)

    @when_this(INSTALL, if_=both(threat(3), lambda self, game, _: game.active is game.runner))
    def advise(self, game: Game, happening: Happening) -> Play[None]:
        modes = {"remove 1 tag": lambda: game.remove_tags(1), "gain 2 credits": lambda: game.gain(game.runner, 2)}
        return game.resolve_modes(self, modes, optional=True)
