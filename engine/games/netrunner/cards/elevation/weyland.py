"""Weyland cards of Elevation."""

from engine.games.netrunner.vocabulary import (
    ACCESS,
    ADVANCEMENT,
    AGENDA,
    AGENDA_COUNTER,
    CORP_TURN_BEGINS,
    ENCOUNTER,
    END_THE_RUN,
    FORFEIT,
    FORFEITING,
    GAIN,
    ICE,
    IN_ARCHIVES,
    IN_HQ,
    INSTALLED_PROGRAMS,
    INSTALLED_RESOURCES,
    MEAT,
    OPERATION,
    PROGRAM,
    RESOURCE,
    REZ,
    SCORE,
    SUCCESSFUL_RUN,
    TRASH,
    TURN_ENDS,
    Agenda,
    Asset,
    Card,
    Cards,
    CorpIdentity,
    Cost,
    Dividends,
    Game,
    Happening,
    Ice,
    Loaded,
    Modes,
    Operation,
    Play,
    Subroutine,
    among,
    by_you,
    discarding,
    either,
    first_each_turn,
    net_damage,
    runner_loses,
    when,
    when_this,
)


class Bangun(CorpIdentity):
    """Agendas may be installed faceup, which does not make them active. Accessing one that is faceup in a server costs
    the Runner 2 meat damage and 1 tag.
    """

    name = "BANGUN: When Disaster Strikes"

    def allows_faceup_install(self, game: Game, card: Card) -> bool:
        return card.type == AGENDA

    @when(
        ACCESS,
        if_=lambda self, game, access: access.card.installed and access.card.faceup and access.card.type == AGENDA,
    )
    def punish(self, game: Game, happening: Happening) -> Play[None]:
        return game.give_tags(along_with=game.damage(MEAT, 2))


class TheZwickyGroup(CorpIdentity):
    """The first time in each turn that an operation or an agenda gives the Corp credits, it can draw 1 card."""

    name = "The Zwicky Group: Invisible Hands"

    @when(
        GAIN,
        if_=first_each_turn(
            lambda self, game, gain: gain.by is game.corp and gain.cause and gain.cause.is_any(AGENDA, OPERATION)
        ),
    )
    def reinvest(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "draw 1 card")):
            yield from game.draw(game.corp)


class Greenmail(Agenda):
    """Pays 2 credits when scored, and 4 when the Corp forfeits it."""

    name = "Greenmail"

    @when_this(SCORE, any_order=True)
    def pay_off(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 2)

    @when_this(FORFEIT, if_=by_you, any_order=True)
    def sell_out(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 4)


class OffTheBooks(Dividends):
    """Scored with 1 agenda counter for each spare advancement. At the end of a Corp turn, 1 counter may find and show
    any card of R&D, which is installed for free or else goes to HQ.
    """

    name = "Off the Books"

    @when(TURN_ENDS, if_=by_you)
    def procure(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "search for a card", Cost(counter=AGENDA_COUNTER))) and (
            card := (yield from game.search(game.corp, "any card"))
        ):
            yield from game.corp_installs(among(card.name, [card]), optional=True, free=True)
            if card.here:
                game.add_to_hand(card)


class AnthillExcavationContract(Loaded, Asset):
    """Holds 8 credits. As each Corp turn starts it pays out 4 and draws 1 card. It is trashed once empty."""

    name = "Anthill Excavation Contract"
    load = 8

    @when(CORP_TURN_BEGINS)
    def pay_out(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.take_credits(self, 4)
        yield from game.draw(game.corp)


class Plutus(Asset):
    """Rezzing it also costs 1 agenda, or three HQ cards shown and trashed. As each Corp turn starts, a transaction in
    Archives may be played at its usual cost, and then leaves the game.
    """

    name = "Plutus"
    extra_costs = {
        REZ: Cost(also=either({"forfeit an agenda": FORFEITING, "trash 3 cards from HQ": discarding(3, seen=True)}))
    }

    @when(CORP_TURN_BEGINS)
    def replay(self, game: Game, happening: Happening) -> Play[None]:
        return game.play_from(game.corp, IN_ARCHIVES.of("transaction"), then_remove=True)


def _trashes_or_stops(what: str, cards: Cards) -> Subroutine:
    def resolve(ice: Card, game: Game) -> Play[None]:
        return game.resolve_modes(
            ice, {f"trash a {what}": lambda: game.trash_one(game.corp, cards), "end the run": game.end_run}
        )

    return Subroutine(f"A {what} is trashed, or the run ends", resolve)


class Biawak(Ice):
    """Forfeiting 1 agenda covers 10 credits of its rez. Subroutines: the Corp trashes 1 program or ends the run; the
    same with a resource; the run ends.
    """

    name = "Biawak"
    rez_rebate = (FORFEITING, 10)
    subroutines = (
        _trashes_or_stops(PROGRAM, INSTALLED_PROGRAMS),
        _trashes_or_stops(RESOURCE, INSTALLED_RESOURCES),
        END_THE_RUN,
    )


class Kessleroid(Ice):
    """Two subroutines that end the run. While it is rezzed, no Runner card can trash it."""

    name = "Kessleroid"
    subroutines = (END_THE_RUN, END_THE_RUN)

    def forbids(self, game: Game, act: str, thing: object) -> bool:
        return act == TRASH and thing is self


class Syailendra(Ice):
    """Can be advanced. Encountered with 3 or more advancements, it lets the Corp put one on any card that can be
    advanced. Subroutines: the same optional advancement; 2 credits lost; 1 net damage.
    """

    name = "Syailendra"
    advanceable = True
    subroutines = (
        Subroutine("The Corp may place an advancement", lambda ice, game: game.place_advancements(1, optional=True)),
        runner_loses(2),
        net_damage(1),
    )

    @when_this(ENCOUNTER, if_=lambda self, game, _: self.count(ADVANCEMENT) >= 3)
    def build(self, game: Game, happening: Happening) -> Play[None]:
        return game.place_advancements(1, optional=True)


class KeyPerformanceIndicators(Operation):
    """Two different choices, in either order: draw 1 card and shuffle 1 of HQ into R&D; install ice out of HQ for free;
    one advancement on a card that can be advanced; 2 credits.
    """

    name = "Key Performance Indicators"

    def resolve(self, game: Game) -> Play[None]:
        modes: Modes = {
            "draw and shuffle a card in": lambda: self.cycle(game),
            "install ice": lambda: game.corp_installs(IN_HQ.of(ICE), free=True),
            "place an advancement": lambda: game.place_advancements(1),
            "gain 2 credits": lambda: game.gain(game.corp, 2),
        }
        return game.resolve_modes(self, modes, 2)

    def cycle(self, game: Game) -> Play[None]:
        yield from game.draw(game.corp)
        yield from game.shuffle_in(game.corp, (yield from game.choose_several(game.corp, "shuffle", IN_HQ, 1)))


class MeasuredResponse(Operation):
    """Needs threat 4, and a successful run in the Runner's last turn. Deals 4 meat damage, which 8 credits buy off."""

    name = "Measured Response"

    def playable(self, game: Game) -> bool:
        return game.threat_level >= 4 and game.happened_last_turn(SUCCESSFUL_RUN)

    def resolve(self, game: Game) -> Play[None]:
        if not (yield from game.may_pay(game.runner, 8, "Pay 8, or suffer 4 meat damage")):
            yield from game.damage(MEAT, 4)
