"""Uprising: the Weyland cards."""

from collections.abc import Sequence

from engine.games.netrunner.vocabulary import (
    ACTION,
    ADVANCEMENT,
    AGENDA_COUNTER,
    ANY_INSTALLED,
    APPROACH_SERVER,
    CHECKPOINT,
    CORP_TURN_BEGINS,
    END_THE_RUN,
    HQ,
    IN_SERVERS,
    INSTALLED_HARDWARE,
    INSTALLED_ICE,
    INSTALLED_PROGRAMS,
    INSTALLED_RESOURCES,
    MEAT,
    NEW_SERVER,
    PAID,
    ROUTINE,
    RUN_BEGINS,
    SCORE,
    SUCCESSFUL_RUN,
    THE_RULES,
    THIS_RUN,
    TRASH_PROGRAM,
    Agenda,
    Asset,
    Card,
    CorpIdentity,
    Cost,
    Game,
    GrowingIce,
    Happening,
    Ice,
    Lockdown,
    Menu,
    Modes,
    Play,
    Subroutine,
    Upgrade,
    ability,
    corp_gains,
    during_run,
    in_turn,
    on_this_server,
    subroutine,
    traced,
    trashes,
    when,
    when_this,
)


class EarthStation(CorpIdentity):
    """The Corp can have only one remote server. Front: running HQ costs 1 extra credit, and a click flips it. Back:
    running a remote server costs 6 extra credits, and a successful run on HQ flips it to the front.
    """

    name = "Earth Station: SEA Headquarters"

    def forbids(self, game: Game, act: str, thing: object) -> bool:
        return act == NEW_SERVER and bool(game.corp.remotes)

    def extra_cost(self, game: Game, act: str, thing: object) -> Cost | None:
        if act != RUN_BEGINS:
            return None
        if self.flipped:
            return Cost(credits=6) if thing in game.corp.remotes else None
        return Cost(credits=1) if thing is game.corp.hq else None

    @ability(ACTION, "flip", clicks=1, if_=lambda self, game: not self.flipped)
    def ascend(self, game: Game) -> None:
        game.flip(self)

    @when(SUCCESSFUL_RUN, if_=lambda self, game, success: self.flipped and success.at(HQ), any_order=True)
    def descend(self, game: Game, happening: Happening) -> None:
        game.flip(self)

    @when(CHECKPOINT, if_=lambda self, game, happening: len(game.corp.remotes) > 1)
    def keep_one(self, game: Game, happening: Happening) -> Play[None]:
        """More can have been made while it had lost its abilities."""
        kept = yield from game.choose_server(game.corp, "Keep which remote server?", game.corp.remotes)
        lost = [card for server in game.corp.remotes if server is not kept for card in server.ice + server.root]
        game.scrap_all(lost, by=THE_RULES)


class TransportMonopoly(Agenda):
    """It is scored with 2 agenda counters. Once a turn, in a run, spending one keeps that run from being declared
    successful. The run is not unsuccessful either, and the breach still happens.
    """

    name = "Transport Monopoly"

    @when_this(SCORE, any_order=True)
    def stock(self, game: Game, happening: Happening) -> None:
        game.place(self, AGENDA_COUNTER, 2)

    @ability(PAID, "deny the run its success", counter=AGENDA_COUNTER, once_per_turn=True, if_=during_run)
    def blockade(self, game: Game) -> None:
        game.forbid(self, "This run cannot be declared successful", SUCCESSFUL_RUN, until=THIS_RUN)


class WallToWall(Asset):
    """As the Corp's turn begins, it does up to 3 different things of these, or exactly one if another asset is rezzed:
    draws a card, takes 1 credit, puts an advancement counter on any installed ice, or returns this to HQ.
    """

    name = "Wall to Wall"

    @when(CORP_TURN_BEGINS)
    def broadcast(self, game: Game, happening: Happening) -> Play[None]:
        modes: Modes = {
            "draw 1 card": lambda: game.draw(game.corp),
            "gain 1 credit": lambda: game.gain(game.corp, 1),
            "place an advancement": lambda: game.place_advancements(1, INSTALLED_ICE),
            "return it to HQ": lambda: self.here and game.add_to_hand(self),
        }
        alone = list(IN_SERVERS.rezzed().of("asset").find(game)) == [self]
        return game.resolve_modes(self, modes, 3 if alone else 1, optional=alone)


class Akhet(Ice):
    """It can be advanced. With at least 3 advancement counters it has 3 more strength, and only one of its printed
    subroutines can be broken in an encounter. Subroutines: the Corp takes 1 credit and puts an advancement counter on
    any installed card; the run ends.
    """

    name = "Akhet"
    advanceable = True
    subroutines = (
        in_turn(
            corp_gains(1),
            Subroutine("1 advancement on a card", lambda ice, game: game.place_advancements(1, ANY_INSTALLED)),
        ),
        END_THE_RUN,
    )

    def own_strength(self, game: Game) -> int:
        return 3 * (self.count(ADVANCEMENT) >= 3)

    def forbids_breaking(self, game: Game, breaker: Card, numbers: Sequence[int]) -> bool:
        if self.count(ADVANCEMENT) < 3 or not game.encountering(self):
            return False
        met = game.current_encounter
        return met.printed_broken(numbers) > max(1, met.printed_broken())


@subroutine("1 tag, or 2 with 3 advancements")
def _spot(ice: Card, game: Game) -> Play[None]:
    return game.give_tags(2 if ice.count(ADVANCEMENT) >= 3 else 1)


@subroutine("A program is trashed, and with 3 advancements a resource too")
def _stomp(ice: Card, game: Game) -> Play[None]:
    doomed = yield from game.choose_several(game.corp, "trash", INSTALLED_PROGRAMS, 1)
    if ice.count(ADVANCEMENT) >= 3:
        doomed += yield from game.choose_several(game.corp, "trash", INSTALLED_RESOURCES, 1)
    yield from game.trash(*doomed)


class Colossus(GrowingIce):
    """It can be advanced, and has 1 more strength per advancement counter. Subroutines: 1 tag; the Corp trashes a
    program. With at least 3 counters they give 2 tags, and trash both a program and a resource.
    """

    name = "Colossus"
    subroutines = (_spot, _stomp)


_TRACE_TO_END = traced(3, END_THE_RUN)


class Winchester(Ice):
    """Subroutines: trace 4 to trash 1 program; trace 3 to trash 1 piece of hardware. On HQ it has a third: trace 3 to
    end the run.
    """

    name = "Winchester"
    subroutines = (traced(4, TRASH_PROGRAM), traced(3, trashes("A piece of hardware is trashed", INSTALLED_HARDWARE)))

    def subroutines_after(self, game: Game, ice: Card) -> Sequence[Subroutine]:
        return (_TRACE_TO_END,) if ice is self and self.protects(game.corp.hq) else ()


class ArgusCrackdown(Lockdown):
    """It needs no other lockdown to be active, and stays until the Corp's next turn begins. Each successful run on a
    server that has ice does 2 meat damage.
    """

    name = "Argus Crackdown"

    @when(SUCCESSFUL_RUN, if_=lambda self, game, success: success.server.ice)
    def crack_down(self, game: Game, happening: Happening) -> Play[object]:
        return game.damage(MEAT, 2)


class CayambeGrid(Upgrade):
    """As the Corp's turn begins, it puts 1 advancement counter on any ice protecting this server. On each approach to
    the server, the Runner pays 2 credits per advanced piece of its ice, or the run ends. A server can have only one
    region.
    """

    name = "Cayambe Grid"

    @when(CORP_TURN_BEGINS)
    def build(self, game: Game, happening: Happening) -> Play[None]:
        return game.place_advancements(1, INSTALLED_ICE.protecting(self.server))

    @when(APPROACH_SERVER, if_=on_this_server)
    def toll(self, game: Game, happening: Happening) -> Play[None]:
        if toll := 2 * sum(ice.count(ADVANCEMENT) > 0 for ice in happening.its_run.server.ice):
            paid = yield from game.may_pay(game.runner, toll, f"Pay {toll} credits, or end the run?")
        else:
            ways: Menu[bool] = {("pay", 0): True, ("mode", "end the run"): False}
            paid = yield from game.runner.ask("Pay nothing, or end the run?", ways, **ROUTINE)
        if not paid:
            yield from game.end_run()
