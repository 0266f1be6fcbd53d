"""Tarots."""

from engine.games.neuroscape.cards.tokens import Revenant
from engine.games.neuroscape.vocabulary import (
    A_CHARACTER,
    A_PLAYER,
    A_PROGRAM,
    AIMED_ABILITY,
    AIMED_PROGRAM,
    AN_OPPONENT,
    CACHED_CARD,
    CACHED_CHARACTER,
    CACHED_PROGRAM,
    CYBERDECK,
    DESTROYED,
    ENVIRONMENT,
    INDESTRUCTIBLE,
    MAINFRAME,
    MUST_ATTACK,
    MYSTIC,
    PLUS,
    PROGRAM,
    TAROT,
    THEY_LEAVE,
    Act,
    AnyNumber,
    Card,
    Effect,
    Hit,
    Option,
    Piece,
    Play,
    Player,
    Script,
    add_counter,
    costs,
    deal,
    discard,
    divine,
    draw,
    effect,
    install,
    later,
    make_tokens,
    may_pay,
    recycle,
    reveal_top,
    search,
    take,
    your_loss,
)


class Tarot(Script):
    factions, subtype, needs, swift = (MYSTIC,), TAROT, {MYSTIC: 1}, True


class TheFool(Tarot):
    """SWIFT. Take a card, then give one up."""

    name, cost = "The Fool", 1

    @effect()
    def resolve(self, act: Act) -> Play[None]:
        yield from draw(act.you)
        yield from discard(act.you, chooser=act.you)


class TheMagician(Tarot):
    """SWIFT. A program leaves the cache to become its owner's next draw."""

    name, cost = "The Magician", 1

    @effect(CACHED_PROGRAM)
    def resolve(self, act: Act, program: Act) -> None:
        act.counter(program, CYBERDECK)


class TheHighPriestess(Tarot):
    """SWIFT. Stops a character on the cache; reversed, a program."""

    name, cost = "The High Priestess", 3

    @effect(CACHED_CHARACTER)
    def resolve(self, act: Act, character: Act) -> None:
        act.counter(character)

    @effect(CACHED_PROGRAM)
    def reversed(self, act: Act, program: Act) -> None:
        act.counter(program)


class TheEmpress(Tarot):
    """SWIFT. A card and a running RAM; reversed, a card and two."""

    name, cost = "The Empress", 3

    @effect()
    def resolve(self, act: Act) -> Play[None]:
        yield from draw(act.you)
        install(act.you, running=True)

    @effect()
    def reversed(self, act: Act) -> Play[None]:
        yield from draw(act.you)
        install(act.you, 2, running=True)


class TheEmperor(Tarot):
    """SWIFT. As many as two characters go back to hand; reversed, two programs."""

    name, cost = "The Emperor", 3

    @effect(A_CHARACTER.up_to(2))
    def resolve(self, act: Act, characters: list[Card]) -> Play[None]:
        yield from act.bounce(*characters)

    @effect(A_PROGRAM.up_to(2))
    def reversed(self, act: Act, programs: list[Card]) -> Play[None]:
        yield from act.bounce(*programs)


class TheHierophant(Tarot):
    """SWIFT. A card on the cache is stopped unless its player finds 1 more RAM; reversed, 3."""

    name, cost = "The Hierophant", 1

    @effect(CACHED_CARD)
    def resolve(self, act: Act, card: Act) -> Play[None]:
        yield from self.tithe(act, card, 1)

    @effect(CACHED_CARD)
    def reversed(self, act: Act, card: Act) -> Play[None]:
        yield from self.tithe(act, card, 3)

    def tithe(self, act: Act, card: Act, amount: int) -> Play[None]:
        if not (yield from may_pay(card.you, amount, f"{act.title}: pay {amount} RAM to keep {card.title}?")):
            act.counter(card)


class TheLovers(Tarot):
    """SWIFT. Two characters gain two +1/+1 counters each, but neither outlives the other's destruction."""

    name, cost = "The Lovers", 3

    @effect(A_CHARACTER.exactly(2))
    def resolve(self, act: Act, lovers: list[Card]) -> None:
        for lover in lovers:
            add_counter(lover, PLUS, 2)
        if len(lovers) == 2:
            act.start(self.heartbreak, *lovers, until=THEY_LEAVE)

    @later(DESTROYED, lambda bond, event: event.card in bond.subjects)
    def heartbreak(self, act: Act) -> Play[None]:
        yield from act.destroy(*act.subjects)


class TheChariot(Tarot):
    """SWIFT. You aim a program somewhere else; reversed, an ability."""

    name, cost = "The Chariot", 2

    @effect(AIMED_PROGRAM)
    def resolve(self, act: Act, program: Act) -> Play[None]:
        yield from act.retarget(program)

    @effect(AIMED_ABILITY)
    def reversed(self, act: Act, action: Act) -> Play[None]:
        yield from act.retarget(action)


class Strength(Tarot):
    """SWIFT. A turn of +2/+2 for one character; reversed, -2/-2."""

    name, cost = "Strength", 1

    @effect(A_CHARACTER)
    def resolve(self, act: Act, character: Card) -> None:
        act.give([character], 2, 2)

    @effect(A_CHARACTER)
    def reversed(self, act: Act, character: Card) -> None:
        act.give([character], -2, -2)


class TheHermit(Tarot):
    """SWIFT. A character goes back to hand; reversed, it becomes its owner's next draw."""

    name, cost = "The Hermit", 2

    @effect(A_CHARACTER)
    def resolve(self, act: Act, character: Card) -> Play[None]:
        yield from act.bounce(character)

    @effect(A_CHARACTER)
    def reversed(self, act: Act, character: Card) -> Play[None]:
        yield from act.bounce(character, to=CYBERDECK)


class WheelOfFortune(Tarot):
    """SWIFT. Guess the cost of your top card to win a running RAM; reversed, two cards."""

    name, cost = "Wheel of Fortune", 2
    PRINTED_COSTS = range(8)

    @effect()
    def resolve(self, act: Act) -> Play[None]:
        if (yield from self.spin(act)):
            install(act.you, running=True)

    @effect()
    def reversed(self, act: Act) -> Play[None]:
        if (yield from self.spin(act)):
            yield from draw(act.you, 2)

    def spin(self, act: Act) -> Play[bool]:
        guess = yield from act.you.ask(f"{act.title}: name a RAM cost", AnyNumber("choose", self.PRINTED_COSTS))
        act.game.say(act.you.seat, "names a cost of {}", guess)
        return any(piece.face.printed.cost == guess for piece in (yield from reveal_top(act.you, 1)))


class Justice(Tarot):
    """SWIFT. This turn half of each attack on one player, rounded down, is turned back on its sender as
    mainframe damage.
    """

    name, cost = "Justice", 4

    class Scales(Effect):
        ward: Player

        def shields(self, hit: Hit) -> bool:
            return hit.is_attack and hit.victim is self.ward and hit.amount > 1

        def absorb(self, hit: Hit) -> Play[None]:
            half = hit.amount // 2
            hit.amount -= half
            yield from deal(self.game, [Hit(self.card, self.controller, hit.dealer, half, MAINFRAME)])

    @effect(A_PLAYER)
    def resolve(self, act: Act, player: Player) -> None:
        scales = self.Scales(act)
        scales.ward, scales.note = player, f"halves attacks on {player}"
        scales.begin()


class TheHangedMan(Tarot):
    """SWIFT. Sacrifice a Mystic character to stop any card on the cache."""

    name, cost = "The Hanged Man", 3
    extra_cost = costs.sacrifice(MYSTIC)

    @effect(CACHED_CARD)
    def resolve(self, act: Act, card: Act) -> None:
        act.counter(card)


class Death(Tarot):
    """A character is destroyed, and leaves its controller a 2/2 Revenant."""

    name, cost = "Death", 4
    swift = False

    @effect(A_CHARACTER)
    def resolve(self, act: Act, character: Card) -> Play[None]:
        if (yield from act.destroy(character)):
            make_tokens(character.controller, Revenant)


class Temperance(Tarot):
    """SWIFT. Nothing destroys one character this turn; reversed, one program."""

    name, cost = "Temperance", 1

    @effect(A_CHARACTER)
    def resolve(self, act: Act, character: Card) -> None:
        act.give([character], traits=INDESTRUCTIBLE)

    @effect(A_PROGRAM)
    def reversed(self, act: Act, program: Card) -> None:
        act.give([program], traits=INDESTRUCTIBLE)


class TheDevil(Tarot):
    """SWIFT. For the turn a character has to attack, with 10 more psychosis; reversed, 15."""

    name, cost = "The Devil", 3

    @effect(A_CHARACTER)
    def resolve(self, act: Act, character: Card) -> None:
        act.give([character], traits=MUST_ATTACK, psychosis=10)

    @effect(A_CHARACTER)
    def reversed(self, act: Act, character: Card) -> None:
        act.give([character], traits=MUST_ATTACK, psychosis=15)


class TheTower(Tarot):
    """SWIFT. An opponent secretly splits your top four cards in two; you keep one pile and bin the other."""

    name, cost = "The Tower", 3

    @effect(AN_OPPONENT)
    def resolve(self, act: Act, opponent: Player) -> Play[None]:
        shown = yield from reveal_top(act.you, 4)
        prompt = f"{act.title}: add a card to pile 1, or pass to leave the rest as pile 2"
        first = yield from opponent.choose_several("pile", shown, prompt, optional=True)
        second = [piece for piece in shown if piece not in first]
        piles: dict[Option, list[Piece]] = {("take-pile", 1, len(first)): first, ("take-pile", 2, len(second)): second}
        kept = yield from act.you.ask(f"{act.title}: take one face-down pile", piles)
        for piece in sorted(kept, key=str):
            take(act.you, piece)
        recycle(act.you, [piece for piece in shown if piece not in kept])


class TheStar(Tarot):
    """SWIFT. See three cards, keep one and bin the others."""

    name, cost = "The Star", 2

    @effect()
    def resolve(self, act: Act) -> Play[None]:
        yield from divine(act.you, 3)


class TheMoon(Tarot):
    """SWIFT. Turns one character sideways per tarot played this turn; reversed, per card played."""

    name, cost = "The Moon", 2

    @effect(A_CHARACTER.as_many_as(lambda act: sum(card.subtype == TAROT for card in act.game.played)))
    def resolve(self, act: Act, characters: list[Card]) -> Play[None]:
        yield from act.run(*characters)

    @effect(A_CHARACTER.as_many_as(lambda act: len(act.game.played)))
    def reversed(self, act: Act, characters: list[Card]) -> Play[None]:
        yield from act.run(*characters)


class TheSun(Tarot):
    """SWIFT. Fetch a tarot; reversed, any program."""

    name, cost = "The Sun", 2

    @effect()
    def resolve(self, act: Act) -> Play[None]:
        yield from search(act.you, lambda card: card.subtype == TAROT)

    @effect()
    def reversed(self, act: Act) -> Play[None]:
        yield from search(act.you, lambda card: card.type == PROGRAM)


class Judgement(Tarot):
    """SWIFT. This turn each character that you lose to an opponent lets you destroy a character; reversed, a
    program.
    """

    name, cost = "Judgement", 4

    @effect()
    def resolve(self, act: Act) -> None:
        act.start(self.avenge)

    @effect()
    def reversed(self, act: Act) -> None:
        act.start(self.avenge_on_program)

    @later(DESTROYED, your_loss, A_CHARACTER)
    def avenge(self, act: Act, character: Card) -> Play[None]:
        yield from act.destroy(character)

    @later(DESTROYED, your_loss, A_PROGRAM)
    def avenge_on_program(self, act: Act, program: Card) -> Play[None]:
        yield from act.destroy(program)


class TheWorld(Tarot):
    """SWIFT. Fetch an environment."""

    name, cost = "The World", 3

    @effect()
    def resolve(self, act: Act) -> Play[None]:
        yield from search(act.you, lambda card: card.kind == ENVIRONMENT)
