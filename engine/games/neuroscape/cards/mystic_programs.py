"""Mystic protocols and environments, and the faction's one piece of gear."""

from engine.games.neuroscape.cards.tokens import Butterfly
from engine.games.neuroscape.cards.wards import Ward
from engine.games.neuroscape.vocabulary import (
    BIOFRAME,
    CHANNELS,
    CHARACTER,
    CYBERWARE,
    DATASHARD,
    ENTERED,
    FLEETING,
    HEAD,
    LEFT,
    MAINFRAME,
    MYSTIC,
    NETCHECK,
    OPEN_HANDED,
    PLAYED,
    SEES_FACE_DOWN,
    SPIRIT,
    SYSTEM_CHECK,
    TAROT,
    Act,
    Environment,
    Gear,
    Hit,
    Piece,
    Play,
    Protocol,
    add_counter,
    always,
    each_turn,
    in_your_bin,
    itself,
    put_into_play,
    take,
    when,
    your,
    yours,
)


class AmethystDatashard(Ward):
    """Prevents bioframe damage to you, and gets 1 fracture counter each time. It is purged at 2 counters."""

    name, factions, cost = "Amethyst Datashard", (MYSTIC,), 2
    subtype = DATASHARD
    guards, crack = BIOFRAME, "fracture"


class MoonstoneDatashard(Protocol):
    """Each tarot that you play adds 1 to both of your health totals."""

    name, factions, cost = "Moonstone Datashard", (MYSTIC,), 3
    subtype = DATASHARD

    @when(PLAYED, your(TAROT))
    def glow(self, act: Act) -> None:
        act.you.gain(1, *CHANNELS)


class DarkstoneDatashard(Protocol):
    """For each tarot that you play, every opponent takes 1 mainframe damage."""

    name, factions, cost = "Darkstone Datashard", (MYSTIC,), 3
    subtype = DATASHARD

    @when(PLAYED, your(TAROT))
    def darken(self, act: Act) -> Play[None]:
        yield from act.deal(1, MAINFRAME, *act.you.opponents)


class ButterflyEffect(Protocol):
    """When it enters play, create a 0/1 Butterfly token, which deals mainframe damage. Your Butterflies double in
    number at each of your system checks."""

    name, factions, cost = "Butterfly Effect", (MYSTIC,), 3
    iconic = True

    @when(ENTERED, itself)
    def hatch(self, act: Act) -> None:
        act.create(Butterfly)

    @when(SYSTEM_CHECK, yours)
    def multiply(self, act: Act) -> None:
        act.create(Butterfly, sum(isinstance(card, Butterfly) for card in act.you.characters))


class ZenGarden(Environment):
    """All damage is prevented. It gets 1 anicca counter at every netcheck, and is destroyed at 5. However it leaves
    play, it is purged."""

    name, factions, cost = "Zen Garden", (MYSTIC,), 3
    needs = {MYSTIC: 1}
    keywords = FLEETING

    def shields(self, hit: Hit) -> bool:
        return True

    @when(NETCHECK, always)
    def wane(self, act: Act) -> Play[None]:
        add_counter(self, "anicca")
        if self.count("anicca") >= 5:
            yield from act.destroy(self)


class SetuSimulation(Environment):
    """At their own netcheck, each player may purge a character of theirs to take a target Mystic character in their bin
    into hand."""

    name, factions, cost = "Setu Simulation", (MYSTIC,), 2

    @each_turn(NETCHECK, in_your_bin(MYSTIC, CHARACTER).up_to(1))
    def cross_over(self, act: Act, departed: list[Piece]) -> Play[None]:
        you, prompt = act.you, f"{self}: purge a character of yours"
        if departed and (price := (yield from you.choose("purge", you.characters, prompt, optional=True))):
            yield from act.purge(price)
            take(you, departed[0])


class TheSpiritRealm(Environment):
    """When it enters play, each binned character that has a faction of its owner's mainframe returns to their side with
    a SPIRIT counter, so it costs 0 and is purged if it leaves. When this leaves play, every character with that counter
    is purged."""

    name, factions, cost = "The Spirit Realm", (MYSTIC,), 7
    needs = {MYSTIC: 2}

    @when(ENTERED, itself)
    def summon(self, act: Act) -> None:
        for player in act.game.living:
            for piece in list(player.bin):
                printed = piece.face.printed
                if printed.type == CHARACTER and not printed.kinds.isdisjoint(player.mainframe.factions):
                    put_into_play(player, piece, SPIRIT)

    @when(LEFT, itself)
    def banish(self, act: Act) -> Play[None]:
        yield from act.purge(*(card for card in act.game.characters if card.count(SPIRIT)))


class ThirdEye(Gear):
    """Your opponents' hands are revealed, and you see every face-down card in play."""

    name, factions, cost = "Third Eye", (MYSTIC,), 2
    subtype, port, level, needs = CYBERWARE, HEAD, 1, {MYSTIC: 1}

    def modify(self) -> None:
        self.controller.perks |= SEES_FACE_DOWN
        for opponent in self.controller.opponents:
            opponent.perks |= OPEN_HANDED
