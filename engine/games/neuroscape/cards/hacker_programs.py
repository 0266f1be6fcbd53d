"""Hacker programs, and the faction's one piece of gear."""

from collections.abc import Sequence

from engine.games.neuroscape.cards.wards import Ward
from engine.games.neuroscape.vocabulary import (
    A_CHARACTER,
    A_PLAYER,
    AIMED_ABILITY,
    ANY_TARGET,
    ATTACHED_TO,
    CACHED_PROGRAM,
    CYBERWARE,
    DRUG,
    HACKER,
    HEAD,
    MAINFRAME,
    NETCHECK,
    PLAYED,
    PLUS,
    PROGRAM,
    SCRIPT,
    TROJAN,
    TURN_END,
    VIRUS,
    Act,
    Card,
    Environment,
    Gear,
    Play,
    Player,
    Protocol,
    Script,
    Shelter,
    ability,
    add_counter,
    always,
    costs,
    destabilize,
    discard,
    draw,
    each_turn,
    effect,
    index,
    install,
    later,
    sacrifice_ram,
    theirs,
    when,
)


class BlueScreenOfDeath(Script):
    """SWIFT. A target player is UNSTABLE: each of their characters and programs is destroyed on a d20 roll of 10 or
    less."""

    name, factions, cost = "Blue Screen of Death", (HACKER,), 5
    needs, swift = {HACKER: 1}, True

    @effect(A_PLAYER)
    def resolve(self, act: Act, player: Player) -> Play[None]:
        yield from destabilize(player)


class OverloadMkI(Script):
    """SWIFT. A target character or player takes 2 mainframe damage."""

    name, factions, cost = "Overload Mk. I", (HACKER,), 1
    needs, swift = {HACKER: 1}, True

    @effect(ANY_TARGET)
    def resolve(self, act: Act, victim: Card | Player) -> Play[None]:
        yield from act.deal(2, MAINFRAME, victim)


class OverloadMkII(Script):
    """SWIFT. A target character or player takes 4 mainframe damage."""

    name, factions, cost = "Overload Mk. II", (HACKER,), 3
    needs, swift = {HACKER: 1}, True

    @effect(ANY_TARGET)
    def resolve(self, act: Act, victim: Card | Player) -> Play[None]:
        yield from act.deal(4, MAINFRAME, victim)


class SystemError(Protocol):
    """Goes on any target player's mainframe. They take 2 mainframe damage at each of their netchecks."""

    name, factions, cost = "System Error", (HACKER,), 4
    subtype, needs = VIRUS, {HACKER: 1}

    @when(NETCHECK, theirs)
    def fault(self, act: Act) -> Play[None]:
        yield from act.deal(2, MAINFRAME, act.event.player)


class QuantumEncryption(Script):
    """SWIFT. All damage is prevented for the rest of the turn."""

    name, factions, cost = "Quantum Encryption", (HACKER,), 3
    needs, swift = {HACKER: 1}, True

    @effect()
    def resolve(self, act: Act) -> None:
        Shelter(act).begin()


class TheNet(Environment):
    """Each time any player plays a program, that player draws 1."""

    name, factions, cost = "The Net", (HACKER,), 4

    @when(PLAYED, lambda net, event: event.card.type == PROGRAM)
    def surf(self, act: Act) -> Play[None]:
        yield from draw(act.event.player)


class TheGrid(Environment):
    """At their own netcheck, each player may reveal their top 3 cards, take 1 program among them into hand, and bin the
    others."""

    name, factions, cost = "The Grid", (HACKER,), 2

    @each_turn(NETCHECK)
    def browse(self, act: Act) -> Play[None]:
        if (yield from act.you.accepts(f"{self}: index 3 for a program?")):
            yield from index(act.you, 3, PROGRAM)


class Hackathon(Script):
    """SWIFT. Reboot your Hacker characters, so that each can use an ability again."""

    name, factions, cost = "Hackathon", (HACKER,), 2
    swift = True

    @effect()
    def resolve(self, act: Act) -> None:
        for character in act.you.crew(HACKER):
            character.spent = False


class Phishing(Script):
    """SWIFT. A target player shows their hand, and discards the 1 card that you pick."""

    name, factions, cost = "Phishing", (HACKER,), 2
    needs, swift = {HACKER: 1}, True

    @effect(A_PLAYER)
    def resolve(self, act: Act, player: Player) -> Play[None]:
        hand = yield from act.game.board.reveal(player.hand.cards)
        act.game.say(player.seat, "reveals {}", sorted(hand, key=str))
        yield from discard(player, chooser=act.you)


class BinaryBlast(Script):
    """SWIFT. A target character is refreshed. A Hacker also gets 1 +1/+1 counter."""

    name, factions, cost = "Binary Blast", (HACKER,), 1
    subtype, swift = DRUG, True

    @effect(A_CHARACTER)
    def resolve(self, act: Act, character: Card) -> None:
        character.refresh()
        if HACKER in character.factions:
            add_counter(character, PLUS)


class Hyperclock(Script):
    """Also costs 3 from each of your health totals. Install 3 RAM, refreshed. As the turn ends, destroy 3 of your
    RAM."""

    name, factions, cost = "Hyperclock", (HACKER,), 1
    needs = {HACKER: 1}
    extra_cost = costs.health(3)

    @effect()
    def resolve(self, act: Act) -> None:
        install(act.you, 3)
        act.start(self.burn_out)

    @later(TURN_END, always)
    def burn_out(self, act: Act) -> Play[None]:
        yield from sacrifice_ram(act.you, 3, self.name)


class Firewall(Ward):
    """Prevents mainframe damage to you, and gets 1 breach counter each time. It is purged at 2 counters."""

    name, factions, cost = "Firewall", (HACKER,), 2
    guards, crack = MAINFRAME, "breach"


class StaticBlast(Script):
    """Every character of a target player takes 1 mainframe damage."""

    name, factions, cost = "Static Blast", (HACKER,), 2
    needs = {HACKER: 1}

    @effect(A_PLAYER)
    def resolve(self, act: Act, player: Player) -> Play[None]:
        yield from act.deal(1, MAINFRAME, *player.characters)


class FatalError75(Protocol):
    """TROJAN: lies face down on a target player's mainframe. From the next turn on, flip it at a swift check for 3 RAM:
    all their attacking characters are destroyed. Then bin it."""

    name, factions, cost = "Fatal Error 75", (HACKER,), 2
    subtype = TROJAN

    @ability(ram=3)
    def fatal_error(self, act: Act) -> Play[None]:
        yield from act.destroy(*(card for card in self.slot.characters if card.attacking))


class RubberDucky(Protocol):
    """TROJAN: lies face down on a target player's mainframe. From the next turn on, flip it at a swift check for 0 RAM:
    you copy a target script that an opponent has on the cache. Then bin it."""

    name, factions, cost = "Rubber Ducky", (HACKER,), 2
    subtype = TROJAN

    @ability(
        CACHED_PROGRAM.where(
            lambda act, other: other.source.kind == SCRIPT and other.you in act.you.opponents, "an opponent's script"
        )
    )
    def duplicate(self, act: Act, script: Act) -> Play[None]:
        yield from act.copy(script)


class MemoryLeak(Protocol):
    """TROJAN: lies face down on a target player's mainframe. From the next turn on, flip it at a swift check for 0 RAM:
    they take 4 mainframe damage if they have no refreshed RAM. Then bin it."""

    name, factions, cost = "Memory Leak", (HACKER,), 2
    subtype = TROJAN

    @ability()
    def leak(self, act: Act) -> Play[None]:
        if not self.slot.ready:
            yield from act.deal(4, MAINFRAME, self.slot)


class PowerSpike(Protocol):
    """TROJAN: lies face down on a target player's mainframe. From the next turn on, flip it at a swift check for 0 RAM:
    they take 3 mainframe damage per attacker of theirs. Then bin it."""

    name, factions, cost = "Power Spike", (HACKER,), 2
    subtype = TROJAN

    @ability()
    def spike(self, act: Act) -> Play[None]:
        yield from act.deal(3 * sum(bool(card.attacking) for card in self.slot.characters), MAINFRAME, self.slot)


class Redirect(Protocol):
    """TROJAN: lies face down on a target player's mainframe. From the next turn on, flip it at a swift check for 2 RAM:
    choose new targets for an activated ability that is on the cache. Then bin it."""

    name, factions, cost = "Redirect", (HACKER,), 2
    subtype = TROJAN

    @ability(AIMED_ABILITY, ram=2)
    def redirect(self, act: Act, action: Act) -> Play[None]:
        yield from act.retarget(action)


class CortexCrab(Gear):
    """MALICIOUS: goes on any character. You control its carrier, whose attacks deal mainframe damage. One taken from an
    opponent is refreshed and rebooted. This gear is destroyed as the turn ends."""

    name, factions, cost = "Cortex Crab", (HACKER,), 3
    subtype, port, level, needs, malicious = CYBERWARE, HEAD, 1, {HACKER: 1}, True

    def stolen(self) -> Sequence[Card]:
        return self.hosts

    def set_values(self) -> None:
        self.host.channel = MAINFRAME

    @when(ATTACHED_TO, lambda crab, event: event.card is crab and event.player in crab.controller.opponents)
    def latch(self, act: Act) -> None:
        act.event.cards[0].refresh(reboot=True)

    @when(TURN_END, always)
    def let_go(self, act: Act) -> Play[None]:
        yield from act.destroy(self)
