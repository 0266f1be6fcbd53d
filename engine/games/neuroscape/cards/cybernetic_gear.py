"""Cybernetic gear."""

from engine.games.neuroscape.vocabulary import (
    A_BYSTANDER,
    A_CHARACTER,
    A_PROGRAM,
    ANY_TARGET,
    ARM,
    ATTACKED,
    BIOFRAME,
    BODY,
    CLOAKED,
    CYBERNETIC,
    CYBERWARE,
    HEAD,
    HIT_CHARACTER,
    HIT_PLAYER,
    THEIR_RAM,
    WEAPON,
    Act,
    Card,
    Gear,
    Piece,
    Play,
    Player,
    ability,
    install,
    its_host,
    keeps_its_head,
    purge_at_turn_end,
    when,
)


class FluxCannon(Gear):
    """Its carrier has +2/+0 and +5 PSYCHOSIS. Each time its attack hits a character, a second target character may take
    the same damage."""

    name, factions, cost = "Flux Cannon", (CYBERNETIC,), 2
    subtype, port, level, needs = CYBERWARE, ARM, 2, {CYBERNETIC: 1}

    def modify(self) -> None:
        self.host.boost(attack=2, psychosis=5)

    @when(HIT_CHARACTER, its_host, A_BYSTANDER.up_to(1))
    def arc(self, act: Act, others: list[Card]) -> Play[None]:
        yield from act.deal(act.event.amount, act.event.channel, *others, source=act.event.card)


class SpinalSplitter(Gear):
    """When its carrier attacks, 2 token copies of it, not iconic, join the attack running. All 3 get +10 PSYCHOSIS and
    roll for their attacks. The copies are purged as the turn ends."""

    name, factions, cost = "Spinal Splitter", (CYBERNETIC,), 3
    subtype, port, level, needs = CYBERWARE, BODY, 2, {CYBERNETIC: 1}

    @when(ATTACKED, its_host)
    def split(self, act: Act) -> Play[None]:
        original = act.event.card
        copies = act.create(type(original), 2, original.base_channel)
        for copy in copies:
            copy.running, copy.attacking = True, None if act.event.player.gone else act.event.player
        act.start(purge_at_turn_end, *copies)
        act.give([original, *copies], psychosis=10)
        for character in (original, *copies):
            if character.attacking and not (yield from keeps_its_head(character)):
                character.attacking = None


class Railgun(Gear):
    """Its carrier has +5/+0."""

    name, factions, cost = "Railgun", (CYBERNETIC,), 3
    subtype, port, level, needs = WEAPON, ARM, 3, {CYBERNETIC: 1}

    def modify(self) -> None:
        self.host.boost(attack=5)


class RiotBlade(Gear):
    """Its carrier gains "1 RAM, run: a target character or player takes 1 bioframe damage"."""

    name, factions, cost = "Riot Blade", (CYBERNETIC,), 1
    subtype, port, level = CYBERWARE, ARM, 1

    @ability(ANY_TARGET, ram=1, runs=True)
    def slash(self, act: Act, victim: Card | Player) -> Play[None]:
        yield from act.deal(1, BIOFRAME, victim)


class DriveSaw(Gear):
    """Its carrier has +10 PSYCHOSIS, and +2/+0 per Cybernetic card that you control."""

    name, factions, cost = "Drive Saw", (CYBERNETIC,), 1
    subtype, port, level, needs = CYBERWARE, ARM, 3, {CYBERNETIC: 1}

    def modify(self) -> None:
        self.host.boost(attack=2 * self.controller.synergy(CYBERNETIC), psychosis=10)


class Knux(Gear):
    """Its carrier has +4/+0 and +5 PSYCHOSIS, and gains "3 RAM, run: DUEL a target character, so that each hits the
    other"."""

    name, factions, cost = "Knux", (CYBERNETIC,), 2
    subtype, port, level, needs = CYBERWARE, ARM, 2, {CYBERNETIC: 1}

    def modify(self) -> None:
        self.host.boost(attack=4, psychosis=5)

    @ability(A_CHARACTER, ram=3, runs=True)
    def pummel(self, act: Act, character: Card) -> Play[None]:
        yield from act.duel(character)


class Snatcher(Gear):
    """Its carrier has +5 PSYCHOSIS. Each time its attack hits a player, 1 target RAM of theirs is destroyed, and you
    install 1 RAM, running."""

    name, factions, cost = "Snatcher", (CYBERNETIC,), 3
    subtype, port, level, needs = CYBERWARE, ARM, 2, {CYBERNETIC: 1}

    def modify(self) -> None:
        self.host.boost(psychosis=5)

    @when(HIT_PLAYER, its_host, THEIR_RAM)
    def snatch(self, act: Act, ram: Piece) -> None:
        act.destroy_ram(ram)
        install(act.you, running=True)


class CloakingField(Gear):
    """Its carrier is CLOAKED: nothing can target it."""

    name, factions, cost = "Cloaking Field", (CYBERNETIC,), 2
    subtype, port, level, needs = CYBERWARE, BODY, 1, {CYBERNETIC: 1}

    def modify(self) -> None:
        self.host.boost(traits=CLOAKED)


class Codebreaker(Gear):
    """Its carrier has +5 PSYCHOSIS, and gains "run: destroy a target program"."""

    name, factions, cost = "Codebreaker", (CYBERNETIC,), 1
    subtype, port, level, needs = CYBERWARE, HEAD, 1, {CYBERNETIC: 1}

    def modify(self) -> None:
        self.host.boost(psychosis=5)

    @ability(A_PROGRAM, runs=True)
    def brain_blast(self, act: Act, program: Card) -> Play[None]:
        yield from act.destroy(program)
