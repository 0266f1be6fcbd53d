"""Dustrunner programs."""

from engine.games.neuroscape.vocabulary import (
    A_CHARACTER,
    A_RAM,
    AN_OPPONENT,
    ATTACKED,
    CHANNELS,
    DRUG,
    DUSTRUNNER,
    INSTALLED,
    MAINFRAME,
    NETCHECK,
    VIRUS,
    Act,
    Card,
    Environment,
    Piece,
    Play,
    Player,
    Protocol,
    Script,
    costs,
    draw,
    each_turn,
    effect,
    theirs,
    when,
)


class DustToDust(Script):
    """Destroy 1 target RAM and 1 target character."""

    name, factions, cost = "Dust to Dust", (DUSTRUNNER,), 5
    needs = {DUSTRUNNER: 1}

    @effect(A_RAM.exactly(1), A_CHARACTER.exactly(1))
    def resolve(self, act: Act, ram: list[Piece], characters: list[Card]) -> Play[None]:
        act.destroy_ram(*ram)
        yield from act.destroy(*characters)


class SavageDuststorm(Script):
    """Every character that is not a Dustrunner is run."""

    name, factions, cost = "Savage Duststorm", (DUSTRUNNER,), 3
    needs = {DUSTRUNNER: 1}

    @effect()
    def resolve(self, act: Act) -> Play[None]:
        yield from act.run(*act.game.outsiders(DUSTRUNNER))


class GrowingUnrest(Protocol):
    """Goes on any target player's mainframe. They take 1 mainframe damage for each RAM that they install."""

    name, factions, cost = "Growing Unrest", (DUSTRUNNER,), 3
    subtype, needs = VIRUS, {DUSTRUNNER: 1}

    @when(INSTALLED, theirs)
    def unrest(self, act: Act) -> Play[None]:
        yield from act.deal(1, MAINFRAME, act.event.player)


class CombTheDesert(Script):
    """As you play it, run any number of your Dustrunner characters. Draw 1 for each."""

    name, factions, cost = "Comb the Desert", (DUSTRUNNER,), 2
    extra_cost = costs.running_any(DUSTRUNNER)

    @effect()
    def resolve(self, act: Act) -> Play[None]:
        yield from draw(act.you, act.x)


class MoonFlowerCactus(Script):
    """Draw 2 cards."""

    name, factions, cost = "Moon Flower Cactus", (DUSTRUNNER,), 2
    subtype, needs = DRUG, {DUSTRUNNER: 1}

    @effect()
    def resolve(self, act: Act) -> Play[None]:
        yield from draw(act.you, 2)


class Mirage(Script):
    """SWIFT. A target Dustrunner character of yours returns to its owner's hand."""

    name, factions, cost = "Mirage", (DUSTRUNNER,), 1
    swift = True

    @effect(A_CHARACTER.of_yours().that_is(DUSTRUNNER))
    def resolve(self, act: Act, character: Card) -> Play[None]:
        yield from act.bounce(character)


class EmpGrenade(Script):
    """SWIFT. Destroy 1 target RAM."""

    name, factions, cost = "EMP Grenade", (DUSTRUNNER,), 2
    needs, swift = {DUSTRUNNER: 1}, True

    @effect(A_RAM)
    def resolve(self, act: Act, ram: Piece) -> None:
        act.destroy_ram(ram)


class Enhance(Script):
    """SWIFT. You see a target opponent's top 5 cards, and reorder them as you like."""

    name, factions, cost = "Enhance", (DUSTRUNNER,), 1
    needs, swift = {DUSTRUNNER: 1}, True

    @effect(AN_OPPONENT)
    def resolve(self, act: Act, player: Player) -> Play[None]:
        board = act.game.board
        left = player.deck.top(5)
        # Whoever knew one of these cards cannot follow it to its new place.
        board.forget(left)
        yield from board.look(act.you.seat, left)
        board.say(act.you.seat, "looks at the cyberdeck of {}: {}", player, left)
        prompt = f"{act.title}: put a card back; the last ends on top"
        for piece in (yield from act.you.choose_several("stack", left, prompt)):
            board.move(piece, player.deck)


class TheAmrita(Environment):
    """At their own netcheck, each player adds 1 to both health totals per Dustrunner character of theirs."""

    name, factions, cost = "The Amrita", (DUSTRUNNER,), 3

    @each_turn(NETCHECK)
    def drink(self, act: Act) -> None:
        act.you.gain(len(act.you.crew(DUSTRUNNER)), *CHANNELS)


class ThePulse(Environment):
    """For each Dustrunner character that attacks, the defending player takes 1 mainframe damage."""

    name, factions, cost = "The Pulse", (DUSTRUNNER,), 4

    @when(ATTACKED, lambda pulse, event: DUSTRUNNER in event.card.factions)
    def throb(self, act: Act) -> Play[None]:
        yield from act.deal(1, MAINFRAME, act.event.player)
