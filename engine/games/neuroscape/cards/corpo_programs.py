"""Corpo programs."""

from engine.games.neuroscape.vocabulary import (
    AIMED_PROGRAM,
    CHANNELS,
    CHARACTER,
    CORPO,
    DESTROYED,
    FACTIONS,
    MINOR_FACTIONS,
    MINUS,
    NETCHECK,
    POLITICIAN,
    RAM,
    RAM_SURVIVES_REFRESHED,
    Act,
    Card,
    Effect,
    Environment,
    Piece,
    Play,
    Player,
    Protocol,
    Script,
    add_counter,
    all_ram,
    always,
    bring_in,
    each_turn,
    effect,
    in_your_bin,
    install,
    may_pay,
    roll,
    sacrifice_ram,
    shuffle,
    take,
    when,
    your_loss,
    yours,
)


class DownloadMoreRam(Script):
    """SWIFT. Up to 4 target RAM in your bin return to your bank, running."""

    name, factions, cost = "Download More RAM", (CORPO,), 3
    swift = True

    @effect(in_your_bin(RAM).up_to(4))
    def resolve(self, act: Act, ram: list[Piece]) -> None:
        bring_in(act.you, ram, running=True)
        act.game.say(act.you.seat, "recovers {} RAM", len(ram))


class GenerationalWealth(Protocol):
    """At each of your netchecks, roll a d20: on 9 or more, install 1 RAM, running."""

    name, factions, cost = "Generational Wealth", (CORPO,), 2
    needs = {CORPO: 1}

    @when(NETCHECK, yours)
    def dividend(self, act: Act) -> Play[None]:
        if (yield from roll(act.you)) >= 9:
            install(act.you, running=True)


class MarketManipulation(Script):
    """Install 1 running RAM per point of your Corpo synergy."""

    name, factions, cost = "Market Manipulation", (CORPO,), 4

    @effect()
    def resolve(self, act: Act) -> None:
        install(act.you, act.you.synergy(CORPO), running=True)


class Genocide(Script):
    """Pick a faction: all its characters are destroyed, yours included. Each one takes 1 off both of your health
    totals."""

    name, factions, cost = "Genocide", (CORPO,), 5
    needs = {CORPO: 1}

    @effect()
    def resolve(self, act: Act) -> Play[None]:
        faction = yield from act.you.choose_word("choose", FACTIONS + MINOR_FACTIONS, f"{act.title}: name a faction")
        act.game.say(act.you.seat, "names {}", faction)
        fallen = yield from act.destroy(*act.game.crew(faction))
        act.you.lose(len(fallen), *CHANNELS)


class TaxEvasion(Protocol):
    """When an opponent destroys a character of yours, the RAM committed to it goes back to the bank refreshed."""

    name, factions, cost = "Tax Evasion", (CORPO,), 3

    def modify(self) -> None:
        self.controller.perks |= RAM_SURVIVES_REFRESHED


class ArtificialInflation(Protocol):
    """Every card that is not Corpo costs 1 RAM more, including characters already in play."""

    name, factions, cost = "Artificial Inflation", (CORPO,), 6
    needs = {CORPO: 1}

    def change_price(self, player: Player, printed: type[Card]) -> int:
        return CORPO not in printed.factions

    def modify(self) -> None:
        for card in self.game.persistents:
            card.cost += CORPO not in card.factions and not card.token


class Bailout(Script):
    """SWIFT. This turn, in place of losing the game, both of your health totals become 1 and half your RAM (rounded
    down) is destroyed."""

    name, factions, cost = "Bailout", (CORPO,), 2
    needs, swift = {CORPO: 1}, True

    class Rescue(Effect):
        note = "bailed out"

        def save(self) -> Play[None]:
            you = self.controller
            you.health.update(dict.fromkeys(CHANNELS, 1))
            self.game.say(you.seat, "is bailed out, with 1 of each health")
            yield from sacrifice_ram(you, len(all_ram(you)) // 2, self.card.name)

    @effect()
    def resolve(self, act: Act) -> None:
        self.Rescue(act).begin()


class InsurancePolicy(Protocol):
    """Each time an opponent destroys a Corpo character of yours, install 1 RAM, running."""

    name, factions, cost = "Insurance Policy", (CORPO,), 3

    @when(DESTROYED, lambda policy, event: your_loss(policy, event) and CORPO in event.card.factions)
    def pay_out(self, act: Act) -> None:
        install(act.you, running=True)


class Propaganda(Script):
    """SWIFT. Choose new targets for a target program."""

    name, factions, cost = "Propaganda", (CORPO, POLITICIAN), 4
    needs, swift = {CORPO: 1}, True

    @effect(AIMED_PROGRAM)
    def resolve(self, act: Act, program: Act) -> Play[None]:
        yield from act.retarget(program)


class OilSpill(Script):
    """Every character gets 1 -1/-1 counter. Then install 2 RAM, running."""

    name, factions, cost = "Oil Spill", (CORPO,), 5
    needs = {CORPO: 1}

    @effect()
    def resolve(self, act: Act) -> None:
        for character in act.game.characters:
            add_counter(character, MINUS)
        install(act.you, 2, running=True)


class YachtParty(Environment):
    """At their own netcheck, for 2 RAM, each player may turn over their cyberdeck as far as the first Corpo character,
    take that into hand, and shuffle the others back."""

    name, factions, cost = "Yacht Party", (CORPO,), 3

    @each_turn(NETCHECK)
    def mingle(self, act: Act) -> Play[None]:
        you, board = act.you, act.game.board
        if not (yield from may_pay(you, 2, f"{self}: pay 2 RAM to dig for a Corpo character?")):
            return
        for piece in you.deck.top(len(you.deck)):
            yield from board.reveal([piece])
            board.say(you.seat, "reveals {}", piece)
            if piece.face.printed.kinds >= {CORPO, CHARACTER}:
                take(you, piece)
                break
        yield from shuffle(you)


class Boardroom(Environment):
    """At every netcheck, whoever alone has the most characters may install 1 RAM, running. A Corpo character counts as
    2."""

    name, factions, cost = "Boardroom", (CORPO,), 4

    @when(NETCHECK, always)
    def vote(self, act: Act) -> Play[None]:
        votes = {player: len(player.characters) + len(player.crew(CORPO)) for player in act.game.living}
        leader, *tied = [player for player in votes if votes[player] == max(votes.values())]
        if not tied and (yield from leader.accepts(f"{self}: install a RAM?")):
            install(leader, running=True)
