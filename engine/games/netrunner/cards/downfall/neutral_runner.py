"""Downfall: the neutral Runner cards."""

from engine.games.netrunner.vocabulary import (
    ACCESS,
    AGENDA,
    FROM_GRIP,
    HARDWARE,
    PLAY,
    PROGRAM,
    RIG,
    STEAL,
    STOPPED,
    SUCCESSFUL_RUN,
    THIS_RUN,
    Card,
    Cost,
    Effect,
    Event,
    Game,
    Happening,
    Play,
    Resource,
    payment,
    when,
)


class DirectAccess(Event):
    """Neither identity has any abilities while it resolves. A run on any server, at the end of which the Runner may
    shuffle this card into the stack.
    """

    name = "Direct Access"

    class Blackout(Effect):
        def blanks(self, game: Game, card: Card) -> bool:
            return card is card.controller.identity

    def resolve(self, game: Game) -> Play[None]:
        blackout = self.Blackout(self)
        game.start(blackout, until=STOPPED)
        yield from game.run_on(self, when_ends=lambda run: self.come_back(game))
        game.stop(blackout)

    def come_back(self, game: Game) -> Play[None]:
        if self.here and (yield from game.may(self, "shuffle it into the stack")):
            yield from game.shuffle_in(game.runner, [self])


_GEAR = RIG.of_any(PROGRAM, HARDWARE)


def _take_back(rejig: Card, game: Game) -> Play[None]:
    if card := (yield from game.choose(game.runner, "take", _GEAR, "Return a program or hardware to the grip")):
        rejig.x = card.cost
        game.add_to_hand(card)


class Rejig(Event):
    """Playing it also costs returning 1 installed program or hardware to the grip. The Runner then installs 1 program
    or hardware from the grip, cheaper by the returned card's printed cost.
    """

    name = "Rejig"
    extra_costs = {PLAY: Cost(also=payment(_take_back, _GEAR.exist, "a program or hardware back to the grip"))}

    def resolve(self, game: Game) -> Play[object]:
        return game.runner_installs(FROM_GRIP.of_any(PROGRAM, HARDWARE), discount=self.x)


class Whistleblower(Resource):
    """On any successful run, the Runner may trash it and name a card. The next agenda of that name that they access in
    the run is stolen at once, at no cost.
    """

    name = "Whistleblower"

    @when(SUCCESSFUL_RUN)
    def leak(self, game: Game, happening: Happening) -> Play[None]:
        if not (yield from game.may(self, "name an agenda", Cost(trash=True))):
            return
        run, named = happening.its_run, (yield from game.choose_card_name(game.runner, "Name an agenda", AGENDA))
        game.say(game.runner, "names {}", named)

        def is_named(access: Happening) -> bool:
            card = access.subject
            return card.name == named and card.type == AGENDA and run.may_steal and not game.forbidden(STEAL, card)

        game.later(self, ACCESS, lambda access: game.steal(access.subject), is_named, until=THIS_RUN)
