"""Hacker characters."""

from engine.games.neuroscape.vocabulary import (
    A_CHARACTER,
    A_PLAYER,
    AI,
    AN_ACTION,
    AN_OPPONENT,
    ANARCHIST,
    CORRUPTION,
    HACKER,
    HIT_PLAYER,
    MAINFRAME,
    PLUS,
    PROGRAM,
    SCRIPT,
    STEALTH,
    TROJAN,
    VIRUS,
    WONDERLAND,
    Act,
    Card,
    Character,
    Effect,
    Piece,
    Play,
    Player,
    ability,
    add_counter,
    draw,
    in_your_bin,
    index,
    install,
    itself,
    search,
    when,
)


class Hex(Character):
    """In each of your own turns, your first Hacker program or trojan is 3 RAM cheaper. 2 RAM: a target player takes
    mainframe damage of twice your Hacker synergy."""

    name, factions, cost = "Hex, Codemancer", (HACKER,), 4
    attack, defense, channel, ports = 2, 4, MAINFRAME, (3, 2, 1)
    iconic = True

    def change_price(self, player: Player, printed: type[Card]) -> int:
        if player is not self.controller or player is not self.game.active or not self.favours(printed.kinds):
            return 0
        return 0 if any(card.controller is player and self.favours(card.kinds) for card in self.game.played) else -3

    @staticmethod
    def favours(kinds: frozenset[str]) -> bool:
        return TROJAN in kinds or kinds >= {HACKER, PROGRAM}

    @ability(A_PLAYER, ram=2)
    def ddos_attack(self, act: Act, player: Player) -> Play[None]:
        yield from act.deal(2 * act.you.synergy(HACKER), MAINFRAME, player)


class Admin(Character):
    """2 RAM, run: install 1 RAM, running."""

    name, factions, cost = "Admin", (HACKER,), 1
    attack, defense, channel, ports = 1, 1, MAINFRAME, (2, 1, 1)

    @ability(ram=2, runs=True)
    def upgrade(self, act: Act) -> None:
        install(act.you, running=True)


class Coder(Character):
    """2 RAM: reveal your top 3 cards, take 1 Hacker program among them into hand, and bin the others."""

    name, factions, cost = "Coder", (HACKER,), 1
    attack, defense, channel, ports = 1, 1, MAINFRAME, (1, 1, 1)

    @ability(ram=2)
    def data_scrape(self, act: Act) -> Play[None]:
        yield from index(act.you, 3, HACKER, PROGRAM)


class ScriptKiddie(Character):
    """Run: for good, this ability becomes a copy of one activated ability of a target Hacker character, cost
    included."""

    name, factions, cost = "Script Kiddie", (HACKER,), 2
    attack, defense, channel, ports = 1, 1, MAINFRAME, (1, 1, 1)

    @ability(A_CHARACTER.that_is(HACKER), runs=True)
    def ctrl_c(self, act: Act, model: Card) -> Play[None]:
        known = [*model.abilities, *(each for gear in model.gear for each in gear.abilities)]
        if known and self.in_play:
            copied = yield from act.you.ask(
                f"{self} learns which ability?", {("choose", one.key): one for one in known}
            )
            self.abilities = (copied,)
            act.game.say(None, "{} learns {}", self, copied.key.replace("-", " "))


class DeepDiver(Character):
    """1 RAM, run: this turn you may play a target Hacker script out of your bin, at its cost. It is purged on
    resolving."""

    name, factions, cost = "Deep Diver", (HACKER,), 2
    attack, defense, channel, ports = 1, 1, MAINFRAME, (3, 1, 1)

    class Recovery(Effect):
        script: Piece
        last_played: Card | None

        def offers(self) -> list[tuple[Piece, int]]:
            # A script that comes back to the bin is a new object, which this effect does not know.
            waiting = self.script.pile is self.controller.bin and self.script.card is self.last_played
            return [(self.script, 1)] if waiting else []

    @ability(in_your_bin(HACKER, SCRIPT), ram=1, runs=True)
    def recovery(self, act: Act, script: Piece) -> None:
        recovery = DeepDiver.Recovery(act)
        recovery.script, recovery.last_played = script, script.card
        recovery.note = f"{script} may be played from the bin"
        recovery.begin()


class DigitalSpectre(Character):
    """A player hit by its attack takes 2 more mainframe damage. 2 RAM: it has STEALTH for the turn, so only VISION can
    block it."""

    name, factions, cost = "Digital Spectre", (HACKER,), 2
    attack, defense, channel, ports = 1, 1, MAINFRAME, (2, 2, 1)

    @when(HIT_PLAYER, itself)
    def haunt(self, act: Act) -> Play[None]:
        yield from act.deal(2, MAINFRAME, act.event.player)

    @ability(ram=2)
    def phase_shift(self, act: Act) -> None:
        act.give([self], traits=STEALTH)


class BlackHat(Character):
    """2 RAM: a target opponent's mainframe gets 1 CORRUPTION counter. Each counter deals them 1 mainframe damage at
    each of their netchecks."""

    name, factions, cost = "Black Hat", (HACKER,), 3
    attack, defense, channel, ports = 2, 3, MAINFRAME, (2, 3, 1)

    @ability(AN_OPPONENT, ram=2)
    def kernel_panic(self, act: Act, player: Player) -> None:
        add_counter(player.mainframe, CORRUPTION)


class PhantomOs(Character):
    """1 RAM: find a virus or trojan in your cyberdeck, reveal it, take it into hand and shuffle. Then this is
    purged."""

    name, factions, cost = "Phantom OS", (HACKER, AI), 2
    attack, defense, channel = 1, 1, MAINFRAME

    @ability(ram=1)
    def ghost_in_the_machine(self, act: Act) -> Play[None]:
        yield from search(act.you, lambda card: card.subtype in (VIRUS, TROJAN))
        yield from act.purge(self)


class AnimaProxy(Character):
    """1 RAM: a target player takes 1 mainframe damage per program on their mainframe."""

    name, factions, cost = "Anima Proxy", (HACKER,), 3
    attack, defense, channel, ports = 2, 3, MAINFRAME, (2, 2, 1)

    @ability(A_PLAYER, ram=1)
    def reverse_polarity(self, act: Act, player: Player) -> Play[None]:
        yield from act.deal(len(player.protocols()), MAINFRAME, player)


class Tagger(Character):
    """Run: a target Hacker character other than this gets 1 +1/+1 counter."""

    name, factions, cost = "Tagger", (HACKER, ANARCHIST), 2
    attack, defense, channel, ports = 1, 1, MAINFRAME, (1, 1, 1)

    @ability(A_CHARACTER.but_itself().that_is(HACKER), runs=True)
    def revolution(self, act: Act, character: Card) -> None:
        add_counter(character, PLUS)


class SerialKiller(Character):
    """1 RAM, run: a target action waiting on the cache moves to its top."""

    name, factions, cost = "Serial Killer", (HACKER,), 3
    attack, defense, channel, ports = 3, 1, MAINFRAME, (1, 3, 1)

    @ability(AN_ACTION, ram=1, runs=True)
    def rewrite(self, act: Act, action: Act) -> None:
        act.hoist(action)


class TheProdigy(Character):
    """2 RAM: a target player takes mainframe damage equal to your Hacker synergy."""

    name, factions, cost = "The Prodigy", (HACKER,), 2
    attack, defense, channel, ports = 1, 2, MAINFRAME, (3, 1, 1)

    @ability(A_PLAYER, ram=2)
    def emp_blast(self, act: Act, player: Player) -> Play[None]:
        yield from act.deal(act.you.synergy(HACKER), MAINFRAME, player)


class Nova(Character):
    """1 RAM, run: draw 1. 2 RAM: find any Hacker or Wonderland card in your cyberdeck, reveal it, take it into hand and
    shuffle; then Nova is purged."""

    name, factions, cost = "Nova, the White Rabbit", (HACKER, WONDERLAND), 3
    attack, defense, channel, ports = 2, 3, MAINFRAME, (2, 2, 1)

    @ability(ram=1, runs=True)
    def lucidity(self, act: Act) -> Play[None]:
        yield from draw(act.you)

    @ability(ram=2)
    def past_life(self, act: Act) -> Play[None]:
        yield from search(act.you, lambda card: card.kinds & {HACKER, WONDERLAND})
        yield from act.purge(self)
