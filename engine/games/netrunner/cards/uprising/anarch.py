"""Uprising: the Anarch cards."""

from engine.games.netrunner.vocabulary import (
    ACCESS,
    ANY_NUMBER,
    ENCOUNTER,
    INSTALL,
    INSTALLED_RESOURCES,
    INSTALLING,
    LEAVING_THE_GAME,
    PAID,
    PLAY,
    PLAYING,
    PROGRAM,
    RESOURCE,
    RIG,
    RUNNER_TURN_BEGINS,
    SPEND_ELSEWHERE,
    THIS_RUN,
    TURN_ENDS,
    Boosting,
    Breaking,
    Card,
    Companion,
    Cost,
    Event,
    Game,
    Happening,
    Hardware,
    Icebreaker,
    Play,
    RunnerIdentity,
    ability,
    among,
    by_you,
    discarding,
    first_each_turn,
    when,
)


class HoshikoShiro(RunnerIdentity):
    """Front: if the Runner's turn ends after they accessed a card in it, they take 2 credits and flip it. Back, which
    is digital and has 1 link: as their turn begins they draw a card and lose 1 credit, and it flips again if their turn
    ends with no card accessed.
    """

    name = "Hoshiko Shiro: Untold Protagonist"
    back = {"subtypes": frozenset({"digital"}), "link": 1}

    def is_due(self, game: Game, happening: Happening) -> bool:
        return bool(game.happened(ACCESS)) != self.flipped

    @when(TURN_ENDS, if_=by_you, useful_if=is_due)
    def transform(self, game: Game, happening: Happening) -> None:
        if self.is_due(game, happening):
            if not self.flipped:
                game.gain(game.runner, 2)
            game.flip(self)

    @when(RUNNER_TURN_BEGINS, if_=lambda self, game, happening: self.flipped)
    def daydream(self, game: Game, happening: Happening) -> Play[None]:
        yield from game.draw(game.runner)
        yield from game.lose(game.runner, 1)


class Moshing(Event):
    """Playing it also costs 3 other cards, trashed from the grip. It pays 3 credits and draws 3."""

    name = "Moshing"
    extra_costs = {PLAY: Cost(also=discarding(3))}

    def resolve(self, game: Game) -> Play[None]:
        game.gain(game.runner, 3)
        return game.draw(game.runner, 3)


class DevilCharm(Hardware):
    """As any encounter begins, the Runner may remove it from the game to take 6 off that ice's strength until the run
    ends.
    """

    name = "Devil Charm"

    @when(ENCOUNTER)
    def curse(self, game: Game, happening: Happening) -> Play[None]:
        if (yield from game.may(self, "weaken the ice", Cost(also=LEAVING_THE_GAME))):
            game.change_strength(self, happening.subject, -6, until=THIS_RUN)


class Gachapon(Hardware):
    """Trashing it sets the stack's top 6 cards aside faceup. 1 program or virtual resource among them can be installed
    2 credits cheaper. The Runner picks 3 of the others to shuffle back, and the rest leave the game.
    """

    name = "Gachapon"

    @ability(PAID, "set aside 6 cards", trash=True)
    def crank(self, game: Game) -> Play[None]:
        aside = among("a card that is set aside", (yield from game.set_aside_top(game.runner, 6)))
        prizes = aside.where(lambda game, card: card.type == PROGRAM or card.is_a(RESOURCE, "virtual"))
        yield from game.runner_installs(prizes, optional=True, discount=2)
        kept = aside.find(game)
        if len(kept) > 3:
            kept = yield from game.choose_several(game.runner, "shuffle", aside, 3)
        yield from game.shuffle_in(game.runner, kept)
        for card in sorted(aside.find(game), key=lambda card: card.name):
            game.remove_from_game(card)


def _calls_on_a_companion(keiko: Card, game: Game, happening: Happening) -> bool:
    cards = [happening.subject] if happening.kind == INSTALL else happening.cards
    return any(card.is_a("companion") for card in cards)


class Keiko(Hardware):
    """Adds 2 memory. It pays 1 credit the first time in a turn that the Runner either installs a companion or spends
    credits off an installed one. A player can have only one console.
    """

    name = "Keiko"
    extra_memory = 2

    @when(
        INSTALL,
        SPEND_ELSEWHERE,
        if_=first_each_turn(_calls_on_a_companion, of_kinds=(INSTALL, SPEND_ELSEWHERE)),
        any_order=True,
    )
    def befriend(self, game: Game, happening: Happening) -> None:
        game.gain(game.runner, 1)


class Odore(Icebreaker):
    """Against a sentry, it breaks as many subroutines as the Runner likes for 2 credits, or, with at least 3 virtual
    resources installed, 1 at a time for 0 credits. 3 credits add 3 strength.
    """

    name = "Odore"
    breaks, boost = "sentry", Boosting(3, 3)

    def breaking(self, game: Game, ice: Card) -> list[Breaking]:
        if not super().breaking(game, ice):
            return []
        free = len(INSTALLED_RESOURCES.of("virtual").find(game)) >= 3
        return [Breaking(Cost(credits=2), ANY_NUMBER), *[Breaking(Cost(), words="for free")] * free]


class MysticMaemi(Companion):
    """It gets 1 credit as the Runner's turn begins and with each steal. Its credits pay for playing events. If the
    Runner's turn ends with 3 or more here, they trash either 1 random card of the grip or this.
    """

    name = "Mystic Maemi"

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return purpose == PLAYING

    def demand(self, game: Game) -> Play[None]:
        if (
            game.runner.hand
            and (yield from game.choose_mode(game.runner, "Mystic Maemi: choose", "trash a random card", "trash it"))
            != "trash it"
        ):
            yield from game.trash(*(yield from game.at_random(game.runner.hand)))
        else:
            yield from game.trash(self)


class PaladinPoemu(Companion):
    """It gets 1 credit as the Runner's turn begins and with each steal. Its credits pay for installing anything but a
    connection. If the Runner's turn ends with 3 or more here, they trash 1 of their installed cards.
    """

    name = "Paladin Poemu"

    def pays_for(self, game: Game, purpose: str, card: Card | None) -> bool:
        return purpose == INSTALLING and card is not None and not card.is_a("connection")

    def demand(self, game: Game) -> Play[object]:
        return game.trash_one(game.runner, RIG)
