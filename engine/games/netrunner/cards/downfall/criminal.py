"""Downfall: the Criminal cards."""

from functools import partial

from engine.games.netrunner.vocabulary import (
    DRAW,
    ENCOUNTER,
    FROM_GRIP,
    FULLY_BREAK,
    HARDWARE,
    HQ,
    IMMINENT,
    INSTALL,
    LEAVING_THE_GAME,
    PAID,
    POWER,
    RESOURCE,
    RUN_BEGINS,
    TURN_ENDS,
    WOULD_DRAW,
    WOULD_END_RUN,
    WOULD_TRACE,
    Boosting,
    Card,
    Effect,
    Event,
    Game,
    Happening,
    Hardware,
    Icebreaker,
    Play,
    Resource,
    Run,
    RunnerIdentity,
    ability,
    among,
    during_encounter,
    during_run,
    first_each_turn,
    it_fully_breaks,
    of,
    payment,
    runner_is_tagged,
    when,
)


def _is_az_gear(card: Card) -> bool:
    return card.type == HARDWARE or (card.type == RESOURCE and card.is_any("job", "connection"))


class AzMcCaffrey(RunnerIdentity):
    """Each turn, the first install that is hardware, a job resource or a connection resource is 1 credit cheaper."""

    name = "Az McCaffrey: Mechanical Prodigy"

    def install_cost_change(self, game: Game, card: Card) -> int:
        return -(_is_az_gear(card) and not any(_is_az_gear(past.subject) for past in game.happened(INSTALL)))


class AlwaysHaveABackupPlan(Event):
    """A run on any server. If it ends unsuccessful, the Runner may run that server once more, free of additional costs,
    and then bypasses the ice that they last encountered in the first run each time that they encounter it.
    """

    name = "Always Have a Backup Plan"

    class Shortcut(Effect):
        def __init__(self, card: Card, ice: Card) -> None:
            super().__init__(card)
            self.ice = ice

        @when(ENCOUNTER, if_=lambda self, game, met: met.card is self.ice)
        def slip_by(self, game: Game, happening: Happening) -> None:
            game.bypass()

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, when_ends=partial(self.try_again, game))

    def try_again(self, game: Game, run: Run) -> Play[None]:
        if run.unsuccessful:
            shortcuts = [self.Shortcut(self, met.ice) for met in run.encounters[-1:]]
            yield from game.run_on(self, [run.server], optional=True, effects=shortcuts, free=True)


class BlueberryDiesel(Event):
    """The Runner sees the stack's top 2 cards, may send 1 of them to the bottom, and then draws 2."""

    name = "Blueberry!™ Diesel"

    def resolve(self, game: Game) -> Play[None]:
        top = yield from game.look_at_top(game.runner, 2)
        prompt = "Put one on the bottom of the stack?"
        if card := (yield from game.choose(game.runner, "bury", among("a card", top), prompt, optional=True)):
            game.add_to_deck(card, bottom=True)
        yield from game.draw(game.runner, 2)


def _on_runners_turn(card: Card, game: Game) -> bool:
    return game.active is game.runner


class FlipSwitch(Hardware):
    """Only in the Runner's turn, trashing it does 1 of these: jacks out, removes 1 tag, or, as an interrupt, makes a
    trace's base strength 0.
    """

    name = "Flip Switch"

    @ability(PAID, "jack out", trash=True, if_=_on_runners_turn, useful_if=during_run)
    def bail(self, game: Game) -> None:
        game.jack_out()

    @ability(PAID, "remove a tag", trash=True, if_=_on_runners_turn, useful_if=runner_is_tagged)
    def vanish(self, game: Game) -> None:
        game.remove_tags(1)

    @ability(WOULD_TRACE, "make the base strength 0", trash=True, if_=_on_runners_turn)
    def scramble(self, game: Game) -> None:
        game.prevent(self, game.imminent.amount)


class LuckyCharm(Hardware):
    """In a turn with a successful run on HQ, the Runner may remove it from the game, as an interrupt, to stop a Corp
    card's ability from ending the run.
    """

    name = "Lucky Charm"

    @ability(
        WOULD_END_RUN, "keep the run going", also=LEAVING_THE_GAME, if_=lambda self, game: game.made_successful_run(HQ)
    )
    def ward(self, game: Game) -> None:
        game.prevent(self)


class Masterwork(Hardware):
    """Adds 1 memory. The turn's first hardware install draws a card. As any run begins, the Runner may install hardware
    from the grip for 1 credit extra. A player can have only one console.
    """

    name = "Masterwork (v37)"
    extra_memory = 1

    @when(INSTALL, if_=first_each_turn(of(HARDWARE)))
    def inspire(self, game: Game, happening: Happening) -> Play[None]:
        return game.draw(game.runner)

    @when(RUN_BEGINS)
    def tinker(self, game: Game, happening: Happening) -> Play[object]:
        return game.runner_installs(FROM_GRIP.of(HARDWARE), optional=True, discount=-1)


class Bukhgalter(Icebreaker):
    """1 credit breaks a sentry subroutine, and 1 credit adds 1 strength. The first time in a turn that it breaks all of
    a piece of ice's subroutines by itself, the Runner gets 2 credits.
    """

    name = "Bukhgalter"
    breaks, boost = "sentry", Boosting(1, 1)

    @when(FULLY_BREAK, if_=first_each_turn(it_fully_breaks), any_order=True)
    def refund(self, game: Game, happening: Happening) -> None:
        game.gain(game.runner, 2)


def _spend_x_power(card: Card, game: Game) -> Play[None]:
    card.x = yield from game.choose_number(game.runner, "x", "Spend how many power counters?", card.count(POWER))
    game.remove_counters(card, POWER, card.x)


class BaklanBochkin(Resource):
    """Each run's first encounter puts 1 power counter here. In an encounter, the Runner may trash it and spend X of its
    counters: the ice is derezzed if its strength is at most X, and either way the Runner takes 1 tag.
    """

    name = "“Baklan” Bochkin"

    @when(ENCOUNTER, if_=lambda self, game, met: game.run and len(game.run.encounters) == 1, any_order=True)
    def study(self, game: Game, happening: Happening) -> None:
        game.place(self, POWER)

    @ability(
        PAID, "derez the ice", trash=True, also=payment(_spend_x_power, words="X power counters"), if_=during_encounter
    )
    def smash(self, game: Game) -> Play[None]:
        if game.strength(ice := game.current_encounter.ice) <= self.x:
            game.derez(ice)
        return game.give_tags()


def _would_be_first_draw(card: Card, game: Game, imminent: Happening) -> bool:
    mine = imminent.detail == WOULD_DRAW and imminent.by is game.runner
    return mine and not any(past.by is game.runner for past in game.happened(DRAW))


class TheClassAct(Resource):
    """The Runner draws 4 as the discard phase ends in the turn of its install. Just before the Runner's first draw of
    each turn, they see 1 card more than they would draw, and send 1 of those to the bottom of the stack.
    """

    name = "The Class Act"

    @when(TURN_ENDS, if_=lambda self, game, ending: self.installed_on_turn == game.turn)
    def arrive(self, game: Game, happening: Happening) -> Play[None]:
        return game.draw(game.runner, 4)

    @when(IMMINENT, if_=_would_be_first_draw)
    def sift(self, game: Game, happening: Happening) -> Play[None]:
        top = yield from game.look_at_top(game.runner, game.imminent.amount + 1)
        if card := (yield from game.choose_from_top(game.runner, "bury", top, "Put one on the bottom of the stack")):
            game.add_to_deck(card, bottom=True)
