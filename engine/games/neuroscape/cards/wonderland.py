"""Wonderland cards."""

from engine.games.neuroscape.cards.tokens import Bishop, Pawn, Rook
from engine.games.neuroscape.vocabulary import (
    A_CHARACTER,
    A_PLAYER,
    ATTACHED_TO,
    BIOFRAME,
    CHARACTER,
    CORPO,
    CYBERNETIC,
    DRUG,
    HACKER,
    LEFT,
    MAINFRAME,
    MINUS,
    NETCHECK,
    PLUS,
    ROBOT,
    SYSTEM_CHECK,
    VIRUS,
    WONDERLAND,
    Act,
    Card,
    Character,
    Environment,
    Play,
    Player,
    Protocol,
    Script,
    ability,
    add_counter,
    each_turn,
    effect,
    invert,
    itself,
    move_protocol,
    play_for_nothing,
    put_into_play,
    recycle,
    reveal_top,
    roll,
    when,
    yours,
)

ALICE = "Alice, Dreamwalker"


class Alice(Character):
    """2 RAM: a target Wonderland character gains an INVERT counter, which swaps its attack type, or loses 1 if it has
    one. Run: you win if you have Pawn, Bishop and Rook tokens and your opponents have exactly 1 character in all."""

    name, factions, cost = "Alice, Dreamwalker", (WONDERLAND,), 2
    attack, defense, channel, ports = 1, 2, MAINFRAME, (3, 1, 1)
    iconic = True

    @ability(A_CHARACTER.that_is(WONDERLAND), ram=2)
    def living_backward(self, act: Act, character: Card) -> None:
        invert(character)

    @ability(runs=True)
    def checkmate(self, act: Act) -> None:
        if {type(card) for card in act.you.characters} >= {Pawn, Bishop, Rook} and len(act.you.opposition()) == 1:
            act.game.board.end(act.you.seat, "card-effect")


class QueenOfHearts(Character):
    """5 RAM, run: up to 2 target characters are destroyed."""

    name, factions, cost = "Queen of Hearts", (CYBERNETIC, WONDERLAND), 5
    attack, defense, channel, ports = 5, 3, BIOFRAME, (3, 3, 3)
    needs, iconic = {WONDERLAND: 1}, True

    @ability(A_CHARACTER.up_to(2), ram=5, runs=True)
    def behead(self, act: Act, characters: list[Card]) -> Play[None]:
        yield from act.destroy(*characters)


class WhiteKnight(Character):
    """Run: one of your health totals, as you choose, rises by 2."""

    name, factions, cost = "White Knight", (WONDERLAND, ROBOT), 2
    attack, defense, channel, ports = 1, 1, MAINFRAME, (0, 1, 0)

    @ability(runs=True)
    def virtue(self, act: Act) -> Play[None]:
        act.you.gain(2, (yield from act.either_total()))


class RedKnight(Character):
    """Run: a target player takes 2 damage, mainframe or bioframe as you choose."""

    name, factions, cost = "Red Knight", (WONDERLAND, ROBOT), 2
    attack, defense, channel, ports = 1, 1, BIOFRAME, (0, 1, 0)

    @ability(A_PLAYER, runs=True)
    def malice(self, act: Act, player: Player) -> Play[None]:
        yield from act.deal(2, (yield from act.either_total()), player)


class MadHatter(Character):
    """2 RAM, run: reveal your top 2 cards. 1 Wonderland character among them enters play at a cost of 0 with a tea
    party counter; bin the others. When he leaves play, every character with that counter is destroyed."""

    name, factions, cost = "Mad Hatter", (HACKER, WONDERLAND), 4
    attack, defense, channel, ports = 3, 2, MAINFRAME, (3, 2, 1)

    @ability(ram=2, runs=True)
    def tea_party(self, act: Act) -> Play[None]:
        you = act.you
        shown = yield from reveal_top(you, 2)
        guests = [piece for piece in shown if piece.face.printed.kinds >= {WONDERLAND, CHARACTER}]
        guests = [piece for piece in guests if not you.clashes(piece.face.printed)]
        if guest := (yield from you.choose("deploy", guests, f"{act.title}: put a character into play")):
            shown.remove(guest)
            put_into_play(you, guest, "tea party")
        recycle(you, shown)

    @when(LEFT, itself)
    def party_over(self, act: Act) -> Play[None]:
        yield from act.destroy(*(card for card in act.game.characters if card.count("tea party")))


class BigKat(Character):
    """2 RAM, run: a target character gets 1 -1/-1 counter. 1 RAM: a target Wonderland character other than this gets 1
    +1/+1 counter."""

    name, factions, cost = "Big Kat", (CORPO, WONDERLAND), 3
    attack, defense, channel, ports = 2, 2, BIOFRAME, (1, 1, 1)

    @ability(A_CHARACTER, ram=2, runs=True)
    def shorter(self, act: Act, character: Card) -> None:
        add_counter(character, MINUS)

    @ability(A_CHARACTER.but_itself().that_is(WONDERLAND), ram=1)
    def taller(self, act: Act, character: Card) -> None:
        add_counter(character, PLUS)


class Wonderland(Environment):
    """At their own netcheck, each player may roll a d20, or twice with Alice. 1 to 3: they destroy a character of
    theirs, unless they have Alice. 4 to 17: they may give a target character an INVERT counter, or take 1 off. 18 or
    more: they reveal their top card and play it for 0 RAM, or bin it if it cannot be played."""

    name, factions, cost = "Wonderland", (WONDERLAND,), 3

    @each_turn(NETCHECK)
    def tumble(self, act: Act) -> Play[None]:
        you = act.you
        if not (yield from you.accepts(f"{self}: roll a d20?")):
            return
        for _ in range(2 if you.controls(ALICE) else 1):
            value = yield from roll(you)
            if value >= 18:
                yield from self.play_top_card(you)
            elif value >= 4:
                for character in (yield from act.target(A_CHARACTER.up_to(1))):
                    invert(character)
            elif not you.controls(ALICE) and (
                victim := (yield from you.choose("destroy", you.characters, f"{self}: destroy a character of yours"))
            ):
                yield from act.destroy(victim)

    def play_top_card(self, you: Player) -> Play[None]:
        for piece in (yield from reveal_top(you, 1)):
            if not (yield from play_for_nothing(you, piece)):
                recycle(you, [piece])


class CheshireRar(Protocol):
    """Goes on any target player's mainframe. While you have 2 or more Wonderland synergy, it moves to another mainframe
    at each of your system checks. Each time it then lands, an opponent there takes 1 damage, or on your team's you gain
    1 health, of the type that you choose."""

    name, factions, cost = "Cheshire.RAR", (WONDERLAND,), 2
    subtype = VIRUS

    def awake(self) -> bool:
        return self.controller.synergy(WONDERLAND) >= 2

    @when(ATTACHED_TO, lambda cat, event: itself(cat, event) and cat.awake())
    def grin(self, act: Act) -> Play[None]:
        channel = yield from act.either_total()
        if act.event.player in act.you.opponents:
            yield from act.deal(1, channel, act.event.player)
        else:
            act.you.gain(1, channel)

    @when(SYSTEM_CHECK, lambda cat, event: yours(cat, event) and cat.awake())
    def vanish(self, act: Act) -> Play[None]:
        perches = [player for player in act.game.living if player is not self.slot and player.has_free_slot()]
        if self.in_play and (
            perch := (yield from act.you.choose("move-to", perches, f"{self} moves to whose mainframe?"))
        ):
            move_protocol(self, perch)


class DrinkMe(Script):
    """SWIFT. Every opposing character has -1/-1 for the turn, or gets a -1/-1 counter instead if you control Alice."""

    name, factions, cost = "Drink Me", (WONDERLAND,), 3
    subtype, needs, swift = DRUG, {WONDERLAND: 1}, True

    @effect()
    def resolve(self, act: Act) -> None:
        if act.you.controls(ALICE):
            for character in act.you.opposition():
                add_counter(character, MINUS)
        else:
            act.give(act.you.opposition(), -1, -1)


class EatMe(Script):
    """SWIFT. Each of your characters has +1/+1 for the turn, or gets a +1/+1 counter instead if you control Alice."""

    name, factions, cost = "Eat Me", (WONDERLAND,), 3
    subtype, needs, swift = DRUG, {WONDERLAND: 1}, True

    @effect()
    def resolve(self, act: Act) -> None:
        if act.you.controls(ALICE):
            for character in act.you.characters:
                add_counter(character, PLUS)
        else:
            act.give(act.you.characters, 1, 1)


class ThroughTheLookingGlass(Script):
    """SWIFT. A target character gains an INVERT counter, which swaps its attack type, or loses 1 if it has one."""

    name, factions, cost = "Through the Looking Glass", (WONDERLAND,), 3
    swift = True

    @effect(A_CHARACTER)
    def resolve(self, act: Act, character: Card) -> None:
        invert(character)


class Jabberwocky(Character):
    """No effect."""

    name, factions, cost = "Jabberwocky", (CYBERNETIC, WONDERLAND), 6
    attack, defense, channel = 9, 9, MAINFRAME
    needs, iconic = {WONDERLAND: 1}, True
