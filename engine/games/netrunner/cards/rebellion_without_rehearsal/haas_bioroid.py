"""Haas-Bioroid cards of Rebellion Without Rehearsal."""

from collections.abc import Iterable, Set
from itertools import combinations

from engine.games.netrunner.vocabulary import (
    ACTION,
    AGENDA_COUNTER,
    CORP_TURN_BEGINS,
    END_THE_RUN,
    ICE,
    IN_ARCHIVES,
    IN_HQ,
    IN_SERVERS,
    INSTALLED_HARDWARE,
    INSTALLED_ICE,
    INSTALLED_PROGRAMS,
    INSTALLED_RESOURCES,
    LOSE_CLICK,
    POWER,
    REZ,
    RIG,
    RUN_BEGINS,
    SCORE,
    THIS_RUN,
    THIS_TURN,
    TRASH_PROGRAM,
    TURN_ENDS,
    WHILE_ACTIVE,
    Agenda,
    Asset,
    Card,
    Cards,
    CorpIdentity,
    Cost,
    Effect,
    Encounter,
    Game,
    Happening,
    Ice,
    Menu,
    Operation,
    Play,
    Reprisal,
    Subroutine,
    Upgrade,
    ability,
    both,
    corp_gains,
    derezzing,
    during_run,
    during_run_here,
    in_turn,
    of,
    only_if,
    runner_loses,
    unprotected,
    when,
    when_this,
)


def _trash_or_leave(ice: Card, game: Game) -> Play[None]:
    if card := (yield from game.choose(game.runner, "trash", RIG, "Trash a card, or the run ends", optional=True)):
        game.scrap(card, by=game.runner)
    else:
        yield from game.end_run()


class ThunderboltArmaments(CorpIdentity):
    """AP or destroyer ice that is rezzed in a run has, until that run ends, 1 more strength and a last subroutine: the
    Runner trashes one of their cards in play, or else the run ends.
    """

    name = "Thunderbolt Armaments: Peace Through Power"
    ultimatum = Subroutine("The run ends unless the Runner trashes an installed card", _trash_or_leave)

    def is_weapon(self, game: Game, rez: Happening) -> bool:
        return rez.subject.type == ICE and not game.subtypes(rez.subject).isdisjoint({"ap", "destroyer"})

    @when(REZ, if_=both(during_run, is_weapon), any_order=True)
    def arm(self, game: Game, happening: Happening) -> None:
        game.change_strength(self, happening.subject, 1, until=THIS_RUN)
        game.add_subroutines(self, happening.subject, self.ultimatum, until=THIS_RUN)


class LightningLaboratory(Agenda):
    """It is scored with 1 agenda counter. As any run starts, the Corp can spend a counter to rez, for free, up to 2 ice
    at the attacked server; it must then derez 2 ice there at the end of the turn.
    """

    name = "Lightning Laboratory"

    @when_this(SCORE, any_order=True)
    def charge_up(self, game: Game, happening: Happening) -> None:
        game.place(self, AGENDA_COUNTER)

    @when(RUN_BEGINS, useful_if=lambda self, game, _: self.count(AGENDA_COUNTER))
    def discharge(self, game: Game, happening: Happening) -> Play[None]:
        if not (yield from game.may(self, "rez up to 2 pieces of ice", Cost(counter=AGENDA_COUNTER))):
            return
        ice = INSTALLED_ICE.protecting(happening.server)
        if (yield from game.corp_rezzes(ice, optional=True, free=True)):
            yield from game.corp_rezzes(ice, optional=True, free=True)
        game.later(self, TURN_ENDS, lambda ending: self.power_down(game, ice), until=THIS_TURN)

    def power_down(self, game: Game, ice: Cards) -> Play[None]:
        for card in (yield from game.choose_several(game.corp, "derez", ice.rezzed(), 2)):
            game.derez(card)


class WarmReception(Asset):
    """As its turn starts, the Corp can install 1 card of HQ, which cannot be scored in that turn. Then, if this server
    has no ice, it can derez this asset and with it 1 other card.
    """

    name = "Warm Reception"

    @when(CORP_TURN_BEGINS)
    def welcome(self, game: Game, happening: Happening) -> Play[None]:
        if card := (yield from game.corp_installs(IN_HQ, optional=True)):
            game.forbid_scoring(self, card)
        if self.rezzed and unprotected(self, game) and (yield from game.may(self, "derez it and another card")):
            game.derez(self)
            if other := (yield from game.choose(game.corp, "derez", IN_SERVERS.rezzed())):
                game.derez(other)


class WorkingPrototype(Asset):
    """Every rez, its own too, gives it a power counter. A click and 1 counter: 3 credits. A click and 5 counters: 6
    credits, and a resource in play goes on top of the stack.
    """

    name = "Working Prototype"

    @when(REZ, any_order=True)
    def learn(self, game: Game, happening: Happening) -> None:
        game.place(self, POWER)

    @ability(ACTION, "gain 3 credits", clicks=1, counter=POWER)
    def demonstrate(self, game: Game) -> None:
        game.gain(game.corp, 3)

    @ability(ACTION, "gain 6 credits and return a resource", clicks=1, counter=POWER, counters=5)
    def deploy(self, game: Game) -> Play[None]:
        game.gain(game.corp, 6)
        if card := (
            yield from game.choose(game.corp, "return", INSTALLED_RESOURCES, "Put a resource on top of the stack")
        ):
            game.add_to_deck(card)


def _if_it_is(subtype: str, outcome: Subroutine) -> Subroutine:
    return only_if(f"it is a {subtype.replace('_', ' ')}", lambda ice, game: subtype in game.subtypes(ice), outcome)


class LycianMultiMunition(Ice):
    """As it is rezzed, the Corp makes it a barrier, a code gate, a sentry or any mix of these. It derezzes at the end
    of every turn. Subroutines: as a code gate, a click and 1 credit are lost; as a sentry, a program is trashed; as a
    barrier, the Corp gains 1 credit and the run ends.
    """

    name = "Lycian Multi-Munition"
    subroutines = (
        _if_it_is("code_gate", in_turn(LOSE_CLICK, runner_loses(1))),
        _if_it_is("sentry", TRASH_PROGRAM),
        _if_it_is("barrier", in_turn(corp_gains(1), END_THE_RUN)),
    )

    class Loadout(Effect):
        def __init__(self, card: Card, subtypes: Iterable[str]) -> None:
            super().__init__(card)
            self.subtypes = frozenset(subtypes)

        def added_subtypes(self, game: Game, card: Card) -> Set[str]:
            return self.subtypes if card is self.card else frozenset()

    @when_this(REZ)
    def load(self, game: Game, happening: Happening) -> Play[None]:
        mixes = [mix for size in (3, 2, 1) for mix in combinations(("barrier", "code_gate", "sentry"), size)]
        menu: Menu[Iterable[str]] = {("mode", " and ".join(mix).replace("_", " ")): mix for mix in mixes}
        chosen = yield from game.corp.ask(f"Choose the subtypes of {self.name}", menu)
        game.say(game.corp, "makes {} a {}", self, " and ".join(chosen).replace("_", " "))
        game.start(self.Loadout(self, chosen), until=WHILE_ACTIVE)

    @when(TURN_ENDS, any_order=True)
    def unload(self, game: Game, happening: Happening) -> None:
        game.derez(self)


def _cuts(words: str, cards: Cards) -> Subroutine:
    def resolve(blade: "SorocabanBlade", game: Game) -> Play[None]:
        spent = game.encounter and blade.cut_in is game.encounter and not blade.blank
        if not spent and (yield from game.trash_one(game.corp, cards)):
            blade.cut_in = game.encounter

    return Subroutine(words, resolve)


class SorocabanBlade(Ice):
    """Subroutines: 1 resource is trashed; hardware is trashed; 1 program is trashed. It trashes 1 card an encounter at
    most.
    """

    name = "Sorocaban Blade"
    cut_in: Encounter | None = None
    subroutines = (
        _cuts("A resource is trashed", INSTALLED_RESOURCES),
        _cuts("Hardware is trashed", INSTALLED_HARDWARE),
        _cuts("A program is trashed", INSTALLED_PROGRAMS),
    )


class ActivePolicing(Reprisal):
    """Needs a steal, or a trash of a Corp card, in the Runner's last turn, and ends the action phase. The Corp can
    install a card of HQ, and the Runner's next turn has 1 click fewer. At threat 3, paying 2 credits takes a second
    click.
    """

    name = "Active Policing"

    def resolve(self, game: Game) -> Play[None]:
        yield from game.corp_installs(IN_HQ, optional=True)
        game.allot_clicks(game.runner, -1)
        prompt = f"{self.name}: pay 2 to take another click?"
        if game.threat_level >= 3 and (yield from game.may_pay(game.corp, 2, prompt, self)):
            game.allot_clicks(game.runner, -1)


class CorporateHospitality(Operation):
    """Takes a second click. The Corp gains 6 credits, draws 2 cards, and takes 1 card of Archives into HQ."""

    name = "Corporate Hospitality"

    def resolve(self, game: Game) -> Play[None]:
        game.gain(game.corp, 6)
        yield from game.draw(game.corp, 2)
        if card := (yield from game.choose(game.corp, "take", IN_ARCHIVES)):
            game.add_to_hand(card)


class BrasiliaGovernmentGrid(Upgrade):
    """Once a turn, on rezzing ice in a run on this server, the Corp can derez any other ice to give the new one 3 more
    strength until the run ends. A server holds only one region. A server has at most 1 region.
    """

    name = "Brasília Government Grid"

    @when(REZ, if_=both(of(ICE), during_run_here), once_per_turn=True)
    def divert(self, game: Game, happening: Happening) -> Play[None]:
        cost = Cost(also=derezzing(INSTALLED_ICE.other_than(happening.subject)))
        if (yield from game.may(self, "derez other ice for 3 strength", cost)):
            game.change_strength(self, happening.subject, 3, until=THIS_RUN)
