"""NBN cards of The Automata Initiative."""

from engine.games.netrunner.vocabulary import (
    ACCESS,
    ACTION,
    ACTION_WHILE_STOLEN,
    AGENDA,
    ASSET,
    CORP_TURN_BEGINS,
    ENCOUNTER,
    END_THE_RUN,
    EVENT,
    HARDWARE,
    ICE,
    IDENTITY,
    OPERATION,
    PASS,
    PASS_ICE,
    POWER,
    PROGRAM,
    REMOVING_ONE_TAG,
    RESOURCE,
    STEAL,
    TAG,
    THIS_RUN,
    TRASH,
    UPGRADE,
    Agenda,
    Asset,
    CorpIdentity,
    Game,
    Happening,
    Ice,
    Menu,
    Operation,
    Play,
    Reprisal,
    ability,
    among,
    first_each_turn,
    outside_archives,
    runner_loses,
    runner_takes_corp_card,
    threat,
    unprotected,
    when,
    when_this,
)


class EpiphanyAnalytica(CorpIdentity):
    """It gets 1 power counter from each turn's first steal, or trash of a Corp card, by the Runner. For a click and 1
    counter, the Corp sees R&D's top 3 cards and can install one.
    """

    name = "Epiphany Analytica: Nations Undivided"

    @when(STEAL, TRASH, if_=first_each_turn(runner_takes_corp_card, of_kinds=(STEAL, TRASH)), any_order=True)
    def observe(self, game: Game, happening: Happening) -> None:
        game.place(self, POWER)

    @ability(ACTION, "look at the top 3 cards of R&D", clicks=1, counter=POWER)
    def analyse(self, game: Game) -> Play[None]:
        yield from game.corp_installs_from_top(3)


class OracleThinktank(Agenda):
    """Stealing it gives 1 tag. While the Runner has it, the Corp can spend a click and remove a tag to shuffle it back
    into R&D.
    """

    name = "Oracle Thinktank"

    @when_this(STEAL)
    def foresee(self, game: Game, happening: Happening) -> Play[None]:
        return game.give_tags()

    @ability(ACTION_WHILE_STOLEN, "shuffle it into R&D", clicks=1, also=REMOVING_ONE_TAG)
    def recall(self, game: Game) -> Play[None]:
        return game.shuffle_in(game.corp, [self])


class BalancedCoverage(Asset):
    """As its turn starts, the Corp can name a card type and see R&D's top card. If the type is right, it can reveal the
    card for 2 credits.
    """

    name = "Balanced Coverage"

    @when(CORP_TURN_BEGINS)
    def predict(self, game: Game, happening: Happening) -> Play[None]:
        hopeless = [("mode", kind) for kind in (IDENTITY, EVENT, HARDWARE, PROGRAM, RESOURCE)]
        options = [*(("mode", kind) for kind in (AGENDA, ASSET, ICE, OPERATION, UPGRADE)), *hopeless]
        menu: Menu[str] = {option: option[1] for option in options}
        kind = yield from game.corp.ask(f"{self.name}: name a card type?", {**menu, PASS: ""}, pointless=hopeless)
        if not kind:
            return
        game.say(game.corp, "names the type {}", kind)
        top = among("the top card", (yield from game.look_at_top(game.corp, 1)))
        if card := (yield from game.choose(game.corp, "reveal", top.of(kind), optional=True)):
            yield from game.reveal(game.corp, [card])
            game.gain(game.corp, 2)


class Behold(Asset):
    """A trap anywhere but Archives, and shown even from R&D: on access, the Corp can pay 4 credits for 2 tags."""

    name = "Behold!"
    revealed_in_rd = True

    @when_this(ACCESS, if_=outside_archives)
    def spring(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may_pay(game.corp, 4, f"{self.name}: pay 4 for 2 tags?", self)):
            yield from game.give_tags(2)


class FederalFundraising(Asset):
    """As its turn starts, the Corp can see and reorder R&D's top 3 cards. After that, if this server has no ice, it can
    draw 1 card.
    """

    name = "Federal Fundraising"

    @when(CORP_TURN_BEGINS)
    def canvass(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "arrange the top 3 cards of R&D")):
            yield from game.arrange(game.corp, (yield from game.look_at_top(game.corp, 3)))
        if unprotected(self, game) and (yield from game.may(self, "draw 1 card")):
            yield from game.draw(game.corp)


class StarlitKnight(Ice):
    """Two subroutines of 1 tag each. At threat 4, each encounter adds a last subroutine that ends the run for every tag
    that the Runner then has; these stay until the run is over.
    """

    name = "Starlit Knight"
    subroutines = (TAG, TAG)

    @when_this(ENCOUNTER, if_=threat(4))
    def stand_guard(self, game: Game, happening: Happening) -> None:
        game.add_subroutines(self, self, *[END_THE_RUN] * game.runner.tags, until=THIS_RUN)


class VirtualServiceAgent(Ice):
    """Passing it after an encounter gives 1 tag, unless a decoder broke its printed subroutine there. Subroutine: 1
    credit is lost.
    """

    name = "Virtual Service Agent"
    subroutines = (runner_loses(1),)

    def was_not_decoded(self, game: Game, passing: Happening) -> bool:
        if not (met := passing.encounter):
            return False
        breaker = met.broken_by.get(met.printed[0])
        return not (breaker and breaker.is_a("decoder"))

    @when_this(PASS_ICE, if_=was_not_decoded)
    def report(self, game: Game, happening: Happening) -> Play[None]:
        return game.give_tags()


class OppoResearch(Reprisal):
    """Needs a steal, or a trash of a Corp card, in the Runner's last turn, and ends the action phase. It gives 2 tags;
    at threat 3, paying 5 credits then gives 2 more.
    """

    name = "Oppo Research"

    def resolve(self, game: Game) -> Play[None]:
        yield from game.give_tags(2)
        if game.threat_level >= 3 and (yield from game.may_pay(game.corp, 5, f"{self.name}: pay 5 for 2 tags?", self)):
            yield from game.give_tags(2)


class YourDigitalLife(Operation):
    """The Corp gains 1 credit per card that HQ holds."""

    name = "Your Digital Life"

    def resolve(self, game: Game) -> None:
        game.gain(game.corp, len(game.corp.hand))
