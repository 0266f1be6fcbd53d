"""Criminal cards of Midnight Sun."""

from engine.games.netrunner.vocabulary import (
    ACCESS,
    AGENDA,
    ENCOUNTER,
    HQ,
    ICE,
    IN_SERVERS,
    MEAT,
    PAID,
    POWER,
    RUN_ENDS,
    STEAL,
    SUCCESSFUL_RUN,
    THIS_RUN,
    TRASH,
    Boosting,
    Breaking,
    Card,
    Cost,
    Event,
    FindsMark,
    Game,
    Happening,
    Hardware,
    Icebreaker,
    Implant,
    Play,
    Powered,
    Program,
    Resource,
    RunnerIdentity,
    ability,
    first_each_turn,
    on,
    on_mark,
    runner_is_tagged,
    when,
)


class NyushaSableSintashta(FindsMark, RunnerIdentity):
    """Identifies the mark as each Runner turn begins. The turn's first success on the mark gives a click."""

    name = 'Nyusha "Sable" Sintashta: Symphonic Prodigy'

    @when(SUCCESSFUL_RUN, if_=first_each_turn(on_mark), any_order=True)
    def hurry(self, game: Game, happening: Happening) -> None:
        game.gain_clicks(game.runner, 1)


class CarpeDiem(Event):
    """Identifies the mark and pays 4 credits, with an optional run on the mark afterward."""

    name = "Carpe Diem"

    def resolve(self, game: Game) -> Play[None]:
        yield from game.identify_mark()
        game.gain(game.runner, 4)
        yield from game.run_on(self, [server for server in game.corp.servers if server is game.mark], optional=True)


class PinholeThreading(Event):
    """A run on any server. Success brings no breach: the Runner accesses 1 card in a different server's root, and an
    agenda accessed so can be neither stolen nor trashed.
    """

    name = "Pinhole Threading"

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, instead_of_breach=self.peek)

    def peek(self, game: Game) -> Play[None]:
        elsewhere = IN_SERVERS.where(
            lambda game, card: card.type != ICE and card.server is not game.current_run.server,
            "a card in another server's root",
        ).where(lambda game, card: not game.forbidden(ACCESS, card))
        if card := (yield from game.choose(game.runner, "access", elsewhere)):
            summary = "The accessed card cannot be stolen or trashed if it is an agenda"
            game.forbid(self, summary, STEAL, TRASH, only=lambda it: it is card and it.type == AGENDA, until=THIS_RUN)
            yield from game.access(card)


class PanWeave(Implant):
    """The Runner takes 1 meat damage on installing it. Each turn's first success on HQ moves 1 credit from the Corp to
    the Runner, if the Corp has one.
    """

    name = "PAN-Weave"
    hurts = (MEAT, 1)

    @when(SUCCESSFUL_RUN, if_=first_each_turn(on(HQ)), any_order=True)
    def skim(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.lose(game.corp, 1)):
            game.gain(game.runner, 1)


class Virtuoso(FindsMark, Hardware):
    """Adds 1 memory, and identifies the mark as each Runner turn begins. The turn's first success on the mark gives an
    extra access in HQ if HQ is the mark. For another mark, it gives a breach of HQ once that run has ended.
    """

    name = "Virtuoso"
    extra_memory = 1

    @when(SUCCESSFUL_RUN, if_=first_each_turn(on_mark), any_order=True)
    def perform(self, game: Game, happening: Happening) -> None:
        if happening.at(HQ):
            game.access_more(1, game.corp.hq)
        else:
            game.later(self, RUN_ENDS, lambda ending: game.breach(game.corp.hq), until=THIS_RUN)


class CatsCradle(Icebreaker):
    """Code gates cost 1 credit more to rez. It breaks their subroutines at 1 credit each; 1 credit buys 1 strength."""

    name = "Cat's Cradle"
    breaks, boost = "code_gate", Boosting(credits=1, strength=1)

    def rez_cost_change(self, game: Game, card: Card) -> int:
        return int("code_gate" in game.subtypes(card))


class Cezve(Program):
    """Holds 2 recurring credits, which pay for anything while the attacked server is a central."""

    name = "Cezve"
    recurring = 2

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return game.run is not None and game.run.server.central


class Revolver(Powered, Icebreaker):
    """Comes with 6 power counters. Breaking a sentry's subroutine costs 1 of them, or else trashing it; 2 credits buy 3
    strength.
    """

    name = "Revolver"
    power, boost = 6, Boosting(credits=2, strength=3)

    def breaking(self, game: Game, ice: Card) -> list[Breaking] | None:
        if "sentry" in game.subtypes(ice) and self.interfaces(game):
            return [Breaking(Cost(counter=POWER)), Breaking(Cost(trash=True), words="by trashing it")]
        return None


class Backstitching(FindsMark, Resource):
    """Identifies the mark as each Runner turn begins. As any encounter starts in a run on the mark, it can be trashed
    to bypass the ice.
    """

    name = "Backstitching"

    @when(ENCOUNTER, if_=lambda self, game, _: game.run and game.run.server is game.mark)
    def slip(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "bypass the ice", Cost(trash=True))):
            game.bypass()


class NoFreeLunch(Resource):
    """In any paid ability window it can be trashed, either for 3 credits or to be rid of 1 tag."""

    name = "No Free Lunch"

    @ability(PAID, "gain 3 credits", trash=True)
    def cash_in(self, game: Game) -> None:
        game.gain(game.runner, 3)

    @ability(PAID, "remove 1 tag", trash=True, useful_if=runner_is_tagged)
    def lie_low(self, game: Game) -> None:
        game.remove_tags(1)
