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
    """SWIFT. Draw 1 card, then discard 1."""

    name, cost = "The Fool", 1

    @effect()
    def resolve(self, act: Act) -> Play[None]:
        yield from draw(act.you)
        yield from discard(act.you, chooser=act.you)


class TheMagician(Tarot):
    """SWIFT. A target program leaves the cache and becomes the top card of its owner's cyberdeck."""

    name, cost = "The Magician", 1

    @effect(CACHED_PROGRAM)
    def resolve(self, act: Act, program: Act) -> None:
        act.counter(program, CYBERDECK)


class TheHighPriestess(Tarot):
    """SWIFT. Counter a target character on the cache; reversed, a program instead."""

    name, cost = "The High Priestess", 3

    @effect(CACHED_CHARACTER)
    def resolve(self, act: Act, character: Act) -> None:
        act.counter(character)

    @effect(CACHED_PROGRAM)
    def reversed(self, act: Act, program: Act) -> None:
        act.counter(program)


class TheEmpress(Tarot):
    """SWIFT. Draw 1 card, and install 1 running RAM; reversed, 2 RAM instead."""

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
    """SWIFT. Up to 2 target characters return to hand; reversed, up to 2 programs instead."""

    name, cost = "The Emperor", 3

    @effect(A_CHARACTER.up_to(2))
    def resolve(self, act: Act, characters: list[Card]) -> Play[None]:
        yield from act.bounce(*characters)

    @effect(A_PROGRAM.up_to(2))
    def reversed(self, act: Act, programs: list[Card]) -> Play[None]:
        yield from act.bounce(*programs)


class TheHierophant(Tarot):
    """SWIFT. A target card on the cache is countered unless its player pays 1 RAM; reversed, 3 RAM."""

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
    """SWIFT. 2 target characters each get 2 +1/+1 counters. When either is destroyed, so is the other."""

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
    """SWIFT. Choose new targets for a target program; reversed, for an ability instead."""

    name, cost = "The Chariot", 2

    @effect(AIMED_PROGRAM)
    def resolve(self, act: Act, program: Act) -> Play[None]:
        yield from act.retarget(program)

    @effect(AIMED_ABILITY)
    def reversed(self, act: Act, action: Act) -> Play[None]:
        yield from act.retarget(action)


class Strength(Tarot):
    """SWIFT. A target character has +2/+2 for the turn; reversed, -2/-2 instead."""

    name, cost = "Strength", 1

    @effect(A_CHARACTER)
    def resolve(self, act: Act, character: Card) -> None:
        act.give([character], 2, 2)

    @effect(A_CHARACTER)
    def reversed(self, act: Act, character: Card) -> None:
        act.give([character], -2, -2)


class TheHermit(Tarot):
    """SWIFT. A target character returns to hand; reversed, it becomes its owner's top card instead."""

    name, cost = "The Hermit", 2

    @effect(A_CHARACTER)
    def resolve(self, act: Act, character: Card) -> Play[None]:
        yield from act.bounce(character)

    @effect(A_CHARACTER)
    def reversed(self, act: Act, character: Card) -> Play[None]:
        yield from act.bounce(character, to=CYBERDECK)


class WheelOfFortune(Tarot):
    """SWIFT. Guess a RAM cost, and reveal your top card. If right, install 1 RAM, running; reversed, draw 2 instead."""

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
    """SWIFT. This turn, half of each attack's damage to a target player (rounded down) is prevented, and the attacker's
    controller takes that much mainframe damage."""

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
    """SWIFT. As you play it, destroy a Mystic character of yours. Counter any target card on the cache."""

    name, cost = "The Hanged Man", 3
    extra_cost = costs.sacrifice(MYSTIC)

    @effect(CACHED_CARD)
    def resolve(self, act: Act, card: Act) -> None:
        act.counter(card)


class Death(Tarot):
    """Destroy a target character. If it is destroyed, its controller gets a 2/2 Revenant token, which deals mainframe
    damage."""

    name, cost = "Death", 4
    swift = False

    @effect(A_CHARACTER)
    def resolve(self, act: Act, character: Card) -> Play[None]:
        if (yield from act.destroy(character)):
            make_tokens(character.controller, Revenant)


class Temperance(Tarot):
    """SWIFT. A target character cannot be destroyed this turn; reversed, a program instead."""

    name, cost = "Temperance", 1

    @effect(A_CHARACTER)
    def resolve(self, act: Act, character: Card) -> None:
        act.give([character], traits=INDESTRUCTIBLE)

    @effect(A_PROGRAM)
    def reversed(self, act: Act, program: Card) -> None:
        act.give([program], traits=INDESTRUCTIBLE)


class TheDevil(Tarot):
    """SWIFT. For the turn, a target character has to attack if able, and has +10 PSYCHOSIS; reversed, +15."""

    name, cost = "The Devil", 3

    @effect(A_CHARACTER)
    def resolve(self, act: Act, character: Card) -> None:
        act.give([character], traits=MUST_ATTACK, psychosis=10)

    @effect(A_CHARACTER)
    def reversed(self, act: Act, character: Card) -> None:
        act.give([character], traits=MUST_ATTACK, psychosis=15)


class TheTower(Tarot):
    """SWIFT. Reveal your top 4 cards. A target opponent splits them face down into 2 piles; you take 1 pile into hand
    and bin the other."""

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
    """SWIFT. Look at your top 3 cards, take 1 into hand and bin the others."""

    name, cost = "The Star", 2

    @effect()
    def resolve(self, act: Act) -> Play[None]:
        yield from divine(act.you, 3)


class TheMoon(Tarot):
    """SWIFT. Run 1 target character per tarot played this turn; reversed, per card played this turn."""

    name, cost = "The Moon", 2

    @effect(A_CHARACTER.as_many_as(lambda act: sum(card.subtype == TAROT for card in act.game.played)))
    def resolve(self, act: Act, characters: list[Card]) -> Play[None]:
        yield from act.run(*characters)

    @effect(A_CHARACTER.as_many_as(lambda act: len(act.game.played)))
    def reversed(self, act: Act, characters: list[Card]) -> Play[None]:
        yield from act.run(*characters)


class TheSun(Tarot):
    """SWIFT. Find a tarot in your cyberdeck, reveal it, take it into hand and shuffle; reversed, any program."""

    name, cost = "The Sun", 2

    @effect()
    def resolve(self, act: Act) -> Play[None]:
        yield from search(act.you, lambda card: card.subtype == TAROT)

    @effect()
    def reversed(self, act: Act) -> Play[None]:
        yield from search(act.you, lambda card: card.type == PROGRAM)


class Judgement(Tarot):
    """SWIFT. This turn, each time an opponent destroys a character of yours, destroy a target character; reversed, a
    target program instead."""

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
    """SWIFT. Find an environment in your cyberdeck, reveal it, take it into hand and shuffle."""

    name, cost = "The World", 3

    @effect()
    def resolve(self, act: Act) -> Play[None]:
        yield from search(act.you, lambda card: card.kind == ENVIRONMENT)
