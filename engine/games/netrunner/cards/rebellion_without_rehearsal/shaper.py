"""Shaper cards of Rebellion Without Rehearsal."""

from engine.games.netrunner.vocabulary import (
    ACTION,
    ANY_NUMBER,
    BREACH,
    CREDITS,
    FULLY_BREAK,
    IN_GRIP,
    IN_HEAP,
    INSTALL,
    INSTALLED_ICE,
    INSTALLED_PROGRAMS,
    INSTEAD_OF_BREACH,
    PAID,
    POWER,
    PROGRAM,
    RD,
    THIS_ENCOUNTER,
    Boosting,
    Breaking,
    Card,
    Cost,
    Event,
    Game,
    Happening,
    Hardware,
    Icebreaker,
    Loaded,
    Menu,
    Play,
    Powered,
    Program,
    Resource,
    Run,
    ability,
    among,
    both,
    it_fully_breaks,
    meets,
    on,
    when,
    when_this,
)


class Burner(Event):
    """A run on HQ. In place of the breach, success shows 3 random cards of HQ, and the Runner puts 2 of them, one at a
    time, on top of R&D or under it.
    """

    name = "Burner"

    def resolve(self, game: Game) -> Play[None]:
        return game.run_on(self, [game.corp.hq], instead_of_breach=self.burn)

    def burn(self, game: Game) -> Play[None]:
        shown = yield from game.at_random(game.corp.hand, 3)
        yield from game.reveal(game.runner, shown)
        for _ in range(min(2, len(shown))):
            menu: Menu[tuple[Card, str]] = {
                ("return", card.name, f"{end} of R&D"): (card, end) for card in shown for end in ("top", "bottom")
            }
            card, end = yield from game.runner.ask("Put a revealed card into R&D", menu)
            shown.remove(card)
            game.add_to_deck(card, bottom=end == "bottom")


class Spree(Event):
    """A run on any server, with 3 power counters. Each one moves 1 trojan in play onto ice at the attacked server."""

    name = "Spree"
    trojans = INSTALLED_PROGRAMS.of("trojan")

    def resolve(self, game: Game) -> Play[None]:
        game.place(self, POWER, 3)
        return game.run_on(self)

    def would_help(self, game: Game) -> bool:
        return bool(game.current_run.server.ice) and self.trojans.exist(self, game)

    @ability(PAID, "move a trojan", counter=POWER, useful_if=would_help)
    def repaint(self, game: Game) -> Play[None]:
        trojan = yield from game.choose(game.runner, "choose", self.trojans)
        if trojan:
            walls = INSTALLED_ICE.protecting(game.current_run.server)
            walls = walls.where(lambda game, ice: trojan.goes_on is None or ice in trojan.goes_on.find(game))
            if ice := (yield from game.choose(game.runner, "place", walls, f"Host {trojan.name} on which ice?")):
                game.host_on(trojan, ice)


class TrickShot(Event):
    """It holds 4 credits for use in runs, and makes a run on R&D. Success adds 2 credits to it and 1 more access there.
    As that run ends, the Runner can make a run on a remote server.
    """

    name = "Trick Shot"

    def resolve(self, game: Game) -> Play[None]:
        game.place(self, CREDITS, 4)
        return game.run_on(
            self,
            [game.corp.rd],
            if_successful=self.sink,
            when_ends=lambda run: game.run_on(self, game.corp.remotes, optional=True),
        )

    def sink(self, game: Game) -> None:
        game.place(self, CREDITS, 2)
        game.access_more(1, game.corp.rd)

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return game.run is not None


class Cataloguer(Hardware, Loaded):
    """It comes with 2 power counters, and is trashed when they are gone. When an R&D run succeeds, 1 counter can
    replace the breach with seeing and reordering its top 4 cards. Later in a turn with such a run, a click and 1
    counter breach R&D.
    """

    name = "Cataloguer"
    load, loaded_with = 2, POWER

    @ability(
        INSTEAD_OF_BREACH,
        "arrange the top 4 cards of R&D",
        counter=POWER,
        if_=lambda self, game: game.current_run.server is game.corp.rd,
    )
    def sort(self, game: Game) -> Play[None]:
        yield from game.arrange(game.runner, (yield from game.look_at_top(game.corp, 4, by=game.runner)))

    @ability(ACTION, "breach R&D", clicks=1, counter=POWER, if_=lambda self, game: game.made_successful_run(RD))
    def look_up(self, game: Game) -> Play[None]:
        return game.breach(game.corp.rd)


class Coalescence(Program, Powered):
    """It comes with 2 power counters. In the Runner's own turn, each can be spent for 2 credits."""

    name = "Coalescence"
    power = 2

    @ability(PAID, "gain 2 credits", counter=POWER, if_=lambda self, game: game.active is game.runner)
    def condense(self, game: Game) -> None:
        game.gain(game.runner, 2)


class Lobisomem(Icebreaker):
    """Code gates at 1 credit a subroutine; barriers at 1 credit a subroutine plus one power counter for the whole use;
    1 credit buys 2 strength. It comes with a power counter, and gets one for each code gate that it fully breaks.
    """

    name = "Lobisomem"
    boost = Boosting(credits=1, strength=2)
    ways = {
        "code_gate": Breaking(Cost(credits=1)),
        "barrier": Breaking(Cost(counter=POWER), ANY_NUMBER, credits_each=1, words="with a counter"),
    }

    @when_this(INSTALL, any_order=True)
    @when(FULLY_BREAK, if_=both(it_fully_breaks, meets("code_gate")), any_order=True)
    def wax(self, game: Game, happening: Happening) -> None:
        game.place(self, POWER)

    def breaking(self, game: Game, ice: Card) -> list[Breaking]:
        return [way for subtype, way in self.ways.items() if subtype in game.subtypes(ice) and self.interfaces(game)]


class Muse(Program):
    """On its install, the Runner looks through the stack, the heap or the grip for 1 program that is not a daemon, and
    installs it at its usual cost and memory: a trojan on ice, and any other on Muse.
    """

    name = "Muse"

    @when_this(INSTALL)
    def inspire(self, game: Game, happening: Happening) -> Play[None]:
        modes = {
            "search the stack": lambda: self.search_stack(game),
            "search the heap": lambda: game.runner_installs(IN_HEAP.of(PROGRAM).but_no("daemon"), onto=self),
            "search the grip": lambda: game.runner_installs(
                IN_GRIP.of(PROGRAM).but_no("daemon"), optional=True, onto=self
            ),
        }
        return game.resolve_modes(self, modes)

    def search_stack(self, game: Game) -> Play[None]:
        def is_wanted(card: Card) -> bool:
            return card.type == PROGRAM and not card.is_a("daemon") and bool(game.rig_placements([card], onto=self))

        if found := (yield from game.search(game.runner, "a program", is_wanted)):
            yield from game.runner_installs(among("that program", [found]), onto=self)


class PressureSpike(Icebreaker):
    """Barriers at 1 credit a subroutine; 2 credits buy 3 strength. At threat 4, once a run, 2 credits buy 9."""

    name = "Pressure Spike"
    breaks, boost = "barrier", Boosting(credits=2, strength=3)
    spiked_in: Run | None = None

    def can_spike(self, game: Game) -> bool:
        return game.threat_level >= 4 and game.run is not None and game.run is not self.spiked_in

    @ability(
        PAID,
        "add 9 strength",
        credits=2,
        if_=can_spike,
        useful_if=lambda self, game: game.encounter and not self.interfaces(game),
    )
    def spike(self, game: Game) -> None:
        self.spiked_in = game.run
        game.change_strength(self, self, 9, until=THIS_ENCOUNTER)


class PrettyMaryDaSilva(Resource):
    """A breach of R&D that already allows at least 2 accesses there can have 1 more."""

    name = "“Pretty” Mary da Silva"

    # As useless, it waits by default for the other abilities, which may raise the limit.
    @when(BREACH, if_=on(RD), useful_if=lambda self, game, _: game.access_limit >= 2, any_order=True)
    def dig(self, game: Game, happening: Happening) -> Play[None]:
        if game.access_limit >= 2 and (yield from game.may(self, "access 1 more card")):
            game.access_more(1)
