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
    """2 RAM: flip a Wonderland character's attack type. Run: win, given a Pawn, a Bishop and a Rook against
    one lone opposing character.
    """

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
    """5 RAM, run: as many as two characters are destroyed."""

    name, factions, cost = "Queen of Hearts", (CYBERNETIC, WONDERLAND), 5
    attack, defense, channel, ports = 5, 3, BIOFRAME, (3, 3, 3)
    needs, iconic = {WONDERLAND: 1}, True

    @ability(A_CHARACTER.up_to(2), ram=5, runs=True)
    def behead(self, act: Act, characters: list[Card]) -> Play[None]:
        yield from act.destroy(*characters)


class WhiteKnight(Character):
    """Run: one health total rises by 2."""

    name, factions, cost = "White Knight", (WONDERLAND, ROBOT), 2
    attack, defense, channel, ports = 1, 1, MAINFRAME, (0, 1, 0)

    @ability(runs=True)
    def virtue(self, act: Act) -> Play[None]:
        act.you.gain(2, (yield from act.either_total()))


class RedKnight(Character):
    """Run: a player takes 2 damage of the type that you pick."""

    name, factions, cost = "Red Knight", (WONDERLAND, ROBOT), 2
    attack, defense, channel, ports = 1, 1, BIOFRAME, (0, 1, 0)

    @ability(A_PLAYER, runs=True)
    def malice(self, act: Act, player: Player) -> Play[None]:
        yield from act.deal(2, (yield from act.either_total()), player)


class MadHatter(Character):
    """2 RAM, run: turn over two cards, seat a Wonderland character for free and bin the rest. All guests are
    destroyed when he goes.
    """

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
    """2 RAM, run: a character shrinks by a -1/-1 counter. 1 RAM: a different Wonderland character grows by a
    +1/+1 counter.
    """

    name, factions, cost = "Big Kat", (CORPO, WONDERLAND), 3
    attack, defense, channel, ports = 2, 2, BIOFRAME, (1, 1, 1)

    @ability(A_CHARACTER, ram=2, runs=True)
    def shorter(self, act: Act, character: Card) -> None:
        add_counter(character, MINUS)

    @ability(A_CHARACTER.but_itself().that_is(WONDERLAND), ram=1)
    def taller(self, act: Act, character: Card) -> None:
        add_counter(character, PLUS)


class Wonderland(Environment):
    """Each player can roll at their netcheck: up to 3 loses a character, up to 17 flips an attack type, more
    plays their top card free. Alice gives two rolls and no losses.
    """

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
    """With 2 Wonderland synergy it hops to another mainframe as your turn begins, and each landing hurts an
    opponent by 1 or heals you by 1.
    """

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
    """SWIFT. Opposing characters have -1/-1 for the turn, or for good if you have Alice."""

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
    """SWIFT. Your characters have +1/+1 for the turn, or for good if you have Alice."""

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
    """SWIFT. Flips a character's attack type, or flips it back."""

    name, factions, cost = "Through the Looking Glass", (WONDERLAND,), 3
    swift = True

    @effect(A_CHARACTER)
    def resolve(self, act: Act, character: Card) -> None:
        invert(character)


class Jabberwocky(Character):
    """A huge body with no text."""

    name, factions, cost = "Jabberwocky", (CYBERNETIC, WONDERLAND), 6
    attack, defense, channel = 9, 9, MAINFRAME
    needs, iconic = {WONDERLAND: 1}, True
