"""Jinteki cards of Rebellion Without Rehearsal."""

from engine.games.netrunner.vocabulary import (
    ADVANCEMENT,
    ANY_INSTALLED,
    CORE,
    CORP_TURN_BEGINS,
    ENCOUNTER_ENDS,
    ICE,
    IN_ARCHIVES,
    IN_HQ,
    MAY_DRAW,
    NET,
    PAID,
    PASS_ICE,
    REZ,
    RIG,
    RUN_BEGINS,
    SCORE,
    THIS_RUN,
    TRASHING_FROM_HQ,
    Agenda,
    Asset,
    Card,
    Cost,
    Game,
    Happening,
    Ice,
    Play,
    Reprisal,
    Subroutine,
    ability,
    advanced,
    first_each_turn,
    net_damage,
    subroutine,
    trashes,
    when,
    when_this,
)


class SeeHowTheyRun(Agenda):
    """Scoring it gives 1 tag and starts a Psi Game: 1 core damage on different bids, and 1 net damage on equal ones."""

    name = "See How They Run"

    @when_this(SCORE)
    def hunt(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.give_tags()
        yield from game.damage(CORE if (yield from game.psi_game()) else NET, 1)


class SisyphusProtocol(Agenda):
    """At each turn's first pass of a rezzed sentry or code gate, the Corp can make the Runner meet that ice again, by
    paying 1 credit or by trashing a card of HQ.
    """

    name = "Sisyphus Protocol"

    @when(PASS_ICE, if_=first_each_turn(lambda self, game, passing: passing.subtypes & {"code_gate", "sentry"}))
    def roll_back(self, game: Game, happening: Happening) -> Play[None]:
        paid = yield from game.may(self, "pay 1 credit to repeat the encounter", Cost(credits=1))
        paid = paid or (yield from game.may(self, "trash a card to repeat the encounter", Cost(also=TRASHING_FROM_HQ)))
        if paid and happening.subject.rezzed and game.current_run.goes_on:
            yield from game.encounter_ice(happening.subject)


class CharlotteCacador(Asset):
    """Advanceable. As its turn starts, the Corp can spend 1 of her advancement counters for 4 credits and 1 card.
    Trashing her and spending 1 counter gives 3 credits.
    """

    name = "Charlotte Caçador"
    advanceable = True

    @when(CORP_TURN_BEGINS, useful_if=advanced)
    def perform(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "gain 4 credits and draw 1 card", Cost(counter=ADVANCEMENT))):
            game.gain(game.corp, 4)
            yield from game.draw(game.corp)

    @ability(PAID, "gain 3 credits", counter=ADVANCEMENT, trash=True)
    def bow_out(self, game: Game) -> None:
        game.gain(game.corp, 3)


class CohortGuidanceProgram(Asset):
    """As its turn starts, the Corp can do one of two things: trash a card of HQ for 2 credits and a draw; or turn up a
    facedown card of Archives to give any card in play 1 advancement counter.
    """

    name = "Cohort Guidance Program"

    @when(CORP_TURN_BEGINS)
    def guide(self, game: Game, happening: Happening) -> Play[None]:
        modes = {
            "trash a card from HQ": lambda: self.cull(game),
            "turn a card in Archives faceup": lambda: self.promote(game),
        }
        return game.resolve_modes(self, modes, optional=True)

    def cull(self, game: Game) -> Play[None]:
        if (yield from game.trash_from_hand(game.corp, 1)):
            game.gain(game.corp, 2)
            yield from game.draw(game.corp)

    def promote(self, game: Game) -> Play[None]:
        if card := (yield from game.choose(game.corp, "reveal", IN_ARCHIVES.facedown(), "Turn a card faceup")):
            game.turn_faceup([card])
            game.say(game.corp, "turns {} faceup in Archives", card)
            yield from game.place_advancements(1, ANY_INSTALLED)


@subroutine("The Corp may trash a card from HQ to end the run")
def _trash_to_end_the_run(ice: Card, game: Game) -> Play[None]:
    if (yield from game.may(ice, "trash a card from HQ and end the run", Cost(also=TRASHING_FROM_HQ))):
        yield from game.end_run()


class Boto(Ice):
    """It has 2 more strength at threat 4. Subroutines: 2 net damage; then two that each let the Corp end the run by
    trashing 1 card of HQ.
    """

    name = "Boto"
    subroutines = (net_damage(2), _trash_to_end_the_run, _trash_to_end_the_run)

    def own_strength(self, game: Game) -> int:
        return 2 * (game.threat_level >= 4)


class CloudEater(Ice):
    """After each encounter in the turn of its rez, the Runner picks: 2 tags, 3 net damage, or the Corp trashes 1 of
    their cards in play. Subroutines: 1 such card is trashed; 2 tags; 3 net damage.
    """

    name = "Cloud Eater"
    subroutines = (
        trashes("An installed Runner card is trashed", RIG),
        Subroutine("2 tags", lambda ice, game: game.give_tags(2)),
        net_damage(3),
    )

    @when_this(ENCOUNTER_ENDS, if_=lambda self, game, _: any(past.card is self for past in game.happened(REZ)))
    def devour(self, game: Game, happening: Happening) -> Play[None]:
        modes = {
            "let the Corp trash a card": lambda: game.trash_one(game.corp, RIG),
            "take 2 tags": lambda: game.give_tags(2, preventable=False),
            "suffer 3 net damage": lambda: game.damage(NET, 3, preventable=False, by=game.runner),
        }
        return game.resolve_modes(self, modes, player=game.runner)


@subroutine("The Corp may draw, and may install ice at another server for free")
def _branch_out(ice: Card, game: Game) -> Play[None]:
    yield from MAY_DRAW.resolve(ice, game) or ()
    yield from game.corp_installs(
        IN_HQ.of(ICE), optional=True, free=True, where=lambda card, server: server is None or server is not ice.server
    )


class Tributary(Ice):
    """As a turn's first run starts, the Corp can make it the attacked server's outermost ice. Subroutines: the Corp can
    draw 1 card, and can install ice from HQ at a different server for free; all ice has 2 more strength until the run
    ends.
    """

    name = "Tributary"
    subroutines = (
        _branch_out,
        Subroutine(
            "All ice has 2 more strength for the run",
            lambda ice, game: game.change_strengths(ice, ICE, 2, until=THIS_RUN),
        ),
    )

    @when(RUN_BEGINS, if_=first_each_turn())
    def flow(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "move it to the attacked server")):
            game.move_to_server(self, happening.its_run.server)


class BringThemHome(Reprisal):
    """Needs a steal, or a trash of a Corp card, in the Runner's last turn, and ends the action phase. 2 random cards of
    the grip are shown and go on top of the stack. At threat 3, paying 2 credits shows 1 more, which is shuffled into
    the stack.
    """

    name = "Bring Them Home"

    def resolve(self, game: Game) -> Play[None]:
        game.add_unordered_to_deck((yield from self.round_up(game, 2)))
        prompt = f"{self.name}: pay 2 to shuffle away another card?"
        paid = game.threat_level >= 3 and (yield from game.may_pay(game.corp, 2, prompt, self))
        if paid and (cards := (yield from self.round_up(game, 1))):
            yield from game.shuffle_in(game.runner, cards)

    def round_up(self, game: Game, count: int) -> Play[list[Card]]:
        cards = yield from game.at_random(game.runner.hand, count)
        yield from game.reveal(game.corp, cards)
        return cards
