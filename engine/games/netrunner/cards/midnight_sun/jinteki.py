"""Jinteki cards of Midnight Sun."""

from engine.games.netrunner.vocabulary import (
    ACCESS,
    ADVANCEMENT,
    AGENDA,
    ANY_INSTALLED,
    CORP_TURN_BEGINS,
    END_THE_RUN,
    IN_ARCHIVES,
    IN_HQ,
    INSTALLED_ICE,
    LEAVING_THE_GAME,
    NET,
    PAID,
    REZ,
    SCORE,
    THIS_TURN,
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
    discarding,
    during_run_here,
    net_damage,
    when,
    when_this,
)


class BloodInTheWater(Agenda):
    """It needs as many advancements as the grip has cards."""

    name = "Blood in the Water"

    def own_requirement(self, game: Game) -> int:
        return len(game.runner.hand)


class Regenesis(Agenda):
    """If it is scored in a turn when no Corp card has yet gone to Archives, the Corp can show 1 agenda that lies
    facedown there and put it in the Corp's score area, which is not scoring it.
    """

    name = "Regenesis"

    @when_this(SCORE, if_=lambda self, game, _: game.archived_on_turn != game.turn)
    def revive(self, game: Game, happening: Happening) -> Play[None]:
        if agenda := (yield from game.choose(game.corp, "reveal", IN_ARCHIVES.facedown().of(AGENDA), optional=True)):
            yield from game.reveal(game.corp, [agenda])
            game.add_to_score_area(agenda, game.corp)


class Bladderwort(Asset):
    """Pays 1 credit at the start of each Corp turn, and deals 1 net damage if that leaves the Corp with at most 4."""

    name = "Bladderwort"

    @when(CORP_TURN_BEGINS)
    def feed(self, game: Game, happening: Happening) -> Play[None]:
        game.gain(game.corp, 1)
        yield from game.checkpoint()
        if game.credit_pool(game.corp) <= 4:
            yield from game.damage(NET, 1)


class MoonPool(Asset):
    """In any paid ability window it can leave the game. The Corp then trashes as many as 2 cards of HQ, and shows as
    many as 2 of Archives' facedown cards, which are shuffled into R&D. Each agenda shown offers 1 advancement on any
    installed card.
    """

    name = "Moon Pool"

    @ability(PAID, "recycle cards", also=LEAVING_THE_GAME)
    def dredge(self, game: Game) -> Play[None]:
        yield from game.trash_from_hand(game.corp, 2, optional=True)
        yield from game.checkpoint()
        cards = yield from game.choose_several(game.corp, "shuffle", IN_ARCHIVES.facedown(), 2, optional=True)
        yield from game.reveal(game.corp, cards)
        yield from game.shuffle_in(game.corp, cards)
        for _ in range(sum(card.type == AGENDA for card in cards)):
            yield from game.place_advancements(1, ANY_INSTALLED, optional=True)


class Anemone(Ice):
    """Its subroutine deals 1 net damage. If it is rezzed in a run on its server, the Corp can deal 2 net damage at once
    by trashing a card of HQ.
    """

    name = "Anemone"
    subroutines = (net_damage(1),)

    @when_this(REZ, if_=during_run_here)
    def sting(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "do 2 net damage", Cost(also=discarding(1)))):
            yield from game.damage(NET, 2)


class Bathynomus(Ice):
    """Its subroutine deals 3 net damage. On Archives it has 3 more strength."""

    name = "Bathynomus"
    subroutines = (net_damage(3),)

    def own_strength(self, game: Game) -> int:
        return 3 if self.protects(game.corp.archives) else 0


class Ivik(Ice):
    """Deals 2 net damage, then ends the run. Every rezzed code gate takes 1 credit off its rez cost."""

    name = "Ivik"
    subroutines = (net_damage(2), END_THE_RUN)

    def own_discount(self, game: Game) -> int:
        return len(INSTALLED_ICE.rezzed().with_subtype("code_gate").find(game))


class Mitosis(Operation):
    """Takes a second click. Installs as many as two cards of HQ, each in a new remote of its own, and gives each 2
    advancements. Neither can be rezzed or scored until the turn is over.
    """

    name = "Mitosis"

    def resolve(self, game: Game) -> Play[None]:
        cards: list[Card] = []
        while len(cards) < 2 and (
            card := (yield from game.corp_installs(IN_HQ, optional=True, where=lambda card, server: server is None))
        ):
            cards.append(card)
        for card in cards:
            game.place(card, ADVANCEMENT, 2)
        summary = "The cards that it installed cannot be rezzed or scored"
        game.forbid(self, summary, REZ, SCORE, only=lambda card: card in cards, until=THIS_TURN)


class Mavirus(Upgrade):
    """Accessed anywhere, even in R&D, where it is shown, it lets the Corp purge, and then deals 1 net damage if it is
    rezzed. The Corp can also trash it to purge in any paid ability window.
    """

    name = "Mavirus"
    revealed_in_rd = True

    @when_this(ACCESS)
    def spring(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "purge virus counters")):
            game.purge()
            yield from game.checkpoint()
        if self.rezzed:
            yield from game.damage(NET, 1)

    @ability(PAID, "purge virus counters", trash=True)
    def cleanse(self, game: Game) -> None:
        game.purge()
