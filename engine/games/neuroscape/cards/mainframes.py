"""Mainframes. A level is on while its threshold is met: that many cards in play, and that much synergy."""

from collections.abc import Iterator

from engine.games.neuroscape.cards.tokens import Bishop, Dreamwalker, Drone, Pawn, Rook
from engine.games.neuroscape.vocabulary import (
    A_CHARACTER,
    A_PLAYER,
    ANY_TARGET,
    ATTACKED,
    BLOCKED,
    CHANNELS,
    CHARACTER,
    CORPO,
    CYBERNETIC,
    CYBERWARE,
    DESTROYED,
    DESTROYED_TOGETHER,
    DUSTRUNNER,
    ELUSIVE,
    FEEDBACK,
    HACKER,
    INSTALLED,
    MAINFRAME,
    MIRAGE,
    MYSTIC,
    NANOBOT,
    NETCHECK,
    OVERRUN,
    PLAYED,
    PLUS,
    PROGRAM,
    PROTOCOL,
    RAM_ENTERS_REFRESHED,
    REVERSES_TAROTS,
    SCRIPT,
    STAMINA,
    SYSTEM_CHECK,
    TAROT,
    TETHER,
    THRASHER,
    WONDERLAND,
    Act,
    Card,
    Event,
    Mainframe,
    Option,
    Piece,
    Play,
    Player,
    add_counter,
    divine,
    draw,
    install,
    look_at_top,
    lost_to_opponent,
    recycle,
    when,
    your,
    your_kill,
    yours,
)


class Firestarter(Mainframe):
    """For each Hacker script that you play, a target character or player takes 1 mainframe damage; at the second level,
    2 instead."""

    name, factions = "Firestarter", (HACKER,)
    thresholds = ((2, 2), (4, 4))

    @when(PLAYED, your(HACKER, SCRIPT), ANY_TARGET)
    def ignite(self, act: Act, victim: Card | Player) -> Play[None]:
        yield from act.deal(act.tier, MAINFRAME, victim)


class Deepnet(Mainframe):
    """For each protocol that you play, a target player takes 2 mainframe damage; at the second level you also draw
    1."""

    name, factions = "Deepnet", (HACKER,)
    thresholds = ((2, 2), (4, 4))

    @when(PLAYED, your(PROTOCOL), A_PLAYER)
    def probe(self, act: Act, player: Player) -> Play[None]:
        yield from act.deal(2, MAINFRAME, player)
        if act.tier == 2:
            yield from draw(act.you)


class Synthetix(Mainframe):
    """Your Cybernetics have +1/+1 per cyberware that they carry; at the second level, +2/+1."""

    name, factions = "Synthetix", (CYBERNETIC,)
    thresholds = ((2, 2), (4, 4))

    def modify(self) -> None:
        if self.tier:
            for character in self.controller.crew(CYBERNETIC):
                implants = character.carries(CYBERWARE)
                character.boost(self.tier * implants, implants)


class Gearhead(Mainframe):
    """Your characters have -5 PSYCHOSIS; at the second level, -10 instead."""

    name, factions = "Gearhead", (CYBERNETIC,)
    thresholds = ((2, 2), (4, 4))

    def modify(self) -> None:
        for character in self.controller.characters:
            character.boost(psychosis=-5 * self.tier)


class AzLuxureon(Mainframe):
    """Your RAM always enters play refreshed; at the second level you also install 1 RAM at each of your system
    checks."""

    name, factions = "A-Z Luxureon", (CORPO,)
    thresholds = ((2, 2), (4, 4))

    def modify(self) -> None:
        if self.tier:
            self.controller.perks |= RAM_ENTERS_REFRESHED

    @when(SYSTEM_CHECK, lambda mainframe, event: yours(mainframe, event) and mainframe.tier == 2)
    def luxury(self, act: Act) -> None:
        install(act.you)


class OmnisBloodDiamond(Mainframe):
    """At each of your netchecks, lose 1 from both health totals and install 1 running RAM; at the second level, lose 2
    from both and install 2 refreshed RAM instead."""

    name, factions = "Omnis Blood Diamond", (CORPO,)
    thresholds = ((2, 2), (4, 4))

    @when(NETCHECK, yours)
    def extract(self, act: Act) -> None:
        act.you.lose(act.tier, *CHANNELS)
        install(act.you, act.tier, running=act.tier == 1)


class Coyote(Mainframe):
    """Draw 1 for each tether that you play; at the second level, also for each Dustrunner character that you play."""

    name, factions = "Coyote", (DUSTRUNNER,)
    thresholds = ((2, 2), (4, 4))

    @when(PLAYED, your(TETHER))
    def link_up(self, act: Act) -> Play[None]:
        yield from draw(act.you)

    @when(PLAYED, lambda mainframe, event: mainframe.tier == 2 and your(DUSTRUNNER, CHARACTER)(mainframe, event))
    def muster(self, act: Act) -> Play[None]:
        yield from draw(act.you)


class Sidewinder(Mainframe):
    """Your Dustrunner characters have MIRAGE; at the second level it also takes at least 2 characters to block one."""

    name, factions = "Sidewinder", (DUSTRUNNER,)
    thresholds = ((2, 2), (4, 4))

    def modify(self) -> None:
        if self.tier:
            for character in self.controller.crew(DUSTRUNNER):
                character.boost(traits=MIRAGE if self.tier == 1 else MIRAGE | ELUSIVE)


class Radiant(Mainframe):
    """For each tarot that you play, look at your top card, and keep or bin it; at the second level your tarots may also
    be played reversed."""

    name, factions = "Radiant", (MYSTIC,)
    thresholds = ((2, 2), (4, 4))

    def modify(self) -> None:
        if self.tier == 2:
            self.controller.perks |= REVERSES_TAROTS

    @when(PLAYED, your(TAROT))
    def foresee(self, act: Act) -> Play[None]:
        top = yield from look_at_top(act.you, 1)
        if (yield from act.you.choose("bin", top, f"{self}: bin the top card of your cyberdeck?", optional=True)):
            recycle(act.you, top)


class Eclipse(Mainframe):
    """Each tarot that you play creates a 0/1 Dreamwalker token, which deals mainframe damage; at the second level every
    Dreamwalker token also has +1/+1."""

    name, factions = "Eclipse", (MYSTIC,)
    thresholds = ((2, 2), (4, 4))

    def modify(self) -> None:
        if self.tier == 2:
            for character in self.game.characters:
                if isinstance(character, Dreamwalker):
                    character.boost(1, 1)

    @when(PLAYED, your(TAROT))
    def dream(self, act: Act) -> None:
        act.create(Dreamwalker)


class Headbanger(Mainframe):
    """Each opposing character that you destroy gives your Thrashers +1/+1 for the turn; at the second level, +2/+2."""

    name, factions = "Headbanger", (THRASHER,)
    thresholds = ((2, 2), (4, 4))

    @when(DESTROYED, your_kill)
    def bang(self, act: Act) -> None:
        act.give(act.you.crew(THRASHER), act.tier, act.tier)


class Berserker(Mainframe):
    """Each Thrasher character of yours that attacks has +1/+0 for the turn; at the second level, OVERRUN too."""

    name, factions = "Berserker", (THRASHER,)
    thresholds = ((2, 2), (4, 4))

    @when(ATTACKED, your(THRASHER))
    def frenzy(self, act: Act) -> None:
        act.give([act.event.card], attack=1, traits=OVERRUN if act.tier == 2 else 0)


class Meltdown(Mainframe):
    """For each Hacker or Dustrunner program that you play, you may give a target character 1 +1/+1 counter; at the
    second level, 2 instead."""

    name, factions = "Meltdown", (DUSTRUNNER, HACKER)
    thresholds = ((2, 1), (4, 2))

    def fuelled(self, event: Event) -> bool:
        return yours(self, event) and event.card.type == PROGRAM and not event.card.kinds.isdisjoint(self.factions)

    @when(PLAYED, fuelled, A_CHARACTER.up_to(1))
    def mutate(self, act: Act, characters: list[Card]) -> None:
        for character in characters:
            add_counter(character, PLUS, act.tier)


class Nexus(Mainframe):
    """For each RAM that you install, you may give a target character +1/+1 for the turn; at the second level, +2/+2
    instead."""

    name, factions = "Nexus", (CORPO, CYBERNETIC)
    thresholds = ((2, 1), (4, 2))

    @when(INSTALLED, yours, A_CHARACTER.up_to(1))
    def surge(self, act: Act, characters: list[Card]) -> None:
        act.give(characters, act.tier, act.tier)


class Aurora(Mainframe):
    """When 1 or more of your Mystic or Dustrunner characters are blocked, look at your top 2 cards, take 1 into hand
    and bin the other; at the second level, do so once for each that is blocked."""

    name, factions = "Aurora", (DUSTRUNNER, MYSTIC)
    thresholds = ((2, 1), (4, 2))

    def held_up(self, event: Event) -> list[Card]:
        ours = [card for card in event.cards if card.controller is self.controller]
        return [card for card in ours if not card.kinds.isdisjoint(self.factions)]

    @when(BLOCKED, held_up)
    def shimmer(self, act: Act) -> Play[None]:
        for _ in range(len(self.held_up(act.event)) if act.tier == 2 else 1):
            yield from divine(act.you, 2)


class Savage(Mainframe):
    """Your characters that carry Cybernetic gear have STAMINA; at the second level, those that carry Thrasher gear also
    have FEEDBACK."""

    name, factions = "Savage", (CYBERNETIC, THRASHER)
    thresholds = ((2, 1), (4, 2))

    def modify(self) -> None:
        for character in self.controller.characters:
            if self.tier and character.carries(CYBERNETIC):
                character.boost(traits=STAMINA)
            if self.tier == 2 and character.carries(THRASHER):
                character.boost(traits=FEEDBACK)


class Spotlight(Mainframe):
    """When you destroy an opposing character, install 1 running RAM, once a turn; at the second level, every time."""

    name, factions = "Spotlight", (CORPO, THRASHER)
    thresholds = ((2, 1), (4, 2))
    paid_on = 0

    @when(DESTROYED, your_kill)
    def royalties(self, act: Act) -> None:
        if act.tier == 2 or self.paid_on != act.game.board.turn:
            self.paid_on = act.game.board.turn
            install(act.you, running=True)


class Aethernet(Mainframe):
    """Tarots and Hacker scripts in your bin can be replayed at twice their cost, and are then purged; at the
    second level, at their own cost.
    """

    name, factions = "Aethernet", (HACKER, MYSTIC)
    thresholds = ((2, 1), (4, 2))

    def offers(self) -> Iterator[tuple[Piece, int]]:
        if self.tier:
            for piece in self.controller.bin:
                if TAROT in (kinds := piece.face.printed.kinds) or kinds >= {HACKER, SCRIPT}:
                    yield piece, 2 if self.tier == 1 else 1


class HiveDynamics(Mainframe):
    """Each time an opponent destroys 1 or more of your Nanobots that are not tokens, you get a 1/1 Nanobot Drone token,
    which deals bioframe damage; at the second level your Nanobot characters also have +1/+1."""

    name, factions = "Hive Dynamics", (NANOBOT,)
    thresholds = ((3, 3), (4, 6))

    def modify(self) -> None:
        if self.tier == 2:
            for character in self.controller.crew(NANOBOT):
                character.boost(1, 1)

    def bereaved(self, event: Event) -> bool:
        lost = [card for card in event.cards if lost_to_opponent(self.controller, card)]
        return any(NANOBOT in card.factions and not card.token for card in lost)

    @when(DESTROYED_TOGETHER, bereaved)
    def replenish(self, act: Act) -> None:
        act.create(Drone)


class Wndrtech(Mainframe):
    """Each Wonderland program that you play creates a token with the attack type that you choose: a 0/1 Pawn; at the
    second level a 3/3 Bishop if you prefer; at the third a 5/5 Rook if you prefer."""

    name, factions = "WNDRTECH", (WONDERLAND,)
    thresholds = ((1, 1), (3, 3), (5, 5))

    @when(PLAYED, your(WONDERLAND, PROGRAM))
    def promote(self, act: Act) -> Play[None]:
        ranks: tuple[type[Card], ...] = Pawn, Bishop, Rook
        choices: dict[Option, tuple[type[Card], str]] = {
            ("create", rank.name, channel): (rank, channel) for rank in ranks[: act.tier] for channel in CHANNELS
        }
        rank, channel = yield from act.you.ask(f"{self}: create a token", choices)
        act.create(rank, channel=channel)
