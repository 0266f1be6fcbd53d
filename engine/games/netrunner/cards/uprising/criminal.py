"""Uprising: the Criminal cards."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    ENCOUNTER,
    EVENT,
    FULLY_BREAK,
    HARDWARE,
    HQ,
    IN_HEAP,
    INSTALL,
    INSTALLED_ICE,
    LEAVING_THE_GAME,
    OPT_IN,
    PAID,
    PLAY,
    POWER,
    PROGRAM,
    RD,
    RUN_BEGINS,
    RUN_ENDS,
    SPEND_ELSEWHERE,
    SUCCESSFUL_RUN,
    THIS_RUN,
    USE,
    Boosting,
    Breaking,
    Card,
    Cost,
    Event,
    Game,
    Happening,
    Hardware,
    Icebreaker,
    Loaded,
    Play,
    Resource,
    ability,
    among,
    first_each_turn,
    it_fully_breaks,
    meets,
    of,
    on,
    when,
    when_this,
)


class Bravado(Event):
    """A run on a server that has ice. However it ends, it pays 6 credits, and 1 more per piece of ice passed."""

    name = "Bravado"

    def resolve(self, game: Game) -> Play[None]:
        iced = [server for server in game.corp.servers if server.ice]
        return game.run_on(self, iced, when_ends=lambda run: game.gain(game.runner, 6 + len(set(run.passed))))


class Boomerang(Hardware):
    """On install the Runner picks 1 installed piece of ice. In an encounter with that ice, trashing this breaks up to 2
    subroutines. If that run ends successful, they may shuffle a Boomerang from the heap into the stack.
    """

    name = "Boomerang"
    trashed_to_use = True
    target: Card | None = None

    @when_this(INSTALL)
    def aim(self, game: Game, happening: Happening) -> Play[None]:
        self.target = yield from game.choose(game.runner, "choose", INSTALLED_ICE)
        if self.target:
            game.say(game.runner, "chooses {}", self.target)

    def marks(self, game: Game) -> list[str]:
        return [f"Chosen: {self.target.ref}"] if self.target and self.target.here else []

    def breaking(self, game: Game, ice: Card) -> Breaking | None:
        return Breaking(Cost(trash=True), 2) if ice is self.target else None

    def after_breaking(self, game: Game) -> None:
        game.later(
            self, RUN_ENDS, lambda _: self.come_back(game), lambda ending: ending.its_run.successful, until=THIS_RUN
        )

    def come_back(self, game: Game) -> Play[None]:
        copies = IN_HEAP.where(lambda game, card: card.name == self.name, "a Boomerang into the stack")
        if copy := (yield from game.choose(game.runner, "shuffle", copies, optional=True)):
            yield from game.shuffle_in(game.runner, [copy])


class MuSafecracker(Hardware):
    """On a successful run, the Runner may pay to access 1 more card in its breach: 1 credit for HQ, or 2 for R&D. Only
    credits on stealth cards can pay.
    """

    name = "Mu Safecracker"

    @when(SUCCESSFUL_RUN, if_=on(HQ, RD))
    def crack(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "access 1 more card", Cost(credits=1 if happening.at(HQ) else 2, stealth=True))):
            game.access_more(1, happening.server)


class PrognosticQLoop(Hardware):
    """As a turn's first run begins, the Runner may see the stack's top 2 cards. Once a turn, 1 credit reveals the top
    card, which they may install if it is a program or hardware.
    """

    name = "Prognostic Q-Loop"

    @when(RUN_BEGINS, if_=first_each_turn())
    def foresee(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "look at the top 2 cards")):
            yield from game.look_at_top(game.runner, 2)

    @ability(PAID, "reveal the top card", credits=1, once_per_turn=True)
    def fulfil(self, game: Game) -> Play[None]:
        if gear := [card for card in (yield from game.reveal_top(game.runner)) if card.is_any(PROGRAM, HARDWARE)]:
            yield from game.runner_installs(among("the revealed card", gear), optional=True)


class Swift(Hardware):
    """Adds 1 memory. Playing the turn's first run event gives a click. A player can have only one console."""

    name = "Swift"
    extra_memory = 1

    @when(PLAY, if_=first_each_turn(of(EVENT, "run")), any_order=True)
    def hurry(self, game: Game, happening: Happening) -> None:
        game.gain_clicks(game.runner, 1)


class Afterimage(Icebreaker):
    """Once a turn, as an encounter with a sentry begins, 2 stealth credits bypass it. Against a sentry, any 1 credit
    breaks as many as 2 subroutines. 1 stealth credit adds 2 strength.
    """

    name = "Afterimage"
    breaks, breaks_up_to, boost = "sentry", 2, Boosting(1, 2, stealth=True)

    @when(ENCOUNTER, if_=meets("sentry"), once_per_turn=True)
    def blur(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "bypass the ice", Cost(credits=2, stealth=True))):
            game.bypass()


class Makler(Icebreaker):
    """Against a barrier, it breaks as many as 2 subroutines for 2 credits. 2 credits add 2 strength. The first time in
    a turn that it breaks all of a piece of ice's subroutines by itself, the Runner gets 1 credit.
    """

    name = "Makler"
    breaks, break_cost, breaks_up_to, boost = "barrier", 2, 2, Boosting(2, 2)

    @when(FULLY_BREAK, if_=first_each_turn(it_fully_breaks), any_order=True)
    def refund(self, game: Game, happening: Happening) -> None:
        game.gain(game.runner, 1)


class PenumbralToolkit(Loaded, Resource):
    """It is 2 credits cheaper in a turn with a successful run on HQ. It comes with 4 credits, which pay for anything in
    a run, and is trashed when they are gone.
    """

    name = "Penumbral Toolkit"
    load = 4

    def own_discount(self, game: Game) -> int:
        return 2 * game.made_successful_run(HQ)

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return game.run is not None


def _uses_hardware_in_a_run(back: Card, game: Game, use: Happening) -> bool:
    used = use.cards if use.kind == SPEND_ELSEWHERE else [use.subject]
    return use.run is not None and any(card.type == HARDWARE for card in used)


_USES = (USE, OPT_IN, SPEND_ELSEWHERE)


class TheBack(Resource):
    """It gets 1 power counter the first time in a turn that the Runner uses hardware in a run. For a click, it leaves
    the game and shuffles up to 2 cards per counter from the heap into the stack. Each must have an ability whose cost
    is trashing itself.
    """

    name = "The Back"

    @when(*_USES, if_=first_each_turn(_uses_hardware_in_a_run, of_kinds=_USES), any_order=True)
    def stock(self, game: Game, happening: Happening) -> None:
        game.place(self, POWER)

    @ability(ACTION, "shuffle cards into the stack", clicks=1, also=LEAVING_THE_GAME)
    def restock(self, game: Game) -> Play[None]:
        spent = IN_HEAP.where(lambda game, card: card.has_trash_ability(), "a card with a trash ability")
        cards = yield from game.choose_several(game.runner, "shuffle", spent, 2 * self.count(POWER), optional=True)
        yield from game.shuffle_in(game.runner, cards)
