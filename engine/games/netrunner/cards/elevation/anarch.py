"""Anarch cards of Elevation."""

from engine.games.netrunner.vocabulary import (
    ACCESS,
    ACTION,
    ACTION_PHASE_ENDS,
    AGENDA,
    ARCHIVES,
    DISCARD,
    FROM_GRIP,
    IMMINENT,
    IN_HEAP,
    IN_SERVERS,
    INSTALL,
    MEAT,
    MID_ACCESS,
    POWER,
    PROGRAM,
    STEAL,
    SUCCESSFUL_RUN,
    THIS_TURN,
    TRASH,
    TURN_ENDS,
    VIRUS,
    WOULD_END_RUN,
    Boosting,
    Cost,
    Event,
    Game,
    Happening,
    Hardware,
    Icebreaker,
    Play,
    Program,
    Resource,
    Run,
    RunnerIdentity,
    ability,
    both,
    by_you,
    first_each_turn,
    runner_takes_corp_card,
    when,
    when_this,
)


class RyoPhoenixOno(RunnerIdentity):
    """Each turn's first successful run in which a subroutine had resolved pays 1 credit, and makes the Corp trash an
    HQ card of its choice.
    """

    name = "Ryō “Phoenix” Ōno: Out of the Ashes"

    @when(SUCCESSFUL_RUN, if_=first_each_turn(lambda self, game, success: success.amount))
    def rise(self, game: Game, happening: Happening) -> Play[None]:
        game.gain(game.runner, 1)
        yield from game.trash_from_hand(game.corp, 1)


class Topan(RunnerIdentity):
    """Once a turn, a click installs a grip card at 2 credits off. That install deals the Runner 1 meat damage."""

    name = "Topan: Ormas Leader"

    @ability(ACTION, "install a card for 2 less", clicks=1, once_per_turn=True)
    def lead(self, game: Game) -> Play[None]:
        injury = game.later(self, INSTALL, lambda install: game.damage(MEAT, 1), until=THIS_TURN)
        yield from game.runner_installs(FROM_GRIP, discount=2)
        game.stop(injury)


class CharmOffensive(Event):
    """A run on Archives. As it ends, the Runner may trash 1 rezzed card with the same name as a card that it accessed
    in Archives.
    """

    name = "Charm Offensive"

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, (game.corp.archives,), when_ends=lambda run: self.charm(game, run))

    def charm(self, game: Game, run: Run) -> Play[None]:
        seen = {
            each.subject.name
            for each in game.happened(ACCESS)
            if each.run is run and each.at(ARCHIVES) and each.origin is DISCARD
        }
        copies = IN_SERVERS.rezzed().where(lambda game, card: card.name in seen)
        yield from game.trash_one(game.runner, copies, optional=True)


class Scrounge(Event):
    """Takes a second click. Installs 1 heap program at its usual cost; then 1 heap program may go under the stack."""

    name = "Scrounge"

    def resolve(self, game: Game) -> Play[None]:
        yield from game.runner_installs(IN_HEAP.of(PROGRAM))
        if card := (yield from game.choose(game.runner, "bury", IN_HEAP.of(PROGRAM), optional=True)):
            game.add_to_deck(card, bottom=True)


class Shred(Event):
    """A run anywhere. The Corp's first attempt to end it fails, unless it trashes faceup one random HQ
    card for every card in that server's root.
    """

    name = "Shred"
    tried = False

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self)

    @when(IMMINENT, if_=lambda self, game, ending: ending.detail == WOULD_END_RUN and not self.tried)
    def hold_open(self, game: Game, happening: Happening) -> Play[None]:
        self.tried, count = True, len(game.current_run.server.root)
        words = f"trash {count} from HQ at random and end the run"
        if len(game.corp.hand) >= count and (yield from game.may(self, words, player=game.corp)):
            cards = yield from game.at_random(game.corp.hand, count)
            yield from game.reveal(game.corp, cards)
            game.scrap_all(cards, by=game.corp, seen=True)
        else:
            game.prevent(self)


class Bling(Hardware):
    """1 more memory. After each Runner install on which no credits were spent, the stack's top card may be hosted
    here faceup, to be played or installed like a grip card. What is still here at the end of the Runner's turn is
    trashed.
    """

    name = "Bling"
    extra_memory, lends_hosted = 1, True

    @when(INSTALL, if_=both(by_you, lambda self, game, install: not install.amount))
    def flaunt(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "host the top card of the stack", useful=game.runner.deck.cards)):
            for card in (yield from game.top_cards(game.runner, 1)):
                game.host_on(card, self)

    @when(TURN_ENDS, if_=by_you, any_order=True)
    def tarnish(self, game: Game, happening: Happening) -> Play[None]:
        return game.trash(*self.hosted)


class Gourmand(Program):
    """While accessing anything but an agenda, the Runner can trash this to trash that card and draw 1."""

    name = "Gourmand"

    @ability(
        MID_ACCESS,
        "trash the accessed card",
        trash=True,
        if_=lambda self, game: game.can_trash_accessed() and game.accessed.type != AGENDA,
    )
    def devour(self, game: Game) -> Play[None]:
        yield from game.trash_accessed()
        yield from game.draw(game.runner)


class Hantu(Icebreaker):
    """Sentries at 1 credit a subroutine. It arrives with 2 virus counters, and each buys 2 strength."""

    name = "Hantu"
    breaks, boost = "sentry", Boosting(credits=0, strength=2, counter=VIRUS)

    @when_this(INSTALL, any_order=True)
    def haunt(self, game: Game, happening: Happening) -> None:
        game.place(self, VIRUS, 2)


class RisingTide(Icebreaker):
    """Barriers at 1 credit a subroutine; 1 credit buys 1 strength. Every fracter in the heap adds 1 strength."""

    name = "Rising Tide"
    breaks, boost = "barrier", Boosting(credits=1, strength=1)

    def own_strength(self, game: Game) -> int:
        return sum(card.is_a("fracter") for card in game.runner.discards)


class Cacophony(Resource):
    """Gets 1 power counter for each turn's first Corp card that the Runner steals or trashes. As the Runner's action
    phase ends, 2 counters may be spent on sabotage 3.
    """

    name = "Cacophony"

    @when(STEAL, TRASH, if_=first_each_turn(runner_takes_corp_card, of_kinds=(STEAL, TRASH)), any_order=True)
    def swell(self, game: Game, happening: Happening) -> None:
        game.place(self, POWER)

    @when(ACTION_PHASE_ENDS, if_=by_you)
    def blare(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "sabotage 3", Cost(counter=POWER, counters=2))):
            yield from game.sabotage(3)


class RentRioters(Resource):
    """Three clicks and trashing it pay 9 credits."""

    name = "Rent Rioters"

    @ability(ACTION, "gain 9 credits", clicks=3, trash=True)
    def riot(self, game: Game) -> None:
        game.gain(game.runner, 9)
