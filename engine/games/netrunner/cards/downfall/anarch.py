"""Downfall: the Anarch cards."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    ANY_NUMBER,
    BREACH,
    ENCOUNTER,
    HQ,
    INSTALL,
    INSTALLED_ICE,
    INSTALLED_RESOURCES,
    PLAY,
    PROGRAM,
    RD,
    RIG,
    RUNNER_TURN_BEGINS,
    SUCCESSFUL_RUN,
    THIS_TURN,
    TRASH,
    USING,
    VIRUS,
    Boosting,
    Breaking,
    Card,
    Companion,
    Cost,
    Event,
    Game,
    Happening,
    Hardware,
    Icebreaker,
    Play,
    Program,
    Resource,
    Trojan,
    ability,
    first_each_turn,
    of,
    runner_takes_corp_card,
    to_its_host,
    trashing,
    when,
)


class Isolation(Event):
    """Playing it also costs the Runner 1 installed resource, which is trashed. It pays 7 credits."""

    name = "Isolation"
    extra_costs = {PLAY: Cost(also=trashing(INSTALLED_RESOURCES))}

    def resolve(self, game: Game) -> None:
        game.gain(game.runner, 7)


class Demolisher(Hardware):
    """Adds 1 memory. Every Corp card's trash cost is 1 lower. The Runner's first trashing of a Corp card in a turn pays
    1 credit. A player can have only one console.
    """

    name = "Demolisher"
    extra_memory = 1

    def trash_cost_change(self, game: Game, card: Card) -> int:
        return -1

    @when(TRASH, if_=first_each_turn(runner_takes_corp_card), any_order=True)
    def salvage(self, game: Game, happening: Happening) -> None:
        game.gain(game.runner, 1)


class Chisel(Trojan):
    """It goes on a piece of ice, which has 1 less strength per virus counter here. Each encounter with that ice trashes
    the ice if its strength is at most 0, and otherwise adds a virus counter here.
    """

    name = "Chisel"

    def strength_change(self, game: Game, card: Card) -> int:
        return -self.count(VIRUS) if card is self.host else 0

    @when(ENCOUNTER, if_=to_its_host)
    def chip(self, game: Game, happening: Happening) -> Play[None]:
        if game.strength(happening.subject) <= 0:
            yield from game.trash(happening.subject)
        else:
            game.place(self, VIRUS)


class Stargate(Program):
    """Once a turn, for a click: a run on R&D. Success replaces the breach: R&D's top 3 cards are revealed, and the
    Runner trashes 1 of them.
    """

    name = "Stargate"

    @ability(ACTION, "run R&D", clicks=1, once_per_turn=True)
    def run(self, game: Game) -> Play[None]:
        return game.run_on(self, [game.corp.rd], instead_of_breach=self.cull)

    def cull(self, game: Game) -> Play[None]:
        top = yield from game.reveal_top(game.corp, 3, by=game.runner)
        cards = [card for card in top if game.runner_may_trash(card)]
        if card := (yield from game.choose_from_top(game.runner, "trash", cards, "Trash one of the revealed cards")):
            game.scrap(card, seen=True)


class Utae(Icebreaker):
    """Against a code gate, once a run, it breaks any number of subroutines for 1 credit each. With at least 3 virtual
    resources installed, 1 credit breaks one, any number of times. 1 credit adds 1 strength.
    """

    name = "Utae"
    breaks, boost = "code_gate", Boosting(1, 1)
    sung_in: object = None

    def breaking(self, game: Game, ice: Card) -> list[Breaking]:
        ways = []
        if super().breaking(game, ice):
            if self.sung_in is not game.current_run:
                ways.append(Breaking(Cost(), ANY_NUMBER, credits_each=1, then=Utae.use_up))
            if len(INSTALLED_RESOURCES.of("virtual").find(game)) >= 3:
                ways.append(Breaking(Cost(credits=1), words="with 3 virtual resources"))
        return ways

    def use_up(self, game: Game) -> None:
        self.sung_in = game.current_run


class ClimacticShowdown(Resource):
    """As the Runner's turn begins it leaves the game, and the Runner picks a server that has ice. Unless the Corp then
    trashes 1 of that ice, the turn's first breach of HQ or R&D accesses 2 more cards.
    """

    name = "Climactic Showdown"

    @when(RUNNER_TURN_BEGINS)
    def challenge(self, game: Game, happening: Happening) -> Play[None]:
        game.remove_from_game(self)
        iced = [server for server in game.corp.servers if server.ice]
        if server := (yield from game.choose_server(game.runner, "Challenge which server?", iced)):
            game.say(game.runner, "chooses {}", server)
            if (yield from game.trash_one(game.corp, INSTALLED_ICE.protecting(server), optional=True)):
                return
        bonus = game.later(
            self, BREACH, lambda _: game.access_more(2), lambda breach: breach.at(HQ, RD), until=THIS_TURN
        )
        bonus.summary = "The next breach of HQ or R&D accesses 2 more cards"


class FencerFueno(Companion):
    """It gets a credit as the Runner's turn begins and with each steal. Once a run is successful, its credits pay for
    anything until that run ends. If the Runner's turn ends with 3 or more here, they pay 1 credit or trash it.
    """

    name = "Fencer Fueno"
    open_in: object = None

    @when(SUCCESSFUL_RUN, any_order=True)
    def open_up(self, game: Game, happening: Happening) -> None:
        self.open_in = happening.run

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return game.run is not None and game.run is self.open_in

    def demand(self, game: Game) -> Play[None]:
        if not (yield from game.may_pay(game.runner, 1, "Pay 1 credit to keep Fencer Fueno?")):
            yield from game.trash(self)


_INFECTED = RIG.where(lambda game, card: card.count(VIRUS), "an installed card with a virus counter")


class TheNihilist(Resource):
    """The turn's first virus program to be installed puts 2 virus counters here. As their turn begins, the Runner may
    remove 2 virus counters from among their installed cards. They then draw 2, unless the Corp trashes R&D's top card.
    """

    name = "The Nihilist"

    @when(INSTALL, if_=first_each_turn(of(PROGRAM, "virus")), any_order=True)
    def catch(self, game: Game, happening: Happening) -> None:
        game.place(self, VIRUS, 2)

    @when(RUNNER_TURN_BEGINS)
    def threaten(self, game: Game, happening: Happening) -> Play[None]:
        counters = sum(card.count(VIRUS) for card in game.runner.installed())
        if counters < 2 or not (yield from game.may(self, "remove 2 virus counters")):
            return
        for _ in range(2):
            if card := (yield from game.choose(game.runner, "choose", _INFECTED, "Remove a virus counter from a card")):
                game.remove_counters(card, VIRUS)
        if game.corp.deck.cards and (yield from game.may(self, "trash the top card of R&D", player=game.corp)):
            yield from game.mill(game.corp, by=game.corp)
        else:
            yield from game.draw(game.runner, 2)


class TricksterTaka(Companion):
    """It gets 1 credit as the Runner's turn begins and with each steal. Its credits pay for using programs in a run. If
    the Runner's turn ends with 3 or more here, they take 1 tag or trash it.
    """

    name = "Trickster Taka"

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return game.run is not None and purpose == USING and card is not None and card.type == PROGRAM

    def demand(self, game: Game) -> Play[None]:
        return game.resolve_modes(self, {"take 1 tag": game.give_tags, "trash it": lambda: game.trash(self)})
