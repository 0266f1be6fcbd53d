"""Uprising: the Shaper cards."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    CENTRALS,
    EVENT,
    HARDWARE,
    IN_GRIP,
    IN_HEAP,
    INSTALL,
    INSTALLED_ICE,
    INSTALLED_PROGRAMS,
    INSTALLED_RESOURCES,
    PAID,
    PROGRAM,
    SUCCESSFUL_RUN,
    THIS_TURN,
    TRASH,
    USING,
    VIRUS,
    Boosting,
    Breaking,
    Card,
    Cost,
    Event,
    Game,
    Happening,
    Hardware,
    Icebreaker,
    Play,
    Program,
    Resource,
    ability,
    among,
    first_each_turn,
    of,
    on,
    payment,
    trashing,
    when,
    when_this,
)


class HarmonyARTherapy(Event):
    """The Runner shuffles up to 5 cards, no two of one name, from the heap into the stack. It then leaves the game."""

    name = "Harmony AR Therapy"

    def resolve(self, game: Game) -> Play[None]:
        different = among("a card from the heap", list({card.name: card for card in game.runner.discards}.values()))
        cards = yield from game.choose_several(game.runner, "shuffle", different, 5, optional=True)
        yield from game.shuffle_in(game.runner, cards)
        game.remove_from_game(self)


class Aniccam(Hardware):
    """Adds 1 memory. The Runner draws a card the first time in a turn that an event is trashed, from anywhere, as after
    being played. A player can have only one console.
    """

    name = "Aniccam"
    extra_memory = 1

    @when(TRASH, if_=first_each_turn(of(EVENT)))
    def let_go(self, game: Game, happening: Happening) -> Play[None]:
        return game.draw(game.runner)


def _lost_a_program(game: Game) -> bool:
    return any(past.subject.type == PROGRAM and past.former.was_installed for past in game.happened(TRASH))


_A_PROGRAM = trashing(INSTALLED_PROGRAMS)
_A_PROGRAM_THIS_TURN = payment(
    lambda card, game: _lost_a_program(game) or _A_PROGRAM.make(card, game),
    lambda card, game: _lost_a_program(game) or _A_PROGRAM.possible(card, game),
    "trashing a program unless one was trashed this turn",
)


class Simulchip(Hardware):
    """Trashing it installs 1 program from the heap 3 credits cheaper. That also costs trashing 1 installed program,
    unless one has been trashed already in this turn.
    """

    name = "Simulchip"

    @ability(PAID, "install a program", trash=True, also=_A_PROGRAM_THIS_TURN)
    def restore(self, game: Game) -> Play[object]:
        return game.runner_installs(IN_HEAP.of(PROGRAM), discount=3)


class Cordyceps(Program):
    """It comes with 2 virus counters. Once a turn, as a run on HQ, R&D or Archives succeeds, the Runner may spend 1 to
    swap 1 of that server's ice with any other installed ice.
    """

    name = "Cordyceps"

    @when_this(INSTALL, any_order=True)
    def fill(self, game: Game, happening: Happening) -> None:
        game.place(self, VIRUS, 2)

    def can_swap(self, game: Game, happening: Happening) -> bool:
        return bool(happening.its_run.server.ice) and len(game.corp.ice()) > 1 and self.count(VIRUS) > 0

    @when(SUCCESSFUL_RUN, if_=on(*CENTRALS), useful_if=can_swap, once_per_turn=True)
    def puppet(self, game: Game, happening: Happening) -> Play[None]:
        if not (yield from game.may(self, "swap ice", Cost(counter=VIRUS))) or len(game.corp.ice()) < 2:
            return
        if one := (yield from game.choose(game.runner, "swap", INSTALLED_ICE.protecting(happening.server))):
            others = INSTALLED_ICE.where(lambda game, card: card is not one, "it with another piece of ice")
            if other := (yield from game.choose(game.runner, "swap", others)):
                game.swap_ice(one, other)


class Euler(Icebreaker):
    """Against a code gate, it breaks as many as 2 subroutines for 2 credits, or, in the turn of its install, 1 at a
    time for 0 credits. 1 credit adds 1 strength.
    """

    name = "Euler"
    breaks, boost = "code_gate", Boosting(1, 1)

    def breaking(self, game: Game, ice: Card) -> list[Breaking]:
        if not super().breaking(game, ice):
            return []
        free = self.installed_on_turn == game.turn
        return [Breaking(Cost(credits=2), 2), *[Breaking(Cost(), words="for free")] * free]


class Mantle(Program):
    """It has 1 recurring credit, for using hardware and programs."""

    name = "Mantle"
    recurring = 1

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return purpose == USING and card is not None and card.is_any(HARDWARE, PROGRAM)


class Penrose(Icebreaker):
    """1 credit breaks a code gate subroutine, or, in the turn of its install, a barrier subroutine. 1 stealth credit
    adds 3 strength.
    """

    name = "Penrose"
    breaks, boost = "code_gate", Boosting(1, 3, stealth=True)

    def breaking(self, game: Game, ice: Card) -> Breaking | list[Breaking] | None:
        if self.installed_on_turn == game.turn and "barrier" in game.subtypes(ice) and self.interfaces(game):
            return Breaking(Cost(credits=1))
        return super().breaking(game, ice)


class SelfModifyingCode(Program):
    """For 2 credits and trashing it, the Runner searches the stack for 1 program, shuffles, and installs that program
    at its cost.
    """

    name = "Self-modifying Code"

    @ability(PAID, "search for a program", credits=2, trash=True)
    def rewrite(self, game: Game) -> Play[object]:
        return game.search_and_install(PROGRAM)


class CybertrooperTalut(Resource):
    """Adds 1 link. Each icebreaker that the Runner installs, unless it is an AI, has 2 more strength for that turn."""

    name = "Cybertrooper Talut"
    link = 1

    @when(
        INSTALL,
        if_=lambda self, game, install: install.subject.is_a("icebreaker") and not install.subject.is_a("ai"),
        any_order=True,
    )
    def rally(self, game: Game, happening: Happening) -> None:
        game.change_strength(self, happening.subject, 2, until=THIS_TURN)


class PaulesCafe(Resource):
    """A click puts a program or hardware from the grip on it, faceup and not installed. For 1 credit, the Runner
    installs one of those cards. The first so installed in each Runner turn is 1 credit cheaper per unique connection
    resource that they have installed.
    """

    name = "Pauleʼs Café"
    served_on_turn = 0

    @ability(ACTION, "host a card", clicks=1)
    def order(self, game: Game) -> Play[None]:
        if card := (yield from game.choose(game.runner, "host", IN_GRIP.of_any(PROGRAM, HARDWARE))):
            game.host_on(card, self)

    @ability(PAID, "install a hosted card", credits=1, useful_if=lambda self, game: self.hosted)
    def serve(self, game: Game) -> Play[None]:
        first = game.active is game.runner and self.served_on_turn != game.turn
        regulars = sum(card.unique for card in INSTALLED_RESOURCES.of("connection").find(game))
        waiting = among("a hosted card", [card for card in self.hosted if not card.installed])
        if (yield from game.runner_installs(waiting, discount=regulars * first)):
            self.served_on_turn = game.turn
