"""Anarch cards of Rebellion Without Rehearsal."""

from typing import Any

from engine.games.netrunner.vocabulary import (
    ACTION,
    BASIC_TRASH,
    BREACH,
    FROM_GRIP,
    HARDWARE,
    HQ,
    IMMINENT,
    IN_HEAP,
    MID_ACCESS,
    PAID,
    POWER,
    PROGRAM,
    PURGE,
    RD,
    RESOURCE,
    TAGGED,
    TAKING_A_TAG,
    TRASH,
    TRASHING_FROM_HQ,
    TURN_ENDS,
    UNTAGGED,
    WOULD_ACCESS,
    Boosting,
    Card,
    Cost,
    Event,
    Game,
    Happening,
    Hardware,
    Icebreaker,
    Play,
    Program,
    Resource,
    RunnerIdentity,
    ability,
    among,
    both,
    by_you,
    discarding,
    during_encounter,
    may_trash_accessed,
    on,
    powered,
    ran_every_central,
    runner_is_tagged,
    threat,
    when,
)


class SebastiaoSouzaPessoa(RunnerIdentity):
    """Each time that an untagged Runner takes tags, they can install 1 connection of the grip for 2 credits less. The
    Corp's basic action to trash 1 connection also costs it 1 card of HQ.
    """

    name = "Sebastião Souza Pessoa: Activist Organizer"

    @when(TAGGED, if_=lambda self, game, tagging: game.runner.tags == tagging.amount)
    def organize(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.runner_installs(FROM_GRIP.of(RESOURCE, "connection"), optional=True, discount=2)

    def extra_cost(self, game: Game, act: str, thing: Any) -> Cost | None:
        return Cost(also=TRASHING_FROM_HQ) if act == BASIC_TRASH and thing.is_a("connection") else None


class EyeForAnEye(Event):
    """Only for an untagged Runner. A run on HQ, whose success brings 1 tag and 1 more access there. In it, any card
    that is accessed can be trashed by trashing a card of the grip.
    """

    name = "Eye for an Eye"

    def playable(self, game: Game) -> bool:
        return not game.runner.tags

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, [game.corp.hq], if_successful=self.break_in)

    def break_in(self, game: Game) -> Play[None]:
        game.access_more(1, game.corp.hq)
        return game.give_tags()

    @ability(MID_ACCESS, "trash the accessed card", also=discarding(1), if_=may_trash_accessed)
    def avenge(self, game: Game) -> Play[None]:
        return game.trash_accessed()


class PrivilegedAccess(Event):
    """Only for an untagged Runner. A run on Archives, whose success brings 1 tag in place of the breach. Taking that
    tag lets them install a resource of the heap for 2 credits less, and at threat 3 also a program of the heap at its
    usual cost.
    """

    name = "Privileged Access"

    def playable(self, game: Game) -> bool:
        return not game.runner.tags

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, [game.corp.archives], instead_of_breach=lambda game: game.give_tags())

    def gave_the_tag(self, game: Game, tagging: Happening) -> bool:
        return tagging.cause is self

    @when(TAGGED, if_=gave_the_tag)
    def recover_resource(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.runner_installs(IN_HEAP.of(RESOURCE), optional=True, discount=2)

    @when(TAGGED, if_=both(threat(3), gave_the_tag))
    def recover_program(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.runner_installs(IN_HEAP.of(PROGRAM), optional=True)


class Amanuensis(Hardware):
    """A console with 1 memory. It gets a power counter if the Runner ends their turn tagged. Each time that they remove
    tags, they can spend one counter to draw 2 cards.
    """

    name = "Amanuensis"
    extra_memory = 1

    @when(TURN_ENDS, if_=by_you, useful_if=runner_is_tagged, any_order=True)
    def take_notes(self, game: Game, happening: Happening) -> None:
        if game.runner.tags:
            game.place(self, POWER)

    @when(UNTAGGED, if_=by_you, useful_if=powered)
    def read_back(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "draw 2 cards", Cost(counter=POWER))):
            yield from game.draw(game.runner, 2)


class TheWizardsChest(Hardware):
    """After successful runs on all three central servers in a turn, the Runner can trash it and name hardware, program
    or resource. Cards are turned up from the stack until 2 are of that type. 1 of those 2 can be installed for free,
    and the others are all shuffled back.
    """

    name = "The Wizard’s Chest"

    @ability(PAID, "dig for a card to install", trash=True, if_=ran_every_central)
    def open_up(self, game: Game) -> Play[None]:
        kind = yield from game.choose_mode(game.runner, "Choose a card type", HARDWARE, PROGRAM, RESOURCE)
        game.say(game.runner, "names the type {}", kind)
        aside: list[Card] = []
        while game.runner.deck.cards and sum(card.type == kind for card in aside) < 2:
            aside += yield from game.set_aside_top(game.runner, 1)
        yield from game.runner_installs(among("a card set aside", aside).of(kind), optional=True, free=True)
        yield from game.shuffle_in(game.runner, [card for card in aside if card.here])


class BoiTata(Icebreaker):
    """Sentries at 2 credits for up to two subroutines; 3 credits buy 3 strength. Both are 1 credit cheaper once the
    Runner has trashed a card of their own from play in that turn.
    """

    name = "Boi-tatá"
    breaks, breaks_up_to = "sentry", 2

    def discount(self, game: Game) -> int:
        mine = [past for past in game.happened(TRASH) if past.by is past.subject.controller is game.runner]
        return int(any(past.former.was_installed for past in mine))

    def cost_to_break(self, game: Game) -> int:
        return 2 - self.discount(game)

    def boosting(self, game: Game) -> Boosting:
        return Boosting(credits=3 - self.discount(game), strength=3)


class Heliamphora(Program):
    """Once in each breach of Archives, it can take a card from there, faceup, in place of accessing it. A purge makes
    the Corp trash 2 random cards of HQ, and then trashes this.
    """

    name = "Heliamphora"
    fed_in: Happening | None = None

    def acts_in_archives(self, game: Game) -> bool:
        return any(breach is not self.fed_in for breach in game.happened(BREACH)[-1:])

    @when(IMMINENT, if_=lambda self, game, warning: warning.detail == WOULD_ACCESS and self.acts_in_archives(game))
    def swallow(self, game: Game, happening: Happening) -> Play[None]:
        if game.imminent.amount > 0 and (yield from game.may(self, "host the card instead of accessing it")):
            self.fed_in = game.happened(BREACH)[-1]
            game.prevent(self)
            game.host_on(game.imminent.cards[0], self)

    @when(PURGE)
    def wilt(self, game: Game, happening: Happening) -> Play[None]:
        game.scrap_all((yield from game.at_random(game.corp.hand, 2)), by=game.corp)
        yield from game.trash(self)


class ArruaceirasCrew(Resource):
    """Once a turn, for taking 1 tag, the ice being met has 2 less strength in that encounter. For 2 credits and
    trashing this, the ice being met is trashed if it is at strength 0 or below.
    """

    name = "Arruaceiras Crew"

    def ice_is_spent(self, game: Game) -> bool:
        return game.strength(game.current_encounter.ice) <= 0

    @ability(PAID, "weaken the ice", also=TAKING_A_TAG, once_per_turn=True, if_=during_encounter)
    def weaken(self, game: Game) -> None:
        game.weaken_encountered(self, 2)

    @ability(PAID, "trash the ice", credits=2, trash=True, if_=during_encounter, useful_if=ice_is_spent)
    def wreck(self, game: Game) -> Play[None]:
        if self.ice_is_spent(game):
            yield from game.trash(game.current_encounter.ice)


class FriendOfAFriend(Resource):
    """For a click and trashing it: either 5 credits and 1 tag is removed, or, only for an untagged Runner, 9 credits
    and 1 tag.
    """

    name = "Friend of a Friend"

    @ability(ACTION, "gain 5 credits and remove a tag", clicks=1, trash=True)
    def lie_low(self, game: Game) -> None:
        game.gain(game.runner, 5)
        game.remove_tags(1)

    @ability(ACTION, "gain 9 credits and take a tag", clicks=1, trash=True, if_=lambda self, game: not game.runner.tags)
    def stick_out(self, game: Game) -> Play[None]:
        game.gain(game.runner, 9)
        return game.give_tags()


class ManuelLattesDeMoura(Resource):
    """A tagged Runner's breaches of HQ and R&D have 1 more access. At threat 3, the Corp's basic action to trash him
    also costs it a card of HQ.
    """

    name = "Manuel Lattes de Moura"

    @when(BREACH, if_=both(on(HQ, RD), runner_is_tagged), any_order=True)
    def dig(self, game: Game, happening: Happening) -> None:
        game.access_more(1)

    def extra_cost(self, game: Game, act: str, thing: object) -> Cost | None:
        return Cost(also=TRASHING_FROM_HQ) if act == BASIC_TRASH and thing is self and game.threat_level >= 3 else None
