"""Thrasher programs."""

from engine.games.neuroscape.vocabulary import (
    A_CHARACTER,
    BIOFRAME,
    CHANNELS,
    DAMAGED,
    MUST_ATTACK,
    MUST_BLOCK,
    NETCHECK,
    NO_PREVENTION,
    THRASHER,
    Act,
    Card,
    Effect,
    Environment,
    Play,
    Protocol,
    Script,
    add_counter,
    always,
    costs,
    destroy_at_turn_end,
    effect,
    when,
)


class WallOfDeath(Protocol):
    """It gets 1 mosh counter at every netcheck, and is purged at 2. For the rest of that turn, every character that can
    attack or block has to, and every Thrasher has +2/+2."""

    name, factions, cost = "Wall of Death", (THRASHER,), 3
    needs = {THRASHER: 1}

    class Melee(Effect):
        note = "everyone must attack or block"

        def modify(self) -> None:
            for character in self.game.characters:
                character.boost(traits=MUST_ATTACK | MUST_BLOCK)

    @when(NETCHECK, always)
    def surge(self, act: Act) -> Play[None]:
        add_counter(self, "mosh")
        if self.in_play and self.count("mosh") >= 2:
            yield from act.purge(self)
            self.Melee(act).begin()
            act.give(act.game.crew(THRASHER), 2, 2)


class DeathMetal(Script):
    """Destroy 1 target character."""

    name, factions, cost = "Death Metal", (THRASHER,), 2
    needs = {THRASHER: 1}

    @effect(A_CHARACTER)
    def resolve(self, act: Act, character: Card) -> Play[None]:
        yield from act.destroy(character)


class Beatdown(Script):
    """Destroy 1 target character. Its attack comes off both of your health totals."""

    name, factions, cost = "Beatdown", (THRASHER,), 1
    needs = {THRASHER: 1}

    @effect(A_CHARACTER)
    def resolve(self, act: Act, character: Card) -> Play[None]:
        attack = character.attack
        yield from act.destroy(character)
        act.you.lose(attack, *CHANNELS)


class Trample(Script):
    """SWIFT. Destroy a target blocker of defense 2 or less."""

    name, factions, cost = "Trample", (THRASHER,), 1
    needs, swift = {THRASHER: 1}, True

    @effect(A_CHARACTER.where(lambda act, card: card.blocking, "a blocker").max_defense(2))
    def resolve(self, act: Act, character: Card) -> Play[None]:
        yield from act.destroy(character)


class RushTheStage(Script):
    """SWIFT. As you play it, pay X from both of your health totals. A target Thrasher character has +X/+0 for the turn,
    and is destroyed as the turn ends."""

    name, factions, cost = "Rush the Stage", (THRASHER,), 5
    needs, swift = {THRASHER: 2}, True
    extra_cost = costs.any_health()

    @effect(A_CHARACTER.that_is(THRASHER))
    def resolve(self, act: Act, character: Card) -> None:
        act.give([character], attack=act.x)
        act.start(destroy_at_turn_end, character)


class DeathWish(Environment):
    """Any character that is not a Thrasher is destroyed when it takes bioframe damage."""

    name, factions, cost = "Death Wish", (THRASHER,), 4

    @when(
        DAMAGED,
        lambda wish, event: event.channel == BIOFRAME and THRASHER not in event.card.factions,
        order_matters=True,
    )
    def doom(self, act: Act) -> Play[None]:
        yield from act.destroy(act.event.card)


class MoshPit(Environment):
    """Damage prevention does not work."""

    name, factions, cost = "Mosh Pit", (THRASHER,), 2

    def modify(self) -> None:
        self.game.laws |= NO_PREVENTION
