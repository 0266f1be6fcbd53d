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
    """Stops bioframe damage to you, and is purged once it has done so twice."""

    name, factions, cost = "Amethyst Datashard", (MYSTIC,), 2
    subtype = DATASHARD
    guards, crack = BIOFRAME, "fracture"


class MoonstoneDatashard(Protocol):
    """Each of your tarots heals both totals by 1."""

    name, factions, cost = "Moonstone Datashard", (MYSTIC,), 3
    subtype = DATASHARD

    @when(PLAYED, your(TAROT))
    def glow(self, act: Act) -> None:
        act.you.gain(1, *CHANNELS)


class DarkstoneDatashard(Protocol):
    """Each of your tarots costs every opponent 1 mainframe damage."""

    name, factions, cost = "Darkstone Datashard", (MYSTIC,), 3
    subtype = DATASHARD

    @when(PLAYED, your(TAROT))
    def darken(self, act: Act) -> Play[None]:
        yield from act.deal(1, MAINFRAME, *act.you.opponents)


class ButterflyEffect(Protocol):
    """Brings a 0/1 Butterfly, and your Butterflies double as each of your turns begins."""

    name, factions, cost = "Butterfly Effect", (MYSTIC,), 3
    iconic = True

    @when(ENTERED, itself)
    def hatch(self, act: Act) -> None:
        act.create(Butterfly)

    @when(SYSTEM_CHECK, yours)
    def multiply(self, act: Act) -> None:
        act.create(Butterfly, sum(isinstance(card, Butterfly) for card in act.you.characters))


class ZenGarden(Environment):
    """Nothing takes damage. It is destroyed at the fifth netcheck, and purged however it goes."""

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
    """At their netcheck each player can purge a character of theirs to take a Mystic character back from their bin."""

    name, factions, cost = "Setu Simulation", (MYSTIC,), 2

    @each_turn(NETCHECK, in_your_bin(MYSTIC, CHARACTER).up_to(1))
    def cross_over(self, act: Act, departed: list[Piece]) -> Play[None]:
        you, prompt = act.you, f"{self}: purge a character of yours"
        if departed and (price := (yield from you.choose("purge", you.characters, prompt, optional=True))):
            yield from act.purge(price)
            take(you, departed[0])


class TheSpiritRealm(Environment):
    """Every binned character of its owner's mainframe's factions returns as a free spirit. All spirits are
    purged when it goes.
    """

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
    """Your opponents' hands lie open, and you see face-down cards."""

    name, factions, cost = "Third Eye", (MYSTIC,), 2
    subtype, port, level, needs = CYBERWARE, HEAD, 1, {MYSTIC: 1}

    def modify(self) -> None:
        self.controller.perks |= SEES_FACE_DOWN
        for opponent in self.controller.opponents:
            opponent.perks |= OPEN_HANDED
