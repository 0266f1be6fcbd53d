"""Downfall: the Jinteki cards."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    ADVANCEMENT,
    AGENDA_COUNTER,
    APPROACH_SERVER,
    CORP_TURN_BEGINS,
    EVENT,
    HARDWARE,
    ICE,
    IN_HQ,
    NET,
    PAID,
    POWER,
    PROGRAM,
    RESOURCE,
    REVEAL,
    SCORE,
    STEAL,
    SUCCESSFUL_RUN,
    TRASH,
    Agenda,
    Asset,
    Card,
    Cards,
    CorpIdentity,
    Cost,
    Game,
    Happening,
    Modes,
    NamesAType,
    Operation,
    Play,
    Upgrade,
    ability,
    by_you,
    during_run,
    first_each_turn,
    fits_in_root,
    subroutine,
    when,
    when_this,
)


class HyoubuInstitute(CorpIdentity):
    """The Corp's first reveal of each turn pays 1 credit. For a click, it reveals either a random card of the grip or
    the stack's top card.
    """

    name = "Hyoubu Institute: Absolute Clarity"

    @when(REVEAL, if_=first_each_turn(by_you), any_order=True)
    def profit(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 1)

    @ability(ACTION, "reveal a card", clicks=1)
    def scry(self, game: Game) -> Play[None]:
        modes: Modes = {
            "reveal a card of the grip": lambda: self.read_mind(game),
            "reveal the top of the stack": lambda: game.reveal_top(game.runner, by=game.corp),
        }
        return game.resolve_modes(self, modes)

    def read_mind(self, game: Game) -> Play[None]:
        yield from game.reveal(game.corp, (yield from game.at_random(game.runner.hand)))


def _stand_ins(installed: Card) -> Cards:
    if installed.type == ICE:
        return IN_HQ.of(ICE)
    return IN_HQ.where(
        lambda game, card: installed.server and fits_in_root(card, installed.server, in_place_of=installed)
    )


class ProjectYagiUda(Agenda):
    """It is scored with 1 agenda counter for each advancement beyond 3. During a run, 1 counter swaps 1 card of HQ with
    a piece of the attacked server's ice or a card in its root, and then the Runner may jack out.
    """

    name = "Project Yagi-Uda"

    @when_this(SCORE, any_order=True)
    def stock(self, game: Game, happening: Happening) -> None:
        game.place(self, AGENDA_COUNTER, max(0, happening.former.count(ADVANCEMENT) - 3))

    @ability(PAID, "swap a card", counter=AGENDA_COUNTER, if_=during_run)
    def switch(self, game: Game) -> Play[None]:
        server = game.current_run.server
        swappable = [card for card in server.ice + server.root if _stand_ins(card).find(game)]
        old = yield from game.corp.choose("swap", swappable, "Swap which card out to HQ?", secret=True)
        if old and (new := (yield from game.choose(game.corp, "swap", _stand_ins(old)))):
            yield from game.swap_in(old, new)
        yield from game.may_jack_out()


class Sting(Agenda):
    """Scoring or stealing it does 1 net damage, and 1 more for each Sting! in the opposite score area."""

    name = "Sting!"

    @when_this(SCORE, STEAL)
    def sting(self, game: Game, happening: Happening) -> Play[object]:
        other = game.runner if happening.kind == SCORE else game.corp
        return game.damage(NET, 1 + sum(agenda.name == self.name for agenda in other.agendas))


class PublicHealthPortal(Asset):
    """As the Corp's turn begins, it reveals R&D's top card and takes 2 credits."""

    name = "Public Health Portal"

    @when(CORP_TURN_BEGINS)
    def publish(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.reveal_top(game.corp)
        game.gain(game.corp, 2)


def _trashes_in_faction(card: Card, game: Game, trashing: Happening) -> bool:
    return trashing.by is game.corp and trashing.subject.faction == game.runner.identity.faction


class StorgoticResonator(Asset):
    """It gets a power counter the first time in a turn that the Corp trashes a card of the Runner identity's faction,
    from anywhere. A click and a counter do 1 net damage.
    """

    name = "Storgotic Resonator"

    @when(TRASH, if_=first_each_turn(_trashes_in_faction), any_order=True)
    def resonate(self, game: Game, happening: Happening) -> None:
        game.place(self, POWER)

    @ability(ACTION, "do 1 net damage", clicks=1, counter=POWER)
    def discharge(self, game: Game) -> Play[object]:
        return game.damage(NET, 1)


@subroutine("1 net damage")
def _cut(ice: NamesAType, game: Game) -> Play[None]:
    for card in (yield from game.damage(NET, 1)):
        if card.type == ice.named_type(game):
            yield from game.damage(NET, 1)


class Saisentan(NamesAType):
    """On encounter the Corp names a card type. Three subroutines each do 1 net damage. In that encounter, each card of
    the type that their damage trashes brings 1 more net damage, which does not itself repeat.
    """

    name = "Saisentan"
    subroutines = (_cut, _cut, _cut)


class CompleteImage(Operation):
    """It needs the Runner to have at least 3 agenda points and a successful run in their last turn. The Corp names a
    card and does 1 net damage, and does both again for as long as the named card is hit. Its action phase then ends.
    """

    name = "Complete Image"

    def playable(self, game: Game) -> bool:
        return game.runner.points >= 3 and game.happened_last_turn(SUCCESSFUL_RUN)

    def resolve(self, game: Game) -> Play[None]:
        while True:
            named = yield from game.choose_card_name(game.corp, "Name a card", EVENT, HARDWARE, PROGRAM, RESOURCE)
            game.say(game.corp, "names {}", named)
            trashed = yield from game.damage(NET, 1)
            if not any(card.name == named for card in trashed):
                return


def _first_approach_of_run(card: Card, game: Game, approach: Happening) -> bool:
    here = (past for past in game.happened(APPROACH_SERVER) if past.run is approach.run and past.server is card.server)
    return next(here, None) is approach


class LetheiaNisei(Upgrade):
    """A run's first approach to its server starts a Psi Game. On different bids the Corp may trash it, which sends the
    Runner back to that server's outermost position and lets them jack out.
    """

    name = "Letheia Nisei"

    @when(APPROACH_SERVER, if_=_first_approach_of_run)
    def bewilder(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.psi_game()) and (yield from game.may(self, "send the Runner back", Cost(trash=True))):
            game.send_to_outermost()
            yield from game.may_jack_out()
