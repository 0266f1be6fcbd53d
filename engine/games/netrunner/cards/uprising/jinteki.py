"""Uprising: the Jinteki cards."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    ADVANCEMENT,
    AGENDA_COUNTER,
    CORP_TURN_BEGINS,
    ENCOUNTER,
    IN_ARCHIVES,
    IN_GRIP,
    IN_HQ,
    IN_SERVERS,
    INSTALLED_ICE,
    NET,
    PAID,
    POWER,
    REMOTE,
    SCORE,
    SUCCESSFUL_RUN,
    WOULD_DAMAGE,
    Agenda,
    Asset,
    Card,
    Game,
    Happening,
    Ice,
    Lockdown,
    NamesAType,
    Operation,
    Play,
    Server,
    Upgrade,
    ability,
    in_remote_root,
    subroutine,
    when,
    when_this,
)


class FlowerSermon(Agenda):
    """It is scored with 5 agenda counters. Once a turn, spending one has the Corp reveal R&D's top card, draw 2, and
    put 1 card from HQ on top of R&D.
    """

    name = "Flower Sermon"

    @when_this(SCORE, any_order=True)
    def stock(self, game: Game, happening: Happening) -> None:
        game.place(self, AGENDA_COUNTER, 5)

    @ability(PAID, "draw 2 cards and put 1 back", counter=AGENDA_COUNTER, once_per_turn=True)
    def preach(self, game: Game) -> Play[None]:
        yield from game.reveal_top(game.corp)
        yield from game.draw(game.corp, 2)
        if card := (yield from game.choose(game.corp, "return", IN_HQ, "Put a card from HQ on top of R&D")):
            game.add_to_deck(card)


def _corps_net_damage(card: Card, game: Game) -> bool:
    coming = game.imminent
    return coming.damage == NET and coming.by is game.corp and coming.amount > 0 and card not in coming.lessened_by


class PranaCondenser(Asset):
    """Each time that the Corp would do net damage, it may prevent 1 of it, for a power counter here and 3 credits. For
    2 clicks and trashing it, the Corp does 1 net damage per counter.
    """

    name = "Prāna Condenser"

    @ability(WOULD_DAMAGE, "prevent 1 net damage", if_=_corps_net_damage)
    def condense(self, game: Game) -> None:
        game.prevent(self)
        game.place(self, POWER)
        game.gain(game.corp, 3)

    @ability(ACTION, "do net damage", clicks=2, trash=True)
    def release(self, game: Game) -> Play[object]:
        return game.damage(NET, self.count(POWER))


@subroutine("The grip is revealed")
def _flush(ice: NamesAType, game: Game) -> Play[None]:
    yield from game.reveal(game.corp, game.runner.hand)
    if (named := ice.named_type(game)) and IN_GRIP.of(named).find(game):
        yield from game.trash_one(game.corp, IN_GRIP.of(named), optional=True)


class EngramFlush(NamesAType):
    """On encounter the Corp names 1 card type. Two subroutines each reveal the grip, and in that encounter each lets
    the Corp trash one revealed card of the type.
    """

    name = "Engram Flush"
    subroutines = (_flush, _flush)


class Konjin(Ice):
    """Encountering it starts a Psi Game. On different bids the Corp may make the Runner encounter any other rezzed ice,
    after which this encounter goes on. It has no subroutines.
    """

    name = "Konjin"

    @when_this(ENCOUNTER)
    def misdirect(self, game: Game, happening: Happening) -> Play[None]:
        others = INSTALLED_ICE.rezzed().where(lambda game, card: card is not self, "ice for the Runner to encounter")
        if (yield from game.psi_game()) and (
            ice := (yield from game.choose(game.corp, "choose", others, optional=True))
        ):
            yield from game.encounter_ice(ice)


class HyoubuPrecogManifold(Lockdown):
    """It needs no other lockdown to be active, and stays until the Corp's next turn begins. The Corp picks a server.
    Each successful run there starts a Psi Game, and different bids end the run before the breach.
    """

    name = "Hyoubu Precog Manifold"
    watched: Server | None = None

    def resolve(self, game: Game) -> Play[None]:
        self.watched = yield from game.choose_server(game.corp, "Watch which server?")
        game.say(game.corp, "chooses {}", self.watched)

    def marks(self, game: Game) -> list[str]:
        return [f"Chosen: {self.watched}"] if self.watched else []

    @when(SUCCESSFUL_RUN, if_=lambda self, game, success: success.server is self.watched)
    def foresee(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.psi_game()):
            yield from game.end_run()


class Kakurenbo(Operation):
    """It takes 2 extra clicks. The Corp trashes as much of HQ as it likes and turns all of Archives facedown. It may
    install 1 card from there in a remote server's root, with 2 advancement counters. This card then leaves the game.
    """

    name = "Kakurenbo"

    def resolve(self, game: Game) -> Play[None]:
        yield from game.trash_from_hand(game.corp, len(game.corp.hand), optional=True)
        game.turn_archives_facedown()
        if card := (yield from game.corp_installs(IN_ARCHIVES, optional=True, where=in_remote_root)):
            game.place(card, ADVANCEMENT, 2)
        game.remove_from_game(self)


class LaCostaGrid(Upgrade):
    """It goes only in a remote server. As the Corp's turn begins, it puts 1 advancement counter on any card in that
    server's root. A server can have only one region.
    """

    name = "La Costa Grid"
    only_in = (REMOTE,)

    @when(CORP_TURN_BEGINS)
    def develop(self, game: Game, happening: Happening) -> Play[None]:
        return game.place_advancements(1, IN_SERVERS.in_root_of(self.server))
