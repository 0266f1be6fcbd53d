"""Mystic characters."""

from engine.games.neuroscape.cards.tokens import Dreamwalker
from engine.games.neuroscape.vocabulary import (
    A_CHARACTER,
    A_PLAYER,
    ANIMAL,
    CHANNELS,
    CHARACTER,
    DATAVAMP,
    DRUG,
    ENTERED,
    MAINFRAME,
    MYSTIC,
    PLAYED,
    PLAYS_OFF_THE_TOP,
    RAVER,
    REVERSES_TAROTS,
    SPIRIT,
    STEALTH,
    TAROT,
    Act,
    Card,
    Character,
    Effect,
    Piece,
    Play,
    Player,
    Possession,
    ability,
    divine,
    draw,
    in_your_bin,
    install,
    itself,
    purge_at_turn_end,
    put_into_play,
    when,
    your,
)


class Psychic(Character):
    """2 RAM, run: install 1 RAM, running."""

    name, factions, cost = "Psychic", (MYSTIC,), 1
    attack, defense, channel, ports = 1, 1, MAINFRAME, (1, 1, 1)

    @ability(ram=2, runs=True)
    def abundance(self, act: Act) -> None:
        install(act.you, running=True)


class Seer(Character):
    """1 RAM, run: look at your top 2 cards, take 1 into hand and bin the other."""

    name, factions, cost = "Seer", (MYSTIC,), 2
    attack, defense, channel, ports = 0, 2, MAINFRAME, (2, 1, 1)

    @ability(ram=1, runs=True)
    def second_sight(self, act: Act) -> Play[None]:
        yield from divine(act.you, 2)


class CelestialChanneler(Character):
    """DATAVAMP: mainframe damage that its attack deals to a player is added to your mainframe health. Each tarot that
    you play gives it +1/+1 for the turn."""

    name, factions, cost = "Celestial Channeler", (MYSTIC,), 1
    attack, defense, channel, ports = 1, 1, MAINFRAME, (1, 1, 1)
    keywords = DATAVAMP

    @when(PLAYED, your(TAROT))
    def channel_tarot(self, act: Act) -> None:
        act.give([self], 1, 1)


class AstralProjector(Character):
    """Each tarot that you play gives it +1/+1 for the turn. 2 RAM: it has STEALTH for the turn, so only VISION can
    block it."""

    name, factions, cost = "Astral Projector", (MYSTIC,), 3
    attack, defense, channel, ports = 2, 2, MAINFRAME, (1, 1, 1)

    @when(PLAYED, your(TAROT))
    def project(self, act: Act) -> None:
        act.give([self], 1, 1)

    @ability(ram=2)
    def phase_shift(self, act: Act) -> None:
        act.give([self], traits=STEALTH)


class SpiritGuide(Character):
    """Each tarot that you play creates a 0/1 Dreamwalker token, which deals mainframe damage."""

    name, factions, cost = "Spirit Guide", (MYSTIC,), 3
    attack, defense, channel, ports = 1, 2, MAINFRAME, (1, 2, 1)

    @when(PLAYED, your(TAROT))
    def guide(self, act: Act) -> None:
        act.create(Dreamwalker)


class Reanimator(Character):
    """2 RAM: a target Mystic character in your bin enters play with a SPIRIT counter, so it costs 0 and is purged if it
    leaves. It is purged as the turn ends."""

    name, factions, cost = "Reanimator", (MYSTIC,), 3
    attack, defense, channel, ports = 1, 2, MAINFRAME, (1, 2, 1)

    @ability(in_your_bin(MYSTIC, CHARACTER), ram=2)
    def recompile(self, act: Act, piece: Piece) -> None:
        if spirit := put_into_play(act.you, piece, SPIRIT):
            act.start(purge_at_turn_end, spirit)


class Astra(Character):
    """When it enters play, draw 1."""

    name, factions, cost = "Astra, Cosmic Kitty", (MYSTIC, ANIMAL), 2
    attack, defense, channel = 1, 1, MAINFRAME

    @when(ENTERED, itself)
    def purr(self, act: Act) -> Play[None]:
        yield from draw(act.you)


class TheOracle(Character):
    """You always see your top card, and may play it from there. 2 RAM: look at your top 3 cards, take 1 into hand and
    bin the others."""

    name, factions, cost = "The Oracle", (MYSTIC,), 4
    attack, defense, channel, ports = 2, 3, MAINFRAME, (1, 1, 1)
    iconic = True

    def modify(self) -> None:
        self.controller.perks |= PLAYS_OFF_THE_TOP

    @ability(ram=2)
    def prophecy(self, act: Act) -> Play[None]:
        yield from divine(act.you, 3)


class SeanceSisters(Character):
    """It has +1/+1 per other Mystic card that you control."""

    name, factions, cost = "Seance Sisters", (MYSTIC,), 3
    attack, defense, channel, ports = 1, 1, MAINFRAME, (1, 1, 1)

    def modify(self) -> None:
        others = self.controller.synergy(MYSTIC) - 1
        self.boost(others, others)


class Trixie(Character):
    """Draw 1 for each tarot that you play. 1 RAM, run: your next drug this turn costs 0 RAM."""

    name, factions, cost = "Trixie, Techno Queen", (MYSTIC, RAVER), 3
    attack, defense, channel, ports = 1, 1, MAINFRAME, (2, 1, 2)
    iconic = True

    class OnTheHouse(Effect):
        note = "the next drug is free"

        def set_price(self, player: Player, printed: type[Card]) -> int | None:
            return 0 if player is self.controller and printed.subtype == DRUG and not self.used() else None

        def used(self) -> bool:
            since = self.game.played[self.played_before :]
            return any(card.subtype == DRUG and card.controller is self.controller for card in since)

        def begin(self) -> None:
            self.played_before = len(self.game.played)
            super().begin()

    @when(PLAYED, your(TAROT))
    def vibe(self, act: Act) -> Play[None]:
        yield from draw(act.you)

    @ability(ram=1, runs=True)
    def floor_score(self, act: Act) -> None:
        self.OnTheHouse(act).begin()


class MindDelver(Character):
    """1 RAM, run: you control a target opposing character for the turn, and it is refreshed and rebooted."""

    name, factions, cost = "Mind Delver", (MYSTIC,), 4
    attack, defense, channel, ports = 1, 1, MAINFRAME, (3, 1, 1)

    @ability(
        A_CHARACTER.where(lambda act, card: card.controller in act.you.opponents, "an opposing character"),
        ram=1,
        runs=True,
    )
    def invade(self, act: Act, character: Card) -> None:
        Possession(act, character).begin()
        character.refresh(reboot=True)


class Luna(Character):
    """Your tarots may be played reversed. 3 RAM, run: add 1 to both of your health totals per tarot in your bin, or 2
    if you control Lilith."""

    name, factions, cost = "Luna, the Sacred Moon", (MYSTIC,), 6
    attack, defense, channel, ports = 3, 6, MAINFRAME, (3, 2, 1)
    iconic = True

    def modify(self) -> None:
        self.controller.perks |= REVERSES_TAROTS

    @ability(ram=3, runs=True)
    def path(self, act: Act) -> None:
        act.you.gain(act.you.binned(TAROT) * (2 if act.you.controls("Lilith, the Dark Moon") else 1), *CHANNELS)


class Lilith(Character):
    """Your tarots may be played reversed. 3 RAM, run: a target player takes 1 mainframe damage per tarot in your bin,
    or 2 if you control Luna."""

    name, factions, cost = "Lilith, the Dark Moon", (MYSTIC,), 6
    attack, defense, channel, ports = 6, 3, MAINFRAME, (3, 2, 1)
    iconic = True

    def modify(self) -> None:
        self.controller.perks |= REVERSES_TAROTS

    @ability(A_PLAYER, ram=3, runs=True)
    def path(self, act: Act, player: Player) -> Play[None]:
        amount = act.you.binned(TAROT) * (2 if act.you.controls("Luna, the Sacred Moon") else 1)
        yield from act.deal(amount, MAINFRAME, player)
