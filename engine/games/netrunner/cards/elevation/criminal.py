"""Criminal cards of Elevation."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    ANYONE,
    ARCHIVES,
    ENCOUNTER,
    EVENT,
    FROM_GRIP,
    HARDWARE,
    HQ,
    ICE,
    IN_SERVERS,
    INSTALLING,
    RESOURCE,
    REZ,
    RUNNER_TURN_BEGINS,
    SUCCESSFUL_RUN,
    WOULD_APPROACH_SERVER,
    Boosting,
    Card,
    Cost,
    Event,
    Game,
    Happening,
    Hardware,
    Icebreaker,
    Loaded,
    Payment,
    Play,
    Resource,
    RunnerIdentity,
    ability,
    among,
    first_each_turn,
    of,
    on,
    when,
)


class BarryBazWong(RunnerIdentity):
    """Each rez of ice lets him install 1 hardware or resource out of the grip, at its usual cost."""

    name = "Barry “Baz” Wong: Tri-Maf Veteran"

    @when(REZ, if_=of(ICE))
    def hustle(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.runner_installs(FROM_GRIP.of_any(RESOURCE, HARDWARE), optional=True)


class MuslihaT(RunnerIdentity):
    """Starts each Runner turn by seeing the stack's top card, and may show it and take it if it is a run event or an
    icebreaker.
    """

    name = "MuslihaT: Multifarious Marketeer"

    @when(RUNNER_TURN_BEGINS)
    def browse(self, game: Game, happening: Happening) -> Play[None]:
        seen = among("the top card", (yield from game.look_at_top(game.runner, 1)))
        wanted = seen.where(lambda game, card: card.is_a("icebreaker") or card.is_a(EVENT, "run"))
        if card := (yield from game.choose(game.runner, "take", wanted, optional=True)):
            yield from game.reveal(game.runner, [card])
            game.add_to_hand(card)


class CleanGetaway(Event):
    """A run anywhere, which pays 6 credits on success."""

    name = "Clean Getaway"

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, if_successful=lambda game: game.gain(game.runner, 6))


class LieLow(Event):
    """Takes a second click. It does 1 of two things: draws 4 cards, or sheds as many as 2 tags."""

    name = "Lie Low"

    def resolve(self, game: Game) -> Play[None]:
        return game.resolve_modes(
            self, {"draw 4 cards": lambda: game.draw(game.runner, 4), "remove up to 2 tags": lambda: self.hide(game)}
        )

    def hide(self, game: Game) -> Play[None]:
        game.remove_tags(
            (yield from game.choose_number(game.runner, "x", "Remove how many tags?", min(2, game.runner.tags)))
        )


class MaintenanceAccess(Event):
    """Takes a second click. A run on Archives that, once past the ice there, turns to HQ and approaches that."""

    name = "Maintenance Access"

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, (game.corp.archives,))

    @when(WOULD_APPROACH_SERVER, if_=on(ARCHIVES))
    def divert(self, game: Game, happening: Happening) -> None:
        game.change_attacked_server(game.corp.hq)


class TransferOfWealth(Event):
    """A run on HQ. On success the Runner takes 1 tag, the Corp loses as many as 3 credits, and the Runner gains 2 for
    each one that it lost.
    """

    name = "Transfer of Wealth"

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, (game.corp.hq,), if_successful=self.transfer)

    def transfer(self, game: Game) -> Play[None]:
        yield from game.give_tags()
        game.gain(game.runner, 2 * (yield from game.lose(game.corp, 3)))


def _give_back(detente: Card, game: Game) -> Play[None]:
    for card in (yield from game.choose_several(game.active, "return", among("a hosted card", detente.hosted), 2)):
        game.add_to_hand(card)


class Detente(Hardware):
    """1 more memory. Each turn's first successful HQ run may take a random HQ card and host it here faceup. Either
    player can spend a click and send two of them back to HQ, which offers the Runner one random access there.
    """

    name = "Detente"
    extra_memory = 1

    @when(SUCCESSFUL_RUN, if_=first_each_turn(on(HQ)))
    def seize(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "host a card from HQ", useful=game.corp.hand)):
            for card in (yield from game.at_random(game.corp.hand)):
                game.host_on(card, self)

    @ability(
        ACTION,
        "return 2 cards to HQ",
        clicks=1,
        also=Payment(lambda self, game: len(self.hosted) >= 2, _give_back, "2 hosted cards"),
        used_by=ANYONE,
    )
    def trade(self, game: Game) -> Play[None]:
        if (yield from game.may(self, "access a card in HQ", useful=game.corp.hand)):
            for card in (yield from game.at_random(game.corp.hand)):
                yield from game.access(card)


class MaglectricRapid(Hardware):
    """On any successful HQ run, it may be trashed to derez 1 Corp card."""

    name = "Maglectric Rapid (748 Mod)"

    @when(SUCCESSFUL_RUN, if_=on(HQ))
    def fire(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "derez a card", Cost(trash=True))) and (
            card := (yield from game.choose(game.runner, "derez", IN_SERVERS.rezzed()))
        ):
            game.derez(card)


class SangKancil(Icebreaker):
    """Code gates at 1 credit a subroutine; 3 credits buy 2 strength, or 1 credit does while a run event is in play."""

    name = "Sang Kancil"
    breaks, boost = "code_gate", Boosting(credits=3, strength=2)

    def boosting(self, game: Game) -> Boosting:
        return Boosting(
            credits=1 if any(card.is_a(EVENT, "run") for card in game.runner.active_cards) else 3, strength=2
        )


class FransofiaWard(Resource):
    """All ice costs 1 more to rez. As an encounter begins while the Corp holds at least 15 credits, she may be
    trashed to bypass the ice.
    """

    name = "Fransofia Ward"

    def rez_cost_change(self, game: Game, card: Card) -> int:
        return int(card.type == ICE)

    @when(ENCOUNTER, if_=lambda self, game, _: game.credit_pool(game.corp) >= 15)
    def slip_past(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "bypass the ice", Cost(trash=True))):
            game.bypass()


class OpenMarket(Loaded, Resource):
    """Holds 6 credits, which can pay for installing connections and jobs, and pays out 1 as each Runner turn starts.
    It is trashed once empty.
    """

    name = "Open Market"
    load = 6

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return purpose == INSTALLING and card is not None and card.type == RESOURCE and card.is_any("connection", "job")

    @when(RUNNER_TURN_BEGINS, any_order=True)
    def pay_out(self, game: Game, happening: Happening) -> Play[None]:
        return game.take_credits(self, 1)
