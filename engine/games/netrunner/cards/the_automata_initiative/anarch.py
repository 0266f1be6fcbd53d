"""Anarch cards of The Automata Initiative."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    BREACH,
    DECK,
    HAND,
    ICE,
    INSTALL,
    MILLING,
    PAID,
    POWER,
    RD,
    RUNNER_TURN_BEGINS,
    TAKING_A_TAG,
    THIS_ENCOUNTER,
    TRASH,
    TRASH_ACCESSED,
    VIRUS,
    WOULD_END_RUN,
    Boosting,
    Breaking,
    Card,
    Cost,
    Event,
    Game,
    Happening,
    Hardware,
    Icebreaker,
    Play,
    Program,
    Prohibition,
    Resource,
    Trojan,
    ability,
    among,
    both,
    discarding,
    first_each_turn,
    powered,
    runner_takes_corp_card,
    threat,
    when,
    when_this,
)


class StrikeFund(Event):
    """The Runner gains 4 credits. If it is trashed out of the grip or the stack instead, they can gain 2."""

    name = "Strike Fund"

    def resolve(self, game: Game) -> None:
        game.gain(game.runner, 4)

    @when_this(TRASH, if_=lambda self, game, trash: trash.origin in (HAND, DECK), any_order=True)
    def pay_out(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "gain 2 credits")):
            game.gain(game.runner, 2)


class ThePrice(Event):
    """The stack's top 4 cards are trashed, and the Runner can install 1 of them for 3 credits less."""

    name = "The Price"

    def resolve(self, game: Game) -> Play[None]:
        trashed = yield from game.mill(game.runner, 4)
        yield from game.checkpoint()
        yield from game.runner_installs(among("one of those cards", trashed), optional=True, discount=3)


class SolidarityBadge(Hardware):
    """It gets 1 power counter from each turn's first trash of a Corp card by the Runner. As their turn starts, they can
    spend 1 counter on a draw or on removing 1 tag.
    """

    name = "Solidarity Badge"

    @when(TRASH, if_=first_each_turn(runner_takes_corp_card), any_order=True)
    def earn(self, game: Game, happening: Happening) -> None:
        game.place(self, POWER)

    @when(RUNNER_TURN_BEGINS, useful_if=powered)
    def call_in(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "draw 1 card or remove 1 tag", Cost(counter=POWER))):
            modes = {"draw 1 card": lambda: game.draw(game.runner), "remove 1 tag": lambda: game.remove_tags(1)}
            yield from game.resolve_modes(self, modes)


class AudreyV2(Icebreaker):
    """It gets 1 virus counter each time that the Runner trashes a card on access. 1 counter breaks up to 2 subroutines
    of any ice; trashing 1 card of the grip buys 3 strength.
    """

    name = "Audrey v2"
    boost = Boosting(credits=0, strength=3, also=discarding(1))

    @when(TRASH_ACCESSED, any_order=True)
    def feed(self, game: Game, happening: Happening) -> None:
        game.place(self, VIRUS)

    def breaking(self, game: Game, ice: Card) -> Breaking | None:
        return Breaking(Cost(counter=VIRUS), up_to=2) if self.interfaces(game) else None


class Banner(Program):
    """Against a barrier of no greater strength, 2 credits keep its subroutines from ending the run in that encounter.
    It breaks nothing.
    """

    name = "Banner"

    def interfaces(self, game: Game) -> bool:
        met = game.encounter
        return met is not None and "barrier" in game.subtypes(met.ice) and game.strength(self) >= game.strength(met.ice)

    def would_help(self, game: Game) -> bool:
        return not any(effect.card is self for effect in game.listeners.effects if isinstance(effect, Prohibition))

    @ability(PAID, "keep the barrier from ending the run", credits=2, if_=interfaces, useful_if=would_help)
    def unfurl(self, game: Game) -> None:
        ice = game.current_encounter.ice
        summary = f"Subroutines of {ice.name} cannot end the run"
        game.forbid(
            self, summary, WOULD_END_RUN, only=lambda card: card is ice and ice in game.firing, until=THIS_ENCOUNTER
        )


class Monkeywrench(Trojan):
    """Goes on ice, which has 2 less strength. The other ice at that server has 1 less."""

    name = "Monkeywrench"

    def strength_change(self, game: Game, card: Card) -> int:
        return -2 if card is self.host else -1 if card.installed and card.protects(game.server_of(self)) else 0


class EruAyasePessoa(Resource):
    """Once a turn, for a click and a tag: a run on Archives that breaches R&D instead if it succeeds. At threat 3,
    every breach of R&D in a run on Archives has 1 more access.
    """

    name = "Eru Ayase-Pessoa"

    @ability(ACTION, "run Archives", clicks=1, also=TAKING_A_TAG, once_per_turn=True)
    def sneak_in(self, game: Game) -> Play[None]:
        return game.run_on(self, [game.corp.archives], instead_of_breach=lambda game: game.breach(game.corp.rd))

    def came_by_archives(self, game: Game, breach: Happening) -> bool:
        return breach.at(RD) and breach.run is not None and breach.run.server is game.corp.archives

    @when(BREACH, if_=both(threat(3), came_by_archives), any_order=True)
    def dig(self, game: Game, happening: Happening) -> None:
        game.access_more(1)


class HannahWheelsPilintra(Resource):
    """Once a turn, a click gives a click back and a run on a remote server, with 1 tag afterwards if it is
    unsuccessful. A click and trashing her: 2 clicks, and a tag is removed.
    """

    name = 'Hannah "Wheels" Pilintra'

    @ability(ACTION, "run a remote server", clicks=1, once_per_turn=True)
    def drive(self, game: Game) -> Play[None]:
        game.gain_clicks(game.runner, 1)
        return game.run_on(self, game.corp.remotes, when_ends=lambda run: game.give_tags(int(run.unsuccessful)))

    @ability(ACTION, "gain 2 clicks and remove a tag", clicks=1, trash=True)
    def get_away(self, game: Game) -> None:
        game.gain_clicks(game.runner, 2)
        game.remove_tags(1)


class LagoParanoaShelter(Resource):
    """At each turn's first Corp install into a server's root, the Runner can trash the stack's top card and then draw
    1.
    """

    name = "Lago Paranoá Shelter"

    @when(INSTALL, if_=first_each_turn(lambda self, game, install: install.server and install.subject.type != ICE))
    def take_in(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "trash the top card and draw 1", Cost(also=MILLING))):
            yield from game.draw(game.runner)
