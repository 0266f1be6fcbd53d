"""Jinteki cards of Vantage Point."""

from engine.games.netrunner.vocabulary import (
    ACCESS,
    ACTION,
    ACTION_PHASE_ENDS,
    AGENDA_COUNTER,
    CENTRALS,
    ENCOUNTER_ENDS,
    END_THE_RUN,
    FLIP,
    HQ,
    ICE,
    IN_ARCHIVES,
    IN_SERVERS,
    INSTALLED_ICE,
    NET,
    PAID,
    PLAY,
    POWER,
    REMOVING_ONE_TAG,
    SCORE,
    STEAL,
    SUCCESSFUL_RUN,
    TAG,
    THIS_RUN,
    TURN_ENDS,
    UPGRADE,
    VIRUS,
    Agenda,
    Asset,
    Card,
    CorpIdentity,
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
    both,
    by_rival,
    first_each_turn,
    fits_in_root,
    in_turn,
    net_damage,
    on,
    subroutine,
    unless_runner_pays,
    when,
    when_this,
)


class MeliesU(CorpIdentity):
    """At the end of its turn the Corp secretly picks HQ, R&D or Archives. Front: 1 credit after each Runner
    action phase; any successful central run flips it. If that run is on the pick, the Corp sees R&D's top card, and may
    trash it to take a card of Archives into HQ. It flips to the front as the Runner's turn ends.
    """

    name = "Méliès U: Only the Brightest"
    department = HQ

    @when(TURN_ENDS, if_=lambda self, game, ending: (ending.by is game.runner) == self.flipped)
    def reset(self, game: Game, happening: Happening) -> Play[None]:
        if self.flipped:
            game.flip(self)
        elif server := (
            yield from game.choose_server(game.corp, "Secretly set your identity for a server", game.corp.servers[:3])
        ):
            self.department = server.name

    @when(ACTION_PHASE_ENDS, if_=both(by_rival, lambda self, game, _: not self.flipped), any_order=True)
    def earn(self, game: Game, happening: Happening) -> None:
        game.gain(game.corp, 1)

    @when(SUCCESSFUL_RUN, if_=both(on(*CENTRALS), lambda self, game, _: not self.flipped))
    def show(self, game: Game, happening: Happening) -> None:
        game.flip(self)
        game.say(None, "{} was set for {}", self, self.department)

    @when_this(FLIP, if_=lambda self, game, flip: self.flipped and flip.at(self.department))
    def research(self, game: Game, happening: Happening) -> Play[None]:
        seen = among("the top card", (yield from game.look_at_top(game.corp, 1)))
        if (yield from game.trash_one(game.corp, seen, optional=True)) and (
            card := (yield from game.choose(game.corp, "take", IN_ARCHIVES))
        ):
            game.add_to_hand(card)

    def marks(self, game: Game) -> list[str]:
        return [f"Set for {self.department}"] * self.flipped


class LotusHaze(Agenda):
    """Scored with 3 agenda counters. In any window, each moves 1 rezzed upgrade to a different server."""

    name = "Lotus Haze"

    @when_this(SCORE, any_order=True)
    def prepare(self, game: Game, happening: Happening) -> None:
        game.place(self, AGENDA_COUNTER, 3)

    @ability(PAID, "move an upgrade", counter=AGENDA_COUNTER, useful_if=IN_SERVERS.rezzed().of(UPGRADE).exist)
    def drift(self, game: Game) -> Play[None]:
        if upgrade := (yield from game.choose(game.corp, "move", IN_SERVERS.rezzed().of(UPGRADE))):
            others = [
                server for server in game.corp.servers if server is not upgrade.server and fits_in_root(upgrade, server)
            ]
            if server := (yield from game.choose_server(game.corp, f"Move {upgrade.name} where?", others)):
                game.move_to_server(upgrade, server)


class Esca(Asset):
    """Accessing it anywhere costs the Runner 1 credit, and a tagged one 1 net damage too. In R&D it is revealed."""

    name = "Esca"
    revealed_in_rd = True

    @when_this(ACCESS)
    def spring(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.lose(game.runner, 1)
        if game.runner.tags:
            yield from game.damage(NET, 1)


@subroutine("The Corp sees the top of R&D, and may bury it")
def peek(ice: Card, game: Game) -> Play[None]:
    seen = among("the top card", (yield from game.look_at_top(game.corp, 1)))
    if card := (yield from game.choose(game.corp, "bury", seen, optional=True)):
        game.add_to_deck(card, bottom=True)


class Ezam(Ice):
    """A Corp click swaps it with any other ice in play. Subroutines: the Corp sees R&D's top card and may put it
    underneath; all ice is 1 stronger for the run.
    """

    name = "ezaM"
    subroutines = (
        peek,
        Subroutine("All ice is 1 stronger", lambda ice, game: game.change_strengths(ice, ICE, 1, until=THIS_RUN)),
    )

    @ability(ACTION, "swap it", clicks=1)
    def rearrange(self, game: Game) -> Play[None]:
        if other := (yield from game.choose(game.corp, "swap", INSTALLED_ICE.other_than(self))):
            game.swap_ice(self, other)


@subroutine("The Corp arranges the top 4 of R&D")
def study(ice: Card, game: Game) -> Play[None]:
    yield from game.arrange(game.corp, (yield from game.look_at_top(game.corp, 4)))


class KnowledgeSeeker(Ice):
    """Subroutines: it gets 1 virus counter; the Corp sees and reorders R&D's top four; the run ends. Leaving an
    encounter with at least 3 virus counters, it purges viruses and is derezzed.
    """

    name = "Knowledge Seeker"
    subroutines = (Subroutine("It gets a virus counter", lambda ice, game: game.place(ice, VIRUS)), study, END_THE_RUN)

    @when_this(ENCOUNTER_ENDS, if_=lambda self, game, _: self.count(VIRUS) >= 3)
    def overflow(self, game: Game, happening: Happening) -> None:
        game.purge()
        game.derez(self)


@subroutine("2 net damage unless the Runner jacks out")
def sting(ice: Card, game: Game) -> Play[None]:
    if not (yield from game.may_jack_out("Continue and suffer 2 net damage?")):
        yield from game.damage(NET, 2)


class Lionsmane(Ice):
    """Three subroutines of 2 net damage. 3 credits buy off the second, and jacking out avoids the third."""

    name = "Lionsmane"
    subroutines = (net_damage(2), unless_runner_pays(3, net_damage(2)), sting)


@subroutine("A net damage and a tag for each tag")
def multiply(ice: Card, game: Game) -> Play[None]:
    return game.give_tags(game.runner.tags, along_with=game.damage(NET, game.runner.tags))


class Vicsek(Ice):
    """Subroutines: 1 net damage and one more tag for each tag that the Runner has; a tag, and the ice is trashed."""

    name = "Vicsek"
    subroutines = (multiply, in_turn(TAG, Subroutine("this ice is trashed", lambda ice, game: game.trash(ice))))


class Cultivate(Operation):
    """Of R&D's top 5 cards, the Corp trashes 1, takes 1 into HQ, and reorders the others."""

    name = "Cultivate"

    def resolve(self, game: Game) -> Play[None]:
        cards = yield from game.look_at_top(game.corp, 5)
        seen = among("one of the top cards", cards)
        if card := (yield from game.choose(game.corp, "trash", seen)):
            game.scrap(card)
        if card := (yield from game.choose(game.corp, "take", seen)):
            game.add_to_hand(card)
        yield from game.arrange(game.corp, cards)


class Unleash(Operation):
    """Also costs 1 of the Runner's tags. Rezzes any ice for free, and may fire 1 of its subroutines."""

    name = "Unleash"
    extra_costs = {PLAY: Cost(also=REMOVING_ONE_TAG)}

    def resolve(self, game: Game) -> Play[None]:
        if (ice := (yield from game.corp_rezzes(INSTALLED_ICE, free=True))) and ice.here:
            yield from game.resolve_a_subroutine(ice, optional=True)


class TheRedRoom(Upgrade):
    """Goes only in a central. Each turn's first score or steal gives it 1 power counter, and 1 counter ends a run on
    any other server.
    """

    name = "The Red Room"
    only_in = CENTRALS

    @when(SCORE, STEAL, if_=first_each_turn(of_kinds=(SCORE, STEAL)), any_order=True)
    def gather(self, game: Game, happening: Happening) -> None:
        game.place(self, POWER)

    @ability(PAID, "end the run", counter=POWER, if_=lambda self, game: game.run and game.run.server is not self.server)
    def intervene(self, game: Game) -> Play[None]:
        return game.end_run()
