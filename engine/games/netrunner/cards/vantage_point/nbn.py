"""NBN cards of Vantage Point."""

from engine.games.netrunner.vocabulary import (
    ACTION_PHASE_ENDS,
    ADVANCEABLE,
    AGENDA,
    BAD_PUBLICITY,
    BYPASS,
    CENTRALS,
    CORP_TURN_BEGINS,
    ENCOUNTER,
    END_THE_RUN,
    FULLY_BREAK,
    IN_ARCHIVES,
    PAID,
    POWER,
    REZ,
    RIG,
    SCORE,
    STEAL,
    TURN_ENDS,
    Agenda,
    Asset,
    Card,
    CorpIdentity,
    Cost,
    Game,
    Happening,
    Ice,
    Loaded,
    Modes,
    Operation,
    Play,
    Upgrade,
    ability,
    by_you,
    first_each_turn,
    on,
    subroutine,
    unless_runner_pays,
    when,
    when_this,
)


class EditorialDivision(CorpIdentity):
    """Each turn's first bad publicity lets the Corp fetch and show 1 liability, gray ops or black ops card out of R&D,
    but no agenda.
    """

    name = "Editorial Division: Ad Nihilum"

    @when(BAD_PUBLICITY, if_=first_each_turn())
    def spin(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "search R&D")):
            yield from game.fetch(
                game.corp,
                "black ops, gray ops or a liability",
                lambda card: card.type != AGENDA and card.is_any("black_ops", "gray_ops", "liability"),
            )


class WitchHunt(Agenda):
    """1 bad publicity, whichever side takes it. As the action phase in which it was scored ends, the Runner loses
    every tag and then gets 3.
    """

    name = "Witch Hunt"

    @when_this(SCORE, STEAL)
    def backfire(self, game: Game, happening: Happening) -> None:
        game.take_bad_publicity()

    @when(ACTION_PHASE_ENDS, if_=lambda self, game, _: any(score.card is self for score in game.happened(SCORE)))
    def accuse(self, game: Game, happening: Happening) -> Play[None]:
        game.remove_tags(game.runner.tags)
        return game.give_tags(3)


class MagistrateRevontulet(Asset):
    """Every steal costs the Runner 3 credits more, and every score takes 3 from them."""

    name = "Magistrate Revontulet"

    def extra_cost(self, game: Game, act: str, thing: Card) -> Cost | None:
        return Cost(credits=3) if act == STEAL else None

    @when(SCORE)
    def fine(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.lose(game.runner, 3)


class NihiloAgent(Loaded, Asset):
    """Rezzed with 3 power counters, and trashed once they are gone. Each Corp turn starts by removing 1 bad publicity
    and 1 tag, and ends with 1 of each given and 1 counter spent.
    """

    name = "Nihilo Agent"
    load, loaded_with = 3, POWER

    @when(CORP_TURN_BEGINS)
    def retract(self, game: Game, happening: Happening) -> None:
        game.remove_tags(1)
        game.remove_bad_publicity()

    @when(TURN_ENDS, if_=by_you)
    def smear(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.give_tags()
        game.take_bad_publicity()
        game.remove_counters(self, POWER)


class Grubber(Ice):
    """Rezzed on a central, it brings 1 bad publicity. Two subroutines end the run, and 3 credits buy off each."""

    name = "Grubber"
    subroutines = (unless_runner_pays(3, END_THE_RUN),) * 2

    @when_this(REZ, if_=on(*CENTRALS))
    def offend(self, game: Game, happening: Happening) -> None:
        game.take_bad_publicity()


@subroutine("The Corp may put a card of Archives on or under R&D")
def retrieve(ice: Card, game: Game) -> Play[None]:
    if card := (yield from game.choose(game.corp, "return", IN_ARCHIVES, optional=True)):
        game.add_to_deck(
            card, bottom=(yield from game.choose_mode(game.corp, "Where in R&D?", "top", "bottom")) == "bottom"
        )


@subroutine("A rig card returns to the grip")
def forget(ice: Card, game: Game) -> Play[None]:
    if card := (yield from game.choose(game.corp, "return", RIG)):
        game.add_to_hand(card)


class Lethe(Ice):
    """Fully breaking or bypassing it gives 1 tag. Subroutines: the Corp may put 1 card of Archives on top of R&D or
    under it; a rig card goes back to the grip.
    """

    name = "Lethe"
    subroutines = (retrieve, forget)

    @when_this(BYPASS, FULLY_BREAK)
    def notice(self, game: Game, happening: Happening) -> Play[None]:
        return game.give_tags()


class Paywall(Ice):
    """Encountering it takes 1 credit. Its subroutine ends the run, which 1 credit buys off."""

    name = "Paywall"
    subroutines = (unless_runner_pays(1, END_THE_RUN),)

    @when_this(ENCOUNTER)
    def charge(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.lose(game.runner, 1)


class FloodTheMarket(Operation):
    """Takes a second click. 1 card that can be advanced gets 1 advancement for every remote with both ice and something
    in its root.
    """

    name = "Flood the Market"

    def resolve(self, game: Game) -> Play[None]:
        return game.place_advancements(sum(bool(server.ice and server.root) for server in game.corp.remotes))


class Scapegoat(Operation):
    """The Runner picks: the Corp sheds 2 bad publicity, or the Corp names 1 rig card to be shuffled into the stack."""

    name = "Scapegoat"

    def resolve(self, game: Game) -> Play[None]:
        modes: Modes = {
            "remove 2 bad publicity": lambda: game.remove_bad_publicity(2),
            "lose an installed card": lambda: self.blame(game),
        }
        return game.resolve_modes(self, modes, player=game.runner)

    def blame(self, game: Game) -> Play[None]:
        if card := (yield from game.choose(game.corp, "shuffle", RIG)):
            yield from game.shuffle_in(game.runner, [card])


class HypeMachine(Upgrade):
    """6 cheaper to rez once the turn has seen a score or a steal. Trashing it in any window puts an advancement on 1
    card of its root that can be advanced.
    """

    name = "Hype Machine"

    def own_discount(self, game: Game) -> int:
        return 6 if game.happened(SCORE, STEAL) else 0

    @ability(PAID, "place an advancement", trash=True)
    def hype(self, game: Game) -> Play[None]:
        return game.place_advancements(1, ADVANCEABLE.in_root_of(self.server))
