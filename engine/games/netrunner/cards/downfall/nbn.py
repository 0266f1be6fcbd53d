"""Downfall: the NBN cards."""

from engine.games.netrunner.vocabulary import (
    ACCESS,
    AGENDA_COUNTER,
    ANY_INSTALLED,
    CORP_TURN_BEGINS,
    END_THE_RUN,
    EVENT,
    HARDWARE,
    IN_GRIP,
    PAID,
    PASS_ICE,
    PROGRAM,
    RESOURCE,
    REZ,
    RIG,
    RUN_BEGINS,
    SCORE,
    STEAL,
    SUCCESSFUL_RUN,
    TAKING_A_TAG,
    USING,
    Agenda,
    Asset,
    Card,
    Cost,
    Game,
    Happening,
    Ice,
    Operation,
    Play,
    Subroutine,
    Upgrade,
    ability,
    among,
    corp_gains,
    first_each_turn,
    in_turn,
    on_this_server,
    subroutine,
    unless_runner_pays,
    when,
    when_this,
)


class RemasteredEdition(Agenda):
    """It is scored with 1 agenda counter, which can be spent to put an advancement counter on any installed card."""

    name = "Remastered Edition"

    @when_this(SCORE, any_order=True)
    def stock(self, game: Game, happening: Happening) -> None:
        game.place(self, AGENDA_COUNTER)

    @ability(PAID, "place an advancement", counter=AGENDA_COUNTER)
    def reissue(self, game: Game) -> Play[None]:
        return game.place_advancements(1, ANY_INSTALLED)


class DailyQuest(Asset):
    """It can be rezzed only in the Corp's action phase. Each successful run on its server pays the Runner 2 credits. As
    the Corp's turn begins, it takes 3 credits if there was no such run in the Runner's last turn.
    """

    name = "Daily Quest"

    def allows(self, game: Game, act: str) -> bool:
        return act != REZ or (game.active is game.corp and game.board.phase == "Action phase")

    @when(SUCCESSFUL_RUN, if_=on_this_server, any_order=True)
    def reward(self, game: Game, happening: Happening) -> None:
        game.gain(game.runner, 2)

    @when(CORP_TURN_BEGINS, any_order=True)
    def collect(self, game: Game, happening: Happening) -> None:
        if not any(run.server is self.server for run in game.last_turns(SUCCESSFUL_RUN)):
            game.gain(game.corp, 3)


class TieredSubscription(Asset):
    """The start of each turn's first run pays the Corp 1 credit."""

    name = "Tiered Subscription"

    @when(RUN_BEGINS, if_=first_each_turn(), any_order=True)
    def bill(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 1)


class Congratulations(Ice):
    """The Corp takes 1 credit when the Runner passes it. Subroutine: the Corp takes 2 credits, and the Runner 1."""

    name = "Congratulations!"
    subroutines = (
        in_turn(corp_gains(2), Subroutine("1 credit for the Runner", lambda ice, game: game.gain(game.runner, 1))),
    )

    @when_this(PASS_ICE, any_order=True)
    def advertise(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 1)


@subroutine("The Corp gives the Runner one of the stack's top 3 cards and gains its cost; this ice is trashed")
def _open_the_box(ice: Card, game: Game) -> Play[None]:
    top = yield from game.reveal_top(game.runner, 3, by=game.corp)
    if card := (yield from game.choose(game.corp, "choose", among("a card for the grip", top))):
        game.add_to_hand(card)
        game.gain(game.corp, card.cost)
    yield from game.shuffle(game.runner)
    yield from game.trash(ice)


class LootBox(Ice):
    """First subroutine: the Runner pays 2 credits or the run ends. Second: the stack's top 3 cards are revealed, the
    Corp puts 1 in the grip and takes its cost in credits, the stack is shuffled, and this ice is trashed.
    """

    name = "Loot Box"
    subroutines = (unless_runner_pays(2, END_THE_RUN), _open_the_box)


class FocusGroup(Operation):
    """It needs a successful run in the Runner's last turn. The Corp names a card type and reveals the grip. It may then
    pay X credits to give 1 card in play X advancement counters, where X is at most the cards of that type.
    """

    name = "Focus Group"

    def playable(self, game: Game) -> bool:
        return game.happened_last_turn(SUCCESSFUL_RUN)

    def resolve(self, game: Game) -> Play[None]:
        named = yield from game.choose_card_type(game.corp, "Choose a card type")
        game.say(game.corp, "chooses {}", named)
        yield from game.reveal(game.corp, game.runner.hand)
        most = min(len(IN_GRIP.of(named).find(game)), game.funds(game.corp, USING, self))
        if x := (yield from game.choose_number(game.corp, "x", "Pay for how many advancement counters?", most)):
            yield from game.pay(game.corp, x, USING, self)
            yield from game.place_advancements(x, ANY_INSTALLED)


class GameOver(Operation):
    """It needs a steal in the Runner's last turn. The Corp names a Runner card type, and every installed card of it but
    icebreakers is trashed. The Runner may save any of them for 3 credits each. The Corp takes 1 bad publicity.
    """

    name = "Game Over"

    def playable(self, game: Game) -> bool:
        return game.happened_last_turn(STEAL)

    def resolve(self, game: Game) -> Play[None]:
        never_installed = (EVENT, "identity")
        named = yield from game.choose_mode(
            game.corp,
            "Trash which type of card?",
            HARDWARE,
            PROGRAM,
            RESOURCE,
            *never_installed,
            pointless=never_installed,
        )
        game.say(game.corp, "chooses {}", named)
        doomed = list(RIG.of(named).but_no("icebreaker").find(game))
        while game.can_pay(game.runner, 3) and (
            saved := (yield from game.runner.choose("save", doomed, "Pay 3 credits to save a card?", optional=True))
        ):
            doomed.remove(saved)
            yield from game.pay(game.runner, 3)
        yield from game.trash(*doomed)
        game.take_bad_publicity()


class IncreasedDropRates(Upgrade):
    """It is revealed when accessed in R&D. On access anywhere, the Runner takes a tag that cannot be prevented, or else
    the Corp removes 1 bad publicity.
    """

    name = "Increased Drop Rates"
    revealed_in_rd = True

    @when_this(ACCESS, useful_if=lambda self, game, access: game.corp.bad_publicity)
    def tempt(self, game: Game, happening: Happening) -> Play[None]:
        if not (yield from game.may(self, "take 1 tag", Cost(also=TAKING_A_TAG), player=game.runner)):
            game.remove_bad_publicity()
