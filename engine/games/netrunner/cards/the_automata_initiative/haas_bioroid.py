"""Haas-Bioroid cards of The Automata Initiative."""

from engine.games.netrunner.vocabulary import (
    ACTION_ENDS,
    ADVANCEMENT,
    AGENDA,
    CORE,
    CORE_DAMAGE,
    DEREZ,
    ENCOUNTER,
    END_THE_RUN,
    ICE,
    IN_HQ,
    IN_HQ_OR_ARCHIVES,
    INSTALLED_ICE,
    LOSE_CLICK,
    PAID,
    REMOVING_ONE_TAG,
    REZ,
    RUN_BEGINS,
    SCORE,
    TAG,
    TURN_ENDS,
    Agenda,
    Asset,
    Card,
    Cost,
    Game,
    Happening,
    Ice,
    Operation,
    Play,
    Upgrade,
    ability,
    both,
    by_you,
    derezzing,
    during_run_here,
    only_if,
    runner_is_tagged,
    threat,
    when,
    when_this,
)


class SalvoTesting(Agenda):
    """Each agenda that the Corp scores, this one too, lets it deal 1 core damage."""

    name = "Salvo Testing"

    @when(SCORE)
    def fire(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "do 1 core damage")):
            yield from game.damage(CORE, 1)


class StegodonMkIv(Agenda):
    """Once a turn, as a run starts, the Corp can derez ice at some other server for 1 credit. After any ice is derezzed
    in a run, icebreakers have 2 less strength until that run ends.
    """

    name = "Stegodon MK IV"

    def strength_change(self, game: Game, card: Card) -> int:
        if not (game.run and card.installed and card.is_a("icebreaker")):
            return 0
        return -2 if any(past.run is game.run and past.subject.type == ICE for past in game.happened(DEREZ)) else 0

    @when(RUN_BEGINS, once_per_turn=True)
    def stand_down(self, game: Game, happening: Happening) -> Play[None]:
        elsewhere = INSTALLED_ICE.where(lambda game, ice: ice.server is not happening.server)
        if (yield from game.may(self, "derez ice for 1 credit", Cost(also=derezzing(elsewhere)))):
            game.gain(game.corp, 1)


class WageWorkers(Asset):
    """The Corp gains a click as it completes an action that it has then taken just 3 times in that turn."""

    name = "Wage Workers"

    def is_third(self, game: Game, action: Happening) -> bool:
        same = [past for past in game.happened(ACTION_ENDS) if (past.card, past.detail) == (action.card, action.detail)]
        return len(same) == 3

    @when(ACTION_ENDS, if_=both(by_you, is_third), any_order=True)
    def work_late(self, game: Game, happening: Happening) -> None:
        game.gain_clicks(game.corp, 1)


class AblativeBarrier(Ice):
    """At threat 3, rezzing it in a run on its server lets the Corp install 1 card other than an agenda, from HQ or
    Archives, at a different server. Subroutine: the run ends.
    """

    name = "Ablative Barrier"
    subroutines = (END_THE_RUN,)

    @when_this(REZ, if_=both(threat(3), during_run_here))
    def shed(self, game: Game, happening: Happening) -> Play[None]:
        cards = IN_HQ_OR_ARCHIVES.but_no(AGENDA)
        yield from game.corp_installs(cards, optional=True, where=lambda card, server: server is not self.server)


class Jaguarundi(Ice):
    """At threat 4, meeting it costs the Runner a click or a tag, as they choose. Subroutines: 1 tag; 1 core damage to a
    tagged Runner.
    """

    name = "Jaguarundi"
    subroutines = (TAG, only_if("tagged", runner_is_tagged, CORE_DAMAGE))

    @when_this(ENCOUNTER, if_=threat(4))
    def pounce(self, game: Game, happening: Happening) -> Play[None]:
        if not (yield from game.may(self, "spend a click", Cost(clicks=1), player=game.runner)):
            yield from game.give_tags()


class Mic(Ice):
    """In a run on its server the Corp can trash it: the Runner then spends a click, or the run ends. Subroutines: a
    click is lost; another is lost; the run ends.
    """

    name = "M.I.C."
    subroutines = (LOSE_CLICK, LOSE_CLICK, END_THE_RUN)

    @ability(PAID, "end the run unless a click is spent", trash=True, if_=during_run_here)
    def shut_down(self, game: Game) -> Play[None]:
        if not (yield from game.may(self, "spend a click", Cost(clicks=1), player=game.runner)):
            yield from game.end_run()


class GreasingThePalm(Operation):
    """5 credits, and an optional install from HQ. The Corp can then remove a tag to give that card 1 advancement
    counter.
    """

    name = "Greasing the Palm"

    def resolve(self, game: Game) -> Play[None]:
        game.gain(game.corp, 5)
        card = yield from game.corp_installs(IN_HQ, optional=True)
        words = "remove a tag for an advancement counter"
        if (yield from game.may(self, words, Cost(also=REMOVING_ONE_TAG), useful=card)) and card:
            game.place(card, ADVANCEMENT)


class VovoOzetti(Upgrade):
    """Ice at his server rezzes for 2 less, and at threat 4 so do the other cards in its root. As the Corp's turn ends,
    he can move to a different server.
    """

    name = "Vovô Ozetti"

    def rez_cost_change(self, game: Game, card: Card) -> int:
        return -2 if card.server is self.server and (card.type == ICE or game.threat_level >= 4) else 0

    @when(TURN_ENDS, if_=by_you)
    def move_on(self, game: Game, happening: Happening) -> Play[None]:
        return game.may_move_upgrade(self)
