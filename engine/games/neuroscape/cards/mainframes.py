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
    """Each of your Hacker scripts throws 1 mainframe damage at anything; at the second level, 2."""

    name, factions = "Firestarter", (HACKER,)
    thresholds = ((2, 2), (4, 4))

    @when(PLAYED, your(HACKER, SCRIPT), ANY_TARGET)
    def ignite(self, act: Act, victim: Card | Player) -> Play[None]:
        yield from act.deal(act.tier, MAINFRAME, victim)


class Deepnet(Mainframe):
    """Each of your protocols gives a player 2 mainframe damage; at the second level you also get a card."""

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
    """Your characters have 5 less psychosis; at the second level, 10 less."""

    name, factions = "Gearhead", (CYBERNETIC,)
    thresholds = ((2, 2), (4, 4))

    def modify(self) -> None:
        for character in self.controller.characters:
            character.boost(psychosis=-5 * self.tier)


class AzLuxureon(Mainframe):
    """Your RAM never arrives running; at the second level each of your turns also begins with an extra one."""

    name, factions = "A-Z Luxureon", (CORPO,)
    thresholds = ((2, 2), (4, 4))

    def modify(self) -> None:
        if self.tier:
            self.controller.perks |= RAM_ENTERS_REFRESHED

    @when(SYSTEM_CHECK, lambda mainframe, event: yours(mainframe, event) and mainframe.tier == 2)
    def luxury(self, act: Act) -> None:
        install(act.you)


class OmnisBloodDiamond(Mainframe):
    """Your netcheck trades 1 of each health for a running RAM; at the second level, 2 of each for two refreshed."""

    name, factions = "Omnis Blood Diamond", (CORPO,)
    thresholds = ((2, 2), (4, 4))

    @when(NETCHECK, yours)
    def extract(self, act: Act) -> None:
        act.you.lose(act.tier, *CHANNELS)
        install(act.you, act.tier, running=act.tier == 1)


class Coyote(Mainframe):
    """Your tethers each earn a card; at the second level so do your Dustrunner characters."""

    name, factions = "Coyote", (DUSTRUNNER,)
    thresholds = ((2, 2), (4, 4))

    @when(PLAYED, your(TETHER))
    def link_up(self, act: Act) -> Play[None]:
        yield from draw(act.you)

    @when(PLAYED, lambda mainframe, event: mainframe.tier == 2 and your(DUSTRUNNER, CHARACTER)(mainframe, event))
    def muster(self, act: Act) -> Play[None]:
        yield from draw(act.you)


class Sidewinder(Mainframe):
    """Your Dustrunners have MIRAGE; at the second level it also takes two characters to block one."""

    name, factions = "Sidewinder", (DUSTRUNNER,)
    thresholds = ((2, 2), (4, 4))

    def modify(self) -> None:
        if self.tier:
            for character in self.controller.crew(DUSTRUNNER):
                character.boost(traits=MIRAGE if self.tier == 1 else MIRAGE | ELUSIVE)


class Radiant(Mainframe):
    """Each of your tarots shows you your top card, to keep or bin; at the second level you can also reverse tarots."""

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
    """Each of your tarots brings a 0/1 Dreamwalker; at the second level every Dreamwalker token has +1/+1."""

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
    """Your attacking Thrashers gain 1 attack for the turn; at the second level, OVERRUN too."""

    name, factions = "Berserker", (THRASHER,)
    thresholds = ((2, 2), (4, 4))

    @when(ATTACKED, your(THRASHER))
    def frenzy(self, act: Act) -> None:
        act.give([act.event.card], attack=1, traits=OVERRUN if act.tier == 2 else 0)


class Meltdown(Mainframe):
    """Each of your Hacker or Dustrunner programs can grow a character by a +1/+1 counter; at the second
    level, by two.
    """

    name, factions = "Meltdown", (DUSTRUNNER, HACKER)
    thresholds = ((2, 1), (4, 2))

    def fuelled(self, event: Event) -> bool:
        return yours(self, event) and event.card.type == PROGRAM and not event.card.kinds.isdisjoint(self.factions)

    @when(PLAYED, fuelled, A_CHARACTER.up_to(1))
    def mutate(self, act: Act, characters: list[Card]) -> None:
        for character in characters:
            add_counter(character, PLUS, act.tier)


class Nexus(Mainframe):
    """Each RAM that you install can give a character +1/+1 for the turn; at the second level, +2/+2."""

    name, factions = "Nexus", (CORPO, CYBERNETIC)
    thresholds = ((2, 1), (4, 2))

    @when(INSTALLED, yours, A_CHARACTER.up_to(1))
    def surge(self, act: Act, characters: list[Card]) -> None:
        act.give(characters, act.tier, act.tier)


class Aurora(Mainframe):
    """If any of your Mystics or Dustrunners are blocked, see two cards, keep one and bin the other; at the
    second level, once for each.
    """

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
    """Cybernetic gear gives your characters STAMINA; at the second level Thrasher gear gives them FEEDBACK."""

    name, factions = "Savage", (CYBERNETIC, THRASHER)
    thresholds = ((2, 1), (4, 2))

    def modify(self) -> None:
        for character in self.controller.characters:
            if self.tier and character.carries(CYBERNETIC):
                character.boost(traits=STAMINA)
            if self.tier == 2 and character.carries(THRASHER):
                character.boost(traits=FEEDBACK)


class Spotlight(Mainframe):
    """Destroying an opposing character earns a running RAM, once a turn; at the second level, every time."""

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
    """Losing Nanobot cards to an opponent brings a 1/1 Drone; at the second level your Nanobots also have +1/+1."""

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
    """Each of your Wonderland programs brings a 0/1 Pawn; at the second level a 3/3 Bishop if you prefer, and
    at the third a 5/5 Rook.
    """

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
