"""Anarch cards of Midnight Sun."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    ANY_NUMBER,
    BREACH,
    CORE,
    DAMAGE,
    DECK,
    EVENT,
    HAND,
    HQ,
    INSTALL,
    PLAY,
    POWER,
    PROGRAM,
    RD,
    SCORE,
    SPEND_ELSEWHERE,
    SUCCESSFUL_RUN,
    TRASH,
    Card,
    Cost,
    Effect,
    Event,
    Game,
    Happening,
    Icebreaker,
    Implant,
    Play,
    Resource,
    RunnerIdentity,
    ability,
    first_each_turn,
    of,
    on,
    powered,
    suffering,
    when,
    when_this,
)


class EsaAfontov(RunnerIdentity):
    """On each turn's first core damage, the Runner has the option of both drawing 1 card and then sabotaging 2."""

    name = "Esâ Afontov: Eco-Insurrectionist"

    @when(DAMAGE, if_=first_each_turn(lambda self, game, damage: damage.detail == CORE))
    def retaliate(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "draw 1 card and sabotage 2")):
            yield from game.draw(game.runner)
            yield from game.sabotage(2)


class Chastushka(Event):
    """A run on HQ. Success must sabotage 4, and there is no breach."""

    name = "Chastushka"

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, [game.corp.hq], instead_of_breach=lambda game: game.sabotage(4))


class RunningHot(Event):
    """Playing it also costs 1 core damage. It gives the Runner 3 clicks."""

    name = "Running Hot"
    extra_costs = {PLAY: Cost(also=suffering(CORE, 1))}

    def resolve(self, game: Game) -> None:
        game.gain_clicks(game.runner, 3)


class SteelskinScarring(Event):
    """Played, it draws three cards. Trashed out of the grip or the stack, it offers a draw of two."""

    name = "Steelskin Scarring"

    def resolve(self, game: Game) -> Play[None]:
        return game.draw(game.runner, 3)

    @when_this(TRASH, if_=lambda self, game, trashing: trashing.origin in (HAND, DECK))
    def heal(self, game: Game, happening: Happening) -> Play[None]:
        if self.here and (yield from game.may(self, "draw 2 cards")):
            yield from game.draw(game.runner, 2)


class Ghosttongue(Implant):
    """The Runner takes 1 core damage on installing it. Events cost 1 credit less to play."""

    name = "Ghosttongue"
    hurts = (CORE, 1)

    def play_cost_change(self, game: Game, card: Card) -> int:
        return -1 if card.type == EVENT else 0


class Marrow(Implant):
    """Adds 1 memory and 3 to the maximum hand size. The Runner takes 1 core damage on installing it, and sabotages 1
    for every agenda that the Corp scores.
    """

    name = "Marrow"
    hurts = (CORE, 1)
    extra_memory, extra_hand_size = 1, 3

    @when(SCORE)
    def strike(self, game: Game, happening: Happening) -> Play[None]:
        return game.sabotage(1)


class Begemot(Icebreaker):
    """The Runner takes 1 core damage on installing it, and every core damage of the game so far adds 1 to its
    strength. For 1 credit it breaks as many of a barrier's subroutines as the Runner likes.
    """

    name = "Begemot"
    breaks, breaks_up_to = "barrier", ANY_NUMBER

    @when_this(INSTALL)
    def hurt(self, game: Game, happening: Happening) -> Play[object]:
        return game.damage(CORE, 1)

    def own_strength(self, game: Game) -> int:
        return game.runner.core_damage


class AvgustinaIvanovskaya(Resource):
    """Each turn's first virus program to be installed sabotages 1."""

    name = "Avgustina Ivanovskaya"

    @when(INSTALL, if_=first_each_turn(of(PROGRAM, "virus")))
    def strike(self, game: Game, happening: Happening) -> Play[None]:
        return game.sabotage(1)


class LightTheFire(Resource):
    """A click, trashing it and 1 core damage make a run on a remote. For that run, whatever is in the attacked server's
    root has no abilities, and success trashes all of it before the breach.
    """

    name = "Light the Fire!"

    class Fire(Effect):
        summary = "Cards in the attacked server's root have no abilities"

        def blanks(self, game: Game, card: Card) -> bool:
            return game.run is not None and card in game.run.server.root

        @when(SUCCESSFUL_RUN)
        def burn(self, game: Game, happening: Happening) -> Play[None]:
            return game.trash(*game.current_run.server.root)

    @ability(
        ACTION,
        "run a remote",
        clicks=1,
        trash=True,
        also=suffering(CORE, 1),
        useful_if=lambda _, game: game.corp.remotes,
    )
    def ignite(self, game: Game) -> Play[None]:
        return game.run_on(self, game.corp.remotes, effects=[self.Fire(self)])


class TheTwinning(Resource):
    """Gains 1 power counter from each turn's first payment with credits that are on an installed card. At any breach of
    HQ or R&D, one or two of the counters can be removed for an extra access each.
    """

    name = "The Twinning"

    def from_installed(self, game: Game, spending: Happening) -> bool:
        return spending.by is game.runner and any(card.installed or card.was_installed for card in spending.cards)

    @when(SPEND_ELSEWHERE, if_=first_each_turn(from_installed), any_order=True)
    def grow(self, game: Game, happening: Happening) -> None:
        game.place(self, POWER)

    @when(BREACH, if_=on(HQ, RD), useful_if=powered, any_order=True)
    def dig(self, game: Game, happening: Happening) -> Play[None]:
        return game.trade_power_for_accesses(self, 2)
